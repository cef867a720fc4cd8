//! Decides, once, whether the two grids of a table's rows are a puzzle and its solution.

use super::ahead::Ahead;
use super::layout::Layout;
use super::role::read_by_columns;
use super::row::{Row, Value};
use super::top::SAMPLE_ROWS;
use crate::text::TextError;
use crate::text::grids::pairing::Pairing;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::lines::Span;

/// What the first rows of a table have shown.
#[derive(Default)]
pub struct PairSample {
    rows: usize,
    /// The columns of the two grids, if each is in one field.
    columns: Vec<usize>,
    /// Whether the first of two grids has been full in some row, and whether the second has.
    has_been_full: [bool; 2],
    /// The columns in which a row has had a full grid, and no other.
    full_alone: Vec<usize>,
}

impl PairSample {
    /// Notes a row that comes before any with two grids.
    pub fn note_early_row(&mut self, line: &ParsedLine, layout: &Layout) {
        if self.rows < SAMPLE_ROWS {
            self.add(line, layout);
        }
    }

    /// `line` is the first row with two grids. The sample is that row and the next eight.
    pub fn decide_at(
        &mut self,
        line: &ParsedLine,
        layout: &Layout,
        ahead: &mut Ahead,
    ) -> Result<Pairing, TextError> {
        self.rows = 0;
        self.add(line, layout);
        let mut next = ParsedLine::new(line.total);
        let mut passed = Span::default();
        while !self.is_enough(ahead) && ahead.peek(&mut passed, &mut next)? {
            read_by_columns(&mut next, layout);
            self.add(&next, layout);
        }
        Ok(Pairing::of(self.has_been_full()))
    }

    fn add(&mut self, line: &ParsedLine, layout: &Layout) {
        if !matches!(line.kind, Kind::Record | Kind::TableRow) {
            return;
        }
        self.rows += 1;
        let row = Row::new(line.number, line.as_line().text, layout.separator, line.total);
        let columns = (0..row.len()).filter(|&column| row.value(column) == Value::Grid);
        if line.has_two_grids() {
            self.has_been_full[0] |= line.has_full_grid(0);
            self.has_been_full[1] |= line.has_full_grid(1);
            self.columns = columns.collect();
        } else if line.cells.len() == line.total && line.has_full_grid(0) {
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
