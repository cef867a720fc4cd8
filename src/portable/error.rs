//! What can stop a solution.

use std::fmt;
use std::io;

#[derive(Debug)]
pub enum Error {
    /// The input is not in the problem's format, or a case in it does not fit in memory.
    Input {
        line: u64,
        message: String,
    },
    Read(io::Error),
    Write(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input { line, message } => write!(f, "line {line}: {message}"),
            Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}
