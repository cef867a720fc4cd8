//! The code that goes to a judge: the solutions, and the reader and writer under them.
//!
//! `--source` wraps these files, unchanged, in `mod NAME { ... }`. So each of them
//! - builds without warnings from rustc 1.63 and edition 2015 up to edition 2024,
//! - reaches its neighbours through `super::`, and nothing else in the crate; `--source` brings
//!   in each neighbour that it finds spelled as `NAME::`,
//! - is ASCII, and keeps its unit tests in a sibling file.

pub mod equilibrium;
pub mod sudoku_check;

pub mod error;
pub mod grid;
pub mod integers;
pub mod program;
pub mod scanner;
pub mod writer;

#[cfg(test)]
mod tests;
