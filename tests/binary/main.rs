//! Tests that drive the real binary, as a user would.
//!
//! Those marked `#[ignore]` are long, or need other compilers. .ci/run runs them too.

// Many tests run only on Linux, so elsewhere their helpers are left over.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]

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
#[cfg(unix)]
mod own_input;
#[cfg(unix)]
mod pages;
#[cfg(target_os = "linux")]
mod private_tests;
mod property;
mod published;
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
mod tables;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod timing;
mod traps;
#[cfg(target_os = "linux")]
mod unruly;

#[expect(dead_code, reason = "declared so that rustfmt and clippy see it")]
#[path = "../programs/mistakes.rs"]
mod mistakes;
#[path = "../support/mod.rs"]
mod support;
