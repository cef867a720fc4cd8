//! graella: exact, fast solutions to online-judge problems. The README is the manual.

#![forbid(unsafe_code)]

mod cli;
mod counting;
mod decode;
mod pages;
#[clippy::msrv = "1.63"]
mod portable;
mod practice;
mod problems;
mod submission;
mod variant;

use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    cli::run(&arguments).unwrap_or_else(|failure| failure.report())
}
