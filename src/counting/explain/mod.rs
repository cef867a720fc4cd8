//! The `--explain` pages of `sudoku-count` and `sudoku-band`. Every figure on them comes from
//! [`counting`](crate::counting).

pub mod band;
pub mod derivation;
pub mod distinct;
pub mod other_sizes;
