//! What the Sudoku subcommands share. Cells are numbered row after row, and 0 is an empty one.

pub mod fill;
mod unit;

use std::array::from_fn;

pub use unit::Unit;

pub type Grid = [[u8; 9]; 9];
pub type Cells = [u8; 81];

pub fn grid_of(cells: &Cells) -> Grid {
    from_fn(|i| from_fn(|j| cells[9 * i + j]))
}
