//! Collects the top of a table: the lines above its first grid, and its first rows. The first of
//! those rows gives the table its separator.

use super::ahead::Ahead;
use super::header;
use super::row::{Row, Value};
use super::separator::Separator;
use crate::text::TextError;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::symbols::{has_separator, words};
use crate::text::lines::Span;
use crate::text::titles::Prose;

/// Looking ahead ends after this many lines with no grid, or this many bytes, to keep memory small.
const MOST_LINES_AHEAD: usize = 1000;
const MOST_BYTES_AHEAD: usize = 1 << 16;
/// The columns are decided from this many rows.
pub const SAMPLE_ROWS: usize = 9;

/// What the lines turned out to lead to.
#[derive(Clone, Copy, PartialEq)]
pub enum Found {
    /// A row with a whole grid in one field. It is the last of the lines.
    GridInField,
    /// Rows with a cell in each field, from the line with this index on.
    CellsFrom(usize),
    /// Cells that are not in columns, as in `"53..7....",` or `5 3 0<tab>0 7 0`.
    LooseCells,
    /// Data with no separator, on the line with this number. The lines above it were titles.
    OtherData(u64),
    /// No row has a grid.
    NoGrid,
}

struct TopLine {
    number: u64,
    text: Vec<u8>,
}

pub struct Top {
    /// Blank lines, comments and titles with no separator are left out.
    lines: Vec<TopLine>,
    pub found: Found,
    pub separator: Separator,
    total: usize,
}

impl Top {
    /// `first` is the latest line that was read.
    pub fn beginning_with(first: &ParsedLine, ahead: &mut Ahead) -> Result<Self, TextError> {
        let total = first.total;
        let separator = separator_of(first.as_line().text, total);
        let mut top = Top { lines: Vec::new(), found: Found::NoGrid, separator, total };
        let mut line = ParsedLine::new(total);
        line.parse(first.as_line());
        let mut passed = Span::default();
        let mut cells = 0;
        while top.add(&line, &mut cells) && !top.has_enough(cells, ahead) {
            if passed.bytes > MOST_BYTES_AHEAD || !ahead.peek(&mut passed, &mut line)? {
                break;
            }
        }
        Ok(top)
    }

    /// Adds the line if it matters, and counts its `cells`. False if the top ends here.
    fn add(&mut self, line: &ParsedLine, cells: &mut usize) -> bool {
        let text = line.as_line().text;
        let is_skipped = match line.kind {
            Kind::Prose(Prose::Comment) => true,
            Kind::NoGrid(_) => self.found != Found::NoGrid,
            Kind::Cells | Kind::Record | Kind::Markup | Kind::IntegerOrRow => false,
            _ => !has_separator(text) || words(text).next().is_none(),
        };
        if is_skipped {
            return true;
        }
        let separator = separator_of(text, self.total);
        let row = Row::new(line.number, text, separator, self.total);
        // A line such as `NA,NA,NA` is blank too.
        if row.filled() == 0 && line.kind == Kind::Prose(Prose::Title) {
            return true;
        }
        let has_grid = line.kind == Kind::Record || row.values().any(|it| it == Value::Grid);
        // A title such as `1r ESO` begins with a digit. It is an error unless a header follows it.
        let is_odd_title = !line.rest().is_empty() && line.cells.len() < 9;
        // With no header above it, a tab at either end of a grid is only an indent or a stray key.
        let may_be_indented = has_grid && self.lines.is_empty();
        let is_row = has_separator(if may_be_indented { text.trim_ascii() } else { text });
        let is_answer = matches!(line.kind, Kind::NoGrid(_));
        if line.kind == Kind::Markup || is_answer || !(is_row || is_odd_title) {
            if self.found == Found::NoGrid {
                let is_loose = (*cells > 0 || has_separator(text)) && !is_answer;
                self.found =
                    if is_loose { Found::LooseCells } else { Found::OtherData(line.number) };
            }
            return false;
        }
        let is_header = header::numbers_cells(&row, self.total);
        let has_case_above = *cells >= self.total;
        // Beside a grid in one word, a few digits are only its statistics.
        let has_room_for_cells = line.kind != Kind::Record || row.len() > self.total;
        if self.found == Found::NoGrid && header::is_from_pandas(&row) {
            // It is the header, though it looks like cells.
        } else if row.is_like_cells() && has_room_for_cells {
            if self.found == Found::NoGrid {
                self.found = Found::CellsFrom(self.lines.len());
                self.separator = separator;
                *cells = 0;
            }
            *cells += row.len();
        } else if has_grid && !has_case_above {
            self.found = Found::GridInField;
            self.separator = separator;
        } else if self.found == Found::NoGrid && line.rest().is_empty() && !is_header {
            *cells += line.cells.len();
            if *cells >= self.total {
                self.found = Found::LooseCells;
            }
        }
        self.lines.push(TopLine { number: line.number, text: text.into() });
        true
    }

    fn has_enough(&self, cells: usize, ahead: &Ahead) -> bool {
        match self.found {
            Found::NoGrid => self.lines.len() >= MOST_LINES_AHEAD,
            Found::CellsFrom(_) if ahead.is_typed => cells >= self.total,
            Found::CellsFrom(first) => self.lines.len() - first >= SAMPLE_ROWS,
            _ => true,
        }
    }

    pub fn rows(&self) -> Vec<Row<'_>> {
        let mut rows = Vec::new();
        for line in &self.lines {
            rows.push(Row::new(line.number, &line.text, self.separator, self.total));
        }
        rows
    }
}

/// The separator that this line uses. `total` is the number of cells in a case.
fn separator_of(line: &[u8], total: usize) -> Separator {
    // A tab that is at either end, or after another separator, is only a space.
    let is_lone_tab = |pair: &[u8]| pair[1] == b'\t' && !b",;\t".contains(&pair[0]);
    if line.trim_ascii().windows(2).any(is_lone_tab) {
        return Separator::Tab;
    }
    match (Separator::Comma.is_in(line), Separator::Semicolon.is_in(line)) {
        (false, false) => Separator::Tab,
        (true, false) => Separator::Comma,
        (false, true) => Separator::Semicolon,
        (true, true) => comma_or_semicolon(line, total),
    }
}

/// In a line with both signs, such as `Bo;9;6;4;...;7,5`, the separator is the one that cuts out
/// more cells. Decimals count too, so that `9,5;6,5` is refused for what it is.
fn comma_or_semicolon(line: &[u8], total: usize) -> Separator {
    let cells_with = |separator| {
        let row = Row::new(0, line, separator, total);
        let grids = row.values().filter(|&value| value == Value::Grid).count();
        let blanks = row.len() - row.filled();
        grids * total + row.cells() + blanks + row.decimals().count()
    };
    if cells_with(Separator::Comma) > cells_with(Separator::Semicolon) {
        Separator::Comma
    } else {
        Separator::Semicolon
    }
}
