//! The ways in which a run can end badly.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// A time-out mentions the program's memory from this much on. It appears to be Jutge's limit.
const MUCH_MEMORY_MEBIBYTES: u64 = 128;

#[derive(Clone, Copy)]
pub enum RunFailure {
    ExitCode(i32),
    Crash(ExitStatus),
    Check(Check),
    /// An endless loop that fills memory may run out of time first, so its memory is noted too.
    TooSlow {
        limit: Duration,
        peak_mebibytes: Option<u64>,
    },
    /// This and the next three hold the limit, in bytes.
    TooMuchOutput(usize),
    TooMuchMemory(u64),
    /// The limit on memory left no room for the stack of one more thread.
    TooManyThreads(u64),
    FileTooLarge(u64),
}

/// A check that the compiler builds into a C or C++ program, and that stops it at a mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum Check {
    Index,
    Return,
}

impl Check {
    /// The check whose message is in a program's stderr.
    pub fn reported_in(stderr: &str) -> Option<Self> {
        const SIGNS: [(&str, Check); 4] = [
            ("runtime error: index ", Check::Index),
            ("Error: attempt to subscript container", Check::Index),
            ("Assertion '__pos <= size()' failed", Check::Index),
            ("runtime error: execution reached the end of a value-returning", Check::Return),
        ];
        SIGNS.into_iter().find(|(sign, _)| stderr.contains(sign)).map(|(_, check)| check)
    }

    pub fn mistake(self) -> &'static str {
        match self {
            Check::Index => "an index out of range",
            Check::Return => "a function that ends with no return",
        }
    }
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
        matches!(self, RunFailure::Crash(_) | RunFailure::Check(_))
    }

    /// Whether it used up its time, its memory or its room for files, as an endless loop does.
    pub fn is_runaway(self) -> bool {
        matches!(self, Self::TooSlow { .. } | Self::TooMuchMemory(_) | Self::FileTooLarge(_))
    }

    /// Whether it used memory that is not its own. Windows has a separate status for a full stack.
    pub fn is_segmentation_fault(self) -> bool {
        self.has_signal(11) || self.has_status(0xc000_0005) || self.has_status(0xc000_00fd)
    }

    /// Whether it ran an illegal instruction or a breakpoint. That is how a [`Check`] ends a program
    /// on Windows and in Apple's library, where it prints no message.
    pub fn is_trap(self) -> bool {
        let is_illegal_instruction = self.has_signal(4) || self.has_status(0xc000_001d);
        is_illegal_instruction || self.has_signal(5) || self.has_status(0x8000_0003)
    }

    /// Whether Unix stopped it with SIGXFSZ, for writing past the cap on the size of a file.
    pub fn is_file_size_signal(self) -> bool {
        self.has_signal(25)
    }

    /// Whether the program has surely ended by itself, so that Jutge would judge its output.
    pub fn is_only_exit_code(self) -> bool {
        matches!(self, RunFailure::ExitCode(_)) && !self.may_be_abort()
    }

    /// On Windows, nothing tells `abort()` from `exit(3)`.
    pub fn may_be_abort(self) -> bool {
        cfg!(windows) && matches!(self, RunFailure::ExitCode(3))
    }

    #[cfg(unix)]
    fn has_signal(self, signal: i32) -> bool {
        use std::os::unix::process::ExitStatusExt;
        matches!(self, RunFailure::Crash(status) if status.signal() == Some(signal))
    }

    #[cfg(not(unix))]
    fn has_signal(self, _signal: i32) -> bool {
        false
    }

    /// Whether it is a crash with that status on Windows.
    fn has_status(self, code: u32) -> bool {
        matches!(self, RunFailure::Crash(status) if status.code() == Some(code as i32))
    }
}

impl fmt::Display for RunFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            RunFailure::ExitCode(code) => write!(f, "non-zero exit code {code}"),
            RunFailure::Crash(status) => write!(f, "crashed with {status}"),
            RunFailure::Check(check) => write!(f, "a check stopped it at {}", check.mistake()),
            RunFailure::TooSlow { limit, peak_mebibytes } => {
                let seconds = limit.as_secs_f64();
                write!(f, "too much time, the limit is {seconds} s (see --time-limit)")?;
                if let Some(peak @ MUCH_MEMORY_MEBIBYTES..) = peak_mebibytes {
                    write!(f, ", and its memory had grown to {peak} MiB")?;
                }
                Ok(())
            }
            RunFailure::TooMuchOutput(limit) => {
                write!(f, "too much output, the limit is {limit} bytes, ")?;
                write!(f, "which usually means an endless loop")
            }
            RunFailure::TooMuchMemory(limit) => {
                write!(f, "too much memory, the limit is {} GiB", limit >> 30)
            }
            RunFailure::TooManyThreads(limit) => {
                write!(f, "too much memory for its threads, the limit is {} GiB", limit >> 30)
            }
            RunFailure::FileTooLarge(limit) => {
                write!(f, "it wrote too much to a file, the file size limit is {} MiB", limit >> 20)
            }
        }
    }
}
