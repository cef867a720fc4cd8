//! A problem with a file or a tool, which keeps graella from doing its job. A program that meets
//! one gets no verdict, because it may not be at fault.

use std::ffi::OsString;
use std::io::ErrorKind::{AlreadyExists, OutOfMemory, TimedOut};
use std::path::PathBuf;
use std::{fmt, io};

use crate::text::TextError;

pub enum SetupError {
    /// The system refused an `action`, such as "read" or "start", on a file or a program.
    Cannot { action: &'static str, name: OsString, cause: io::Error },
    /// The tools for a source's language are missing or broken, as `reason` says.
    Toolchain { source: PathBuf, reason: String },
    /// The program imports a Python module that Jutge has and this machine lacks.
    NoModule(&'static str),
    /// A program or a compiler waited so long for a processor that we gave up.
    MachineTooBusy,
    /// A file or a folder was read, but is not what was needed.
    Unusable { path: PathBuf, reason: String },
    /// Memory was refused for a test or its answers.
    Text(TextError),
}

impl SetupError {
    pub fn unusable(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        SetupError::Unusable { path: path.into(), reason: reason.to_string() }
    }

    pub fn cannot(action: &'static str, name: impl Into<OsString>, cause: io::Error) -> Self {
        match cause.kind() {
            OutOfMemory => {
                TextError::Memory { case: None, needed_for: "running the program" }.into()
            }
            TimedOut if action == "start" => SetupError::MachineTooBusy,
            _ => SetupError::Cannot { action, name: name.into(), cause },
        }
    }
}

impl From<TextError> for SetupError {
    fn from(error: TextError) -> Self {
        SetupError::Text(error)
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            SetupError::Cannot { action, name, cause } if cause.kind() == AlreadyExists => write!(
                f,
                "cannot {action} {name:?}: it exists already, and graella never overwrites, so \
                 pick another name"
            ),
            SetupError::Cannot { action, name, cause } => {
                write!(f, "cannot {action} {name:?}: {cause}")
            }
            SetupError::Toolchain { source, reason } => {
                write!(f, "cannot build {source:?}: {reason}")
            }
            SetupError::NoModule(name) => write!(
                f,
                "the program needs the module {name}, which Jutge has and this machine lacks: \
                 pip install {name}"
            ),
            SetupError::MachineTooBusy => {
                write!(f, "the machine is too busy to give the program its time: try again later")
            }
            SetupError::Unusable { path, reason } => write!(f, "cannot use {path:?}: {reason}"),
            SetupError::Text(error) => error.fmt(f),
        }
    }
}
