//! Sudoku input: grids or bands, with or without a count before them.
//!
//! [`gather`] is the main loop. For each line, [`parse`] works out what kind of line it is and which
//! cells it has, and [`pour`] adds those cells to the case that is being read. [`count`] decides
//! whether the first number is the count. In a file from a spreadsheet, [`table`] picks the cells
//! out of each row by their columns. The commonest [`layouts`] have a fast path, which reads a whole
//! case at once and skips all of that. So do [`digit_lines`] in any other spacing.
//!
//! These files use a few terms of their own:
//! - A *packed* row or case has no spaces between its cells, as in `53..7....`.
//! - A *record* is a line with a whole case in one word, and perhaps other fields.
//! - A *label* is a field that is not a cell, such as an id or a name.
//! - A *stray* is an integer outside 0 to 9 in the place of a cell.
//! - A *ruling* is a drawn line between rows, such as `---+---+---`.

mod complaints;
mod count;
mod decimals;
mod digit_lines;
mod gather;
mod layouts;
mod lookalikes;
mod open_case;
mod pairing;
mod parse;
mod pour;
mod short_rows;
mod spelling;
mod symbols;
mod table;
#[cfg(test)]
mod tests;

use std::fmt;

use super::english::Noun;
use super::{CaseName, Format, TextError};

/// Grids that should be solved already. Of a puzzle and its solution, this takes the solution. A
/// grid with an empty cell, or with an integer outside 0 to 9, gets a warning.
pub const SOLUTIONS: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Solutions, input, listener), help: HELP };

/// Puzzles, in which an integer outside 0 to 9 is an error.
pub const PUZZLES: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Puzzles, input, listener), help: HELP };

/// The top three rows of solutions. An empty cell is an error, and an integer outside 0 to 9 gets a
/// warning.
pub const BANDS: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Bands, input, listener), help: HELP };

const HELP: &str = "\
The count before the grids is optional. These are the common ways to write one:
  5 3 . . 7 . . . .         a row on each line, with . or 0 for an empty cell
  53..7....                 the same with no spaces
  5,3,,,7,,,,               the same from a spreadsheet
  53..7....6..195...        all the cells in one word (cut short here)
  7,53..7...,53467891...    a table of id, puzzle and solution (cut short too)
Titles such as \"Grid 01\", comments after # and drawn lines are skipped.
The page src/text/README.md in graella's source has every accepted form.";

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Solutions,
    Puzzles,
    Bands,
}

impl Wanted {
    fn rows(self) -> usize {
        if self == Wanted::Bands { 3 } else { 9 }
    }

    fn cells(self) -> usize {
        9 * self.rows()
    }

    fn noun(self) -> &'static str {
        self.name().one
    }

    fn name(self) -> Noun {
        if self == Wanted::Bands { Noun::new("band", "bands") } else { Noun::new("grid", "grids") }
    }
}

/// One case of the input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// The cells, with 0 for an empty one. A band fills only the first three rows.
    pub grid: [[u8; 9]; 9],
    pub strays: Vec<Stray>,
    /// The puzzle that `grid` claims to solve, if its line gave both.
    pub clues: Option<[[u8; 9]; 9]>,
    /// The words that stood in the place of a grid, which is then all empty.
    pub no_grid: Option<NoGrid>,
}

impl Entry {
    /// Leaves only what a judge's input can hold, which is one grid.
    pub fn keep_only_grid(&mut self, case: CaseName) -> Result<(), TextError> {
        self.clues = None;
        let Some(no_grid) = self.no_grid else { return Ok(()) };
        let reason = format!("\"{no_grid}\" cannot be written in a judge's input");
        Err(TextError::Unusable { case, reason })
    }
}

impl From<[[u8; 9]; 9]> for Entry {
    fn from(grid: [[u8; 9]; 9]) -> Self {
        Entry { grid, ..Entry::default() }
    }
}

/// An integer outside 0 to 9. Its cell, numbered row after row, is left at 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Stray {
    pub cell: usize,
    pub written: String,
    /// The number of the line that it is on.
    pub line: u64,
}

impl Stray {
    /// The integer, written so that it reads as one cell again. Nine digits at the start of a row,
    /// or 81 anywhere, would read as many cells, so they get a plus sign.
    pub fn as_one_cell(&self) -> String {
        let digits = self.written.trim_start_matches(['+', '-', '0']);
        let is_packed = digits.len() == 81 || (digits.len() == 9 && self.cell.is_multiple_of(9));
        if self.written.starts_with('-') {
            format!("-{digits}")
        } else if is_packed {
            format!("+{digits}")
        } else {
            digits.to_string()
        }
    }
}

/// What graella prints in the place of a grid that it cannot give.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoGrid {
    NoSolution,
    SeveralSolutions,
    NotFound,
}

impl NoGrid {
    pub const ALL: [NoGrid; 3] = [NoGrid::NoSolution, NoGrid::SeveralSolutions, NoGrid::NotFound];

    fn words(self) -> &'static str {
        match self {
            NoGrid::NoSolution => "no solution",
            NoGrid::SeveralSolutions => "several solutions",
            NoGrid::NotFound => "not found",
        }
    }
}

impl fmt::Display for NoGrid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.words())
    }
}
