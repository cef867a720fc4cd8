//! Compares the lines above a table's first record with that record's columns, to find the header.

use std::iter;

use super::parse::ParsedLine;
use super::symbols::{first_word, words};
use crate::text::titles::Prose;
use crate::text::word::natural;

/// The decoder has turned semicolons into commas.
pub const SEPARATORS: &[u8] = b",\t";

pub struct Columns {
    /// The column that has the grid, counted from 0.
    of_grid: usize,
    /// The record is written like `Anna, 9648...`, with a space after each comma.
    is_spaced: bool,
    has_numbers_as_labels: bool,
}

impl Columns {
    pub fn of(record: &ParsedLine) -> Self {
        let text = record.as_line().text;
        let grid = words(text).find(|word| word.text.len() >= record.total).unwrap_or_default();
        let is_spaced = split(text, false).count() == 1;
        let of_grid = split(&text[..grid.start], is_spaced).count() - 1;
        let has_numbers_as_labels = of_grid > 0 && is_number(text);
        Columns { of_grid, is_spaced, has_numbers_as_labels }
    }

    /// Whether the line has more than one column.
    pub fn are_in(&self, line: &[u8]) -> bool {
        split(line, self.is_spaced).count() > 1
    }

    /// A header has a name in the grid's column, where a row has a blank or a number. A title may
    /// have one there too, but it fills only the first column.
    pub fn is_header(&self, line: &[u8]) -> bool {
        let names_grid = split(line, self.is_spaced).nth(self.of_grid).is_some_and(is_name);
        names_grid && split(line, self.is_spaced).skip(1).any(is_name)
    }

    /// Whether a line with just one number is a count, which a spreadsheet saves as `2,`. If the
    /// labels are numbers, it is a row instead.
    pub fn is_count(&self, line: &[u8]) -> bool {
        !self.has_numbers_as_labels && split(line, self.is_spaced).next().is_some_and(is_number)
    }
}

pub fn is_number(text: &[u8]) -> bool {
    natural(first_word(text).text).is_some()
}

pub fn is_name(text: &[u8]) -> bool {
    Prose::of_remark(first_word(text).text) == Some(Prose::Title)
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
