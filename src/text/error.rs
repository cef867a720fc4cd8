//! What can stop the reading or the writing.

use std::fmt;
use std::io;

#[derive(Debug)]
pub enum TextError {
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

impl TextError {
    /// Adds to the message, if the input is what is wrong.
    pub fn with_advice(self, advice: &str) -> Self {
        let TextError::Input { line, message } = self else { return self };
        TextError::Input { line, message: format!("{message}; {advice}") }
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            TextError::Input { line, message } => write!(f, "line {line}: {message}"),
            TextError::Unusable { case, reason } => write!(f, "{case}: {reason}"),
            TextError::Memory { case, needed_for } => {
                if let Some(case) = case {
                    write!(f, "{case}: ")?;
                }
                write!(f, "not enough memory for {needed_for}")
            }
            TextError::Read(cause) => write!(f, "cannot read the input: {cause}"),
            TextError::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

/// Makes `?` work after a write. Only lines.rs reads, and it makes an [`TextError::Read`] itself.
impl From<io::Error> for TextError {
    fn from(cause: io::Error) -> Self {
        TextError::Write(cause)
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

    pub fn lacks_memory_for(self, needed_for: &'static str) -> TextError {
        TextError::Memory { case: Some(self.without_count()), needed_for }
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
