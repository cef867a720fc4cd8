//! Runs a command once, within limits on its time and its output.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::RunFailure;
use super::guard::{Guarded, starting_alone};
use super::tap::{Keep, Tap};

/// How long a command may take, and how much is kept of what it prints.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub stdout: Keep,
    pub stderr: Keep,
}

pub struct Run {
    pub failure: Option<RunFailure>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub fn run(mut command: Command, input: &Arc<Vec<u8>>, limits: Limits) -> io::Result<Run> {
    let output_limit = if let Keep::UpTo(limit) = limits.stdout { limit } else { usize::MAX };
    let alone = starting_alone();
    let (stdout, their_stdout) = Tap::open(limits.stdout)?;
    let (stderr, their_stderr) = Tap::open(limits.stderr)?;
    command.stdin(Stdio::piped()).stdout(their_stdout).stderr(their_stderr);
    let mut program = Guarded::spawn(command)?;
    drop(alone);
    let started = Instant::now();

    // Nobody waits for this thread: the program is free not to read.
    let stdin = program.child.stdin.take();
    let input = Arc::clone(input);
    thread::Builder::new().spawn(move || stdin.map(|mut to| to.write_all(&input)))?;

    let failure = loop {
        let elapsed = started.elapsed();
        match program.child.try_wait()? {
            Some(status) => break RunFailure::of(status),
            None if stdout.has_overflowed() => break Some(RunFailure::TooMuchOutput(output_limit)),
            None if elapsed >= limits.time => break Some(RunFailure::TooSlow(limits.time)),
            // Look often at first, when a quick program ends.
            None => thread::sleep((elapsed / 8).min(Duration::from_millis(10))),
        }
    };
    drop(program);
    let stdout = stdout.close()?;
    let stderr = stderr.close()?;
    // A flood may end by itself, or die of its closed pipe, before the loop notices it.
    let flood = (stdout.len() > output_limit).then_some(RunFailure::TooMuchOutput(output_limit));
    Ok(Run { failure: flood.or(failure), stdout, stderr })
}
