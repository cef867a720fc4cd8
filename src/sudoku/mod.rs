//! What the Sudoku subcommands share. Cells are numbered row after row, and 0 is an empty one.

pub mod cell_set;
pub mod dig;
pub mod drawing;
pub mod faults;
pub mod fill;
pub mod solver;
mod unit;

use std::array::from_fn;

use crate::text::grids::{Entry, NoGrid};
pub use unit::Unit;

pub type Grid = [[u8; 9]; 9];
/// A grid as one array, for code that numbers its cells.
pub type FlatGrid = [u8; 81];

/// There must be 81 cells.
pub fn grid_of(cells: &[u8]) -> Grid {
    from_fn(|i| from_fn(|j| cells[9 * i + j]))
}

pub fn entry_of(cells: FlatGrid) -> Entry {
    grid_of(&cells).into()
}

pub fn clue_count(puzzle: &Grid) -> usize {
    puzzle.as_flattened().iter().filter(|&&number| number != 0).count()
}

/// The puzzle's one solution, or the words that stand in its place.
pub fn only_solution(puzzle: &Entry) -> Result<Grid, NoGrid> {
    if let Some(no_grid) = puzzle.no_grid {
        return Err(no_grid);
    }
    match solver::solutions(&puzzle.grid)[..] {
        [] => Err(NoGrid::NoSolution),
        [grid] => Ok(grid),
        _ => Err(NoGrid::SeveralSolutions),
    }
}

/// The grid as 81 symbols and a line end.
pub fn one_line(grid: &Grid) -> [u8; 82] {
    let mut line = [b'\n'; 82];
    for (byte, &number) in line.iter_mut().zip(grid.as_flattened()) {
        *byte = drawing::symbol(number) as u8;
    }
    line
}

/// The grid in the judge's layout: a row on each line, with spaces between its cells.
pub fn spaced(grid: &Grid) -> [u8; 162] {
    let mut text = [b' '; 162];
    for (line, row) in text.chunks_mut(18).zip(grid) {
        for (column, &number) in row.iter().enumerate() {
            line[2 * column] = drawing::symbol(number) as u8;
        }
        line[17] = b'\n';
    }
    text
}
