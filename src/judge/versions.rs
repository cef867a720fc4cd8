//! The versions of a problem, such as the one that answers `si` and the one that answers `yes`.

use std::cmp::Reverse;

use super::Verdict;
use super::difference::common_len;

pub struct Versions<P> {
    /// The one that the user asked for. It decides the verdict.
    pub chosen: P,
    pub others: Vec<OtherVersion<P>>,
}

pub struct OtherVersion<P> {
    pub version: P,
    /// How the user could ask for it instead, such as "with --lang en".
    pub how: String,
}

/// How far an output is from some answers. The verdict matters most, as the first field.
#[derive(PartialEq, PartialOrd)]
pub struct Distance {
    verdict: Verdict,
    /// How many bytes are right before the first that is wrong. Whitespace is not counted, or the
    /// blank line before an extra answer would look like a final blank line.
    right_bytes: Reverse<usize>,
}

impl Distance {
    pub fn between(output: &[u8], answers: &[u8]) -> Self {
        let right = &answers[..common_len(output, answers)];
        let right_bytes = right.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        Distance { verdict: Verdict::of_output(output, answers), right_bytes: Reverse(right_bytes) }
    }
}
