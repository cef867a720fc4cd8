//! The fixed suite, for slips that small random matrices do not show. Every sum fits in 32 bits.

use crate::problems::Trap;
use crate::text::integers::Matrix;

/// Past arrays of 50, 100 and 128, and quick enough for an O(n^3) solution.
const LARGE: usize = 130;

pub fn all() -> Vec<Trap<Matrix>> {
    let all_points = Matrix::from_fn(LARGE, |i, j| ((i + j) % LARGE % 10) as i64);
    let every_place = (0..300).map(|k| with_points(4, &[[k % 16 / 4, k % 4]]));
    vec![
        Trap { is_heavy: false, kind: "no matrices", cases: Vec::new() },
        Trap { is_heavy: false, kind: "sums that are nearly equal", cases: near_misses() },
        Trap { is_heavy: false, kind: "many matrices", cases: every_place.collect() },
        Trap {
            is_heavy: false,
            kind: "three-digit indices",
            cases: vec![with_points(LARGE, &[[100, 129], [129, 128]])],
        },
        Trap { is_heavy: false, kind: "many points", cases: vec![all_points] },
    ]
}

/// Just those points, which must be few and in different columns.
fn with_points(size: usize, points: &[[usize; 2]]) -> Matrix {
    // Rows get different odd sums and columns different even ones, except at the points.
    let rows = Vec::from_iter((0..size as i64).map(|i| 2 * i + 1));
    let mut columns = Vec::from_iter((0..size as i64).map(|j| -2 * j - 2));
    points.iter().for_each(|&[i, j]| columns[j] = rows[i]);
    // A column with no point makes the totals agree, and so gets a sum above every row's.
    let spare = (0..size).find(|&j| points.iter().all(|point| point[1] != j)).unwrap_or(0);
    columns[spare] += rows.iter().sum::<i64>() - columns.iter().sum::<i64>();
    let others: i64 = rows[1..].iter().sum();
    Matrix::from_fn(size, |i, j| match (i, j == spare) {
        (0, true) => columns[j] - others,
        (0, false) => columns[j],
        (_, true) => rows[i],
        (_, false) => 0,
    })
}

/// Row 0 and column 0 differ, but not in 8, 16 or 24 bits, in absolute value, or as `float`s.
fn near_misses() -> Vec<Matrix> {
    let sums = [
        [1, 1 + (1 << 8)],
        [1, 1 + (1 << 16)],
        [1, 1 + (1 << 24)],
        [7, -7],
        [1 << 28, 1 + (1 << 28)],
    ];
    let matrix = |[row, column]: [i64; 2]| Matrix::from_fn(2, |i, j| [[0, row], [column, 0]][i][j]);
    sums.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).map(matrix).collect()
}
