//! Puzzles like a newspaper's: each has one solution, within reach of plain backtracking.
//!
//! Nothing here depends on how the solver searches, so tuning it changes no generated puzzle.

use super::solution::{Grid, solutions};
use crate::problems::{Family, Trap};
use crate::random::Random;
use crate::sudoku::{Cells, Unit, fill, grid_of};

/// The most digits that plain backtracking may write down in a puzzle.
const EFFORT: u32 = 1000;

pub const ALL: &[Family<Grid>] = &[
    |random| vec![with_gaps(random, 0)],
    |random| vec![with_gaps(random, 12)],
    |random| vec![with_gaps(random, 40)],
    |random| vec![with_gaps(random, 81)],
    // An easy puzzle after a hard one.
    |random| vec![needing_a_guess(random), with_gaps(random, 25)],
];

pub fn traps() -> Vec<Trap<Grid>> {
    let random = &mut Random::new(0);
    let one_gap = |k: usize| {
        let mut cells = fill::solved(random);
        cells[k % 81] = 0;
        grid_of(&cells)
    };
    vec![
        Trap { kind: "no puzzles", cases: Vec::new() },
        Trap { kind: "one gap in every place", cases: (0..300).map(one_gap).collect() },
        Trap { kind: "full grids", cases: vec![with_gaps(random, 0), with_gaps(random, 0)] },
        Trap {
            kind: "puzzles that need a guess",
            cases: (0..40).map(|_| needing_a_guess(random)).collect(),
        },
    ]
}

fn any_order(random: &mut Random) -> Vec<usize> {
    random.shuffled(Vec::from_iter(0..81))
}

/// Tries to empty that many cells, and keeps any without which there would be two solutions.
fn dug(mut cells: Cells, tries: usize, random: &mut Random) -> Cells {
    for cell in any_order(random).into_iter().take(tries) {
        let clue = std::mem::take(&mut cells[cell]);
        if solutions(&grid_of(&cells)).len() > 1 {
            cells[cell] = clue;
        }
    }
    cells
}

/// Copies cells from `fuller` until the puzzle is within reach. None if that is not enough.
fn eased(mut puzzle: Cells, fuller: &Cells, random: &mut Random) -> Option<Grid> {
    let mut hints = any_order(random);
    hints.retain(|&cell| puzzle[cell] != fuller[cell]);
    while !is_within_reach(&puzzle) {
        let cell = hints.pop()?;
        puzzle[cell] = fuller[cell];
    }
    Some(grid_of(&puzzle))
}

fn with_gaps(random: &mut Random, most: usize) -> Grid {
    let solution = fill::solved(random);
    eased(dug(solution, most, random), &solution, random).expect("a full grid takes no effort")
}

/// Its hints are cells that were forced anyway, so the forced moves still run out.
fn needing_a_guess(random: &mut Random) -> Grid {
    loop {
        let puzzle = dug(fill::solved(random), 81, random);
        let stuck = after_forced_moves(puzzle);
        if let Some(puzzle) = stuck.contains(&0).then(|| eased(puzzle, &stuck, random)).flatten() {
            return puzzle;
        }
    }
}

/// Fills each cell that has one number left, or is a number's only place in some unit.
fn after_forced_moves(mut cells: Cells) -> Cells {
    loop {
        let used = fill::Used::by(&cells);
        let options = |cell: usize| if cells[cell] == 0 { used.free_at(cell) } else { 0 };
        let forced = |cell: usize| {
            let elsewhere = |unit: Unit| {
                let others =
                    (0..81).filter(|&other| other != cell && unit.of(other) == unit.of(cell));
                others.fold(0, |numbers, other| numbers | options(other))
            };
            let mut sets = [0].into_iter().chain(Unit::ALL.into_iter().map(elsewhere));
            let only =
                sets.find_map(|set| Some(options(cell) & !set).filter(|it| it.is_power_of_two()))?;
            Some((cell, only.trailing_zeros() as u8))
        };
        let moves: Vec<_> = (0..81).filter(|&cell| cells[cell] == 0).filter_map(forced).collect();
        if moves.is_empty() {
            return cells;
        }
        moves.into_iter().for_each(|(cell, number)| cells[cell] = number);
    }
}

/// Whether trying everything, by rows or by columns, stays within the effort.
fn is_within_reach(puzzle: &Cells) -> bool {
    fn try_all(gaps: &[usize], used: fill::Used, left: &mut u32) -> Option<()> {
        let Some((&cell, rest)) = gaps.split_first() else { return Some(()) };
        let free = used.free_at(cell);
        (1..=9).filter(|number| free >> number & 1 == 1).try_for_each(|number| {
            *left = left.checked_sub(1)?;
            try_all(rest, used.with(cell, number), left)
        })
    }
    [[9, 1], [1, 9]].into_iter().all(|[across, along]| {
        let gaps =
            (0..81).map(|k| k / 9 * across + k % 9 * along).filter(|&cell| puzzle[cell] == 0);
        try_all(&Vec::from_iter(gaps), fill::Used::by(puzzle), &mut { EFFORT }).is_some()
    })
}
