//! Hands out the lines of the input, numbered, in bounded memory.
//!
//! Only [`Lines::wait_for_more`] reads, so a caller always knows when it is about to wait.

use std::io::Read;

use super::Error;
use super::decode::{CHUNK, Decoder, Dialect};

/// A line with more bytes than this comes in pieces.
const LONGEST_LINE: usize = 1 << 20;

/// How much of its line a [`Line`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Whole,
    FirstPiece,
    LaterPiece,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The first line is number 1.
    pub number: u64,
    /// The text, without the line end.
    pub text: &'a [u8],
    pub part: Part,
}

/// Some whole lines: their bytes, line ends included, and how many they are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub bytes: usize,
    pub lines: u64,
}

pub struct Lines<'a> {
    decoder: Decoder<'a>,
    /// The bytes at which a long line may be cut.
    gaps: &'static [u8],
    text: Vec<u8>,
    /// Where in `text` the next line starts, and where the last whole line ends.
    next: usize,
    whole_end: usize,
    next_number: u64,
    /// Some pieces of the next line have been handed out already.
    is_mid_line: bool,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: &'a mut dyn Read, dialect: Dialect) -> Self {
        Lines {
            decoder: Decoder::new(source, dialect),
            gaps: if dialect == Dialect::Grids { b" ,|" } else { b" " },
            text: Vec::with_capacity(LONGEST_LINE + 2 * CHUNK),
            next: 0,
            whole_end: 0,
            next_number: 1,
            is_mid_line: false,
            has_ended: false,
        }
    }

    /// The next line or piece, if it has arrived.
    pub fn next(&mut self) -> Option<Line<'_>> {
        let number = self.next_number;
        let start = self.next;
        let line_end = self.whole_lines_in_reach().iter().position(|&byte| byte == b'\n');
        let len = line_end.or_else(|| self.piece_len())?;
        let part = match line_end {
            _ if self.is_mid_line => Part::LaterPiece,
            Some(_) => Part::Whole,
            None => Part::FirstPiece,
        };
        self.is_mid_line = line_end.is_none();
        self.next += len;
        if line_end.is_some() {
            self.next += 1;
            self.next_number += 1;
        }
        Some(Line { number, text: &self.text[start..start + len], part })
    }

    fn whole_lines_in_reach(&self) -> &[u8] {
        let end = self.whole_end.clamp(self.next, self.next + LONGEST_LINE + 1);
        &self.text[self.next..end]
    }

    /// Where to cut a line that is too long: after a gap or, failing that, between characters.
    fn piece_len(&self) -> Option<usize> {
        let head = self.text.get(self.next..=self.next + LONGEST_LINE)?;
        let last_gap = head[..LONGEST_LINE].iter().rposition(|byte| self.gaps.contains(byte));
        let starts_character = |&at: &usize| head[at] & 0xc0 != 0x80;
        let last_character = (LONGEST_LINE - 3..=LONGEST_LINE).rfind(starts_character);
        Some(last_gap.map(|at| at + 1).or(last_character).unwrap_or(LONGEST_LINE))
    }

    /// The text of the next lines, for a fast path to look at. Only those that end in it count.
    #[inline]
    pub fn ahead(&self) -> &[u8] {
        if self.is_mid_line { &[] } else { self.whole_lines_in_reach() }
    }

    #[inline]
    pub fn next_number(&self) -> u64 {
        self.next_number
    }

    /// Passes over the lines that a fast path has read.
    #[inline]
    pub fn skip(&mut self, span: Span) {
        self.next += span.bytes;
        self.next_number += span.lines;
    }

    /// Drops the lines that were handed out, and reads once. False if the input had ended already.
    pub fn wait_for_more(&mut self) -> Result<bool, Error> {
        if self.has_ended {
            return Ok(false);
        }
        // The system copies up to four times as fast to an address that is a multiple of 64, so a
        // few old bytes stay to put the end of the text there.
        let end_address = self.text.as_ptr().addr() + self.text.len() - self.next;
        let padding = (end_address.wrapping_neg() % 64).min(self.next);
        let dropped = self.next - padding;
        self.text.copy_within(dropped.., 0);
        self.next -= dropped;
        self.whole_end = self.whole_end.saturating_sub(dropped);

        let old_len = self.text.len() - dropped;
        self.has_ended = !self.decoder.read_into(&mut self.text, old_len).map_err(Error::Read)?;
        if self.has_ended {
            // The last line may lack its line end. If it has one, this adds a harmless blank line.
            self.text.push(b'\n');
        }
        if let Some(at) = self.text[old_len..].iter().rposition(|&byte| byte == b'\n') {
            self.whole_end = old_len + at + 1;
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The number, the length and the part of each line that is not empty.
    fn pieces(text: &str) -> Vec<(u64, usize, Part)> {
        let mut source = text.as_bytes();
        let mut lines = Lines::new(&mut source, Dialect::Integers);
        let mut pieces = Vec::new();
        while lines.wait_for_more().unwrap() {
            while let Some(line) = lines.next() {
                assert!(str::from_utf8(line.text).is_ok());
                pieces.push((line.number, line.text.len(), line.part));
            }
        }
        pieces.retain(|&(_, len, _)| len > 0);
        pieces
    }

    #[test]
    fn a_line_comes_whole_up_to_the_limit() {
        let text = format!("1\n{}\n\n22", "7".repeat(LONGEST_LINE));
        let whole = [(1, 1), (2, LONGEST_LINE), (4, 2)].map(|(line, len)| (line, len, Part::Whole));
        assert_eq!(pieces(&text), whole);
    }

    #[test]
    fn a_longer_line_is_cut_at_a_gap_or_else_between_characters() {
        let with_gap = format!("{} 123456\n1", "7".repeat(LONGEST_LINE - 4));
        let with_none = format!("a{}\n1", "é".repeat(LONGEST_LINE / 2));
        for (text, first, later) in
            [(with_gap, LONGEST_LINE - 3, 6), (with_none, LONGEST_LINE - 1, 2)]
        {
            let expected =
                [(1, first, Part::FirstPiece), (1, later, Part::LaterPiece), (2, 1, Part::Whole)];
            assert_eq!(pieces(&text), expected);
        }
    }
}
