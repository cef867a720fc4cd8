//! Puzzles like a newspaper's: each has one solution, within reach of plain backtracking.
//!
//! Nothing here depends on how the solver searches, so tuning it changes no generated puzzle.

use crate::problems::Family;
use crate::random::Random;
use crate::sudoku::dig::dig;
use crate::sudoku::fill::{self, Used};
use crate::sudoku::{FlatGrid, Unit, entry_of};
use crate::text::grids::Entry;

/// The most digits that plain backtracking may write down in a puzzle.
const EFFORT: u32 = 1000;

pub const ALL: &[Family<Entry>] = &[
    |random| vec![with_gaps(random, 0)],
    |random| vec![with_gaps(random, 12)],
    |random| vec![with_gaps(random, 40)],
    |random| vec![with_gaps(random, 81)],
    // An easy puzzle after a hard one.
    |random| vec![needing_a_guess(random), with_gaps(random, 25)],
];

/// A puzzle with no more than `most` empty cells.
pub fn with_gaps(random: &mut Random, most: usize) -> Entry {
    let solution = fill::solved(random);
    let mut puzzle = solution;
    dig(&mut puzzle, most, random);
    eased(puzzle, &solution, random).expect("a full grid takes no effort")
}

/// A puzzle in which the forced moves run out. It is eased only with cells that were forced anyway.
pub fn needing_a_guess(random: &mut Random) -> Entry {
    loop {
        let mut puzzle = fill::solved(random);
        dig(&mut puzzle, 81, random);
        let stuck = after_forced_moves(puzzle);
        if stuck.contains(&0) {
            if let Some(eased) = eased(puzzle, &stuck, random) {
                return eased;
            }
        }
    }
}

/// Copies cells from `fuller` until the puzzle is within reach. None if that is not enough.
fn eased(mut puzzle: FlatGrid, fuller: &FlatGrid, random: &mut Random) -> Option<Entry> {
    let mut hints = random.order(81);
    hints.retain(|&cell| puzzle[cell] != fuller[cell]);
    while !is_within_reach(&puzzle) {
        let cell = hints.pop()?;
        puzzle[cell] = fuller[cell];
    }
    Some(entry_of(puzzle))
}

/// Fills each cell that has one number left, or is a number's only place in some unit.
fn after_forced_moves(mut cells: FlatGrid) -> FlatGrid {
    loop {
        let used = Used::by(&cells);
        let candidates: [u16; 81] =
            std::array::from_fn(|cell| if cells[cell] == 0 { used.free_at(cell) } else { 0 });
        let before = cells;
        for cell in (0..81).filter(|&cell| before[cell] == 0) {
            cells[cell] = forced_number(cell, &candidates).unwrap_or(0);
        }
        if cells == before {
            return cells;
        }
    }
}

/// The number that an empty cell must take, given the set of candidates of every cell.
fn forced_number(cell: usize, candidates: &[u16; 81]) -> Option<u8> {
    let only_member = |set: u16| set.is_power_of_two().then(|| set.trailing_zeros() as u8);
    let only_here_in = |unit: Unit| {
        let others = (0..81).filter(|&other| other != cell && unit.of(other) == unit.of(cell));
        only_member(others.fold(candidates[cell], |set, other| set & !candidates[other]))
    };
    only_member(candidates[cell]).or_else(|| Unit::ALL.into_iter().find_map(only_here_in))
}

/// Whether trying everything stays within the effort, both row by row and column by column.
fn is_within_reach(puzzle: &FlatGrid) -> bool {
    let orders: [fn(usize) -> usize; 2] = [|k| k, |k| k % 9 * 9 + k / 9];
    orders.into_iter().all(|cell_at| {
        let gaps: Vec<usize> = (0..81).map(cell_at).filter(|&cell| puzzle[cell] == 0).collect();
        let mut effort_left = EFFORT;
        try_everything(&gaps, Used::by(puzzle), &mut effort_left).is_some()
    })
}

/// Backtracks through the gaps in their order. None if the effort runs out.
fn try_everything(gaps: &[usize], used: Used, effort_left: &mut u32) -> Option<()> {
    let Some((&cell, rest)) = gaps.split_first() else { return Some(()) };
    let free = used.free_at(cell);
    for number in (1..=9).filter(|number| free >> number & 1 == 1) {
        *effort_left = effort_left.checked_sub(1)?;
        try_everything(rest, used.with(cell, number), effort_left)?;
    }
    Some(())
}
