//! The judge's problems, a folder each, and the table of them.

pub mod answers;
pub mod cases;
mod equilibrium;
mod problem;
mod sudoku_check;
mod sudoku_solve;

pub use problem::{About, Choice, Declaration, Family, Problem, RequiredFunction, Trap};
// The judge is tested on real problems.
#[cfg(test)]
pub use {equilibrium::Equilibrium, sudoku_check::SudokuCheck};

/// Whatever wants to know every problem.
pub trait Table {
    fn add<P: Problem>(&mut self);
}

pub fn list(table: &mut impl Table) {
    table.add::<sudoku_check::SudokuCheck>();
    table.add::<equilibrium::Equilibrium>();
    table.add::<sudoku_solve::SudokuSolve>();
}
