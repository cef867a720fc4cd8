//! Tells a judge's input that has tabs from a table that was pasted from a spreadsheet.
//!
//! A judge's input is a count and then integers, with any whitespace between them. Its tabs are
//! only spaces, and its lines mean nothing. Commas, a header or a label show that a file is not one.

use super::ahead::Ahead;
use super::layout::Layout;
use super::row::{Row, Value};
use super::separator::Separator;
use crate::text::TextError;
use crate::text::grids::count;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::symbols::{first_word, has_comma_or_semicolon, words};
use crate::text::lines::Span;
use crate::text::word::{is_integer, natural};

fn has_only_integers(text: &[u8]) -> bool {
    !has_comma_or_semicolon(text) && words(text).all(|word| is_integer(word.text))
}

/// Whether the line is exactly the integers of a row or a case. After a count, that settles it.
pub fn begins_with(line: &ParsedLine) -> bool {
    let text = line.as_line().text;
    let row = Row::new(line.number, text, Separator::Tab, line.total);
    let is_whole = row.len() == 9 || row.len() == line.total;
    is_whole && has_only_integers(text) && row.values().all(Value::is_numeric)
}

/// Whether the input goes on as a judge's, from its `first` line with a tab.
///
/// `top` is the lines from there on, and `layout` is how they read as a table, if they do.
/// `cases_left` is known if a count has been read.
pub fn goes_on(
    first: &ParsedLine,
    top: &[Row],
    layout: Option<&Layout>,
    cases_left: Option<u64>,
    ahead: &mut Ahead,
) -> Result<bool, TextError> {
    if !top.iter().all(|row| has_only_integers(row.text)) {
        return Ok(false);
    }
    // A spreadsheet would have padded the count with a tab for each column.
    let begins_with_count = cases_left.is_none() && top[0].is_lone_number() && top[0].len() < 9;
    let has_count_line = begins_with_count || cases_left.is_some();
    let rows = &top[usize::from(begins_with_count)..];
    let mut is_mostly_table = false;
    if let Some(Layout { columns, .. }) = layout {
        let reads_the_same = rows.iter().all(|row| row.filled() == columns.cells.len());
        if has_count_line && reads_the_same {
            return Ok(true);
        }
        let sound = rows.iter().filter(|row| row.len() == columns.width).count();
        if sound == rows.len() && sound * columns.cells.len() >= first.total {
            return Ok(false);
        }
        is_mostly_table = sound > 1 && 2 * sound > rows.len();
    } else if has_count_line {
        return Ok(true);
    }
    // What decides now is whether there are just as many integers as the count asks for.
    let own_count = natural(first_word(first.as_line().text).text);
    let expected = match (cases_left, own_count) {
        (Some(cases), _) => cases.saturating_mul(first.total as u64),
        (None, Some(cases)) if count::has_count(first, None) => {
            cases.saturating_mul(first.total as u64).saturating_add(1)
        }
        _ => return Ok(false),
    };
    let mut seen = words(first.as_line().text).count() as u64;
    let mut line = ParsedLine::new(first.total);
    let mut passed = Span::default();
    while ahead.peek(&mut passed, &mut line)? {
        if !matches!(line.kind, Kind::Prose(_)) {
            seen += words(line.as_line().text).count() as u64;
        }
    }
    Ok(if ahead.lines.has_ended() { seen == expected } else { seen < expected && !is_mostly_table })
}
