//! Says what each line of a table is: a row of cells, a title, a gap, or a row that does not fit.

use super::ahead::{Ahead, RowsBelow};
use super::layout::Layout;
use super::messages;
use super::row::{Row, Value};
use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::pour::Cases;

/// What a line is to the table.
pub enum Role {
    /// It is read as it would be with no table.
    Ordinary,
    Title,
    /// The header, or a gap.
    Skipped,
    /// A row that is read by the table's columns.
    Cells,
    /// A row that gets no answer, for this reason.
    Unanswered(String),
}

pub fn role_of(
    row: &Row,
    line: &ParsedLine,
    layout: &Layout,
    cases: &mut Cases,
    ahead: &mut Ahead,
) -> Result<Role, TextError> {
    let header_line = layout.header.as_ref().map(|header| header.line);
    let is_gap_above_count = row.filled() == 0 && Some(row.line) < layout.count_line;
    let is_row = layout.separator.is_in(row.text);
    Ok(if Some(row.line) == layout.count_line {
        Role::Ordinary
    } else if Some(row.line) == header_line || is_gap_above_count {
        Role::Skipped
    } else if row.line < layout.first_row && row.filled() > 0 {
        let is_title = row.has_name(0) || Some(row.line) < header_line;
        if is_title { Role::Title } else { Role::Ordinary }
    } else if !is_row && line.kind == Kind::Cells && !line.cells.len().is_multiple_of(9) {
        misfit(row, layout, ahead.wanted)?
    } else if !is_row && row.has_name(0) && matches!(row.text.trim_ascii(), [.., b',' | b';']) {
        // No title ends with a separator, so this is a row that was saved with the other one.
        Role::Unanswered(messages::no_grid(row, ahead.wanted))
    } else if !is_row {
        Role::Ordinary
    } else if layout.has_row_a_line() {
        role_among_rows(row, line, layout, cases, ahead)?
    } else if cases.is_in_case() {
        Role::Ordinary
    } else {
        role_among_grids(row, line, layout, ahead.wanted)
    })
}

/// The role of a line that has some cells, but no separator.
fn misfit(row: &Row, layout: &Layout, wanted: Wanted) -> Result<Role, TextError> {
    if layout.has_row_a_line() {
        Err(messages::refused_row(row, &layout.columns))
    } else if layout.columns.cells.is_empty() {
        Ok(Role::Ordinary)
    } else {
        Ok(Role::Unanswered(messages::no_grid(row, wanted)))
    }
}

/// The role of a line in a table whose rows have whole grids.
fn role_among_grids(row: &Row, line: &ParsedLine, layout: &Layout, wanted: Wanted) -> Role {
    let columns = &layout.columns;
    if row.filled() == 0 || layout.has_header(row) {
        return Role::Skipped;
    }
    if columns.cells.is_empty() {
        // A line of nothing but a row of cells begins a grid that is written below the table.
        let is_row_of_cells = row.cells() == row.len() && line.cells.len().is_multiple_of(9);
        return match row.values().any(|value| value == Value::Grid) {
            true => Role::Cells,
            false if is_row_of_cells => Role::Ordinary,
            false => Role::Unanswered(messages::no_grid(row, wanted)),
        };
    }
    // With no labels, a line of words cannot be a student's row.
    if columns.cells.len() == columns.width && row.is_like_title() {
        return Role::Title;
    }
    let is_text = |&column: &usize| matches!(row.value(column), Value::Text | Value::Grid);
    let has_no_cells = |grid: &[usize]| !grid.iter().any(|&column| row.value(column).is_cell());
    if columns.cells.chunks(line.total).all(has_no_cells) {
        Role::Unanswered(messages::no_grid(row, wanted))
    } else if !columns.fit(row) {
        Role::Unanswered(messages::wrong_width(row, columns))
    } else if let Some(column) = columns.cells.iter().copied().find(is_text) {
        Role::Unanswered(messages::not_a_cell(row, column))
    } else {
        Role::Cells
    }
}

/// The role of a line in a table that has one row of a grid on each line. A row that does not fit
/// is an error here, because without it we could not tell where the next grid begins.
fn role_among_rows(
    row: &Row,
    line: &ParsedLine,
    layout: &Layout,
    cases: &mut Cases,
    ahead: &mut Ahead,
) -> Result<Role, TextError> {
    let columns = &layout.columns;
    let is_blank = row.filled() == 0;
    let is_drawn = !is_blank && matches!(line.kind, Kind::Nothing | Kind::RulingOrRow);
    let has_words = columns.cells.iter().any(|&column| row.value(column) == Value::Text);
    if is_drawn {
        return Ok(Role::Ordinary);
    }
    // Eight blank fields may be an empty row that has lost one, so they are not skipped here.
    if is_blank && (row.len() < 8 || (cases.is_in_case() && !cases.has_blank_cells())) {
        return Ok(Role::Skipped);
    }
    // Inside a grid, only a row can stand. Between grids, there may be a title, a gap or a header.
    if !cases.is_in_case() {
        if row.is_like_title() && (has_words || !columns.fit(row)) {
            return Ok(Role::Title);
        }
        let is_doubtful = is_blank || row.is_like_title() || layout.has_header(row);
        if is_doubtful && !begins_grid(row, layout, cases, ahead)? {
            return Ok(Role::Skipped);
        }
    }
    if !columns.fit(row) {
        return Err(messages::refused_row(row, columns));
    }
    Ok(Role::Cells)
}

/// Whether a line that could be a gap or a header is really the first row of a grid.
fn begins_grid(
    row: &Row,
    layout: &Layout,
    cases: &mut Cases,
    ahead: &mut Ahead,
) -> Result<bool, TextError> {
    cases.pause()?;
    // Right after a grid or the count, blank fields are more likely to be a gap.
    let latest = cases.latest_data_line();
    let follows_data = latest > 0 && row.line == latest + 1;
    match ahead.rows_below(row, layout.separator)? {
        RowsBelow::WholeGrids | RowsBelow::Unclear => Ok(false),
        _ if row.filled() > 0 => Ok(true),
        RowsBelow::OneShort if !follows_data => Ok(true),
        RowsBelow::OneShortBeforeBlanks if follows_data => Ok(false),
        _ => Err(messages::gap_or_row(row)),
    }
}
