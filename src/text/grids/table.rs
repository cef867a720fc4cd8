//! Says which lines are the rows of a table, so that a row with no grid is never lost in silence.
//!
//! A file is a *table* if it has a record with a comma or a tab in it. From the header on, each
//! line with that separator is a *row*. (The decoder has turned semicolons into commas.)
//!
//! The first rows may have no grid, and such a row looks like a title (`Anna,`) or like a count
//! (`1,`). So [`Table::ahead`] looks ahead for the first record, before any line is read as data.

use super::columns::{Columns, SEPARATORS, is_name, is_number};
use super::parse::{Kind, ParsedLine};
use super::spelling::is_short;
use super::symbols::{first_word, words};
use crate::text::TextError;
use crate::text::lines::{Lines, Part, Span};
use crate::text::titles::Prose;

/// Looking ahead ends after this many rows with no grid, which keeps the memory small.
const MOST_ROWS_AHEAD: usize = 1000;

pub struct Table {
    /// Those of [`SEPARATORS`] that its first record has.
    separators: Vec<u8>,
    /// The number of its first line after any header.
    pub first_line: u64,
}

impl Table {
    pub fn with_commas(first_line: u64) -> Self {
        Table { separators: vec![b','], first_line }
    }

    /// The table that begins with this line, if it is a record with a separator.
    pub fn beginning_with(line: &ParsedLine) -> Option<Self> {
        if line.kind != Kind::Record {
            return None;
        }
        // A tab at either end is only an indent, or a stray key.
        let text = line.as_line().text.trim_ascii();
        let separators: Vec<u8> =
            SEPARATORS.iter().copied().filter(|it| text.contains(it)).collect();
        (!separators.is_empty()).then_some(Table { separators, first_line: line.number })
    }

    /// The table that the next lines belong to, if they do. `total` is the cells of a whole case.
    pub fn ahead(lines: &mut Lines, total: usize) -> Result<Option<Self>, TextError> {
        let mut passed = Span::default();
        let mut line = ParsedLine::new(total);
        let mut rows: Vec<PossibleRow> = Vec::new();
        let mut cells = 0;
        while let Some(text) = lines.peek(&mut passed)? {
            line.parse(text);
            if may_be_row_without_grid(&line, SEPARATORS) {
                let row = PossibleRow::new(&line);
                cells += row.cells.unwrap_or(0);
                rows.push(row);
            } else if !matches!(line.kind, Kind::Nothing | Kind::Prose(_)) {
                return Ok(Table::with_first_record(&line, &rows));
            }
            // Short lines such as `"53..7....",` have made a whole case, whose answer must not
            // wait.
            if cells >= total {
                return Ok(None);
            }
            if rows.len() == MOST_ROWS_AHEAD {
                break;
            }
        }
        Ok(Table::with_no_record(&rows))
    }

    /// The table's rows begin after its header. If it has none, they begin at the first line that
    /// has columns, which a title such as `Exam, group 1` has not.
    fn with_first_record(record: &ParsedLine, above: &[PossibleRow]) -> Option<Self> {
        let table = Table::beginning_with(record)?;
        let columns = Columns::of(record);
        let header = above.iter().find(|row| columns.is_header(&row.text));
        let count = above.iter().find(|row| row.is_lone_number && columns.is_count(&row.text));
        let first_with_columns = above.iter().find(|row| columns.are_in(&row.text));
        let first_line = match header.or(count) {
            Some(row) => row.number + 1,
            None => first_with_columns.map_or(record.number, |row| row.number),
        };
        Some(Table { first_line, ..table })
    }

    /// A table in which no row has a grid, unless the lines are just a count or the start of a
    /// grid.
    fn with_no_record(rows: &[PossibleRow]) -> Option<Self> {
        let has_text = rows.iter().any(|row| row.cells.is_none());
        let has_labels = rows.iter().filter(|row| row.is_lone_number).count() > 1;
        let first = rows.first().filter(|_| has_text || has_labels)?;
        // A first line that begins with letters is probably the header.
        let first_line = first.number + u64::from(is_name(&first.text));
        Some(Table { separators: SEPARATORS.into(), first_line })
    }

    /// Call this only between cases.
    pub fn is_row_without_grid(&self, line: &ParsedLine) -> bool {
        line.number >= self.first_line && may_be_row_without_grid(line, &self.separators)
    }
}

fn may_be_row_without_grid(line: &ParsedLine, separators: &[u8]) -> bool {
    let lacks_grid = match line.kind {
        Kind::Prose(Prose::Title) | Kind::Nothing | Kind::GapOrRow | Kind::RulingOrCell => true,
        Kind::Cells => !may_begin_grid(line),
        _ => false,
    };
    let has_separator = || line.as_line().text.iter().any(|byte| separators.contains(byte));
    lacks_grid && line.as_line().part == Part::Whole && has_separator()
}

/// Whether the line has nine cells or more, or is such a line with a typing mistake.
fn may_begin_grid(line: &ParsedLine) -> bool {
    let text = line.as_line().text;
    // A first word of nine digits may be a student's number, so it counts as just one cell.
    let needed = if first_word(text).is_cells(9) { 9 + 8 } else { 9 };
    let has_nine_short_words = words(text).all(is_short) && words(text).count() >= 9;
    line.cells.len() >= needed || line.marks.has_blank_field() || has_nine_short_words
}

/// A line above the first record that may be a row, the header, a title or a count.
struct PossibleRow {
    number: u64,
    text: Vec<u8>,
    /// How many cells it has. None if it has other text.
    cells: Option<usize>,
    is_lone_number: bool,
}

impl PossibleRow {
    fn new(line: &ParsedLine) -> Self {
        let text = line.as_line().text;
        let cells = match line.kind {
            Kind::Cells if line.rest().is_empty() => Some(line.cells.len()),
            Kind::Cells | Kind::Prose(_) => None,
            _ => Some(0),
        };
        let is_lone_number = cells == Some(1) && is_number(text);
        PossibleRow { number: line.number, text: text.into(), cells, is_lone_number }
    }
}
