//! Building and running a program: src/judge/run.

mod build;
#[cfg(target_os = "linux")]
mod caps;
#[cfg(target_os = "linux")]
mod compilers;
#[cfg(target_os = "linux")]
mod crashes;
#[cfg(target_os = "linux")]
mod environment;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod stopwatch;
