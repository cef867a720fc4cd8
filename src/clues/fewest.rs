//! Proves how few clues a small puzzle can have, as McGuire, Tugemann and Civario did for 9x9.
//!
//! Rearranging and relabelling keep the number of clues, so one grid of each class will do. For
//! k = 1, 2, and so on, each grid is searched for k clues that hit every unavoidable set. The first
//! k that some grid allows is the answer, since the search for fewer has left nothing out.

use std::ops::ControlFlow;

use super::small_grids::{Backtracker, SmallGrid, one_of_each_class};
use super::{minimal_unavoidable, only};
use crate::counting::shape::Shape;
use crate::sudoku::cell_set::{CellSet, difference, each_cell, first_cells};

pub struct Proof {
    /// The classes of grids, all of which were searched.
    pub classes: usize,
    /// For 1, 2 and more clues, the unavoidable sets known by the end of that round.
    pub sets_by_round: Vec<usize>,
    /// A puzzle with one solution and the fewest clues.
    pub puzzle: SmallGrid,
}

impl Proof {
    pub fn clues(&self) -> usize {
        self.sets_by_round.len()
    }
}

/// None for the sizes above 6, which have too many classes.
pub fn prove(shape: Shape) -> Option<Proof> {
    if shape.size() > 6 {
        return None;
    }
    let grids = one_of_each_class(shape).into_iter();
    let mut hunts: Vec<Hunt> = grids.map(|grid| Hunt { shape, grid, sets: Vec::new() }).collect();
    let mut sets_by_round = Vec::new();
    loop {
        let clues = sets_by_round.len() + 1;
        let found = hunts.iter_mut().find_map(|hunt| hunt.extend(0, 0, clues));
        sets_by_round.push(hunts.iter().map(|hunt| hunt.sets.len()).sum());
        if let Some(puzzle) = found {
            return Some(Proof { classes: hunts.len(), sets_by_round, puzzle });
        }
    }
}

/// The search in one grid, with the unavoidable sets that it has learned.
struct Hunt {
    shape: Shape,
    grid: SmallGrid,
    sets: Vec<CellSet>,
}

impl Hunt {
    /// A puzzle that has these `clues` and up to `more` others, none of them in a `dead` cell.
    fn extend(&mut self, clues: CellSet, mut dead: CellSet, more: usize) -> Option<SmallGrid> {
        let missed = self.sets.iter().copied().filter(|set| set & clues == 0);
        let tightest = missed.min_by_key(|set| (set & !dead).count_ones());
        let Some(set) = tightest.or_else(|| self.learn_set_outside(clues)) else {
            return Some(only(clues, &self.grid));
        };
        let more = more.checked_sub(1)?;
        for cell in each_cell(set & !dead) {
            if let Some(puzzle) = self.extend(clues | 1 << cell, dead, more) {
                return Some(puzzle);
            }
            // Every puzzle with this cell has been tried now.
            dead |= 1 << cell;
        }
        None
    }

    /// None if the clues leave just one solution.
    fn learn_set_outside(&mut self, clues: CellSet) -> Option<CellSet> {
        let board = first_cells(self.grid.len());
        let any_within = |free: CellSet| {
            let mut solver = Backtracker::new(self.shape, &only(board ^ free, &self.grid));
            let first_other =
                solver.each_solution(&mut |other| match difference(other, &self.grid) {
                    0 => ControlFlow::Continue(()),
                    set => ControlFlow::Break(set),
                });
            first_other.break_value()
        };
        let set = minimal_unavoidable(board ^ clues, any_within)?;
        self.sets.push(set);
        Some(set)
    }
}
