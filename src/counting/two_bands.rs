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
use crate::sudoku::cell_set::CellSet;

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
        let (deals, fillings) = (factorial(2 * k) / repeats, fillings(k, codes));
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
        let has_room =
            |bit| codes.iter().filter(|&other| (other ^ code) >> bit & 1 == 0).count() < k;
        if (0..k).all(has_room) {
            codes.push(code);
            for_each_multiset(k, codes, visit);
            codes.pop();
        }
    }
}

/// A row puts each digit in some box, and uses each column once. A band is k rows, in any order,
/// that between them put each digit in each box: an exact cover of the (digit, box) pairs.
fn fillings(k: usize, codes: &[usize]) -> u128 {
    // The start of a row: its pairs, and the columns that it has used.
    let mut rows: Vec<(CellSet, usize)> = vec![(0, 0)];
    for (digit, code) in codes.iter().enumerate() {
        let place = |(pairs, used): (CellSet, usize), block: usize| {
            let column = 1 << (2 * block + (code >> block & 1));
            (used & column == 0).then_some((pairs | 1 << (digit * k + block), used | column))
        };
        rows = rows.iter().flat_map(|&row| (0..k).filter_map(move |b| place(row, b))).collect();
    }
    let mut cover = ExactCover::new(rows.iter().map(|&(pairs, _)| pairs).collect());
    factorial(k) * u128::from(cover.count((1 << (2 * k * k)) - 1))
}
