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
    /// In a drawn grid a bar is a space, and a `#` begins a new word.
    is_drawn: bool,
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
        Scanner {
            decoder: Decoder::new(source, dialect),
            is_drawn: dialect == Dialect::Grids,
            has_ended: false,
            text: Vec::new(),
            next: 0,
            word_len: 0,
            line: 1,
            last_line: 0,
            output,
        }
    }

    /// Whether nothing has been taken from this line yet.
    #[inline]
    pub fn starts_line(&self) -> bool {
        self.line > self.last_line
    }

    pub fn is_exhausted(&self) -> bool {
        self.has_ended && self.unread().is_empty()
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

    /// For a line that was skipped, but turned out to hold data.
    pub fn mark_as_data(&mut self, line: u64) {
        self.last_line = line;
    }

    /// Passes over bytes of this line that are not data.
    pub fn skip(&mut self, len: usize) {
        (self.next, self.word_len) = (self.next + len, 0);
    }

    #[inline]
    fn is_gap(&self, byte: u8) -> bool {
        byte == b' ' || byte == b'\n' || (byte == b'|' && self.is_drawn)
    }

    /// Passes over the spaces and line ends that have arrived.
    #[inline]
    pub fn skip_gap(&mut self) {
        let (mut next, mut line) = (self.next, self.line);
        while let Some(&byte) = self.text.get(next).filter(|&&byte| self.is_gap(byte)) {
            (next, line) = (next + 1, line + u64::from(byte == b'\n'));
        }
        (self.next, self.line) = (next, line);
    }

    /// Moves up to the next word, if there is one. Waits for one byte past it and no more.
    pub fn find_word(&mut self) -> Result<bool, Error> {
        loop {
            self.skip_gap();
            let head = &self.unread()[..self.unread().len().min(MAX_WORD + 1)];
            let ends_word = |&byte: &u8| self.is_gap(byte) || (byte == b'#' && self.is_drawn);
            self.word_len = head.iter().skip(1).position(ends_word).map_or(head.len(), |at| at + 1);
            if self.word_len < self.unread().len() || !self.refill()? {
                return Ok(self.word_len > 0);
            }
        }
    }

    /// The line that starts `offset` bytes ahead, cut at `limit` bytes. None past the end.
    pub fn line_ahead(&mut self, offset: usize, limit: usize) -> Result<Option<&[u8]>, Error> {
        let mut end = offset;
        loop {
            match self.unread().get(end).copied() {
                Some(byte) if byte != b'\n' && end - offset < limit => end += 1,
                None if self.refill()? => {}
                _ => return Ok(self.unread().get(offset..end)),
            }
        }
    }

    /// Empty at the end of the input. One that is too long is cut one byte past the limit.
    pub fn word(&self) -> &[u8] {
        &self.unread()[..self.word_len]
    }

    /// Latin-1 is seldom valid UTF-8, and UTF-16 with no byte-order mark is full of NULs.
    pub fn is_misencoded(&self) -> bool {
        let is_cut = self.word_len > MAX_WORD;
        let is_invalid =
            str::from_utf8(self.word()).is_err_and(|e| !is_cut || e.error_len().is_some());
        is_invalid || self.word().contains(&0)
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
        let is_numeric = word.iter().all(|byte| b"0123456789+-.,".contains(byte));
        let reason = if self.is_misencoded() {
            "not UTF-8 text: save the file as UTF-8"
        } else if is_numeric && word.contains(&b',') {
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

pub fn mismatch(
    line: u64,
    place: impl Display,
    expected: impl Display,
    word: &[u8],
    reason: &str,
) -> Error {
    let found = if word.is_empty() { "the end of the input".to_string() } else { quoted(word) };
    let reason = if reason.is_empty() { String::new() } else { format!(" ({reason})") };
    Error::Input { line, message: format!("{place}: expected {expected}, found {found}{reason}") }
}

/// Also escaped, and cut short.
pub fn quoted(word: &[u8]) -> String {
    let (head, cut) = if word.len() > 32 { (&word[..32], "...") } else { (word, "") };
    match str::from_utf8(head) {
        Ok(text) if !text.is_ascii() => format!("\"{}\"{cut}", text.escape_default()),
        _ => format!("\"{}\"{cut}", head.escape_ascii()),
    }
}
