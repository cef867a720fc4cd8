//! Builds a program and runs it within limits. Nothing here knows of any problem.

pub mod build;
mod compiler;
pub mod crash;
mod guard;
pub mod language;
mod mishap;
mod obstacle;
mod process;
pub mod program;
mod tap;

pub use mishap::Mishap;
pub use obstacle::Obstacle;
pub use process::Run;
