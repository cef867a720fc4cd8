//! Recognises a table's header, and reads from it which columns are cells.

use super::row::{Row, Value};
use crate::text::grids::lookalikes::{has_rounded_grid, has_run_of_cells};
use crate::text::grids::symbols::words;

/// The columns whose names are of one kind, and are as many as the cells of a row or of whole
/// cases. In `id,c1,c2,...,c81,valid` those are `c1` to `c81`. There may be no such columns.
pub fn cell_columns(header: &Row, total: usize) -> Vec<usize> {
    let mut columns = Vec::new();
    let mut start = 0;
    for end in 1..=header.len() {
        let kind = kind_of_name(header.field(start));
        if end < header.len() && kind == kind_of_name(header.field(end)) {
            continue;
        }
        let len = end - start;
        let is_row = len == 9 && header.len() < total;
        if !kind.is_empty() && (is_row || len.is_multiple_of(total)) {
            columns.extend(start..end);
        }
        start = end;
    }
    if columns.len() != 9 && !columns.len().is_multiple_of(total) {
        columns.clear();
    }
    columns
}

/// The name with each number as `0`, and each letter that stands alone as `a`. So `cell7` and
/// `cell81` are both `cell0`, and `A` and `I` are both `a`.
fn kind_of_name(name: &[u8]) -> Vec<u8> {
    let mut kind = Vec::new();
    for word in words(name) {
        for part in word.text.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
            match part {
                [b'0'..=b'9', ..] => kind.push(b'0'),
                [letter] if letter.is_ascii_alphabetic() => kind.push(b'a'),
                _ => kind.extend(part),
            }
        }
    }
    kind
}

/// Whether the row numbers the cell columns from 0 or from 1, as `id,1,2,...,9` does.
pub fn numbers_cells(row: &Row, total: usize) -> bool {
    let columns = cell_columns(row, total);
    let Some(first @ 0..=1) = columns.first().and_then(|&it| row.number(it)) else { return false };
    columns.iter().zip(first..).all(|(&column, number)| row.number(column) == Some(number))
}

/// Whether the row is `0,1,2,...`, as pandas calls columns that have no name. A blank field comes
/// first if the table has an index.
pub fn is_from_pandas(row: &Row) -> bool {
    let columns = usize::from(row.value(0) == Value::Blank)..row.len();
    columns.len() > 1 && columns.zip(0..).all(|(column, number)| row.number(column) == Some(number))
}

/// Whether the first of the `rows` is like `1,2,...,9`, which numbers the columns of the others but
/// also looks like a grid's row.
pub fn is_of_digits(rows: &[Row], total: usize) -> bool {
    numbers_cells(&rows[0], total) && rows[1..].iter().any(Row::is_like_cells)
}

/// Whether the first of the `rows` lacks the label that the others have, as `,1,2,...,9` does above
/// numbered rows. It is then surely a header.
pub fn has_bare_corner(rows: &[Row]) -> bool {
    let Some(next) = rows[1..].iter().find(|row| row.is_like_cells()) else { return false };
    let lacks_label = rows[0].value(0) == Value::Blank && next.value(0) != Value::Blank;
    lacks_label || (rows[0].number(0).is_none() && next.number(0).is_some())
}

/// The header among the lines above the first grid, if one has a name or a number for each cell.
pub fn of_cells<'a>(above: &'a [Row], total: usize) -> Option<&'a Row<'a>> {
    above.iter().rfind(|row| match cell_columns(row, total).first() {
        Some(&column) => row.has_name(column) || numbers_cells(row, total),
        None => false,
    })
}

/// Whether a line above the table's `first_row` has no columns. In a title such as `Exam, group 1`
/// the comma is only punctuation, unless the rows have a space after each comma too.
pub fn is_sentence(row: &Row, first_row: &Row) -> bool {
    let has_only_names = (1..row.len()).all(|column| row.has_name(column));
    row.len() == 1 || (has_only_names && row.is_spaced() && !first_row.is_spaced())
}

/// The first of the lines above the first grid that has a name in the grid's `column`, where a row
/// has a blank or a number. A title may have one there too, but it fills only the first column.
pub fn of_grid<'a>(above: &'a [Row], first_row: &Row, column: usize) -> Option<&'a Row<'a>> {
    // A line with a damaged grid is surely a row, so the header cannot be that line or a later one.
    let has_damaged_grid = |row: &Row| has_rounded_grid(row.text) || has_run_of_cells(row.text);
    let candidates = above.iter().take_while(|row| !has_damaged_grid(row));
    candidates.filter(|row| !is_sentence(row, first_row)).find(|row| {
        let begins_with_id = row.value(0) != Value::Blank && !row.has_name(0);
        row.has_name(column) && (1..row.len()).any(|other| row.has_name(other)) && !begins_with_id
    })
}
