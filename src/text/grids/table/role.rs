//! Says what a line of a table is: a row of cells, a title, a gap, or a row that does not fit. It
//! goes by that line, the layout, and whether a grid is half read. It looks at no later line.

use super::layout::Layout;
use super::row::{Row, Value};
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::symbols::first_word;
use crate::text::titles::Prose;

/// What a line is to the table.
pub enum Role {
    /// It is read as it would be with no table.
    Ordinary,
    Title,
    /// A comment that may be a row. A spreadsheet saves a failed formula as `#N/A`.
    CommentedRow,
    /// The header, or a gap.
    Skipped,
    /// A row that is read by the table's columns.
    Cells,
    /// With a column of labels, `Grid,1,,,,,,,,` may be the first row of a grid, with one clue. It
    /// is also how a spreadsheet saves the title `Grid 1`.
    TitleOrRow,
    /// A row that gets no answer.
    Unanswered(Fault),
    /// One row of a grid that does not fit. Without it we cannot tell where the next grid begins.
    WrongWidth,
    /// Only the lines around it can tell whether it is one row of a grid.
    InDoubt(Doubt),
}

/// Why a row of whole grids gets no answer.
#[derive(Clone, Copy)]
pub enum Fault {
    NoGrid,
    WrongWidth,
    /// The field in this column should be a cell, and is not.
    NoCellIn(usize),
}

/// The lines that need a look at the lines around them.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// `,,,,,,,,` is a gap, or an empty row.
    Blank,
    /// `Sudoku 2,,,,,,,,,` is a title, or an empty row with a label.
    OnlyLabel,
    /// Above the first row, `2,,,,,,,,` is the count, or a row with one clue.
    Count(u8),
    /// `1,2,3,4,5,6,7,8,9` is a header, or a row.
    Digits,
}

/// A line with fewer fields than this is not a row of a grid, not even one that has lost a cell.
const FEWEST_FIELDS: usize = 8;

pub fn role_of(row: &Row, line: &ParsedLine, layout: &Layout, is_in_case: bool) -> Role {
    let header_line = layout.header_line();
    let is_row = layout.separator.is_in(row.text);
    if line.kind == Kind::Markup || is_plain_record(row, line, layout) {
        Role::Ordinary
    } else if line.kind == Kind::Prose(Prose::Comment) {
        role_of_comment(row, layout)
    } else if Some(row.line) == layout.count_line {
        role_of_count(row, layout)
    } else if Some(row.line) == layout.sure_header_line() {
        Role::Skipped
    } else if row.line < layout.first_row && row.filled() > 0 {
        let is_title = row.has_name(0) || Some(row.line) < header_line;
        if is_title { Role::Title } else { Role::Ordinary }
    } else if !is_row {
        role_with_no_separator(row, line, layout)
    } else if layout.has_row_a_line() {
        role_among_rows(row, line, layout, is_in_case)
    } else if is_in_case {
        Role::Ordinary
    } else {
        role_among_grids(row, layout)
    }
}

/// Whether the line's grids are all in one word each, so that it needs no columns.
fn is_plain_record(row: &Row, line: &ParsedLine, layout: &Layout) -> bool {
    let has_cell = layout.cells_of(row).any(Value::is_cell);
    line.kind == Kind::Record && !(has_cell && row.len() > line.total)
}

/// Whether the `#` stands alone, as in `# mine`. Such a line is never a row, and gets no warning.
pub fn is_sure_comment(comment: &[u8]) -> bool {
    first_word(comment).text == b"#"
}

/// Among rows of nine cells, `#2,,,,,,,,` has no cell that could be lost, and is a title.
fn role_of_comment(row: &Row, layout: &Layout) -> Role {
    if is_sure_comment(row.text) || !layout.separator.is_in(row.text) {
        Role::Ordinary
    } else if layout.has_row_a_line() && row.len() >= FEWEST_FIELDS && row.cells() == 0 {
        Role::Title
    } else {
        Role::CommentedRow
    }
}

fn role_of_count(row: &Row, layout: &Layout) -> Role {
    let is_above_header = Some(row.line) < layout.sure_header_line();
    if !layout.has_row_a_line() || is_above_header || row.len() != layout.columns.width {
        return Role::Ordinary;
    }
    match layout.cells_of(row).find(|&value| value != Value::Blank) {
        None => Role::InDoubt(Doubt::OnlyLabel),
        // No file has rows below a count of 0, and a 0 is how to mark an empty row.
        Some(Value::Cell(0)) => Role::Cells,
        Some(Value::Cell(digit)) => Role::InDoubt(Doubt::Count(digit)),
        Some(_) => Role::Ordinary,
    }
}

