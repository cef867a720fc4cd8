//! The case that is being read, cell by cell.

use super::words::{cell_value, is_gap};
use super::{Entry, Stray};
use crate::text::shape::CaseLines;
use crate::text::word::integer;

#[derive(Default)]
pub struct OpenCase {
    pub entry: Entry,
    pub filled: usize,
    pub first_line: u64,
    pub lines: CaseLines,
    /// Lines of blank fields came just before it, this many more than a gap needs.
    pub spare_blank_rows: usize,
}

impl OpenCase {
    /// Forgets the case before, but keeps its memory.
    pub fn begin(&mut self, line: u64, rows: usize) {
        self.clear_extras();
        self.entry.grid = Default::default();
        self.first_line = line;
        self.lines = CaseLines::new(rows, 9);
    }

    /// Forgets all that an entry has besides its cells.
    #[inline]
    pub fn clear_extras(&mut self) {
        self.entry.strays.clear();
        self.entry.clues = None;
        self.entry.no_grid = None;
    }

    /// Adds a cell for each byte that is not a gap.
    pub fn push_symbols(&mut self, text: &[u8]) {
        let cells = self.entry.grid.as_flattened_mut();
        for &symbol in text.iter().filter(|&&byte| !is_gap(byte)) {
            cells[self.filled] = cell_value(symbol);
            self.filled += 1;
        }
    }

    pub fn push_integer(&mut self, word: &[u8]) {
        match digit(word) {
            Some(digit) => self.entry.grid.as_flattened_mut()[self.filled] = digit,
            None => {
                let written = String::from_utf8_lossy(word).into();
                self.entry.strays.push(Stray { cell: self.filled, written });
            }
        }
        self.filled += 1;
    }

    pub fn ends_with_stray(&self) -> bool {
        self.entry.strays.last().is_some_and(|stray| stray.cell + 1 == self.filled)
    }

    /// Whether the strays are lists of candidates. An unsolved puzzle has at least four.
    pub fn has_pencil_marks(&self) -> bool {
        let strays = &self.entry.strays;
        strays.len() >= 4 && strays.iter().all(|stray| is_pencil_mark(stray.written.as_bytes()))
    }

    /// If the spare blank rows make the case whole, puts them at its top and returns true.
    pub fn complete_with_blank_rows(&mut self, total: usize) -> bool {
        let missing = total - self.filled;
        let is_enough = missing.is_multiple_of(9) && missing / 9 <= self.spare_blank_rows;
        if is_enough {
            self.entry.grid.as_flattened_mut()[..total].rotate_right(missing);
            for stray in &mut self.entry.strays {
                stray.cell += missing;
            }
        }
        is_enough
    }
}

/// The value of an integer from 0 to 9, however it is written.
pub fn digit(word: &[u8]) -> Option<u8> {
    integer(word).filter(|value| (0..=9).contains(value)).map(|value| value as u8)
}

/// Whether the word is digits from 1 to 9 in rising order, as the candidates of a cell are.
pub fn is_pencil_mark(word: &[u8]) -> bool {
    word.iter().all(|digit| (b'1'..=b'9').contains(digit)) && word.is_sorted_by(|a, b| a < b)
}
