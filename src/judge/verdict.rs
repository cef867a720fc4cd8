//! Jutge's verdicts, and its rules for giving them.

use std::fmt;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// What an output earns. `actual` has been through [`unify_line_ends`].
    pub fn of_output(actual: &[u8], expected: &[u8]) -> Self {
        let is_allowed = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t' | b'\n');
        if actual == expected {
            Verdict::Accepted
        } else if !actual.iter().all(is_allowed) {
            Verdict::InvalidCharacter
        } else if in_capitals(actual).eq(in_capitals(expected)) {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        }
    }

    /// The same for a program that was stopped early. Its whole lines must be right so far, and
    /// how they are laid out is left for the runs that it finishes to judge.
    pub fn of_unfinished_output(actual: &[u8], expected: &[u8]) -> Self {
        let mut expected = in_capitals(expected);
        let is_right = in_capitals(whole_lines(actual)).all(|byte| expected.next() == Some(byte));
        if is_right { Verdict::Accepted } else { Verdict::WrongAnswer }
    }

    pub fn code(self) -> &'static str {
        let (code, _name) = self.code_and_name();
        code
    }

    fn code_and_name(self) -> (&'static str, &'static str) {
        match self {
            Verdict::Accepted => ("AC", "Accepted"),
            Verdict::PresentationError => ("PE", "Presentation Error"),
            Verdict::InvalidCharacter => ("IC", "Invalid Character"),
            Verdict::WrongAnswer => ("WA", "Wrong Answer"),
            Verdict::ExecutionError => ("EE", "Execution Error"),
            Verdict::CompilationError => ("CE", "Compilation Error"),
            Verdict::InternalError => ("IE", "Internal Error"),
        }
    }
}

/// The text without a last line that may have been cut short.
pub fn whole_lines(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|&byte| byte == b'\n').unwrap_or(0)]
}

/// Turns CRLF, and a lone CR, into LF.
pub fn unify_line_ends(text: &mut Vec<u8>) {
    let mut previous = 0;
    text.retain_mut(|byte| {
        let ends_crlf = previous == b'\r' && *byte == b'\n';
        previous = *byte;
        *byte = if previous == b'\r' { b'\n' } else { previous };
        !ends_crlf
    });
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

/// The words in capitals, each with a space after it.
fn in_capitals(text: &[u8]) -> impl Iterator<Item = u8> {
    words(text).flat_map(|word| word.iter().map(u8::to_ascii_uppercase).chain([b' ']))
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (code, name) = self.code_and_name();
        write!(f, "{code} ({name})")
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{self, *};

    #[test]
    fn the_first_rule_that_applies_decides() {
        for (actual, verdict) in [
            ("Matriu 1: \n  (0, 0)\n", Accepted),
            ("Matriu 1:\n(0, 0)", PresentationError),
            ("MATRIU\t1: \n  (0, 0)\n", PresentationError),
            ("Matriu 1: \n  (0,0)\n", WrongAnswer),
            ("Matriu 1: \n  (0 , 0)\n", WrongAnswer),
            ("Matriu 1: \n  (0, 0)~\n", WrongAnswer),
            ("", WrongAnswer),
            ("Matriu 1: \n  (0, 0)\x7f\n", InvalidCharacter),
            ("Matriu 1:\x0c\n  (0, 0)\n", InvalidCharacter),
        ] {
            assert_eq!(Verdict::of_output(actual.as_bytes(), b"Matriu 1: \n  (0, 0)\n"), verdict);
        }
    }

    #[test]
    fn an_unfinished_output_is_judged_on_its_whole_lines() {
        for (actual, verdict) in [
            ("", Accepted),
            ("si\nn", Accepted),
            ("SI \nno\n", Accepted),
            ("si\nsi\n", WrongAnswer),
            ("si\nno\nsi\nno\n", WrongAnswer),
        ] {
            assert_eq!(Verdict::of_unfinished_output(actual.as_bytes(), b"si\nno\nsi\n"), verdict);
        }
    }
}
