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

    /// Begins a case on that line, unless one is half read.
    #[inline]
    pub fn begin_if_empty(&mut self, line: u64) {
        if self.filled == 0 {
            self.clear_extras();
            self.first_line = line;
        }
    }

    pub fn push(&mut self, cells: &[u8]) {
        let end = self.filled + cells.len();
        self.entry.grid.as_flattened_mut()[self.filled..end].copy_from_slice(cells);
        self.filled = end;
    }

    pub fn push_stray(&mut self, cell: usize, word: &[u8], line: u64) {
        let written = String::from_utf8_lossy(word).into();
        self.entry.strays.push(Stray { cell, written, line });
    }

    /// How many cells of the first `rows` are empty. A stray leaves a 0 too, but is not empty.
    pub fn empty_cells(&self, rows: usize) -> usize {
        let cells = self.entry.grid[..rows].as_flattened();
        cells.iter().filter(|&&cell| cell == 0).count() - self.entry.strays.len()
    }

    /// The latest value, if it looks like a packed row or case with the wrong number of cells.
    /// Such a word has been read as one large integer. `total` is the cells of a whole case.
    pub fn damaged_word(&self, total: usize) -> Option<&Stray> {
        let stray = self.entry.strays.last().filter(|stray| stray.cell + 1 == self.filled)?;
        let len = stray.written.len();
        let has_wrong_length = len >= 8 && len != 9 && len != total;
        (has_wrong_length && !stray.written.starts_with(['+', '-'])).then_some(stray)
    }

    /// Whether the strays are lists of candidates. An unsolved puzzle has at least four.
    pub fn has_pencil_marks(&self) -> bool {
        let strays = &self.entry.strays;
        strays.len() >= 4 && strays.iter().all(|stray| is_pencil_mark(stray.written.as_bytes()))
    }
}

/// Whether no cell is 0. The loop has no early exit, so that vector instructions can run it.
#[inline]
pub fn is_full(cells: &[u8]) -> bool {
    cells.iter().fold(true, |all, &cell| all & (cell != 0))
}
