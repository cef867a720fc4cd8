//! Decides whether to trust the grouping of rows into grids that the [`search`](super::search) finds.
//!
//! The line `,,,,,,,,` is an empty row or a gap. In a sheet that has lost a row, the search would
//! take a gap in its place. So a sheet with blank cells must have gaps everywhere, or nowhere:
//!
//! - If more than ten sure rows ever follow one another, the sheet has no gaps. Then no blank line
//!   may be left out between two grids. Ten rows prove nothing, since one may be doubled.
//! - Otherwise every two grids need something between them. And if a line in doubt becomes the first
//!   or the last row of a grid, the gap that it leaves must be as wide as the other gaps.
//!
//! The rule is checked after the search. Used within it, it could leave only a wrong grouping.

use super::search::Agreed;
use super::stretch::{Candidate, Stretch};

/// What is known about the first lines of a stretch, which are given by their numbers.
#[derive(Default)]
pub struct Settled {
    /// The lines above this one are settled.
    first_unsettled: u64,
    /// Those of them that are rows, in order.
    rows: Vec<u64>,
}

impl Settled {
    pub fn includes(&self, line: u64) -> bool {
        line < self.first_unsettled
    }

    pub fn has_row(&self, line: u64) -> bool {
        self.rows.binary_search(&line).is_ok()
    }
}

impl Stretch {
    /// None if the lines have no grouping, or if theirs breaks the rule.
    pub fn settle(&self) -> Option<Settled> {
        let Agreed { len, grids } = self.search()?;
        let has_doubt = !self.lines.iter().all(Candidate::is_row);
        if self.has_blank_cells && has_doubt && !self.keeps_rule(&grids) {
            return None;
        }
        let first_unsettled = self.lines.get(len).map_or(self.last_line + 1, |line| line.number);
        Some(self.settled(&grids, first_unsettled))
    }

    /// `grids` has the index of the first line of each grid.
    pub fn settled(&self, grids: &[usize], first_unsettled: u64) -> Settled {
        let rows = grids.iter().flat_map(|&start| &self.lines[start..start + self.height]);
        Settled { first_unsettled, rows: rows.map(|line| line.number).collect() }
    }

    pub fn has_no_gaps(&self) -> bool {
        let are_sure_neighbours = |upper: &Candidate, lower: &Candidate| {
            upper.is_row() && lower.is_row() && self.touch(upper, lower)
        };
        let mut runs = self.lines.chunk_by(are_sure_neighbours);
        let had_none = self.earlier.least_distance.is_some_and(|it| it <= self.row_distance);
        had_none || runs.any(|run| run.len() > self.height + 1)
    }

    fn keeps_rule(&self, grids: &[usize]) -> bool {
        // Each border is the last row of a grid, the lines left out, and the first row of the next.
        let mut borders =
            grids.windows(2).map(|pair| &self.lines[pair[0] + self.height - 1..=pair[1]]);
        if self.has_no_gaps() {
            return !borders.any(|border| self.is_only_gap(border));
        }
        let sure_borders = borders.clone().filter(|border| has_sure_rows(border));
        let usual = sure_borders.map(distance).chain(self.earlier.least_distance).min();
        let widest = borders.clone().map(distance).max();
        let least = usual.or(widest).unwrap_or(0).max(self.row_distance + 1);
        borders.map(distance).all(|distance| distance >= least)
    }

    /// Whether blank lines stand between the two grids, and nothing else does, such as a title.
    fn is_only_gap(&self, border: &[Candidate]) -> bool {
        let left_out = &border[1..border.len() - 1];
        let has_gap = !left_out.is_empty() && left_out.iter().all(Candidate::may_be_gap);
        has_gap && self.stand_together(border)
    }
}

/// How many lines it is from the last row of one grid to the first row of the next.
fn distance(border: &[Candidate]) -> u64 {
    border[border.len() - 1].number - border[0].number
}

/// Whether both of those rows are sure ones, so that neither can have been taken from the gap.
fn has_sure_rows(border: &[Candidate]) -> bool {
    border[0].is_row() && border[border.len() - 1].is_row()
}
