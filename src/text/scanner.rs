//! Finds the words of the input and their lines, in constant memory, and quotes them in errors.

use std::fmt::Display;
use std::io::Read;

use super::decode::{Decoder, Dialect};
use super::error::Error;
use super::output::Output;

const MAX_WORD: usize = 128;

/// Why a word is not an `i64`.
#[derive(Clone, Copy, PartialEq)]
pub enum BadInteger {
    Malformed,
    OutOfRange,
}

pub struct Scanner {
    decoder: Decoder,
    has_ended: bool,
    /// What is unread starts at `next`, with the word that `find_word` has found, if any.
    text: Vec<u8>,
    next: usize,
    word_len: usize,
    /// The line of `next`, and the last line from which something was taken.
    pub line: u64,
    pub last_line: u64,
    pub output: Output,
}

impl Scanner {
    pub fn new(source: Box<dyn Read>, dialect: Dialect, output: Output) -> Self {
        let (decoder, text) = (Decoder::new(source, dialect), Vec::new());
        let (next, word_len) = (0, 0);
        Scanner { decoder, has_ended: false, text, next, word_len, line: 1, last_line: 0, output }
    }

    /// What has arrived and is not yet taken, for a fast path to look at.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.text[self.next..]
    }

    /// Passes over `len` bytes, which hold that many line ends and then the end of a word.
    #[inline]
    pub fn take(&mut self, len: usize, line_ends: u64) {
        (self.next, self.word_len) = (self.next + len, 0);
        self.line += line_ends;
        self.last_line = self.line;
    }

    pub fn take_word(&mut self) {
        self.take(self.word_len, 0);
    }

    /// Passes over the spaces and line ends that have arrived.
    #[inline]
    pub fn skip_gap(&mut self) {
        while let Some(&byte @ (b' ' | b'\n')) = self.text.get(self.next) {
            self.next += 1;
            self.line += u64::from(byte == b'\n');
        }
    }

    /// Moves up to the next word, if there is one. Waits for one byte past it and no more.
    pub fn find_word(&mut self) -> Result<bool, Error> {
        loop {
            self.skip_gap();
            let head = self.unread().iter().take(MAX_WORD + 1);
            self.word_len = head.take_while(|byte| !matches!(byte, b' ' | b'\n')).count();
            if self.word_len < self.unread().len() || !self.refill()? {
                return Ok(self.word_len > 0);
            }
        }
    }

    /// Empty at the end of the input. One that is too long is cut one byte past the limit.
    pub fn word(&self) -> &[u8] {
        &self.unread()[..self.word_len]
    }

    pub fn integer(&self) -> Result<i64, BadInteger> {
        let ([b'+' | b'-', digits @ ..] | digits) = self.word();
        if self.word_len > MAX_WORD || digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(BadInteger::Malformed);
        }
        String::from_utf8_lossy(self.word()).parse().map_err(|_| BadInteger::OutOfRange)
    }

    /// Says that the word is not a `noun`, such as "size", from 0 to `max`.
    pub fn not_natural(&self, place: impl Display, noun: &str, max: i64) -> Error {
        let reason = match self.integer() {
            Err(BadInteger::Malformed) => String::new(),
            _ => out_of_range(self.word()[0] == b'-', noun, max),
        };
        self.unexpected(place, format_args!("a {noun}"), &reason)
    }

    /// Says that the word is not what `place` needs. `reason` may be empty.
    #[cold]
    pub fn unexpected(&self, place: impl Display, expected: impl Display, reason: &str) -> Error {
        let word = self.word();
        let reason = if word.contains(&b',') {
            "a comma could be a decimal or thousands mark: separate values with spaces"
        } else if word.len() > MAX_WORD {
            &format!("too long: the limit is {MAX_WORD} bytes")
        } else {
            reason
        };
        let line = if word.is_empty() { self.last_line.max(1) } else { self.line };
        mismatch(line, place, expected, word, reason)
    }

    /// Drops what is taken, and reads once. False if the input had ended already.
    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        if self.has_ended {
            return Ok(false);
        }
        self.output.flush()?;
        // The system copies up to four times as fast to an address that is a multiple of 64.
        let end = self.text.as_ptr().addr() + self.unread().len();
        let padding = (end.wrapping_neg() % 64).min(self.next);
        self.text.drain(..self.next - padding);
        self.next = padding;
        self.has_ended = !self.decoder.read_into(&mut self.text).map_err(Error::Read)?;
        Ok(true)
    }
}

pub fn out_of_range(is_negative: bool, noun: &str, max: i64) -> String {
    if is_negative {
        format!("negative {noun}")
    } else {
        format!("out of range: the limit is {max}")
    }
}

/// The word is quoted, escaped and cut short.
pub fn mismatch(
    line: u64,
    place: impl Display,
    expected: impl Display,
    word: &[u8],
    reason: &str,
) -> Error {
    let (head, cut) = if word.len() > 32 { (&word[..32], "...") } else { (word, "") };
    let found = match str::from_utf8(head) {
        Ok("") => "the end of the input".to_string(),
        Ok(text) if !text.is_ascii() => format!("\"{}\"{cut}", text.escape_default()),
        _ => format!("\"{}\"{cut}", head.escape_ascii()),
    };
    let reason = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
    Error::Input { line, message: format!("{place}: expected {expected}, found {found}{reason}") }
}
