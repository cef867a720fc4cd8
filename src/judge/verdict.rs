//! Jutge's verdicts, and its rules for giving them.

use std::fmt;

use super::process::Run;

/// From the best to the worst.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Verdict {
    Accepted,
    PresentationError,
    InvalidCharacter,
    WrongAnswer,
    ExecutionError,
}

impl Verdict {
    pub fn of(run: &Run, expected: &[u8]) -> Self {
        let is_allowed = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t' | b'\r' | b'\n');
        if run.mishap.is_some() {
            Verdict::ExecutionError
        } else if without_crlf(&run.stdout) == expected {
            Verdict::Accepted
        } else if !run.stdout.iter().all(is_allowed) {
            Verdict::InvalidCharacter
        } else if words(&run.stdout).eq(words(expected)) {
            Verdict::PresentationError
        } else {
            Verdict::WrongAnswer
        }
    }
}

pub fn without_crlf(text: &[u8]) -> Vec<u8> {
    let kept = (0..text.len()).filter(|&place| !text[place..].starts_with(b"\r\n"));
    kept.map(|place| text[place]).collect()
}

fn words(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    let words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.map(<[u8]>::to_ascii_uppercase)
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::Accepted => "AC (Accepted)",
            Verdict::PresentationError => "PE (Presentation Error)",
            Verdict::InvalidCharacter => "IC (Invalid Character)",
            Verdict::WrongAnswer => "WA (Wrong Answer)",
            Verdict::ExecutionError => "EE (Execution Error)",
        })
    }
}
