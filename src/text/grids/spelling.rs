//! Recognises rows that are written in threes, as in `040 500 060`.

use super::symbols::{Word, words};
use crate::text::lines::{Line, Part};
use crate::text::word::is_integer;

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Plain,
    /// Rows such as `040 500 060`, whose words are not integers of three digits.
    InThrees,
}

impl Spelling {
    /// `first` is the line's first word, and `total` the number of cells in a case.
    #[inline]
    pub fn of(line: Line, first: Word, total: usize) -> Self {
        if first.is_cells(3) && is_in_threes(line, total) {
            Spelling::InThrees
        } else {
            Spelling::Plain
        }
    }
}

/// Whether every word before any remark is three cells, and something shows that they are rows.
fn is_in_threes(line: Line, total: usize) -> bool {
    let mut threes: usize = 0;
    let mut after_bars = 0;
    let mut are_integers = true;
    for word in words(line.text) {
        if !word.is_cells(3) {
            if word.is_all_cells() || is_integer(word.text) {
                return false;
            }
            break;
        }
        // Nobody marks empty cells with both a dot and a 0, so `9.0` is a decimal.
        if matches!(word.text, [b'0'..=b'9', b'.', b'0']) {
            return false;
        }
        threes += 1;
        after_bars += usize::from(word.gap.contains(&b'|'));
        are_integers &= is_integer(word.text);
    }
    let are_surely_cells = !are_integers || 2 * after_bars > threes;
    if line.part != Part::Whole {
        // A piece may begin or end within a row.
        return are_surely_cells;
    }
    // Nine words such as `001` are a row of integers. Three, or 27 in a grid, make sense only as
    // threes.
    threes == 3 || (threes, total) == (27, 81) || (are_surely_cells && threes.is_multiple_of(3))
}
