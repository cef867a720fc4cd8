//! Tests that drive the real binary, as a user would.

mod arguments;
mod counting;
mod golden;
mod habits;
mod input;
mod oracle;
mod property;
#[path = "../support/random.rs"]
mod random;
mod samples;
mod submission;
mod support;
