//! Finds the damaged grid in lines that cannot be grouped, so that the error can name it.
//!
//! A *run* is sure rows that stand together. In a sound table, each run is whole grids.

use std::ops::Range;

use super::grouping::Settled;
use super::stretch::{Candidate, Reading, Stretch};

/// A run that is not whole grids.
pub struct BrokenRun {
    pub first_line: u64,
    pub last_line: u64,
    pub rows: usize,
}

impl Stretch {
    /// Settles the runs above the first broken one, but not the gap after them. There is no such
    /// run if we stop at one whose end we cannot see, or whose blank lines may all be gaps.
    pub fn first_broken_run(&self) -> (Settled, Option<BrokenRun>) {
        let has_no_gaps = self.has_blank_cells && self.has_no_gaps();
        let mut grids = Vec::new();
        let mut first_unsettled = 0;
        let mut broken = None;
        let mut run = 0..0;
        while let Some(gap) = self.lines[run.end..].iter().position(Candidate::is_row) {
            let start = run.end + gap;
            run = start..self.end_of_run(start, has_no_gaps);
            if run.end > self.first_end() {
                break;
            }
            if !run.len().is_multiple_of(self.height) {
                broken = Some(self.broken(run));
                break;
            }
            if has_no_gaps && self.lines[run.clone()].iter().any(Candidate::may_be_gap) {
                break;
            }
            grids.extend(run.clone().step_by(self.height));
            first_unsettled = self.lines[run.end - 1].number + 1;
        }
        (self.settled(&grids, first_unsettled), broken)
    }

    /// Where the run that begins at `start` ends. In a sheet with no gaps, no blank line ends it.
    fn end_of_run(&self, start: usize, has_no_gaps: bool) -> usize {
        if !has_no_gaps && self.is_one_grid(start) {
            return start + self.height;
        }
        let mut end = start + 1;
        for at in start + 1..self.lines.len() {
            let line = &self.lines[at];
            let rows = at - start;
            let is_between_bands = rows.is_multiple_of(3) && !rows.is_multiple_of(self.height);
            let may_go_on = line.is_row() || (has_no_gaps && line.may_be_gap());
            if !may_go_on || !(self.touch(&self.lines[at - 1], line) || is_between_bands) {
                break;
            }
            if line.is_row() {
                end = at + 1;
            }
        }
        end
    }

    /// Whether exactly nine lines stand together here, if we count the empty rows inside them.
    fn is_one_grid(&self, start: usize) -> bool {
        let end = start + self.height;
        let Some(lines) = self.lines.get(start..end) else { return false };
        let last = &lines[self.height - 1];
        let has_title = lines.iter().any(|line| line.reading == Reading::NotRow);
        let goes_on = self.lines.get(end).is_some_and(|it| it.is_row() && self.touch(last, it));
        last.is_row() && self.stand_together(lines) && !has_title && !goes_on
    }

    fn broken(&self, run: Range<usize>) -> BrokenRun {
        let mut first_line = self.lines[run.start].number;
        let mut rows = run.len();
        // The stretch has only the latest grid that was read, and the run may begin above that.
        if first_line <= self.earlier.last_line {
            first_line = self.earlier.first_line_above;
            rows += self.earlier.cases_above * self.height;
        }
        BrokenRun { first_line, last_line: self.lines[run.end - 1].number, rows }
    }
}
