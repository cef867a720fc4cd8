//! The fixed suite, for slips that small random matrices do not show. Every sum of some values of
//! one row, or of one column, fits in the statement's `int`.

use crate::problems::Trap;
use crate::text::integers::Matrix;

/// A size past arrays of 50, 100 and 128, and small enough for an O(n^3) solution.
const LARGE: usize = 130;

pub fn all() -> Vec<Trap<Matrix>> {
    let every_place = (0..300).map(|k| with_points(4, &[(k % 16 / 4, k % 4)]));
    // Most are empty, which keeps the run short. Its purpose is their number.
    let tiny = (0..70_000).map(|k| Matrix::from_fn(usize::from(k % 16 == 0), |_, _| k % 10));
    // A program that looks for the end of the input too soon drops a last matrix of size 0.
    let size_0_at_both_ends =
        and_then_a_point(Matrix::default()).into_iter().chain([Matrix::default()]);
    vec![
        Trap::empty("no matrices"),
        Trap::new("sums that are nearly equal", near_misses()),
        Trap::new("sums that differ only in sign", opposite_sums()),
        Trap::new("sums at the limits of an int", extreme_sums()),
        Trap::new("many matrices", every_place),
        Trap::new("three-digit indices", [with_points(LARGE, &[(100, 129), (129, 128)])]),
        Trap::new("many points", [all_points(LARGE)]),
        Trap::new("no points at first", and_then_a_point(with_points(2, &[]))),
        Trap::new("size 0 at first", size_0_at_both_ends),
        // A "found a point" flag that is never reset loses the second matrix's "Res". The public
        // cases have "Res" only for size 0, which many programs treat apart.
        Trap::new("no points after a point", [with_points(2, &[(0, 1)]), with_points(2, &[])]),
        // A hash set orders small numbers by their remainder on division by its size, such as 8
        // in Python and 16 in Java. These columns are out of order for every size from 8 to 64.
        Trap::new("points far apart in a row", [with_points(70, &[7, 18, 33, 64].map(|j| (5, j)))]),
        // The second has its points only if nothing is left of the first one's sums.
        Trap::new(
            "two large matrices",
            [(101, 128), (129, 102)].map(|it| with_points(LARGE, &[it])),
        ),
        // Again, the second has its points only if the last of the first one's sums are cleared.
        Trap::heavy(
            "matrices of size 300",
            [all_points(300), with_points(300, &[(1, 299), (298, 298), (299, 1)])],
        ),
        Trap::heavy("70000 matrices", tiny),
    ]
}

/// The matrix twice, and then one with a point. The blank lines must not wait for that point.
fn and_then_a_point(matrix: Matrix) -> [Matrix; 3] {
    [matrix.clone(), matrix, with_points(2, &[(0, 1)])]
}

/// Every row and every column holds the same values, so every cell is a point.
fn all_points(size: usize) -> Matrix {
    Matrix::from_fn(size, |i, j| ((i + j) % size % 10) as i64)
}

/// A matrix with just those points, which must be few and in different columns.
fn with_points(size: usize, points: &[(usize, usize)]) -> Matrix {
    // Rows get different odd sums and columns different even ones, except at the points.
    let rows = Vec::from_iter((0..size as i64).map(|i| 2 * i + 1));
    let mut columns = Vec::from_iter((0..size as i64).map(|j| -2 * j - 2));
    for &(i, j) in points {
        columns[j] = rows[i];
    }
    // A column with no point makes the totals agree, and so gets a sum above every row's.
    let spare = (0..size).find(|&j| points.iter().all(|&(_, other)| other != j)).unwrap_or(0);
    columns[spare] += rows.iter().sum::<i64>() - columns.iter().sum::<i64>();
    let others: i64 = rows[1..].iter().sum();
    Matrix::from_fn(size, |i, j| match i {
        0 if j == spare => columns[j] - others,
        0 => columns[j],
        _ if j == spare => rows[i],
        _ => 0,
    })
}

/// For each pair, the matrices in which row 0 has one of the sums and column 0 the other.
fn with_sums(pairs: &[[i64; 2]]) -> Vec<Matrix> {
    let matrix = |row, column| Matrix::from_fn(2, |i, j| [[0, row], [column, 0]][i][j]);
    pairs.iter().flat_map(|&[a, b]| [matrix(a, b), matrix(b, a)]).collect()
}

/// The sums differ, but not in 8, 16 or 24 bits, or as `float`s.
fn near_misses() -> Vec<Matrix> {
    with_sums(&[
        [1, 1 + (1 << 8)],
        [1, 1 + (1 << 16)],
        [1, 1 + (1 << 24)],
        [1 << 28, 1 + (1 << 28)],
    ])
}

/// Some differ in the sign bit alone, which a hash or a conversion to unsigned may lose.
fn opposite_sums() -> Vec<Matrix> {
    with_sums(&[[1, -1], [7, -7], [2_000_000_000, -2_000_000_000], [5, 5 - (1 << 31)]])
}

/// Values of ten digits, which are equal, or differ only in their first digit or their last.
fn extreme_sums() -> Vec<Matrix> {
    const MOST: i64 = i32::MAX as i64;
    let positive = [[MOST, MOST], [MOST, MOST - 1], [MOST, MOST - 1_000_000_000], [MOST, 0]];
    let negative = positive.map(|[a, b]| [-a, -b]);
    let mut matrices = with_sums(&[positive, negative].concat());
    // Here the sums are reached by adding, and the whole matrix adds up to more than an int holds.
    for sign in [1, -1] {
        let parts = [[MOST / 2, MOST / 2 + 1], [MOST / 2 + 1, MOST / 2 - 1]];
        matrices.push(Matrix::from_fn(2, |i, j| sign * parts[i][j]));
    }
    matrices
}
