//! Decides whether the first line of data begins with the number of cases.

use super::parse::{Kind, ParsedLine};
use super::symbols::{Word, between_colons, first_word, words};
use crate::text::titles::Prose;
use crate::text::word::natural;

/// Whether [`has_count`] needs the next line of data to decide. Someone who types a count and a
/// grid on one line expects the answer at once, so in that case we do not wait.
pub fn is_in_doubt(first: &ParsedLine, is_typed: bool) -> bool {
    is_nine_digits(first) || (is_numbered_record(first) && !is_typed)
}

/// Whether the first word is in the place of a count. The caller checks that it is a number.
/// `has_skipped_row` says whether a table's row with no grid has come before `next`.
pub fn has_count(first: &ParsedLine, next: Option<&ParsedLine>, has_skipped_row: bool) -> bool {
    match first.kind {
        // In a table with other rows, a number before a grid is a label.
        Kind::Record if has_skipped_row => false,
        Kind::Record => is_numbered_record(first) && !next.is_some_and(is_labelled_record),
        Kind::Cells if is_nine_digits(first) => !next.is_some_and(is_packed_row),
        Kind::Cells if first.marks.has_blank_field() => is_padded_number(first),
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
    line.cells.len() == 9 && line.has_rows && !line.marks.has_blank_field()
}

fn begins_with_case(word: Word, total: usize) -> bool {
    between_colons(word.text).next().is_some_and(|part| part.is_cells(total))
}

/// Whether the line is a number, a space and a case in one word. With a comma or a colon in place
/// of the space, the number is a label and cannot be the count.
fn is_numbered_record(line: &ParsedLine) -> bool {
    let [first, second] = first_two(line);
    let is_number = natural(first.text).is_some() && !begins_with_case(first, line.total);
    let is_before_case = begins_with_case(second, line.total) && !second.gap.contains(&b',');
    line.kind == Kind::Record && is_number && is_before_case
}

fn is_labelled_record(line: &ParsedLine) -> bool {
    line.kind == Kind::Record && !begins_with_case(first_word(line.as_line().text), line.total)
}

/// Whether the line is a number and then blank fields. A spreadsheet saves a count as `2,,,,,,,,`.
fn is_padded_number(line: &ParsedLine) -> bool {
    let [first, second] = first_two(line);
    natural(first.text).is_some() && !first.gap.contains(&b',') && second.text.is_empty()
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
