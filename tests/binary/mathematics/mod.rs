//! The mathematics of Sudoku: src/counting and src/clues.

mod clues;
mod counting;
