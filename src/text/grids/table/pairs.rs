//! Decides, once, whether the two grids of a table's rows are a puzzle and its solution.

use super::ahead::Ahead;
use super::layout::Layout;
use super::role::read_by_columns;
use super::row::Value;
use super::top::SAMPLE_ROWS;
use crate::text::TextError;
use crate::text::grids::lookalikes::has_rounded_grid;
use crate::text::grids::pairing::Pairing;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::pour::Cases;
use crate::text::grids::symbols::Marks;
use crate::text::lines::Span;

/// What the first rows of a table have shown.
#[derive(Default)]
pub struct PairSample {
    rows: usize,
    has_two_grids: bool,
    /// The columns of the two grids, if each is in one field.
    columns: Vec<usize>,
    /// Whether the first of two grids has been full in some row, and whether the second has.
    has_been_full: [bool; 2],
    /// The columns in which a row has had a full grid, and no other.
    full_alone: Vec<usize>,
}

impl PairSample {
    /// Notes a row of a table that has not decided yet. The first row with two grids decides, with
    /// the next eight. So may one of the first rows that could be a solution with no puzzle.
    pub fn note(
        &mut self,
        line: &ParsedLine,
        layout: &Layout,
        cases: &mut Cases,
        ahead: &mut Ahead,
    ) -> Result<(), TextError> {
        if line.has_two_grids() {
            self.rows = 0;
        } else if self.rows >= SAMPLE_ROWS {
            return Ok(());
        }
        self.add(line, layout);
        if !line.has_two_grids() && !may_have_lost_puzzle(line, layout) {
            return Ok(());
        }
        // Looking ahead may wait for input, so the answers so far go out first.
        cases.pause()?;
        let mut next = ParsedLine::new(line.total);
        let mut passed = Span::default();
        while !self.is_enough(ahead) && ahead.peek(&mut passed, &mut next)? {
            read_by_columns(&mut next, layout);
            self.add(&next, layout);
        }
        if self.has_two_grids {
            cases.set_pairing(Pairing::of(self.has_been_full()));
        }
        Ok(())
    }

    /// If the table has puzzles and this row has only a solution, gives what it has for a puzzle.
    pub fn lost_puzzle<'a>(&self, line: &'a ParsedLine, layout: &Layout) -> Option<&'a [u8]> {
        let puzzle = Pairing::of(self.has_been_full()).puzzle().filter(|_| self.has_two_grids)?;
        if line.has_two_grids() {
            // In columns of its own, a puzzle that was left blank has been read as an empty one.
            let is_empty =
                line.cells[puzzle * line.total..][..line.total].iter().all(|&it| it == 0);
            return (is_empty && line.marks.include(Marks::BLANK_FIELD)).then_some(&[]);
        }
        let row = layout.row_of(line);
        match self.columns[..] {
            _ if !line.has_one_grid() => None,
            [_, _] if row.value(self.columns[puzzle]) == Value::Grid => None,
            [_, _] => Some(row.field(self.columns[puzzle]).trim_ascii()),
            _ => line.has_full_grid(0).then_some(&[]),
        }
    }

    fn add(&mut self, line: &ParsedLine, layout: &Layout) {
        if !matches!(line.kind, Kind::Record | Kind::TableRow) {
            return;
        }
        self.rows += 1;
        let row = layout.row_of(line);
        let columns = (0..row.len()).filter(|&column| row.value(column) == Value::Grid);
        if line.has_two_grids() {
            self.has_two_grids = true;
            self.has_been_full[0] |= line.has_full_grid(0);
            self.has_been_full[1] |= line.has_full_grid(1);
            self.columns = columns.collect();
        } else if line.has_one_grid() && line.has_full_grid(0) {
            self.full_alone.extend(columns);
        }
    }

    fn has_been_full(&self) -> [bool; 2] {
        let is_full_alone =
            |grid: usize| self.columns.len() == 2 && self.full_alone.contains(&self.columns[grid]);
        [0, 1].map(|grid| self.has_been_full[grid] || is_full_alone(grid))
    }

    /// Once each column has had a full grid, neither can be the puzzles.
    fn is_enough(&self, ahead: &Ahead) -> bool {
        ahead.is_typed || self.rows >= SAMPLE_ROWS || self.has_been_full() == [true, true]
    }
}

/// Whether the line is a full grid, beside a field that is blank, rounded or as long as half a grid.
fn may_have_lost_puzzle(line: &ParsedLine, layout: &Layout) -> bool {
    let row = layout.row_of(line);
    let is_like_lost = |column| match row.value(column) {
        Value::Blank => true,
        Value::Grid => false,
        _ => has_rounded_grid(row.field(column)) || row.field(column).len() > line.total / 2,
    };
    line.has_one_grid() && line.has_full_grid(0) && (0..row.len()).any(is_like_lost)
}
