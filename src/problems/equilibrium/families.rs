//! The kinds of matrix that tell a right solution from a nearly right one. In each, the absolute
//! values add up to less than 2^31, so no sum overflows the statement's `int`.

use std::ops::RangeInclusive;

use super::solution::{Parella, punts_equilibri, sums};
use crate::problems::Family;
use crate::random::Random;
use crate::text::integers::Matrix;

pub const ALL: &[Family<Matrix>] = &[
    |_| vec![Matrix::default()],
    |random| vec![uniform(random, 1..=1, -9..=9)],
    |random| vec![no_point(random)],
    |random| vec![one_point(random)],
    |random| vec![all_points(random)],
    |random| vec![point_without_mirror(random)],
    |random| vec![negatives(random)],
    |random| vec![large_values(random)],
    |random| vec![two_digit_indices(random)],
    // A small matrix after a large one.
    |random| vec![large(random), one_point(random)],
];

fn uniform(random: &mut Random, sizes: RangeInclusive<i64>, values: RangeInclusive<i64>) -> Matrix {
    let size = random.within(sizes) as usize;
    Matrix::from_fn(size, |_, _| random.within(values.clone()))
}

fn small(random: &mut Random) -> Matrix {
    uniform(random, 2..=5, 0..=9)
}

/// Makes a point of some cell whose indices are at least `lowest`, by changing its neighbour.
fn with_point(matrix: Matrix, lowest: usize, random: &mut Random) -> Matrix {
    let size = matrix.size();
    let row = lowest + random.below(size - lowest);
    let column = lowest + random.below(size - lowest);
    let sums = sums(matrix.rows());
    let shortfall = sums.columns[column] - sums.rows[row];
    let neighbour = (row, (column + 1) % size);
    Matrix::from_fn(size, |i, j| {
        matrix.rows()[i][j] + if (i, j) == neighbour { shortfall as i64 } else { 0 }
    })
}

fn points_of(matrix: &Matrix) -> Vec<Parella> {
    let mut points = Vec::new();
    punts_equilibri(matrix.rows(), &mut points);
    points
}

fn no_point(random: &mut Random) -> Matrix {
    random.until(small, |matrix| points_of(matrix).is_empty())
}

fn one_point(random: &mut Random) -> Matrix {
    random.until(small, |matrix| points_of(matrix).len() == 1)
}

/// Each row and each column holds the same values, so every cell is a point.
fn all_points(random: &mut Random) -> Matrix {
    let source = small(random);
    let size = source.size();
    let values = &source.rows()[0];
    let shifts = random.order(size);
    Matrix::from_fn(size, |i, j| values[(shifts[i] + j) % size])
}

/// Some (i, j) is a point while (j, i) is not, which shows rows that are taken for columns.
fn point_without_mirror(random: &mut Random) -> Matrix {
    random.until(small, |matrix| {
        let points = points_of(matrix);
        let is_point = |i, j| points.iter().any(|point| (point.fil, point.col) == (i, j));
        points.iter().any(|point| !is_point(point.col, point.fil))
    })
}

fn negatives(random: &mut Random) -> Matrix {
    with_point(uniform(random, 2..=6, -20..=5), 0, random)
}

fn large_values(random: &mut Random) -> Matrix {
    with_point(uniform(random, 2..=4, -80_000_000..=80_000_000), 0, random)
}

fn two_digit_indices(random: &mut Random) -> Matrix {
    with_point(uniform(random, 11..=14, -9..=30), 10, random)
}

fn large(random: &mut Random) -> Matrix {
    with_point(uniform(random, 20..=40, -99..=99), 0, random)
}
