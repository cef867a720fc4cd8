//! What the tests of both readers share. `GRAELLA_INPUTS` sets how many files each one makes.

use std::io::{self, Read};

use super::{Event, Format, Input};
use crate::random::Random;

/// Gives `size` bytes at a time, and is interrupted before each piece.
struct Trickle<'a> {
    rest: &'a [u8],
    size: usize,
    is_interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        (&mut self.rest).take(self.size as u64).read(buffer)
    }
}

/// All that a reader makes of an input.
#[derive(Debug, PartialEq)]
pub struct Transcript<Case> {
    pub count: Option<u64>,
    pub cases: Vec<Case>,
    pub warnings: Vec<String>,
    pub error: Option<String>,
}

impl<Case> Transcript<Case> {
    pub fn is_quiet(&self) -> bool {
        self.warnings.is_empty() && self.error.is_none()
    }
}

/// Reads `bytes` as they arrive in pieces of `size`.
pub fn transcript<Case: Clone>(
    format: &Format<Case>,
    bytes: &[u8],
    size: usize,
) -> Transcript<Case> {
    let mut source = Trickle { rest: bytes, size, is_interrupted: false };
    let mut warnings = Vec::new();
    let mut count = None;
    let mut cases = Vec::new();
    let mut warn = |warning: &str| warnings.push(warning.to_string());
    let result = (format.read)(Input::new(&mut source, &mut warn), &mut |event| {
        match event {
            Event::Count(number) => count = Some(number),
            Event::Case(case, _) => cases.push(case.clone()),
            Event::Pause => {}
        }
        Ok(())
    });
    Transcript { count, cases, warnings, error: result.err().map(|error| error.to_string()) }
}

/// Reads `bytes` whole and in pieces of a random size, which must give the same result.
#[track_caller]
pub fn read_twice<Case: Clone + PartialEq + std::fmt::Debug>(
    format: &Format<Case>,
    bytes: &[u8],
    random: &mut Random,
) -> Transcript<Case> {
    let whole = transcript(format, bytes, usize::MAX);
    let size = 1 + random.below(bytes.len() + 1) / pick(random, &[1, 1, 1, 1, 4, 4, 16, 64]);
    assert_eq!(
        transcript(format, bytes, size),
        whole,
        "pieces of {size}: {}",
        bytes.escape_ascii()
    );
    whole
}

pub fn inputs() -> usize {
    std::env::var("GRAELLA_INPUTS").map_or(1000, |text| text.parse().unwrap())
}

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

pub fn one_in(random: &mut Random, chances: usize) -> bool {
    random.below(chances) == 0
}

/// The lines as a file, with one of the line ends and encodings that graella reads.
pub fn saved(lines: &[String], random: &mut Random) -> Vec<u8> {
    let end = pick(random, &["\n", "\n", "\n", "\r\n", " \r\n", "\r", "\u{2028}"]);
    let text = lines.join(end) + pick(random, &[end, end, "", "\x1a"]);
    let marked = format!("\u{feff}{text}");
    match random.below(24) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}

/// Replaces a few stretches of the bytes with junk.
pub fn mangle(bytes: &mut Vec<u8>, random: &mut Random) {
    const JUNK: &[u8] = b"  \n\n\r-+.|#,;:07x*\"[{\0\x1a\xff\xe2";
    const PHRASES: [&str; 6] = ["", " 1 ", "no solution\n", "123456789", ",,,,,,,,", "\u{1f600}"];
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len() + 1);
        let end = bytes.len().min(start + pick(random, &[0, 0, 1, 1, 2, 18, 1000]));
        let junk = if one_in(random, 3) {
            pick(random, &PHRASES).into()
        } else {
            vec![pick(random, JUNK)]
        };
        bytes.splice(start..end, junk);
    }
}
