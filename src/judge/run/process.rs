//! Runs a command, within limits on its time and its output.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::RwLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::RunFailure;
use super::guard::{Guarded, starting_alone};
use super::tap::{Keep, Tap};

/// How long a command may take, and how much is kept of what it prints.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: TimeLimit,
    pub stdout: Keep,
    pub stderr: Keep,
}

#[derive(Clone, Copy)]
pub struct TimeLimit {
    pub duration: Duration,
    /// Whether running out of time is held against the command. On a heavy test it is not.
    pub counts: bool,
}

impl TimeLimit {
    pub const fn that_counts(duration: Duration) -> Self {
        TimeLimit { duration, counts: true }
    }
}

pub struct Run {
    pub failure: Option<RunFailure>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// Runs the command with the file `input` as its stdin, or else with an empty one.
///
/// `--grade` runs several commands at once, and a greedy one can slow down the rest. So if a
/// time-out that counts happens beside others, the command is run again while graella runs nothing
/// else.
pub fn run(command: &mut Command, input: Option<&Path>, limits: Limits) -> io::Result<Run> {
    // Any number of threads can hold the read lock. The write lock waits until none does.
    static MACHINE: RwLock<()> = RwLock::new(());
    static BEGUN: AtomicU64 = AtomicU64::new(0);
    static ENDED: AtomicU64 = AtomicU64::new(0);

    let sharing = MACHINE.read().expect("no thread panics");
    let ended_before = ENDED.load(Ordering::SeqCst);
    BEGUN.fetch_add(1, Ordering::SeqCst);
    let first = run_once(command, input, limits);
    // These are the runs that overlapped with this one, and this one itself.
    let overlapping = BEGUN.load(Ordering::SeqCst) - ended_before;
    ENDED.fetch_add(1, Ordering::SeqCst);
    drop(sharing);

    let first = first?;
    let is_too_slow = limits.time.counts && first.failure.is_some_and(RunFailure::is_time_out);
    if overlapping == 1 || !is_too_slow {
        return Ok(first);
    }
    let _alone = MACHINE.write().expect("no thread panics");
    run_once(command, input, limits)
}

fn run_once(command: &mut Command, input: Option<&Path>, limits: Limits) -> io::Result<Run> {
    let output_limit = if let Keep::UpTo(limit) = limits.stdout { limit } else { usize::MAX };
    let stdin = match input {
        Some(path) => File::open(path)?.into(),
        None => Stdio::null(),
    };
    let alone = starting_alone();
    let (stdout, their_stdout) = Tap::open(limits.stdout)?;
    let (stderr, their_stderr) = Tap::open(limits.stderr)?;
    command.stdin(stdin).stdout(their_stdout).stderr(their_stderr);
    let mut program = Guarded::spawn(command)?;
    drop(alone);
    let started = Instant::now();

    let failure = loop {
        let elapsed = started.elapsed();
        match program.child.try_wait()? {
            Some(status) => break RunFailure::of(status),
            None if stdout.has_overflowed() => break Some(RunFailure::TooMuchOutput(output_limit)),
            None if elapsed >= limits.time.duration => {
                let peak_mebibytes = peak_mebibytes(program.child.id());
                break Some(RunFailure::TooSlow { limit: limits.time.duration, peak_mebibytes });
            }
            // Look often at first, because most programs end quickly.
            None => thread::sleep((elapsed / 8).min(Duration::from_millis(10))),
        }
    };
    drop(program);
    let stdout = stdout.close()?;
    let stderr = stderr.close()?;
    // A program that prints too much may end before the loop notices.
    let flood = (stdout.len() > output_limit).then_some(RunFailure::TooMuchOutput(output_limit));
    Ok(Run { failure: flood.or(failure), stdout, stderr })
}

/// The most memory that a running process has held. Only Linux has the file that tells this.
fn peak_mebibytes(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, after) = status.split_once("VmHWM:")?;
    let kibibytes: u64 = after.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes >> 10)
}
