//! How few clues a puzzle needs.
//!
//! A puzzle with one solution is *minimal* if it has several without any one of its clues. None
//! has fewer than 17 clues (McGuire, Tugemann and Civario). [`search`] finds ones with few.

pub mod search;

use crate::sudoku::Grid;
use crate::sudoku::solver::solutions;

pub const FEWEST: usize = 17;

/// The puzzle must have one solution.
pub fn is_minimal(puzzle: &Grid) -> bool {
    let is_needed = |cell: usize| {
        let mut fewer = *puzzle;
        fewer.as_flattened_mut()[cell] = 0;
        solutions(&fewer).len() > 1
    };
    (0..81).filter(|&cell| puzzle.as_flattened()[cell] != 0).all(is_needed)
}
