//! The ways in which a run can end badly.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Mishap {
    ExitCode(i32),
    Crash(ExitStatus),
    /// A check that graella built into it found an index out of range.
    OutOfBounds,
    TooSlow(Duration),
    TooMuchOutput(usize),
}

impl Mishap {
    pub fn of(status: ExitStatus) -> Option<Self> {
        match status.code() {
            Some(0) => None,
            Some(code @ 1..) => Some(Mishap::ExitCode(code)),
            // Windows reports a crash as a negative code.
            _ => Some(Mishap::Crash(status)),
        }
    }

    pub fn is_segmentation_fault(self) -> bool {
        self.is_crash_with(11, 0xc000_0005)
    }

    /// Whether a bounds check is what stopped the program. GNU's checks say so on stderr. Those on
    /// Windows and in Apple's library only execute an illegal instruction, or a breakpoint.
    pub fn is_from_bounds_check(self, stderr: &str) -> bool {
        const SIGNS: [&str; 3] = [
            "runtime error: index ",
            "Error: attempt to subscript container",
            "Assertion '__pos <= size()' failed",
        ];
        let has_trapped = self.is_crash_with(4, 0xc000_001d) || self.is_crash_with(5, 0xc000_001d);
        let was_stopped = matches!(self, Mishap::ExitCode(_) | Mishap::Crash(_));
        let has_said_so = SIGNS.iter().any(|sign| stderr.contains(sign));
        (was_stopped && has_said_so) || (has_trapped && cfg!(any(windows, target_os = "macos")))
    }

    /// Whether it is a crash with that signal on Unix, or with that status on Windows.
    fn is_crash_with(self, signal: i32, windows_status: u32) -> bool {
        let Mishap::Crash(status) = self else { return false };
        #[cfg(unix)]
        let its_signal = std::os::unix::process::ExitStatusExt::signal(&status);
        #[cfg(not(unix))]
        let its_signal = None;
        its_signal == Some(signal) || status.code() == Some(windows_status as i32)
    }
}

impl fmt::Display for Mishap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Mishap::ExitCode(code) => write!(f, "non-zero exit code {code}"),
            Mishap::Crash(status) => write!(f, "crashed with {status}"),
            Mishap::OutOfBounds => write!(f, "a bounds check stopped it at an index out of range"),
            Mishap::TooSlow(limit) => {
                write!(
                    f,
                    "too much time, the limit is {} s (see --time-limit)",
                    limit.as_secs_f64()
                )
            }
            Mishap::TooMuchOutput(limit) => {
                write!(f, "too much output, the limit is {limit} bytes")
            }
        }
    }
}
