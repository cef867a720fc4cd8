//! The judge's problems, a folder each, and the table of them.

pub mod cases;
pub mod equilibrium;
mod problem;
pub mod sudoku_check;
pub mod sudoku_solve;

pub use problem::{About, Choice, Family, Problem, Trap};

/// Whatever wants to know every problem.
pub trait Table {
    fn add<P: Problem>(&mut self);
}

pub fn list(table: &mut impl Table) {
    table.add::<sudoku_check::SudokuCheck>();
    table.add::<equilibrium::Equilibrium>();
    table.add::<sudoku_solve::SudokuSolve>();
}
