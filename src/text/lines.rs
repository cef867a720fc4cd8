//! Hands out the lines of the input, numbered, in bounded memory.
//!
//! A very long line is handed out in several pieces, so that memory stays small.
//!
//! Only [`Lines::wait_for_more`] and [`Lines::peek`] read, so a caller always knows when it is
//! about to wait.

use std::io::Read;

use super::TextError;
use super::decode::{CHUNK, Decoder, Dialect};

/// A line with more bytes than this comes in pieces. A row of the largest matrix fits.
const LONGEST_LINE: usize = 1 << 20;
/// The same for Sudoku, where a parsed line can take several times the memory of its text.
const LONGEST_LINE_OF_GRIDS: usize = 1 << 18;

/// How much of its line a [`Line`] holds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Part {
    #[default]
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
    longest: usize,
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
        let (longest, gaps): (usize, &[u8]) = match dialect {
            Dialect::Integers => (LONGEST_LINE, b" "),
            Dialect::Grids => (LONGEST_LINE_OF_GRIDS, b" \t,;|"),
        };
        Lines {
            decoder: Decoder::new(source, dialect),
            longest,
            gaps,
            text: Vec::with_capacity(longest + 2 * CHUNK),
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

    /// Looks at the line after those in `passed`, and adds it to them. It waits for that line if
    /// need be, but hands out nothing. None at the end of the input, or if the line is too far
    /// ahead.
    pub fn peek(&mut self, passed: &mut Span) -> Result<Option<Line<'_>>, TextError> {
        loop {
            let unseen = &self.whole_lines_in_reach()[passed.bytes..];
            if let Some(len) = unseen.iter().position(|&byte| byte == b'\n') {
                let start = self.next + passed.bytes;
                let number = self.next_number + passed.lines;
                passed.bytes += len + 1;
                passed.lines += 1;
                let text = &self.text[start..start + len];
                return Ok(Some(Line { number, text, part: Part::Whole }));
            }
            if self.text.len() - self.next > self.longest || !self.wait_for_more()? {
                return Ok(None);
            }
        }
    }

    /// Whether [`Lines::peek`] can see all that is left of the input.
    pub fn has_ended(&self) -> bool {
        self.has_ended && self.text.len() - self.next <= self.longest + 1
    }

    fn whole_lines_in_reach(&self) -> &[u8] {
        let end = self.whole_end.clamp(self.next, self.next + self.longest + 1);
        &self.text[self.next..end]
    }

    /// Where to cut a line that is too long: after a word or, failing that, between characters.
    /// The gap goes with the next piece, since a bar in it tells what the word after it is.
    fn piece_len(&self) -> Option<usize> {
        let head = self.text.get(self.next..=self.next + self.longest)?;
        let is_gap = |at: usize| self.gaps.contains(&head[at]);
        let last_word_end = (1..=self.longest).rfind(|&at| is_gap(at) && !is_gap(at - 1));
        let last_gap_end = || (1..=self.longest).rfind(|&at| is_gap(at - 1));
        let starts_character = |&at: &usize| head[at] & 0xc0 != 0x80;
        let last_character = (self.longest - 3..=self.longest).rfind(starts_character);
        Some(last_word_end.or_else(last_gap_end).or(last_character).unwrap_or(self.longest))
    }

    /// The text of the next lines, for a fast path to look at. The last of them may be cut short.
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

    #[inline]
    pub fn skip_blank_lines(&mut self) {
        let mut blank = Span::default();
        for (at, &byte) in self.ahead().iter().enumerate() {
            match byte {
                b'\n' => blank = Span { bytes: at + 1, lines: blank.lines + 1 },
                b' ' => {}
                _ => break,
            }
        }
        self.skip(blank);
    }

    /// Drops the lines that were handed out, and reads once. False if the input had ended already.
    pub fn wait_for_more(&mut self) -> Result<bool, TextError> {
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
        self.has_ended =
            !self.decoder.read_into(&mut self.text, old_len).map_err(TextError::Read)?;
        if self.has_ended {
            // The last line may lack its line end. If it has one, this adds a harmless blank line.
            self.text.push(b'\n');
        }
        // `contains` is far quicker than `rposition` on a long line that has not ended.
        let new = &self.text[old_len..];
        if new.contains(&b'\n') {
            let unended = new.iter().rev().take_while(|&&byte| byte != b'\n').count();
            self.whole_end = self.text.len() - unended;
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
            [(with_gap, LONGEST_LINE - 4, 7), (with_none, LONGEST_LINE - 1, 2)]
        {
            let expected =
                [(1, first, Part::FirstPiece), (1, later, Part::LaterPiece), (2, 1, Part::Whole)];
            assert_eq!(pieces(&text), expected);
        }
    }
}
