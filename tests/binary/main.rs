//! Tests that drive the real binary, as a user would.
//!
//! Those marked `#[ignore]` are long, or need other compilers. .ci/run runs them too.

mod arguments;
#[cfg(unix)]
mod beginners;
#[cfg(target_os = "linux")]
mod caps;
mod causes;
mod class;
mod clues;
#[cfg(target_os = "linux")]
mod compilers;
mod counting;
#[cfg(target_os = "linux")]
mod crashes;
mod damage;
mod data_frames;
mod decided_once;
mod downloads;
#[cfg(target_os = "linux")]
mod exit_codes;
mod explain;
#[cfg(target_os = "linux")]
mod fairness;
#[cfg(target_os = "linux")]
mod formats;
mod gaps;
mod generate;
mod habits;
mod input;
mod judge;
mod marks;
mod minimal_puzzles;
#[expect(dead_code, reason = "declared so that rustfmt and clippy see it")]
mod mistakes;
mod oracle;
#[cfg(unix)]
mod own_input;
#[cfg(unix)]
mod pages;
#[path = "../support/paths.rs"]
mod paths;
#[cfg(target_os = "linux")]
mod private_tests;
mod property;
mod published;
#[path = "../support/random.rs"]
mod random;
mod records;
mod required;
mod row_groups;
mod saved_tables;
mod separate_cells;
mod shape;
mod solve;
mod sources;
mod spacing;
mod spreadsheets;
mod submission;
mod support;
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod timing;
mod traps;
#[cfg(target_os = "linux")]
mod unruly;
