//! Runs a command, within limits on its time and its output.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use super::guard::Guarded;
use super::stopwatch::Stopwatch;
use super::tap::{Keep, Tap};
use super::{RunFailure, usage};

/// On a very busy machine, a command may never get its time. We give up when the clock shows this
/// many times its limit. A limit below one second counts as one second here.
const PATIENCE: u32 = 50;

/// How long a command may take, and how much is kept of what it prints.
#[derive(Clone, Copy)]
pub struct Limits {
    /// This is the time that a [`Stopwatch`] measures.
    pub time: Duration,
    pub stdout: Keep,
    pub stderr: Keep,
}

pub struct Run {
    pub failure: Option<RunFailure>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Runs the command with the file `input` as its stdin, or else with an empty one.
///
/// The error [`ErrorKind::TimedOut`] means that the machine was too busy to give it its time.
pub fn run(command: &mut Command, input: Option<&Path>, limits: Limits) -> io::Result<Run> {
    let output_limit = if let Keep::UpTo(limit) = limits.stdout { limit } else { usize::MAX };
    let stdin = match input {
        Some(path) => File::open(path)?.into(),
        None => Stdio::null(),
    };
    let (stdout, their_stdout) = Tap::open(limits.stdout)?;
    let (stderr, their_stderr) = Tap::open(limits.stderr)?;
    command.stdin(stdin).stdout(their_stdout).stderr(their_stderr);
    let mut program = Guarded::spawn(command)?;
    let mut stopwatch = Stopwatch::start(program.child.id());
    let longest_wait = limits.time.max(Duration::from_secs(1)).saturating_mul(PATIENCE);

    let failure = loop {
        stopwatch.look(|| stdout.was_behind() || stderr.was_behind());
        match program.child.try_wait()? {
            Some(status) => break RunFailure::of(status),
            None if stdout.has_overflowed() => break Some(RunFailure::TooMuchOutput(output_limit)),
            None if stopwatch.own_time() >= limits.time => {
                let peak_mebibytes = usage::peak_mebibytes(program.child.id());
                break Some(RunFailure::TooSlow { limit: limits.time, peak_mebibytes });
            }
            None if stopwatch.time_on_clock() >= longest_wait => {
                return Err(ErrorKind::TimedOut.into());
            }
            // Look often at first, because most programs end quickly.
            None => {
                thread::sleep((stopwatch.time_since_start() / 8).min(Duration::from_millis(10)))
            }
        }
    };
    drop(program);
    let stdout = stdout.close()?;
    let stderr = stderr.close()?;
    // A program that prints too much may end before the loop notices.
    let flood = (stdout.len() > output_limit).then_some(RunFailure::TooMuchOutput(output_limit));
    Ok(Run { failure: flood.or(failure), stdout, stderr })
}
