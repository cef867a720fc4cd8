//! Why a command stops early, and what the user sees of it.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::process::ExitCode;

use crate::judge::run::SetupError;
use crate::text::TextError;

pub enum CommandError {
    /// A mistake in the arguments.
    Usage(String),
    Text(TextError),
    Setup(SetupError),
}

impl CommandError {
    /// Prints the error and gives its exit code.
    pub fn report(&self) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        tell(self);
        ExitCode::from(if matches!(self, CommandError::Usage(_)) { 2 } else { 1 })
    }

    /// Whether the program that reads our output has stopped reading, as `| head -1` does.
    pub fn is_closed_pipe(&self) -> bool {
        let CommandError::Text(TextError::Write(cause)) = self else { return false };
        cause.kind() == io::ErrorKind::BrokenPipe
    }
}

impl Display for CommandError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            CommandError::Usage(message) => f.write_str(message),
            CommandError::Text(error) => error.fmt(f),
            CommandError::Setup(error) => error.fmt(f),
        }
    }
}

impl From<TextError> for CommandError {
    fn from(error: TextError) -> Self {
        CommandError::Text(error)
    }
}

impl From<SetupError> for CommandError {
    fn from(error: SetupError) -> Self {
        CommandError::Setup(error)
    }
}

pub fn usage<T>(message: impl Into<String>) -> Result<T, CommandError> {
    Err(CommandError::Usage(message.into()))
}

/// Prints a line on stderr. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "graella: {message}");
}

pub fn warn(message: &str) {
    tell(format_args!("warning: {message}"));
}
