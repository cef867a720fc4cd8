//! The fast solver, after the band method of JCZSolve.
//!
//! A *band* is three rows. For each band and digit, the cells where that digit can still go are the
//! bits of one integer. In octal, each figure of it is a *triad*: three cells in one row and box.
//!
//! ```text
//!               cells                         triads
//!    0  1  2 |  3  4  5 |  6  7  8          0 | 1 | 2
//!    9 10 11 | 12 13 14 | 15 16 17          3 | 4 | 5
//!   18 19 20 | 21 22 23 | 24 25 26          6 | 7 | 8
//! ```
//!
//! A digit is in three of a band's nine triads: one in each row and one in each box. The [`board`]
//! deduces what it can from that, with the help of some [`tables`]. Then the search here guesses a
//! cell, and tries the other way too.
//!
//! A few sparse puzzles hide a contradiction in some cells while the search wanders among others.
//! So it counts where its guesses fail, and prefers those cells. If it fails too often it starts
//! again, with more patience and with the counts that it has. From then on it *probes* before each
//! guess: it tries every digit in every cell, and rules out those that fail at once. That is too
//! slow for ordinary puzzles, but finds a contradiction wherever it hides.

mod board;
mod tables;

use super::Grid;
use board::{Candidates, Cell, Failures};

/// The failures allowed before the first restart. The hardest published puzzles take fewer.
const FIRST_PATIENCE: u64 = 1000;

/// The solutions of a puzzle, but no more than two: enough to tell whether there is just one.
pub fn solutions(puzzle: &Grid) -> Vec<Grid> {
    Search::run(puzzle, FIRST_PATIENCE).found
}

/// Why a search ends before it has tried everything.
#[derive(PartialEq)]
enum Stop {
    TwoFound,
    OutOfPatience,
}

struct Search {
    found: Vec<Grid>,
    failures: Failures,
    /// How many more guesses may fail before the next restart.
    patience: u64,
    has_restarted: bool,
}

impl Search {
    fn run(puzzle: &Grid, mut patience: u64) -> Self {
        let failures = [[0; 27]; 3];
        let mut search = Search { found: Vec::new(), failures, patience, has_restarted: false };
        let mut board = Candidates::new(puzzle);
        if board.deduce().is_some() {
            while search.explore(&board) == Err(Stop::OutOfPatience) {
                patience *= 2;
                search.patience = patience;
                search.has_restarted = true;
            }
        }
        search
    }

    /// Finds the solutions of a board from which all has been deduced.
    fn explore(&mut self, board: &Candidates) -> Result<(), Stop> {
        let Some(cell) = board.cell_to_guess(&self.failures) else { return self.add(board.grid()) };
        let digit = board.first_digit(cell).expect("an open cell has a digit left");
        self.follow(&mut board.with(cell, digit), cell)?;
        self.follow(&mut board.without(cell, digit), cell)
    }

    /// Goes on from a guess at `cell`.
    fn follow(&mut self, board: &mut Candidates, cell: Cell) -> Result<(), Stop> {
        if board.deduce().is_some() && (!self.has_restarted || self.probe(board).is_some()) {
            return self.explore(board);
        }
        self.note_failure(cell);
        if self.patience == 0 { Err(Stop::OutOfPatience) } else { Ok(()) }
    }

    /// Rules out each candidate that fails at once. None if that leaves no solution.
    #[cold]
    fn probe(&mut self, board: &mut Candidates) -> Option<()> {
        for digit in 0..9 {
            for cell in board.open_cells_for(digit) {
                if board.allows(cell, digit) && board.with(cell, digit).deduce().is_none() {
                    self.note_failure(cell);
                    *board = board.without(cell, digit);
                    board.deduce()?;
                }
            }
        }
        Some(())
    }

    fn note_failure(&mut self, cell: Cell) {
        self.failures[cell.band][cell.place] += 1;
        self.patience = self.patience.saturating_sub(1);
    }

    /// After a restart, the search may come upon the same solution again.
    fn add(&mut self, solution: Grid) -> Result<(), Stop> {
        if !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.found.len() == 2 { Err(Stop::TwoFound) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;
    use crate::random::Random;
    use crate::sudoku::{fill, grid_of};

    #[test]
    fn restarts_and_probes_change_no_answer() {
        let random = &mut Random::new(17);
        let mut restarted = [0; 3];
        for _ in 0..60 {
            // Digging a grid passes through puzzles with one solution and with several.
            let mut cells = fill::solved(random);
            for cell in random.order(81) {
                let clue = cells[cell];
                for changed in [clue % 9 + 1, 0] {
                    cells[cell] = changed;
                    let patient = Search::run(&grid_of(&cells), u64::MAX).found;
                    let hasty = Search::run(&grid_of(&cells), 1);
                    assert!(hasty.found == patient || (hasty.found.len(), patient.len()) == (2, 2));
                    restarted[patient.len()] += usize::from(hasty.has_restarted);
                }
                if solutions(&grid_of(&cells)).len() > 1 {
                    cells[cell] = clue;
                }
            }
        }
        assert!(restarted.iter().all(|&count| count > 10), "{restarted:?}");
    }

    /// Without restarts, or without probes, these take up to millions of failures.
    #[test]
    fn a_hidden_contradiction_takes_few_failures_however_it_is_arranged() {
        let random = &mut Random::new(17);
        for puzzle in [
            b"...7.5.9.7..6.1...............5........1.6...........554.....61........4.........",
            b".................279......6........14.7........3.6......621....2.16..............",
        ] {
            for _ in 0..40 {
                let [rows, columns] = [(); 2].map(|()| {
                    let blocks = random.shuffled([0, 3, 6]);
                    blocks.map(|first| random.shuffled([first, first + 1, first + 2])).concat()
                });
                let [down, across] = random.shuffled([9, 1]);
                let cell = |i: usize, j: usize| puzzle[down * rows[i] + across * columns[j]];
                let grid = from_fn(|i| from_fn(|j| cell(i, j).saturating_sub(b'0')));
                let search = Search::run(&grid, FIRST_PATIENCE);
                let failures: u32 = search.failures.as_flattened().iter().sum();
                assert!(search.found.is_empty() && failures < 5000, "{failures}");
            }
        }
    }
}
