//! The ways to make a matrix simpler, for shrinking one on which a program fails.

use std::iter::successors;
use std::ops::Range;

use crate::text::integers::Matrix;

/// The matrix with fewer rows and columns, with values nearer to 0, or with fewer minus signs.
///
/// A failure on size 0 suggests that the mistake is about size 0. So no matrix is cut down to that
/// size, and size 1 counts as simpler than size 0.
pub fn all(matrix: &Matrix) -> impl Iterator<Item = Matrix> {
    const CHANGES: [fn(i64) -> i64; 4] =
        [|_| 0, i64::signum, |value| value / 2, i64::saturating_abs];
    let size = matrix.size();
    let cuts = stretches(size).filter(move |at| at.len() < size);
    let same_lines_cut = cuts.map(|at| without(matrix, at.start, at.start, at.len()));
    let tamed = stretches(size * size).flat_map(move |cells| {
        CHANGES.into_iter().filter_map(move |change| changed(matrix, cells.clone(), change))
    });
    let off_diagonal = (0..size * size).filter(move |cell| cell / size != cell % size);
    let other_lines_cut =
        off_diagonal.map(move |cell| without(matrix, cell / size, cell % size, 1));
    let values_for_size_1: &[i64] = if size == 0 { &[0, 1] } else { &[] };
    let grown = values_for_size_1.iter().map(|&value| Matrix::from_fn(1, |_, _| value));
    grown.chain(same_lines_cut).chain(tamed).chain(other_lines_cut)
}

/// The matrix without `len` rows from `row` on, and as many columns from `column` on.
fn without(matrix: &Matrix, row: usize, column: usize, len: usize) -> Matrix {
    let past = |index: usize, gap: usize| if index < gap { index } else { index + len };
    Matrix::from_fn(matrix.size() - len, |i, j| matrix.rows()[past(i, row)][past(j, column)])
}

/// The matrix with `change` applied to those cells, or None if that changes nothing.
fn changed(matrix: &Matrix, cells: Range<usize>, change: fn(i64) -> i64) -> Option<Matrix> {
    let size = matrix.size();
    let rows = matrix.rows();
    let mut values = cells.clone().map(|cell| rows[cell / size][cell % size]);
    if values.all(|value| change(value) == value) {
        return None;
    }
    Some(Matrix::from_fn(size, |i, j| {
        if cells.contains(&(i * size + j)) { change(rows[i][j]) } else { rows[i][j] }
    }))
}

/// Stretches of 0..len: all of it, halves, quarters, and so on down to single items.
fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> {
    let lens = successors((len > 0).then_some(len), |&len| (len > 1).then_some(len.div_ceil(2)));
    lens.flat_map(move |step| (0..len).step_by(step).map(move |at| at..len.min(at + step)))
}
