//! Runs a tested program once, within limits on its time and its output.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::guard::Guarded;
use super::tap::{Keep, Tap};
use crate::text::Error;

const STDERR_TAIL: usize = 2048;

pub struct Program<'a> {
    pub name: &'a OsStr,
    pub arguments: &'a [OsString],
}

/// What keeps a program from getting a verdict.
pub enum RunError {
    Program(io::Error),
    /// graella's own solution could not answer, for lack of memory.
    Reference(Error),
}

impl From<Error> for RunError {
    fn from(error: Error) -> Self {
        RunError::Reference(error)
    }
}

/// A way to earn an Execution Error.
#[derive(Clone, Copy)]
pub enum Mishap {
    Failed(ExitStatus),
    TooSlow(Duration),
    TooMuchOutput(usize),
}

pub struct Run {
    pub mishap: Option<Mishap>,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

impl Program<'_> {
    pub fn run(
        &self,
        input: &Arc<Vec<u8>>,
        time_limit: Duration,
        output_limit: usize,
    ) -> io::Result<Run> {
        let (stdout, their_stdout) = Tap::open(Keep::UpTo(output_limit))?;
        let (stderr, their_stderr) = Tap::open(Keep::Last(STDERR_TAIL))?;
        let mut command = Command::new(self.name);
        command.args(self.arguments).stdin(Stdio::piped());
        command.stdout(their_stdout).stderr(their_stderr);
        let mut program = Guarded::spawn(command)?;
        let started = Instant::now();

        // Nobody waits for this thread: the program is free not to read.
        let (stdin, input) = (program.child.stdin.take(), Arc::clone(input));
        thread::Builder::new().spawn(move || stdin.map(|mut to| to.write_all(&input)))?;

        let mishap = loop {
            let elapsed = started.elapsed();
            match program.child.try_wait()? {
                Some(status) => break (!status.success()).then_some(Mishap::Failed(status)),
                None if stdout.has_overflowed() => break Some(Mishap::TooMuchOutput(output_limit)),
                None if elapsed >= time_limit => break Some(Mishap::TooSlow(time_limit)),
                // Look often at first, when a quick program ends.
                None => thread::sleep((elapsed / 8).min(Duration::from_millis(10))),
            }
        };
        drop(program);
        let (stdout, stderr_tail) = (stdout.close()?, stderr.close()?);
        // A flood may end by itself, or die of its closed pipe, before the loop notices it.
        let flood = (stdout.len() > output_limit).then_some(Mishap::TooMuchOutput(output_limit));
        Ok(Run { mishap: flood.or(mishap), stdout, stderr_tail })
    }
}
