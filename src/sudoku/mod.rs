//! What the Sudoku subcommands share. Cells are numbered row after row, and 0 is an empty one.

pub mod drawing;
pub mod faults;
pub mod fill;
mod unit;

use std::array::from_fn;

pub use unit::Unit;

pub type Grid = [[u8; 9]; 9];
pub type Cells = [u8; 81];

pub fn grid_of(cells: &Cells) -> Grid {
    from_fn(|i| from_fn(|j| cells[9 * i + j]))
}

pub fn clue_count(puzzle: &Grid) -> usize {
    puzzle.as_flattened().iter().filter(|&&number| number != 0).count()
}

/// 81 symbols and a line end.
pub fn one_line(grid: &Grid) -> [u8; 82] {
    from_fn(|k| grid.as_flattened().get(k).map_or(b'\n', |&number| drawing::symbol(number) as u8))
}

/// In the judge's layout.
pub fn spaced(grid: &Grid) -> [u8; 162] {
    let symbols = one_line(grid);
    from_fn(|k| match k % 18 {
        17 => b'\n',
        column if column % 2 == 1 => b' ',
        _ => symbols[k / 2],
    })
}
