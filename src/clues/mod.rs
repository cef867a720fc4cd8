//! How few clues a puzzle needs.
//!
//! A puzzle with one solution is *minimal* if it has several without any one of its clues. None
//! has fewer than 17 clues (McGuire, Tugemann and Civario). [`search`] finds ones with few, and
//! [`fewest`] proves the least number for the smaller sizes.
//!
//! Both rest on one idea. The cells in which some other grid differs from a solution are an
//! *unavoidable set*: a puzzle for that solution must have a clue in each such set.

pub mod explain;
pub mod fewest;
pub mod search;
mod small_grids;

use crate::random::Random;
use crate::sudoku::Grid;
use crate::sudoku::cell_set::{CellSet, each_cell, has_cell};
use crate::sudoku::dig::{dig, is_spare};

pub const FEWEST: usize = 17;

/// The clues that could each go on its own. The puzzle must have one solution.
pub fn spare_clues(puzzle: &Grid) -> impl Iterator<Item = usize> {
    (0..81).filter(|&cell| is_spare(puzzle.as_flattened(), cell))
}

/// Removes spare clues in a seeded order. One pass is enough, since a clue that is needed stays so
/// when others go. The puzzle must have one solution.
pub fn minimized(mut puzzle: Grid, seed: u64) -> Grid {
    dig(puzzle.as_flattened_mut(), 81, &mut Random::new(seed));
    puzzle
}

/// The cells of a grid of any size, with all but the `clues` emptied.
fn only(clues: CellSet, grid: &[u8]) -> Vec<u8> {
    let cells = grid.iter().enumerate();
    cells.map(|(cell, &number)| if has_cell(clues, cell) { number } else { 0 }).collect()
}

/// An unavoidable set among the `free` cells that has no smaller one inside it, if there is any.
/// `any_within` gives some unavoidable set among the cells that it is given.
fn minimal_unavoidable(
    free: CellSet,
    any_within: impl Fn(CellSet) -> Option<CellSet>,
) -> Option<CellSet> {
    let mut set = any_within(free)?;
    for cell in each_cell(set) {
        if has_cell(set, cell) {
            set = any_within(set ^ 1 << cell).unwrap_or(set);
        }
    }
    Some(set)
}
