//! Reads a line of cells, word by word. What a word means depends on where in a case it stands.

use super::words::{Words, is_cells, words};
use crate::text::lines::{Line, Part};
use crate::text::word::is_integer;

/// What the next word, or the next three, turn out to be.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// One cell, a row or a case, a byte to a cell. A row in threes has gaps in its text too.
    Symbols { text: &'a [u8], cells: usize },
    /// One cell, which may be outside 0 to 9.
    Integer(&'a [u8]),
    /// A word that is no cell, and the rest of the line from that word on.
    Other { word: &'a [u8], rest: &'a [u8] },
}

impl Item<'_> {
    pub fn cells(self) -> usize {
        match self {
            Item::Symbols { cells, .. } => cells,
            Item::Integer(_) => 1,
            Item::Other { .. } => 0,
        }
    }
}

pub struct Items<'a> {
    words: Words<'a>,
    /// The cells of a whole case, and those that come before the next item in its case.
    total: usize,
    filled: usize,
    /// The line is rows in threes, such as `040 500 060`, and not integers of three digits.
    is_in_threes: bool,
    /// The line is rows in one word each, so `-12345678` is one too and not an integer.
    is_in_nines: bool,
}

impl<'a> Items<'a> {
    pub fn new(line: Line<'a>, filled: usize, total: usize) -> Self {
        let all_have = |cells: usize| words(line.text).all(|word| is_cells(word, cells));
        let cannot_be_integers = || {
            // Nine words are a row of integers, but three or 27 would be in no good shape.
            let count = words(line.text).count();
            count == 3 || (count, total) == (27, 81) || !words(line.text).all(is_integer)
        };
        Items {
            words: words(line.text),
            total,
            filled,
            is_in_threes: line.part == Part::Whole && all_have(3) && cannot_be_integers(),
            is_in_nines: all_have(9),
        }
    }

    /// In a case that has a value on each line, a lone `-12345678` is one more value.
    pub fn after_single_values(self, is_so: bool) -> Self {
        Items { is_in_nines: self.is_in_nines && !is_so, ..self }
    }

    /// The cells in each item, up to the first word that is no cell.
    pub fn widths(self) -> impl Iterator<Item = usize> {
        self.map(Item::cells).take_while(|&cells| cells > 0)
    }

    /// Takes the two words that make a row with `first`, if there are such. Bars between the three
    /// tell them from integers on any line.
    fn finish_row_in_threes(&mut self, first: &[u8]) -> bool {
        let is_three =
            |word: &[u8]| is_cells(word, 3) && (self.is_in_threes || !is_negative_integer(word));
        if !is_three(first) {
            return false;
        }
        let mut ahead = self.words.clone();
        for _ in 0..2 {
            let is_joined = self.is_in_threes || ahead.gap().contains(&b'|');
            if !is_joined || !ahead.next().is_some_and(is_three) {
                return false;
            }
        }
        self.words = ahead;
        true
    }
}

fn is_negative_integer(word: &[u8]) -> bool {
    word.starts_with(b"-") && is_integer(word)
}

impl<'a> Iterator for Items<'a> {
    type Item = Item<'a>;

    fn next(&mut self) -> Option<Item<'a>> {
        let rest = &self.words.rest[self.words.gap().len()..];
        let word = self.words.next()?;
        let starts_row = self.filled.is_multiple_of(9);
        let is_row = || is_cells(word, 9) && (self.is_in_nines || !is_negative_integer(word));
        let is_case = || self.filled == 0 && is_cells(word, self.total);
        let item = if is_cells(word, 1) || (starts_row && is_row()) || is_case() {
            Item::Symbols { text: word, cells: word.len() }
        } else if starts_row && self.finish_row_in_threes(word) {
            Item::Symbols { text: &rest[..rest.len() - self.words.rest.len()], cells: 9 }
        } else if is_integer(word) {
            Item::Integer(word)
        } else {
            Item::Other { word, rest }
        };
        self.filled += item.cells();
        if self.filled == self.total {
            self.filled = 0;
        }
        Some(item)
    }
}
