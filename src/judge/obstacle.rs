//! What keeps a program from getting a verdict.

use std::ffi::OsString;
use std::{fmt, io};

use crate::text::Error;

pub enum Obstacle {
    /// Something that had to be done to a file or a program, such as "start".
    Cannot {
        action: &'static str,
        name: OsString,
        cause: io::Error,
    },
    NoCompiler {
        name: &'static str,
        source: OsString,
    },
    /// Memory was refused.
    Text(Error),
}

impl Obstacle {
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
            Obstacle::NoCompiler { name, source } => {
                write!(f, "cannot build {source:?}: it needs {name}, which is not on the PATH")
            }
            Obstacle::Text(error) => error.fmt(f),
        }
    }
}
