//! Decides whether the first number of the input is the count, which is the number of cases.
//!
//! It is the count unless it is a cell, or the label of a grid in one word. The rows of a table do
//! not come here: [`super::table`] has taken their cells already.

use super::parse::{Kind, ParsedLine};
use super::symbols::{Word, first_word, has_separator, words};
use crate::text::titles::Prose;
use crate::text::word::natural;

/// Whether [`has_count`] needs the next line of data to decide. Someone who types a count and a
/// grid on one line expects the answer at once, so in that case we do not wait.
pub fn is_in_doubt(first: &ParsedLine, is_typed: bool) -> bool {
    is_nine_digits(first) || (is_numbered_record(first) && !is_typed)
}

/// Whether the first word is in the place of a count. The caller checks that it is a number.
pub fn has_count(first: &ParsedLine, next: Option<&ParsedLine>) -> bool {
    match first.kind {
        Kind::Record => is_numbered_record(first) && !next.is_some_and(is_labelled_record),
        Kind::Cells if is_nine_digits(first) => !next.is_some_and(is_packed_row),
        Kind::Cells => !begins_a_case(first),
        _ => false,
    }
}

/// Whether a line that is in doubt is one case, with a count or without.
pub fn is_one_case_either_way(first: &ParsedLine) -> bool {
    let number = natural(first_word(first.as_line().text).text);
    first.kind == Kind::Record && first.cells.len() == first.total && number > Some(0)
}

/// The first two words of the line. One that is missing is empty.
fn first_two(line: &ParsedLine) -> [Word<'_>; 2] {
    let mut words = words(line.as_line().text);
    [words.next(), words.next()].map(Option::unwrap_or_default)
}

fn is_nine_digits(line: &ParsedLine) -> bool {
    let [first, second] = first_two(line);
    let is_alone = second.text.is_empty() && !first.gap.contains(&b'[');
    line.kind == Kind::Cells && is_alone && first.is_cells(9) && natural(first.text).is_some()
}

/// Whether the line is one row, in one word or in three.
fn is_packed_row(line: &ParsedLine) -> bool {
    line.cells.len() == 9 && line.has_rows
}

/// Whether the line is a number, a space and a case in one word. With a separator or a colon in
/// place of the space, the number is a label and cannot be the count.
fn is_numbered_record(line: &ParsedLine) -> bool {
    let label = line.label().trim_ascii_start();
    let is_field = has_separator(label) || label.contains(&b':');
    let is_number = natural(first_word(label).text).is_some() && words(label).count() == 1;
    line.kind == Kind::Record && is_number && !is_field
}

fn is_labelled_record(line: &ParsedLine) -> bool {
    line.kind == Kind::Record && words(line.label()).next().is_some()
}

/// Whether a line of cells is exactly a row or a case, or surely the start of a list of cases.
fn begins_a_case(line: &ParsedLine) -> bool {
    let [first, second] = first_two(line);
    if first.gap.contains(&b'[') || first.is_cells(line.total) {
        return true;
    }
    // In `1 123456789 456789123 ...`, the nine words are a count and eight rows, not one row.
    if natural(first.text).is_some() && first.text.len() != 9 && second.is_cells(9) {
        return false;
    }
    // A bad word counts as a cell here, unless it begins a remark. So a row with a typing mistake
    // gets an error about that cell, and its first number is not taken for a count.
    let others = words(line.rest()).take_while(|word| Prose::of_remark(word.text).is_none());
    let width = line.cells.len() + others.count();
    width == 9 || width == line.total
}
