//! What can stop the reading or the writing.

use std::fmt;
use std::io;

#[derive(Debug)]
pub enum Error {
    Input {
        line: u64,
        message: String,
    },
    /// A case was read, but cannot be used.
    Unusable {
        case: CaseName,
        reason: String,
    },
    /// The system refused memory. This holds no `String`, since there may be no room for one.
    Memory {
        case: Option<CaseName>,
        needed_for: &'static str,
    },
    Read(io::Error),
    Write(io::Error),
}

impl Error {
    /// Adds to the message, if the input is what is wrong.
    pub fn with_advice(self, advice: &str) -> Self {
        let Error::Input { line, message } = self else { return self };
        Error::Input { line, message: format!("{message}; {advice}") }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Input { line, message } => write!(f, "line {line}: {message}"),
            Error::Unusable { case, reason } => write!(f, "{case}: {reason}"),
            Error::Memory { case, needed_for } => {
                if let Some(case) = case {
                    write!(f, "{case}: ")?;
                }
                write!(f, "not enough memory for {needed_for}")
            }
            Error::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Error::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

/// Makes `?` work after a write. Only lines.rs reads, and it makes an [`Error::Read`] itself.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Error::Write(cause)
    }
}

/// Whether that many bytes can be allocated. Ask before calling code that would abort if not.
pub fn can_allocate(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let is_granted = room.try_reserve_exact(bytes).is_ok();
    // The compiler would assume that an unused allocation succeeds.
    std::hint::black_box(room);
    is_granted
}

/// Which case of an input: "matrix 2", or "grid 2 of 5".
#[derive(Clone, Copy, Debug)]
pub struct CaseName {
    pub noun: &'static str,
    /// The first case is number 1.
    pub number: u64,
    /// The number of cases, if the input gives it.
    pub count: Option<u64>,
}

impl CaseName {
    pub fn first(noun: &'static str) -> Self {
        CaseName { noun, number: 1, count: None }
    }

    pub fn without_count(self) -> Self {
        CaseName { count: None, ..self }
    }

    pub fn lacks_memory_for(self, needed_for: &'static str) -> Error {
        Error::Memory { case: Some(self.without_count()), needed_for }
    }
}

impl fmt::Display for CaseName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.noun, self.number)?;
        match self.count {
            Some(count) => write!(f, " of {count}"),
            None => Ok(()),
        }
    }
}
