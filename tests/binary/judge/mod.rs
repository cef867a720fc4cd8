//! `--judge`: src/judge.

#[cfg(target_os = "linux")]
mod answers;
#[cfg(target_os = "linux")]
mod exit_codes;
mod inspection;
#[cfg(unix)]
mod own_input;
#[cfg(unix)]
mod report;
mod run;
mod verdict;
