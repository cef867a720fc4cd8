//! graella: exact, fast solutions to online-judge problems. README.md in this folder is a map of
//! the code.

#![forbid(unsafe_code)]

mod answering;
mod cli;
mod clues;
mod counting;
mod grade;
mod judge;
mod parallel;
mod problems;
mod random;
mod submission;
mod sudoku;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    cli::run(&arguments).unwrap_or_else(|error| error.report())
}