fn role_with_no_separator(row: &Row, line: &ParsedLine, layout: &Layout) -> Role {
    let has_some_cells = line.kind == Kind::Cells && !line.cells.len().is_multiple_of(9);
    // No title ends with a separator, so such a line is a row that was saved with the other one.
    let has_other_separator = matches!(row.text.trim_ascii(), [.., b',' | b';']) && row.has_name(0);
    if layout.has_row_a_line() {
        if has_some_cells { Role::WrongWidth } else { Role::Ordinary }
    } else if has_other_separator || (has_some_cells && !layout.columns.cells.is_empty()) {
        Role::Unanswered(Fault::NoGrid)
    } else {
        Role::Ordinary
    }
}

/// The role of a line in a table whose rows have whole grids.
fn role_among_grids(row: &Row, layout: &Layout) -> Role {
    let columns = &layout.columns;
    if row.filled() == 0 || layout.has_header(row) {
        return Role::Skipped;
    }
    if columns.cells.is_empty() {
        // A line of nothing but a row of cells begins a grid that is written below the table.
        let is_row_of_cells = row.cells() == row.len() && row.len().is_multiple_of(9);
        return match row.values().any(|value| value == Value::Grid) {
            true => Role::Cells,
            false if is_row_of_cells => Role::Ordinary,
            false => Role::Unanswered(Fault::NoGrid),
        };
    }
    // With no labels, a line of words cannot be a student's row.
    if columns.cells.len() == columns.width && row.is_like_title() {
        return Role::Title;
    }
    let is_text = |&column: &usize| row.value(column).is_text();
    if !layout.cells_of(row).any(Value::is_cell) {
        Role::Unanswered(Fault::NoGrid)
    } else if !columns.fit(row) {
        Role::Unanswered(Fault::WrongWidth)
    } else if let Some(column) = columns.cells.iter().copied().find(is_text) {
        Role::Unanswered(Fault::NoCellIn(column))
    } else {
        Role::Cells
    }
}

/// The role of a line in a table that has one row of a grid on each line.
fn role_among_rows(row: &Row, line: &ParsedLine, layout: &Layout, is_in_case: bool) -> Role {
    let is_blank = row.filled() == 0;
    let is_drawn = !is_blank && matches!(line.kind, Kind::Nothing | Kind::RulingOrRow);
    let has_no_clue = layout.cells_of(row).all(|value| value == Value::Blank);
    let begins_with_clue = matches!(layout.cells_of(row).next(), Some(Value::Cell(1..)));
    if is_drawn || (is_blank && row.len() < FEWEST_FIELDS) {
        Role::Ordinary
    } else if layout.sure_header_line().is_some() && layout.has_header(row) {
        Role::Skipped
    } else if is_title(row, layout) {
        Role::Title
    } else if has_no_clue && row.len() >= FEWEST_FIELDS {
        Role::InDoubt(if is_blank { Doubt::Blank } else { Doubt::OnlyLabel })
    } else if !layout.columns.fit(row) {
        Role::WrongWidth
    } else if !is_in_case && layout.has_digits_of_header(row) {
        Role::InDoubt(Doubt::Digits)
    } else if !is_in_case && row.is_like_title() && begins_with_clue {
        Role::TitleOrRow
    } else {
        Role::Cells
    }
}

/// Whether the cell columns have words, as in `Grid,1,,,,,,,`. A line with other text there, or
/// with more clues beside it, is a mistyped row, and must get an error.
fn is_title(row: &Row, layout: &Layout) -> bool {
    let has_text = layout.cells_of(row).any(Value::is_text);
    let is_short = row.len() < FEWEST_FIELDS;
    if (has_text || is_short) && Some(row.line) < layout.header_line() {
        return true;
    }
    if is_short {
        return row.is_like_title();
    }
    let columns = layout.columns.cells.iter().copied();
    let mut filled = columns.filter(|&column| row.value(column) != Value::Blank);
    let begins_with_word = |column| Prose::starting_with(first_word(row.field(column)).text);
    match layout.cells_of(row).filter(|value| value.is_cell()).count() {
        0 => filled.any(|column| row.has_name(column)),
        1 => filled.next().and_then(begins_with_word).is_some(),
        _ => false,
    }
}

/// Leaves in `line` just the cells of its row, if it is a sound one.
pub fn read_by_columns(line: &mut ParsedLine, layout: &Layout) {
    let text = line.as_line().text.to_vec();
    let row = Row::new(line.number, &text, layout.separator, line.total);
    if let Role::Cells | Role::TitleOrRow = role_of(&row, line, layout, false) {
        layout.keep_only_cells(&row, line);
    }
}
