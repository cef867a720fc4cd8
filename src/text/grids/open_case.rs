//! The case that is being read.

use super::lookalikes::is_pencil_mark;
use super::{Entry, Stray};

#[derive(Default)]
pub struct OpenCase {
    pub entry: Entry,
    /// How many of its cells have been read. Between cases this is 0.
    pub filled: usize,
    pub first_line: u64,
}

impl OpenCase {
    /// Forgets all that the case before had besides its cells, but keeps its memory.
    #[inline]
    pub fn clear_extras(&mut self) {
        self.entry.strays.clear();
        self.entry.clues = None;
        self.entry.no_grid = None;
    }

    pub fn push(&mut self, cells: &[u8]) {
        let end = self.filled + cells.len();
        self.entry.grid.as_flattened_mut()[self.filled..end].copy_from_slice(cells);
        self.filled = end;
    }

    pub fn push_stray(&mut self, cell: usize, word: &[u8]) {
        self.entry.strays.push(Stray { cell, written: String::from_utf8_lossy(word).into() });
    }

    /// Whether the strays are lists of candidates. An unsolved puzzle has at least four.
    pub fn has_pencil_marks(&self) -> bool {
        let strays = &self.entry.strays;
        strays.len() >= 4 && strays.iter().all(|stray| is_pencil_mark(stray.written.as_bytes()))
    }

    /// Puts that many empty cells before those that have been read.
    pub fn pad_at_top(&mut self, missing: usize) {
        self.push(&vec![0; missing]);
        self.entry.grid.as_flattened_mut()[..self.filled].rotate_right(missing);
        for stray in &mut self.entry.strays {
            stray.cell += missing;
        }
    }
}
