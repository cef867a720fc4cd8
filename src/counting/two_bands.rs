//! Counts the grids of size 2k, seen as two bands of k rows whose boxes are two columns wide.
//!
//! Give each digit a code of k bits: whether it is in the left or the right column of each top
//! box. The bottom band must have the opposite codes. It is a mirror image of a top band with
//! the same codes, so it has as many *fillings*: ways to order each column so that no row repeats
//! a digit. Relabelling does not change that number, so it depends only on the multiset of codes.
//! The total is the sum, over the multisets in which each bit is set k times, of the ways to deal
//! the codes to the digits, times the fillings squared.

use super::exact_cover::ExactCover;
use super::permutation::factorial;
use crate::sudoku::cell_set::{CellSet, first_cells};

#[derive(Default)]
pub struct TwoBands {
    pub multisets: u64,
    pub top_bands: u128,
    pub total: u128,
}

pub fn count(k: usize) -> TwoBands {
    let mut result = TwoBands::default();
    for_each_multiset(k, &mut Vec::new(), &mut |codes| {
        let repeats: u128 = codes.chunk_by(usize::eq).map(|same| factorial(same.len())).product();
        let deals = factorial(2 * k) / repeats;
        let fillings = fillings(k, codes);
        result.multisets += 1;
        result.top_bands += deals * fillings;
        result.total += deals * fillings * fillings;
    });
    result
}

/// Extends the sorted list `codes` to 2k codes in every way that overfills no column.
fn for_each_multiset(k: usize, codes: &mut Vec<usize>, visit: &mut impl FnMut(&[usize])) {
    if codes.len() == 2 * k {
        return visit(codes);
    }
    for code in codes.last().copied().unwrap_or(0)..1 << k {
        let column_has_room =
            |bit| codes.iter().filter(|&other| (other ^ code) >> bit & 1 == 0).count() < k;
        if (0..k).all(column_has_room) {
            codes.push(code);
            for_each_multiset(k, codes, visit);
            codes.pop();
        }
    }
}

/// A row with its first few digits placed.
struct PartialRow {
    /// Bit `digit * k + box` is set if the digit is in that box.
    pairs: CellSet,
    used_columns: usize,
}

/// A row puts each digit in some box, and uses each column once. A band is k rows, in any order,
/// that between them put each digit in each box: an exact cover of the (digit, box) pairs.
fn fillings(k: usize, codes: &[usize]) -> u128 {
    let mut rows = vec![PartialRow { pairs: 0, used_columns: 0 }];
    for (digit, code) in codes.iter().enumerate() {
        let mut longer = Vec::new();
        for row in &rows {
            for block in 0..k {
                let column = 1 << (2 * block + (code >> block & 1));
                if row.used_columns & column == 0 {
                    let pairs = row.pairs | 1 << (digit * k + block);
                    longer.push(PartialRow { pairs, used_columns: row.used_columns | column });
                }
            }
        }
        rows = longer;
    }
    let mut cover = ExactCover::new(rows.iter().map(|row| row.pairs).collect());
    factorial(k) * u128::from(cover.count(first_cells(2 * k * k)))
}
