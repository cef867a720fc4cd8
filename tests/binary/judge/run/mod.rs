//! Building and running a program: src/judge/run.

mod build;
#[cfg(target_os = "linux")]
mod caps;
mod compile_errors;
#[cfg(target_os = "linux")]
mod compilers;
#[cfg(unix)]
mod crashes;
mod environment;
mod process;
mod stopwatch;
