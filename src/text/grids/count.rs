//! Decides whether the input begins with the number of its cases.

use super::cells::{Item, Items};
use super::line::{Kind, natural};
use super::words::{is_cells, words};
use crate::text::lines::Line;
use crate::text::titles::Prose;

/// What the first line of data says of the count.
#[derive(Clone, Copy)]
pub enum Opening {
    NoCount,
    /// The first word is the count, or else an error.
    Count,
    InDoubt(Doubt),
}

/// A first line that has two readings, between which a later line decides.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    /// Nine digits alone: a count, or a row.
    NineDigits,
    /// A number before a grid in one word: a count, or that grid's label.
    NumberedRecord,
}

pub fn opening(line: Line, kind: &Kind, total: usize) -> Opening {
    match kind {
        Kind::Record(record) if record.number_before.is_some() => {
            Opening::InDoubt(Doubt::NumberedRecord)
        }
        Kind::Cells => opening_of_cells(line, total),
        _ => Opening::NoCount,
    }
}

fn opening_of_cells(line: Line, total: usize) -> Opening {
    let mut words = words(line.text);
    let is_in_brackets = words.gap().contains(&b'[');
    let first = words.next().unwrap_or_default();
    let after_first = Line { text: words.rest, ..line };
    // One more item than a case can have is enough to see that the line is not one case.
    let widths: Vec<usize> = Items::new(line, 0, total).take(total + 1).map_while(width).collect();
    let packed_cells_follow = Items::new(after_first, 0, total).widths().next() > Some(1);
    match widths[..] {
        _ if is_in_brackets || is_cells(first, total) => Opening::NoCount,
        [9] if is_cells(first, 9) && natural(first).is_some() => {
            Opening::InDoubt(Doubt::NineDigits)
        }
        // `1` and eight more words are no row if those are rows themselves.
        [1, ..] if packed_cells_follow && natural(first).is_some() => Opening::Count,
        _ if [9, total].contains(&widths.iter().sum()) => Opening::NoCount,
        _ => Opening::Count,
    }
}

/// A word that is no cell still takes the place of one, unless it begins a remark. So a row with
/// a slip in it is refused as a row, and is not taken for a count.
fn width(item: Item) -> Option<usize> {
    match item {
        Item::Other { word, .. } if Prose::of_remark(word).is_some() => None,
        _ => Some(item.cells().max(1)),
    }
}

impl Doubt {
    /// Whether the number was a count, if this later line settles that.
    pub fn is_count_given(self, line: Line, kind: &Kind, total: usize) -> Option<bool> {
        match (self, kind) {
            (_, Kind::Nothing | Kind::BlankFields) => None,
            (Doubt::NineDigits, Kind::Cells) => Some(!Items::new(line, 0, total).widths().eq([9])),
            (Doubt::NumberedRecord, Kind::Prose(_)) => None,
            (Doubt::NumberedRecord, Kind::Record(record)) => Some(record.fields_before == 0),
            _ => Some(true),
        }
    }
}
