//! One word of the input: the integer that it is, and how an error shows it.

use std::fmt::Display;

use super::TextError;

const LONGEST_WORD: usize = 128;
const QUOTED_BYTES: usize = 32;

/// Whether the word is digits with an optional sign, however large their value.
pub fn is_integer(word: &[u8]) -> bool {
    let ([b'+' | b'-', digits @ ..] | digits) = word;
    word.len() <= LONGEST_WORD && !digits.is_empty() && digits.iter().all(u8::is_ascii_digit)
}

/// The word's value, if it is an integer that fits in 64 bits.
pub fn integer(word: &[u8]) -> Option<i64> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    str::from_utf8(word).ok()?.parse().ok()
}

pub fn natural(word: &[u8]) -> Option<u64> {
    integer(word)?.try_into().ok()
}

/// Latin-1 is seldom valid UTF-8, and UTF-16 with no byte-order mark is full of NULs.
pub fn is_misencoded(text: &[u8]) -> bool {
    str::from_utf8(text).is_err() || text.contains(&0)
}

/// The text in quotes, cut at 32 bytes. What cannot be printed is escaped, as in `\x1b`.
pub fn quoted(text: &[u8]) -> String {
    let mut len = text.len().min(QUOTED_BYTES);
    // In UTF-8, a character has up to three more bytes of the form 10xxxxxx. Keep it whole.
    len += text[len..].iter().take(3).take_while(|&&byte| byte & 0xc0 == 0x80).count();
    let mut shown = String::new();
    for chunk in text[..len].utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\'' => shown.push(c),
                _ if c.is_ascii() => shown += &(c as u8).escape_ascii().to_string(),
                _ => shown.extend(c.escape_debug()),
            }
        }
        shown += &chunk.invalid().escape_ascii().to_string();
    }
    let cut = if len < text.len() { "..." } else { "" };
    format!("\"{shown}\"{cut}")
}

/// A word that was found where something else was expected.
pub struct Unexpected<'a> {
    pub line: u64,
    pub word: &'a [u8],
}

impl Unexpected<'_> {
    /// The error "PLACE: expected EXPECTED, found WORD (REASON)". A wrong encoding is the more
    /// likely cause, so that replaces `reason`.
    pub fn instead_of(&self, place: impl Display, expected: &str, reason: &str) -> TextError {
        let word = self.word;
        let is_numeric = word.iter().all(|byte| b"0123456789+-.,".contains(byte));
        let reason = if is_misencoded(word) {
            " (not UTF-8 text: save the file as UTF-8)".to_string()
        } else if !reason.is_empty() {
            format!(" ({reason})")
        } else if is_numeric && word.contains(&b',') {
            " (a comma could be a decimal or thousands mark: separate values with spaces)".into()
        } else if word.len() > LONGEST_WORD {
            format!(" (too long: the limit is {LONGEST_WORD} bytes)")
        } else {
            String::new()
        };
        let message = format!("{place}: expected {expected}, found {}{reason}", quoted(word));
        TextError::Input { line: self.line, message }
    }

    /// Says that the word is not a `noun`, such as "size", from 0 to `max`.
    pub fn instead_of_natural(&self, place: impl Display, noun: &str, max: i64) -> TextError {
        let reason = if !is_integer(self.word) {
            String::new()
        } else if self.word.starts_with(b"-") {
            format!("negative {noun}")
        } else {
            format!("out of range: the limit is {max}")
        };
        self.instead_of(place, &format!("a {noun}"), &reason)
    }
}
