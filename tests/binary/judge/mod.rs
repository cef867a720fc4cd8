//! `--judge`: src/judge.

#[cfg(target_os = "linux")]
mod answers;
#[cfg(target_os = "linux")]
mod exit_codes;
mod files;
mod inspection;
mod own_input;
#[cfg(target_os = "linux")]
mod progress;
mod report;
mod run;
mod suite;
mod verdict;
