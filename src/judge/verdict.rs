//! Jutge's verdicts, and its rules for giving them.

use std::fmt;

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    InvalidCharacter,
    WrongAnswer,
    ExecutionError,
    CompilationError,
    /// The program could not be judged, perhaps through no fault of its own.
    InternalError,
}

impl Verdict {
    /// `actual` has been through [`unify_line_ends`].
    pub fn of_output(actual: &[u8], expected: &[u8]) -> Self {
        let is_allowed = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t' | b'\n');
        if actual == expected {
            Verdict::Accepted
        } else if !actual.iter().all(is_allowed) {
            Verdict::InvalidCharacter
        } else if words(actual).eq(words(expected)) {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        }
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Verdict::Accepted => ["AC", "Accepted"],
            Verdict::PresentationError => ["PE", "Presentation Error"],
            Verdict::InvalidCharacter => ["IC", "Invalid Character"],
            Verdict::WrongAnswer => ["WA", "Wrong Answer"],
            Verdict::ExecutionError => ["EE", "Execution Error"],
            Verdict::CompilationError => ["CE", "Compilation Error"],
            Verdict::InternalError => ["IE", "Internal Error"],
        }
    }

    pub fn code(self) -> &'static str {
        self.names()[0]
    }
}

/// Turns CRLF, and a lone CR, into LF.
pub fn unify_line_ends(text: &mut Vec<u8>) {
    let mut previous = 0;
    text.retain_mut(|byte| {
        let ends_crlf = (previous, *byte) == (b'\r', b'\n');
        previous = *byte;
        *byte = if previous == b'\r' { b'\n' } else { previous };
        !ends_crlf
    });
}

/// The words in capitals, each with a space after it.
fn words(text: &[u8]) -> impl Iterator<Item = u8> {
    let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.flat_map(|word| word.iter().map(u8::to_ascii_uppercase).chain([b' ']))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.code(), self.names()[1])
    }
}
