//! Builds a program and runs it within limits. Nothing here knows of any problem.
//!
//! [`build`] turns a [`source`] into a [`program`], with the [`compiler`] that the table in
//! [`language`] names. Every compiler and program is run by [`process`], which uses [`tap`] to
//! collect its output and [`guard`] to clean up after it. A [`stopwatch`] times it, from its
//! [`usage`] of the processor. A built program also gets [`caps`] on its memory and its files, a
//! plain [`environment`], and a clean [`workplace`] for each run.
//!
//! When a program fails, [`crash`], [`exception`] and [`suspects`] look for the line that is to
//! blame. If it lacks a definition, [`linker`] says so in plain words.

pub mod build;
mod caps;
pub mod code;
mod compiler;
pub mod crash;
mod environment;
pub mod exception;
pub mod executable;
mod guard;
pub mod language;
pub mod linker;
mod process;
pub mod program;
mod run_failure;
mod setup_error;
pub mod source;
pub mod stopwatch;
pub mod suspects;
mod tap;
mod usage;
mod workplace;

pub use process::Run;
pub use run_failure::{Check, RunFailure};
pub use setup_error::SetupError;
