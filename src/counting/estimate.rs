//! Estimates the number of grids (Kilfoil, Silver and Pettersen).
//!
//! Fill each of the N boxes at random, in one of N! ways. With boxes of R rows and C columns, let
//! b(R, C) count the valid bands. The rows are right in b(R, C)^C of the N!^N fillings, and the
//! columns in b(C, R)^R. If those two events were independent, which they nearly are, there would
//! be b(R, C)^C * b(C, R)^R / N!^N grids.
//!
//! To count bands, place one digit after another. Each takes a different row in each box. All
//! that the later digits need to know is how full each row of each box is.

use std::collections::HashMap;

use super::permutation::{self, factorial};
use super::shape::Shape;

/// The most rows that a box has in any shape, either way up.
const MAX_ROWS: usize = 4;

pub struct Estimate {
    pub bands: f64,
    pub stacks: f64,
    pub grids: f64,
}

pub fn estimate(shape: Shape) -> Estimate {
    let Shape { rows, columns } = shape;
    let bands = count_bands(rows, columns);
    let stacks = if rows == columns { bands } else { count_bands(columns, rows) };
    // The formula is worked out in logarithms, because its numerator overflows an f64.
    let fillings = shape.size() as f64 * (factorial(shape.size()) as f64).ln();
    let grids = (columns as f64 * bands.ln() + rows as f64 * stacks.ln() - fillings).exp();
    Estimate { bands, stacks, grids }
}

/// Counts b(R, C). The result is a float, since b(4, 4) overflows a u128.
fn count_bands(rows: usize, columns: usize) -> f64 {
    let orders = (factorial(columns) as f64).powi((rows * rows) as i32);
    unordered_bands(rows, columns) as f64 * orders
}

/// Counts the bands, ignoring the order of the digits within each row of each box.
pub(super) fn unordered_bands(rows: usize, columns: usize) -> u128 {
    let placings = permutation::all(rows);
    // The ways to reach each state. States that differ only in the order of the boxes have the
    // same future, so they are merged.
    let mut ways = HashMap::from([([[0_u8; MAX_ROWS]; MAX_ROWS], 1)]);
    for _digit in 0..rows * columns {
        let mut next = HashMap::new();
        for (filled, count) in ways {
            for placing in &placings {
                let places = || placing.iter().copied().enumerate();
                if places().all(|(block, row)| usize::from(filled[block][row]) < columns) {
                    let mut filled = filled;
                    for (block, row) in places() {
                        filled[block][row] += 1;
                    }
                    filled[..rows].sort_unstable_by_key(|&block| u32::from_le_bytes(block));
                    *next.entry(filled).or_insert(0) += count;
                }
            }
        }
        ways = next;
    }
    ways.into_values().sum()
}
