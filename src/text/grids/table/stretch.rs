//! The lines of a table of nine columns that are to be grouped into grids, and what each can be.

use super::spacing::Spacing;

#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Row,
    /// A line with no clue. If it has a label, and is not a row, it counts as a gap too.
    RowOrGap,
    /// A header of digits, or the count.
    RowOrHeader,
    NotRow,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub number: u64,
    pub reading: Reading,
    /// A line that is surely a gap is right above it. In a grid, that is allowed only between bands.
    pub follows_break: bool,
}

impl Candidate {
    pub fn is_row(&self) -> bool {
        self.reading == Reading::Row
    }

    pub fn may_be_gap(&self) -> bool {
        self.reading == Reading::RowOrGap
    }
}

/// Consecutive lines. They begin with the latest grid that was read, if there is one.
pub struct Stretch {
    pub lines: Vec<Candidate>,
    /// The number of the last line that was looked at, which may be a gap below them all.
    pub last_line: u64,
    /// How far it is from one row to the next: 1, or 2 if each is followed by an empty line.
    pub row_distance: u64,
    /// The rows of a case: 9, or 3 for a band.
    pub height: usize,
    /// The rows may go on below these lines, so their last grid may be unfinished.
    pub goes_on: bool,
    pub has_blank_cells: bool,
    /// The spacing of the grids that have been read.
    pub earlier: Spacing,
}

impl Stretch {
    /// Whether nothing stands between the two lines, not even an empty line or a comment.
    pub fn touch(&self, upper: &Candidate, lower: &Candidate) -> bool {
        lower.number - upper.number <= self.row_distance && !lower.follows_break
    }

    /// Whether each of the lines touches the next.
    pub fn stand_together(&self, lines: &[Candidate]) -> bool {
        lines.windows(2).all(|pair| self.touch(&pair[0], &pair[1]))
    }

    /// Says that a line which is surely a gap is right above the line with that number.
    pub fn break_above(&mut self, number: u64) {
        let index = self.lines.partition_point(|line| line.number < number);
        if let Some(line) = self.lines.get_mut(index) {
            line.follows_break = true;
        }
    }
}
