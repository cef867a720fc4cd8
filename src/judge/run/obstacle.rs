//! What keeps a program from getting a verdict.

use std::ffi::OsString;
use std::path::PathBuf;
use std::{fmt, io};

use crate::text::Error;

pub enum Obstacle {
    /// Something that had to be done to a file or a program, such as "start".
    Cannot { action: &'static str, name: OsString, cause: io::Error },
    /// The tools for a source's language are missing or broken, as `reason` says.
    Toolchain { source: PathBuf, reason: String },
    /// The program imports a Python module that Jutge has and this machine lacks.
    NoModule(&'static str),
    /// A file or a folder was read, but will not do.
    Unfit { path: PathBuf, reason: String },
    /// Memory was refused for a test or its answers.
    Text(Error),
}

impl Obstacle {
    pub fn unfit(path: impl Into<PathBuf>, reason: impl ToString) -> Self {
        Obstacle::Unfit { path: path.into(), reason: reason.to_string() }
    }

    pub fn cannot(action: &'static str, name: impl Into<OsString>, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::OutOfMemory => {
                Error::Memory { case: None, needed_for: "running the program" }.into()
            }
            _ => Obstacle::Cannot { action, name: name.into(), cause },
        }
    }
}

impl From<Error> for Obstacle {
    fn from(error: Error) -> Self {
        Obstacle::Text(error)
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Obstacle::Cannot { action, name, cause } => {
                write!(f, "cannot {action} {name:?}: {cause}")
            }
            Obstacle::Toolchain { source, reason } => {
                write!(f, "cannot build {source:?}: {reason}")
            }
            Obstacle::NoModule(name) => write!(
                f,
                "the program needs the module {name}, which Jutge has and this machine lacks: \
                 pip install {name}"
            ),
            Obstacle::Unfit { path, reason } => write!(f, "cannot use {path:?}: {reason}"),
            Obstacle::Text(error) => error.fmt(f),
        }
    }
}
