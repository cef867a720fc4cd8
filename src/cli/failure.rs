//! Why a command stops early, and what the user sees of it.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::judge::run::Obstacle;
use crate::text::Error;

pub enum Failure {
    Usage(String),
    File { action: &'static str, path: PathBuf, cause: io::Error },
    Text(Error),
    Judge(Obstacle),
}

impl Failure {
    /// Says that `action`, such as "read", could not be done to the file.
    pub fn file(action: &'static str, path: impl Into<PathBuf>, cause: io::Error) -> Self {
        Failure::File { action, path: path.into(), cause }
    }

    /// Prints the failure and gives its exit code.
    pub fn report(&self) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        tell(self);
        ExitCode::from(if matches!(self, Failure::Usage(_)) { 2 } else { 1 })
    }

    /// Whether the reader of our output has had enough, as in `| head -1`.
    pub fn is_closed_pipe(&self) -> bool {
        let Failure::Text(Error::Write(cause)) = self else { return false };
        cause.kind() == io::ErrorKind::BrokenPipe
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Usage(message) => f.write_str(message),
            Failure::File { action, path, cause } => write!(f, "cannot {action} {path:?}: {cause}"),
            Failure::Text(error) => error.fmt(f),
            Failure::Judge(obstacle) => obstacle.fmt(f),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Failure::Text(error)
    }
}

impl From<Obstacle> for Failure {
    fn from(obstacle: Obstacle) -> Self {
        Failure::Judge(obstacle)
    }
}

pub fn usage<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Failure::Usage(message.into()))
}

/// Prints a line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "graella: {message}");
}

pub fn warn(message: &str) {
    tell(format_args!("warning: {message}"));
}
