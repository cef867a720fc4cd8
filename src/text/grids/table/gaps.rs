//! Groups the lines of a table of nine columns into grids, by one rule.
//!
//! A grid begins and ends with a row that has a clue or a 0. So a line with no clue is an empty row
//! inside a grid, and a gap anywhere else. If cells are blank, a grid below a gap may not touch the
//! next one, because that gap could be its empty first row.

use super::messages::BrokenGrid;
use super::role::Doubt;
use super::view::{Horizon, SeenLine, View};

/// One way to read the lines that have digits and yet may not be rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// The count is the count, and `1,2,...,9` is a header above any grid.
    Usual,
    /// Only the first `1,2,...,9` is a header.
    OneHeader,
    NoHeader,
    /// What looks like the count is a row with one clue.
    NoCount,
}

#[derive(Default)]
pub struct Grouping {
    /// The numbers of the lines that are rows, in order.
    pub rows: Vec<u64>,
    /// The lines above this one can be read.
    pub first_unsettled: u64,
    pub broken: Option<BrokenGrid>,
    /// An empty line or a comment stands inside a band. That is allowed, but unusual.
    pub cuts_a_band: bool,
}

/// What is remembered from one line to the next.
#[derive(Default)]
struct Walk {
    grouping: Grouping,
    height: usize,
    has_blank_cells: bool,
    /// The latest grid as an error would name it, which is up to its latest row with a clue, and
    /// the empty rows below that.
    grid: BrokenGrid,
    empty_rows: usize,
    /// The line of the latest empty row that was the fourth of its grid.
    empty_fourth_row: u64,
    has_grid_above: bool,
    /// The latest grid may not touch the next one.
    may_not_touch: bool,
    have_grids_touched: bool,
}

pub fn group(view: &View, reading: Reading) -> Grouping {
    let mut walk = Walk {
        height: view.height,
        has_blank_cells: view.has_blank_cells() || reading == Reading::NoCount,
        grid: view.open_grid,
        has_grid_above: view.follows_grid,
        ..Walk::default()
    };
    let mut has_had_header = false;
    let mut follows_header = false;
    for line in &view.lines {
        // A repeated header must not stand in for a lost row, which is most often the ninth.
        let is_ninth_row = walk.grid.rows + walk.empty_rows == walk.height - 1;
        let may_be_header = match reading {
            Reading::NoHeader => false,
            _ if !walk.is_between_grids() => is_ninth_row || walk.has_blank_cells,
            Reading::OneHeader => !has_had_header,
            Reading::Usual | Reading::NoCount => !follows_header,
        };
        follows_header = line.doubt == Some(Doubt::Digits) && may_be_header;
        has_had_header |= follows_header;
        let is_count = matches!(line.doubt, Some(Doubt::Count(_))) && reading != Reading::NoCount;
        if matches!(line.doubt, Some(Doubt::Blank | Doubt::OnlyLabel)) {
            if !walk.take_line_with_no_clue(line) {
                return walk.broken();
            }
        } else if !is_count && !follows_header {
            walk.take_row(line.number);
        } else if walk.is_between_grids() {
            walk.begin_grid();
        } else {
            return walk.broken();
        }
    }
    let may_go_on = view.horizon == Horizon::TooFar && walk.grid.rows < walk.height;
    if !walk.is_between_grids() && !may_go_on {
        return walk.broken();
    }
    Grouping { first_unsettled: view.last_line() + 1, ..walk.grouping }
}

impl Walk {
    fn is_between_grids(&self) -> bool {
        self.grid.rows == 0 || self.grid.rows == self.height
    }

    fn take_row(&mut self, line: u64) {
        if self.grid.rows == self.height {
            let touches = self.has_blank_cells && self.touches_grid_above(line);
            self.have_grids_touched |= touches;
            // A row that touches a grid which it may not touch makes that grid too long.
            if !(touches && self.may_not_touch) {
                self.begin_grid();
            }
        }
        if self.grid.rows == 0 {
            self.grid.first_line = line;
        }
        let is_in_band = !(self.grid.rows + self.empty_rows).is_multiple_of(3);
        let is_apart = self.grouping.rows.last().is_some_and(|&above| line > above + 1);
        self.grouping.cuts_a_band |= is_in_band && is_apart;
        self.grid.rows += self.empty_rows + 1;
        self.empty_rows = 0;
        self.has_grid_above = true;
        self.grouping.rows.push(line);
    }

    /// Some files have an empty line after every row, and there that does not keep two grids apart.
    fn touches_grid_above(&self, line: u64) -> bool {
        let [.., second_last, last] = self.grouping.rows[..] else { return true };
        line - last <= last - second_last
    }

    /// Returns false if the line cannot stand there.
    fn take_line_with_no_clue(&mut self, line: &SeenLine) -> bool {
        if self.is_between_grids() {
            self.grid.rows = 0;
            self.may_not_touch = self.has_grid_above;
            // Among grids that touch, this may be an empty row that a lost one has moved up.
            if !self.have_grids_touched {
                self.grouping.first_unsettled = line.number;
            }
            true
        } else if self.has_blank_cells {
            // Empty fourth and eighth lines may be gaps between the bands of a grid that goes on.
            match self.grid.rows + self.empty_rows {
                3 => self.empty_fourth_row = line.number,
                7 => self.may_not_touch |= self.empty_fourth_row > self.grid.first_line,
                _ => {}
            }
            self.empty_rows += 1;
            self.grouping.rows.push(line.number);
            self.grid.rows + self.empty_rows < self.height
        } else {
            // With no blank cells it is never a row, and so may stand between two bands.
            line.doubt == Some(Doubt::Blank) && self.grid.rows.is_multiple_of(3)
        }
    }

    fn begin_grid(&mut self) {
        self.grid.rows = 0;
        self.may_not_touch = false;
    }

    fn broken(self) -> Grouping {
        Grouping { broken: Some(self.grid), ..self.grouping }
    }
}
