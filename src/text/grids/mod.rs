//! Sudoku input: grids or bands, with or without a count before them.
//!
//! [`gather`] is the loop. It has [`parse`] turn each line into a value, asks [`opening`] whether
//! the first begins with a count, and has [`pour`] make cases of the cells. The commonest
//! [`layouts`] have a fast path in front of all that.

mod complaints;
mod gather;
mod layouts;
mod lookalikes;
mod open_case;
mod opening;
mod parse;
mod pour;
mod spelling;
mod symbols;
#[cfg(test)]
mod tests;

use std::fmt;

use super::{CaseName, Error, Format};

/// Grids that should be solved already. Of a puzzle and its solution, this takes the solution.
pub const SOLUTIONS: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Solutions, input, listener), help: HELP };

/// Puzzles, in which an integer outside 0 to 9 is an error.
pub const PUZZLES: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Puzzles, input, listener), help: HELP };

/// The top three rows of solutions.
pub const BANDS: Format<Entry> =
    Format { read: |input, listener| gather::read(Wanted::Bands, input, listener), help: HELP };

const HELP: &str = "\
Sudoku files are read as they are published:
  - A row may be 1 2 3 4 5 6 7 8 9, 123 456 789 or 123456789, and a whole case
    one word. Commas, semicolons, bars, quotes and square brackets separate.
  - An empty cell is one of . 0 _ x X * -, or a blank among 9 or 81 fields.
  - A line of only - + = * |, long dashes or box-drawing is skipped. But nine *
    or - are a row once that mark has stood for a cell, and so are nine blank
    fields, except as the first row of a case.
  - On a line with a case in one word, other fields are ignored. With no count,
    a puzzle and a full grid on one line are one case: the puzzle and its
    solution. Any other grids on a line are a case each; if they are two
    puzzles and there is no count, they get a warning.
  - The first number is a count, unless its line is exactly one row or case.
    Nine digits alone are a row if the next line is a row of that kind too. A
    number before a case in one word is a label if a comma, semicolon or colon
    follows it, or if the next such line has a label.
  - \"no solution\", \"several solutions\" and \"not found\" each stand for a case.
  - A line that starts with # is skipped. So is one between cases that starts
    with two letters, with a warning if it has a run of nine cells.
  - A case should have a row on each line, a value on each line, or one line.
    The first line that does not gets a warning, unless it is the only line.
    So does data after the last counted case. A packed row must begin a row.";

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
        if self == Wanted::Bands { "band" } else { "grid" }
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
    pub fn keep_only_grid(&mut self, case: CaseName) -> Result<(), Error> {
        self.clues = None;
        let Some(no_grid) = self.no_grid else { return Ok(()) };
        let reason = format!("\"{no_grid}\" cannot be written in a judge's input");
        Err(Error::Unusable { case, reason })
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
    const ALL: [NoGrid; 3] = [NoGrid::NoSolution, NoGrid::SeveralSolutions, NoGrid::NotFound];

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
