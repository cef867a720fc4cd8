//! The problems: src/problems, and src/submission for `--source`.

mod explain;
mod generate;
mod solutions;
mod submission;
mod sudoku_solve;
mod traps;
