//! The pages of `sudoku-count --explain`. Every figure on them comes from
//! [`counting`](crate::counting).

pub mod derivation;
pub mod distinct;
pub mod other_sizes;
