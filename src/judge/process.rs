//! Runs a command once, within limits on its time and its output.

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use super::guard::Guarded;
use super::tap::{Keep, Tap};

/// A way to earn an Execution Error.
#[derive(Clone, Copy)]
pub enum Mishap {
    ExitCode(i32),
    Crash(ExitStatus),
    TooSlow(Duration),
    TooMuchOutput(usize),
}

impl Mishap {
    fn of(status: ExitStatus) -> Option<Self> {
        match status.code() {
            Some(0) => None,
            Some(code @ 1..) => Some(Mishap::ExitCode(code)),
            // Windows reports a crash as a negative code.
            _ => Some(Mishap::Crash(status)),
        }
    }

    pub fn is_segmentation_fault(self) -> bool {
        #[cfg(unix)]
        let is_it = |status| std::os::unix::process::ExitStatusExt::signal(&status) == Some(11);
        #[cfg(not(unix))]
        let is_it = |status: ExitStatus| status.code() == Some(0xc000_0005_u32 as i32);
        matches!(self, Mishap::Crash(status) if is_it(status))
    }
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Mishap::ExitCode(code) => write!(f, "non-zero exit code {code}"),
            Mishap::Crash(status) => write!(f, "crashed with {status}"),
            Mishap::TooSlow(limit) => {
                write!(f, "too much time, the limit is {} s", limit.as_secs_f64())
            }
            Mishap::TooMuchOutput(limit) => {
                write!(f, "too much output, the limit is {limit} bytes")
            }
        }
    }
}

pub struct Run {
    pub mishap: Option<Mishap>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// `keep` is for stdout and stderr.
pub fn run(
    mut command: Command,
    input: &Arc<Vec<u8>>,
    time_limit: Duration,
    keep: [Keep; 2],
) -> io::Result<Run> {
    let output_limit = if let Keep::UpTo(limit) = keep[0] { limit } else { usize::MAX };
    let ((stdout, their_stdout), (stderr, their_stderr)) =
        (Tap::open(keep[0])?, Tap::open(keep[1])?);
    command.stdin(Stdio::piped()).stdout(their_stdout).stderr(their_stderr);
    let mut program = Guarded::spawn(command)?;
    let started = Instant::now();

    // Nobody waits for this thread: the program is free not to read.
    let (stdin, input) = (program.child.stdin.take(), Arc::clone(input));
    thread::Builder::new().spawn(move || stdin.map(|mut to| to.write_all(&input)))?;

    let mishap = loop {
        let elapsed = started.elapsed();
        match program.child.try_wait()? {
            Some(status) => break Mishap::of(status),
            None if stdout.has_overflowed() => break Some(Mishap::TooMuchOutput(output_limit)),
            None if elapsed >= time_limit => break Some(Mishap::TooSlow(time_limit)),
            // Look often at first, when a quick program ends.
            None => thread::sleep((elapsed / 8).min(Duration::from_millis(10))),
        }
    };
    drop(program);
    let (stdout, stderr) = (stdout.close()?, stderr.close()?);
    // A flood may end by itself, or die of its closed pipe, before the loop notices it.
    let flood = (stdout.len() > output_limit).then_some(Mishap::TooMuchOutput(output_limit));
    Ok(Run { mishap: flood.or(mishap), stdout, stderr })
}
