//! The ways in which a run can end badly.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum RunFailure {
    ExitCode(i32),
    Crash(ExitStatus),
    /// A check that graella built into it found an index out of range.
    OutOfBounds,
    TooSlow(Duration),
    TooMuchOutput(usize),
}

impl RunFailure {
    pub fn of(status: ExitStatus) -> Option<Self> {
        match status.code() {
            Some(0) => None,
            Some(code @ 1..) => Some(RunFailure::ExitCode(code)),
            // Windows reports a crash as a negative code.
            _ => Some(RunFailure::Crash(status)),
        }
    }

    pub fn is_crash(self) -> bool {
        matches!(self, RunFailure::Crash(_) | RunFailure::OutOfBounds)
    }

    /// Windows has a status of its own for a full stack.
    pub fn is_segmentation_fault(self) -> bool {
        self.is_crash_with(11, 0xc000_0005) || self.is_crash_with(11, 0xc000_00fd)
    }

    /// Whether it ran an illegal instruction or a breakpoint. The bounds checks on Windows and in
    /// Apple's library end so, and so may a function with no `return`.
    pub fn is_trap(self) -> bool {
        self.is_crash_with(4, 0xc000_001d) || self.is_crash_with(5, 0x8000_0003)
    }

    /// On Windows, nothing tells `abort()` from `exit(3)`.
    pub fn may_be_abort(self) -> bool {
        cfg!(windows) && matches!(self, RunFailure::ExitCode(3))
    }

    /// Whether a bounds check has said that it stopped the program.
    pub fn is_from_bounds_check(self, stderr: &str) -> bool {
        let was_stopped = matches!(self, RunFailure::ExitCode(_) | RunFailure::Crash(_));
        was_stopped && tells_of_bad_index(stderr)
    }

    /// Whether it is a crash with that signal on Unix, or with that status on Windows.
    fn is_crash_with(self, signal: i32, windows_status: u32) -> bool {
        let RunFailure::Crash(status) = self else { return false };
        #[cfg(unix)]
        let its_signal = std::os::unix::process::ExitStatusExt::signal(&status);
        #[cfg(not(unix))]
        let its_signal = None;
        its_signal == Some(signal) || status.code() == Some(windows_status as i32)
    }
}

pub fn tells_of_bad_index(stderr: &str) -> bool {
    const SIGNS: [&str; 3] = [
        "runtime error: index ",
        "Error: attempt to subscript container",
        "Assertion '__pos <= size()' failed",
    ];
    SIGNS.iter().any(|sign| stderr.contains(sign))
}

impl fmt::Display for RunFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RunFailure::ExitCode(code) => write!(f, "non-zero exit code {code}"),
            RunFailure::Crash(status) => write!(f, "crashed with {status}"),
            RunFailure::OutOfBounds => {
                write!(f, "a bounds check stopped it at an index out of range")
            }
            RunFailure::TooSlow(limit) => {
                write!(
                    f,
                    "too much time, the limit is {} s (see --time-limit)",
                    limit.as_secs_f64()
                )
            }
            RunFailure::TooMuchOutput(limit) => {
                write!(f, "too much output, the limit is {limit} bytes")
            }
        }
    }
}
