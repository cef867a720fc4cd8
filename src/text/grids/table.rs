//! Says which lines are the rows of a table, so that no row loses a grid in silence.
//!
//! A file is a *table* if it has a record with a comma or a tab in it. After the header, each line
//! with that separator and some text is a *row*. A row is named in a warning if it has fewer grids
//! than the other rows.

use super::parse::{Kind, ParsedLine};
use super::rows::{self, Layout};
use super::symbols::SEPARATORS;
use super::top;
use crate::text::TextError;
use crate::text::lines::Lines;

/// What is known of the table so far. Most files never turn out to have one.
#[derive(Default)]
pub struct Table {
    layout: Option<Layout>,
    /// The first row with as many grids as any.
    fullest: Option<Row>,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub line: u64,
    pub grids: usize,
}

/// A row that has fewer grids than another.
pub struct ShortRow {
    pub short: Row,
    pub full: Row,
}

/// What a line between two cases is to the table.
pub enum Role {
    /// The header, or a title above it.
    Heading,
    RowWithoutGrid,
    /// Just the cells of a grid, where the other rows have a label too. It may lack a cell instead.
    RowWithoutLabel,
    /// The line is read as it would be with no table.
    Ordinary,
}

impl Table {
    /// Finds the top of a table that begins with the next lines. `total` is the cells of a case.
    pub fn look_ahead(&mut self, lines: &mut Lines, total: usize) -> Result<(), TextError> {
        self.layout = top::find(lines, total)?;
        Ok(())
    }

    /// The number of the line at which the rows begin, if there is a table.
    pub fn first_row(&self) -> Option<u64> {
        self.layout.as_ref().map(|layout| layout.first_row)
    }

    /// Call this only between cases. A row with a label and separate cells becomes a record.
    pub fn role_of(&mut self, line: &mut ParsedLine) -> Role {
        let Some(layout) = &self.layout else {
            // A table may also begin further down a file.
            self.layout = Layout::beginning_with(line);
            return Role::Ordinary;
        };
        if line.number <= layout.header.unwrap_or(0) && line.kind == Kind::Cells {
            return Role::Heading;
        }
        if line.number < layout.first_row || !rows::may_be_row(line, &layout.separators) {
            return Role::Ordinary;
        }
        line.find_label();
        match line.kind {
            Kind::Cells if layout.has_separate_cells && line.is_whole_cases() => {
                Role::RowWithoutLabel
            }
            Kind::Cells if layout.has_separate_cells => Role::RowWithoutGrid,
            _ if rows::lacks_grid(line) => Role::RowWithoutGrid,
            _ => Role::Ordinary,
        }
    }

    /// Compares a record with the rows above it. If it has more grids than they have, it is the
    /// first of those that is short.
    pub fn add_record(&mut self, record: &ParsedLine) -> Option<ShortRow> {
        if !rows::may_be_row(record, SEPARATORS) {
            return None;
        }
        let row = Row { line: record.number, grids: record.cells.len() / record.total };
        let fullest = *self.fullest.get_or_insert(row);
        if row.grids > fullest.grids {
            self.fullest = Some(row);
            return Some(ShortRow { short: fullest, full: row });
        }
        (row.grids < fullest.grids).then_some(ShortRow { short: row, full: fullest })
    }

    /// Whether a row with that many grids would need no warning.
    pub fn has_rows_of(&self, grids: usize) -> bool {
        self.fullest.is_some_and(|row| row.grids == grids)
    }
}
