//! The command line: src/cli.

mod arguments;
mod streams;
#[cfg(target_os = "linux")]
mod terminal;
