//! Takes clues out of a puzzle that has one solution, and keeps it so.

use super::grid_of;
use super::solver::solutions;
use crate::random::Random;

/// Whether the cell has a clue without which there is still one solution.
pub fn is_spare(puzzle: &[u8], cell: usize) -> bool {
    let mut fewer = grid_of(puzzle);
    let clue = std::mem::take(&mut fewer.as_flattened_mut()[cell]);
    clue != 0 && solutions(&fewer).len() == 1
}

/// Tries that many cells in a random order, and empties each one whose clue is spare.
pub fn dig(puzzle: &mut [u8], tries: usize, random: &mut Random) {
    for cell in random.order(81).into_iter().take(tries) {
        if is_spare(puzzle, cell) {
            puzzle[cell] = 0;
        }
    }
}
