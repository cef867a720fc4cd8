//! Splits the input into tokens, in constant memory, and words the errors about them.

use std::fmt::Display;
use std::io::{ErrorKind, Read};

use super::error::Error;

const MAX_TOKEN: usize = 128;
const BUFFER: usize = 1 << 16;

/// Space, tab, line feed, vertical tab, form feed and carriage return.
#[inline]
pub fn is_space(byte: u8) -> bool {
    (byte == b' ') | (byte.wrapping_sub(b'\t') < 5)
}

/// Why a token is not an `i64`.
#[derive(Clone, Copy, PartialEq)]
pub enum BadInteger {
    Malformed,
    OutOfRange,
}

pub struct Scanner<'a> {
    source: &'a mut dyn Read,
    before_read: &'a dyn Fn() -> Result<(), Error>,
    source_ended: bool,
    /// The current token is `buffer[start..next]`, and `buffer[next..end]` is still unread.
    buffer: Vec<u8>,
    start: usize,
    next: usize,
    end: usize,
    /// Of the bytes that have left the buffer: how many lines they ended, and the last one.
    past_lines: u64,
    past_byte: u8,
}

impl<'a> Scanner<'a> {
    pub fn new(source: &'a mut dyn Read, before_read: &'a dyn Fn() -> Result<(), Error>) -> Self {
        Scanner {
            source,
            before_read,
            source_ended: false,
            buffer: vec![0; BUFFER],
            start: 0,
            next: 0,
            end: 0,
            past_lines: 0,
            past_byte: 0,
        }
    }

    /// Skips spaces, and tells whether anything follows them.
    pub fn has_more(&mut self) -> Result<bool, Error> {
        loop {
            self.skip_spaces();
            if self.next < self.end {
                return Ok(true);
            }
            if !self.refill()? {
                return Ok(false);
            }
        }
    }

    /// Moves to the next token, if there is one. Waits for one byte past it and no more.
    pub fn advance(&mut self) -> Result<bool, Error> {
        if !self.has_more()? {
            return Ok(false);
        }
        while self.next - self.start <= MAX_TOKEN
            && (self.next < self.end || self.refill()?)
            && !is_space(self.buffer[self.next])
        {
            self.next += 1;
        }
        Ok(true)
    }

    /// Empty at the end of the input. One that is too long is cut one byte past the limit.
    pub fn token(&self) -> &[u8] {
        &self.buffer[self.start..self.next]
    }

    /// The current token as an optional sign and decimal digits.
    pub fn integer(&self) -> Result<i64, BadInteger> {
        let (sign, digits) = match self.token() {
            token if token.len() > MAX_TOKEN => return Err(BadInteger::Malformed),
            [b'-', digits @ ..] => (-1, digits),
            [b'+', digits @ ..] | digits => (1, digits),
        };
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(BadInteger::Malformed);
        }
        let append = |value: i64, digit: &u8| {
            let digit = sign * i64::from(digit - b'0');
            value.checked_mul(10)?.checked_add(digit)
        };
        let value = digits.iter().try_fold(0, append);
        value.ok_or(BadInteger::OutOfRange)
    }

    /// The current token as a `noun`, such as "size", from 0 to `max`.
    pub fn natural(&self, place: impl Display, noun: &str, max: i64) -> Result<u64, Error> {
        let reason = match self.integer() {
            Ok(value) if (0..=max).contains(&value) => return Ok(value as u64),
            Err(BadInteger::Malformed) => String::new(),
            _ if self.token()[0] == b'-' => format!("negative {noun}"),
            _ => format!("out of range: the limit is {max}"),
        };
        Err(self.unexpected(place, format_args!("a {noun}"), &reason))
    }

    /// The bytes that have arrived after the current token, for fast paths to look at.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.end]
    }

    /// Passes over `count` of the unread bytes, and returns them.
    #[inline]
    pub fn take(&mut self, count: usize) -> &[u8] {
        self.next += count;
        self.start = self.next;
        &self.buffer[self.next - count..self.next]
    }

    /// Passes over the spaces at the start of the unread bytes.
    #[inline]
    pub fn skip_spaces(&mut self) {
        self.take(self.unread().iter().take_while(|&&byte| is_space(byte)).count());
    }

    /// The line of the current token, or the last line if the input has ended.
    pub fn line(&self) -> u64 {
        let before = &self.buffer[..self.start];
        let last = *before.last().unwrap_or(&self.past_byte);
        let past_last_line = self.start == self.end && (last == b'\n' || last == b'\r');
        self.past_lines + line_ends(self.past_byte, before) + u64::from(!past_last_line)
    }

    #[cold]
    pub fn error(&self, message: impl Display) -> Error {
        let (line, message) = (self.line(), message.to_string());
        Error::Input { line, message }
    }

    /// Says that the current token is not what `place` needs. `reason` may be empty.
    #[cold]
    pub fn unexpected(&self, place: impl Display, expected: impl Display, reason: &str) -> Error {
        let found = describe(self.token());
        let reason = if self.token().contains(&b',') {
            " (a comma could be a decimal or thousands mark: separate values with spaces)".into()
        } else if self.token().len() > MAX_TOKEN {
            format!(" (too long: the limit is {MAX_TOKEN} bytes)")
        } else if reason.is_empty() {
            String::new()
        } else {
            format!(" ({reason})")
        };
        self.error(format_args!("{place}: expected {expected}, found {found}{reason}"))
    }

    /// Drops all before the current token and reads once. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> Result<bool, Error> {
        let past = &self.buffer[..self.start];
        self.past_lines += line_ends(self.past_byte, past);
        self.past_byte = *past.last().unwrap_or(&self.past_byte);
        self.buffer.copy_within(self.start..self.end, 0);
        self.next -= self.start;
        self.end -= self.start;
        self.start = 0;
        while !self.source_ended {
            (self.before_read)()?;
            match self.source.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.source_ended = true,
                Ok(count) => {
                    self.end += count;
                    return Ok(true);
                }
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read(cause)),
            }
        }
        Ok(false)
    }
}

/// Counts the LF, CRLF and CR in `text`, which comes after the byte `previous`. Adding up in
/// bytes, a block at a time, lets the compiler use vector instructions.
fn line_ends(mut previous: u8, text: &[u8]) -> u64 {
    let mut count = 0;
    for block in text.chunks(224) {
        let (mut feeds, mut returns, mut pairs) = (0, 0, 0);
        for &byte in block {
            feeds += u8::from(byte == b'\n');
            returns += u8::from(byte == b'\r');
        }
        if returns > 0 {
            for (&first, &second) in block.iter().zip(&block[1..]) {
                pairs += u8::from((first == b'\r') & (second == b'\n'));
            }
        }
        pairs += u8::from(previous == b'\r' && block[0] == b'\n');
        count += u64::from(feeds + returns - pairs);
        previous = block[block.len() - 1];
    }
    count
}

/// A token as an error shows it: quoted, escaped and cut short.
fn describe(token: &[u8]) -> String {
    const SHOWN: usize = 32;
    if token.is_empty() {
        return "the end of the input".to_string();
    }
    let head = &token[..token.len().min(SHOWN)];
    let escaped = match ::std::str::from_utf8(head) {
        Ok(text) if !text.is_ascii() => text.escape_default().to_string(),
        _ => head.escape_ascii().to_string(),
    };
    let cut = if token.len() > SHOWN { "..." } else { "" };
    format!("\"{escaped}\"{cut}")
}
