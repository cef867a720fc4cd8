//! The helpers and the oracles that the tests share. No test imports from another.

pub mod folder;
pub mod grading;
pub mod grids;
pub mod inputs;
pub mod judging;
pub mod minimal_puzzles;
pub mod oracle;
pub mod paths;
pub mod programs;
pub mod random;
pub mod run;
pub mod samples;
pub mod spreadsheet;
pub mod tables;
#[cfg(target_os = "linux")]
pub mod terminal;
