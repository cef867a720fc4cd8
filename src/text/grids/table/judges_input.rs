//! Tells a judge's input that has tabs from a table that was pasted from a spreadsheet.
//!
//! A judge's input is a count and then just as many integers as that asks for, with any whitespace
//! between them. Its tabs are only spaces, and its lines mean nothing.

use super::ahead::Ahead;
use super::columns::Columns;
use super::header::is_from_pandas;
use super::layout::Layout;
use super::row::{Row, Value};
use super::separator::Separator;
use super::top::Found;
use crate::text::TextError;
use crate::text::grids::count;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::pour::Cases;
use crate::text::grids::symbols::{first_word, has_comma_or_semicolon, words};
use crate::text::lines::Span;
use crate::text::word::{is_integer, natural};

/// A word as long as a whole case is a grid, and not an integer.
fn has_only_integers(text: &[u8], total: usize) -> bool {
    let is_number = |word: &[u8]| is_integer(word) && word.len() != total;
    !has_comma_or_semicolon(text) && words(text).all(|word| is_number(word.text))
}

/// Whether the line is exactly the integers of a row or a case. After a count, that settles it.
pub fn begins_with(line: &ParsedLine) -> bool {
    let text = line.as_line().text;
    let row = Row::new(line.number, text, Separator::Tab, line.total);
    let is_whole = row.len() == 9 || row.len() == line.total;
    let are_integers = has_only_integers(text, line.total) && row.values().all(Value::is_numeric);
    is_whole && are_integers && !is_from_pandas(&row)
}

/// Whether the input goes on as a judge's, from its `first` line with a tab.
///
/// `top` is the lines from there on, and `layout` is how they read as a table, if they do.
pub fn goes_on(
    first: &ParsedLine,
    top: &[Row],
    found: Found,
    layout: Option<&Layout>,
    cases: &Cases,
    ahead: &mut Ahead,
) -> Result<bool, TextError> {
    if !top.iter().all(|row| has_only_integers(row.text, first.total) && !is_from_pandas(row)) {
        return Ok(false);
    }
    let begins_with_number = cases.cases_left().is_none() && top[0].is_lone_number();
    let rows = &top[usize::from(begins_with_number)..];
    // A spreadsheet would have padded the count with a tab for each column.
    let has_count_line = cases.cases_left().is_some() || (begins_with_number && top[0].len() < 9);
    let mut is_like_table = found == Found::GridInField;
    if let (Found::CellsFrom(_), Some(Layout { columns, .. })) = (found, layout) {
        if has_labels_or_blank_cells(rows, columns) {
            return Ok(false);
        }
        let reads_the_same = rows.iter().all(|row| row.filled() == columns.cells.len());
        if has_count_line && reads_the_same {
            return Ok(true);
        }
        let sound = rows.iter().filter(|row| row.len() == columns.width).count();
        let has_whole_grids = rows.iter().all(|row| row.filled().is_multiple_of(first.total));
        is_like_table = 2 * sound > rows.len() && !has_whole_grids;
    } else if has_count_line && layout.is_none() {
        return Ok(true);
    }
    let last_of_top = top[top.len() - 1].line;
    Ok(has_right_number(first, last_of_top, cases, ahead)?.unwrap_or(!is_like_table))
}

/// Whether the rows are all equally long, and have labels, or blank cells in different places. Such
/// a table may have as many integers as its first number asks for, but only by chance.
fn has_labels_or_blank_cells(rows: &[Row], columns: &Columns) -> bool {
    let is_sound = |row: &Row| row.len() == columns.width && !row.values().any(Value::is_text);
    let [first, _, ..] = rows else { return false };
    let differs_in = |column: usize| {
        let is_blank = |row: &Row| row.value(column) == Value::Blank;
        let is_label = !columns.cells.contains(&column) && !is_blank(first);
        is_label || rows.iter().any(|row| is_blank(row) != is_blank(first))
    };
    rows.iter().all(is_sound) && (0..columns.width).any(differs_in)
}

/// Whether there are only integers from `first` on, and just as many as the count asks for. None if
/// that may be so, but we cannot see far enough.
fn has_right_number(
    first: &ParsedLine,
    last_of_top: u64,
    cases: &Cases,
    ahead: &mut Ahead,
) -> Result<Option<bool>, TextError> {
    let integers_in = |grids: u64| grids.saturating_mul(first.total as u64);
    let mut still_due = cases.cases_left().map(integers_in);
    let mut line = ParsedLine::new(first.total);
    line.parse(first.as_line());
    let mut passed = Span::default();
    loop {
        let text = line.as_line().text;
        if !matches!(line.kind, Kind::Prose(_) | Kind::Nothing) {
            let is_count = cases.latest_data_line() == 0 && count::has_count(&line, None);
            let own_count = natural(first_word(text).text).filter(|_| is_count);
            let due = still_due.or(own_count.map(|count| integers_in(count).saturating_add(1)));
            still_due = due.and_then(|due| due.checked_sub(words(text).count() as u64));
            if still_due.is_none() || !has_only_integers(text, line.total) {
                return Ok(Some(false));
            }
        }
        // Someone who has typed a grid expects its answer, so we wait for no line below the top.
        if ahead.is_typed && line.number >= last_of_top {
            return Ok((still_due == Some(0)).then_some(true));
        }
        if !ahead.peek(&mut passed, &mut line)? {
            return Ok(ahead.lines.has_ended().then_some(still_due == Some(0)));
        }
    }
}
