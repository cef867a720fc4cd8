//! Compares the lines above a table's first record with that record's columns, to find the header.

use std::iter;

use super::parse::ParsedLine;
use super::symbols::{SEPARATORS, words};
use crate::text::titles::Prose;

pub struct Columns {
    /// The column that has the grid, counted from 0.
    of_grid: usize,
    /// The record is written like `Anna, 9648...`, with a space after each comma.
    is_spaced: bool,
}

impl Columns {
    pub fn of(record: &ParsedLine) -> Self {
        let is_spaced = split(record.as_line().text, false).count() == 1;
        let of_grid = split(record.label(), is_spaced).count() - 1;
        Columns { of_grid, is_spaced }
    }

    /// Whether the line has more than one column.
    pub fn are_in(&self, line: &[u8]) -> bool {
        split(line, self.is_spaced).count() > 1
    }

    /// A header has a name in the grid's column, where a row has a blank or a number. A title may
    /// have one there too, but it fills only the first column. And a line that begins with an id,
    /// as in `0,Ana,absent`, is a row.
    pub fn is_header(&self, line: &[u8]) -> bool {
        let columns: Vec<&[u8]> = split(line, self.is_spaced).collect();
        let names_grid = columns.get(self.of_grid).is_some_and(|column| is_name(column));
        let begins_with_id = words(columns[0]).next().is_some() && !is_name(columns[0]);
        names_grid && columns[1..].iter().any(|column| is_name(column)) && !begins_with_id
    }
}

/// Whether one of its words begins with a letter, as in `grid` or `1. Write the grid`.
pub fn is_name(text: &[u8]) -> bool {
    words(text).any(|word| Prose::of_remark(word.text) == Some(Prose::Title))
}

/// The columns of a line. There is always at least one.
fn split(line: &[u8], is_spaced: bool) -> impl Iterator<Item = &[u8]> {
    let mut rest = Some(line);
    iter::from_fn(move || {
        let text = rest?;
        let len = first_column_len(text, is_spaced);
        rest = text.get(len + 1..);
        Some(&text[..len])
    })
}

/// A comma between quotes is part of the text. So is one with a space and more text after it, as in
/// `Puig, Ana`, unless the table is spaced.
fn first_column_len(text: &[u8], is_spaced: bool) -> usize {
    let mut is_quoted = false;
    for (at, byte) in text.iter().enumerate() {
        is_quoted ^= *byte == b'"';
        let is_punctuation = matches!(text[at..], [b',', b' ', next, ..] if next != b' ');
        if SEPARATORS.contains(byte) && !is_quoted && (is_spaced || !is_punctuation) {
            return at;
        }
    }
    text.len()
}
