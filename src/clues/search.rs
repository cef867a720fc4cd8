//! Finds a puzzle with a given solution and a given number of clues.
//!
//! There are too many unavoidable sets to list, so they are learned as needed. When the clues hit
//! every known set, the solver is asked for another solution. If there is none the search is over,
//! and otherwise the difference is shrunk to a minimal set and learned.
//!
//! Until then, each step moves one clue, and the sets that are still missed gain weight. That
//! pushes the clues out of any corner that they are stuck in.

use std::array::from_fn;
use std::cmp::Reverse;

use super::{minimal_unavoidable, only};
use crate::random::Random;
use crate::sudoku::cell_set::{CellSet, difference, each_cell, first_cells};
use crate::sudoku::solver::solutions;
use crate::sudoku::{Grid, grid_of};

const BOARD: CellSet = first_cells(81);

/// None if `has_time` says no first. The seed alone decides which puzzle is found.
pub fn puzzle_with(
    clues: usize,
    grid: &Grid,
    seed: u64,
    has_time: impl Fn() -> bool,
) -> Option<Grid> {
    let mut random = Random::new(seed);
    let mut walk = Walk::new();
    for cell in random.order(81).into_iter().take(clues) {
        walk.add(cell);
    }
    while has_time() {
        if !walk.missed.is_empty() {
            walk.step(&mut random);
            continue;
        }
        match minimal_unavoidable(BOARD ^ walk.clues, |free| unavoidable_within(free, grid)) {
            Some(set) => walk.learn(set),
            None => return Some(grid_of(&only(walk.clues, grid.as_flattened()))),
        }
    }
    None
}

fn unavoidable_within(free: CellSet, grid: &Grid) -> Option<CellSet> {
    let puzzle = grid_of(&only(BOARD ^ free, grid.as_flattened()));
    let other = solutions(&puzzle).into_iter().find(|other| other != grid)?;
    Some(difference(other.as_flattened(), grid.as_flattened()))
}

struct Unavoidable {
    cells: CellSet,
    weight: u64,
    /// How many clues it has.
    hits: usize,
    /// The cells of those clues, added up. With one clue, this is its cell.
    hit_sum: usize,
}

/// The clues as they move about, and the sets that they must hit.
struct Walk {
    clues: CellSet,
    sets: Vec<Unavoidable>,
    /// The indices of the sets that have no clue.
    missed: Vec<usize>,
    /// For each cell, the indices of the sets that hold it.
    holding: [Vec<usize>; 81],
    /// For each clue, the weight of the sets that have no other.
    loss: [u64; 81],
    /// The step at which each cell last changed.
    changed: [u64; 81],
    steps: u64,
}

impl Walk {
    fn new() -> Self {
        Walk {
            clues: 0,
            sets: Vec::new(),
            missed: Vec::new(),
            holding: from_fn(|_| Vec::new()),
            loss: [0; 81],
            changed: [0; 81],
            steps: 1,
        }
    }

    /// Adds a set, which must have no clue.
    fn learn(&mut self, cells: CellSet) {
        let index = self.sets.len();
        for cell in each_cell(cells) {
            self.holding[cell].push(index);
        }
        self.missed.push(index);
        self.sets.push(Unavoidable { cells, weight: 1, hits: 0, hit_sum: 0 });
    }

    /// Moves one clue into some missed set, and makes those that are still missed weigh more.
    fn step(&mut self, random: &mut Random) {
        let dropped = self.cheapest_clue();
        self.steps += 1;
        self.remove(dropped);
        let target = self.sets[self.missed[random.below(self.missed.len())]].cells;
        self.add(self.best_cell_among(target & !(1 << dropped)));
        for &index in &self.missed {
            self.sets[index].weight += 1;
        }
    }

    /// The clue whose loss is least, but not the one just added. A tie goes to the oldest.
    fn cheapest_clue(&self) -> usize {
        let cost = |&cell: &usize| {
            let is_newest = self.changed[cell] == self.steps;
            (is_newest, self.loss[cell], self.changed[cell])
        };
        each_cell(self.clues).min_by_key(cost).expect("there are clues")
    }

    /// The cell that is in the greatest weight of missed sets. A tie goes to the longest unchanged.
    fn best_cell_among(&self, cells: CellSet) -> usize {
        let mut gain = [0; 81];
        for set in self.missed.iter().map(|&index| &self.sets[index]) {
            for cell in each_cell(set.cells & cells) {
                gain[cell] += set.weight;
            }
        }
        let worth = |&cell: &usize| (gain[cell], Reverse(self.changed[cell]));
        each_cell(cells).max_by_key(worth).expect("a set has four cells or more")
    }

    fn add(&mut self, cell: usize) {
        self.clues |= 1 << cell;
        self.changed[cell] = self.steps;
        for &index in &self.holding[cell] {
            let set = &mut self.sets[index];
            match set.hits {
                0 => self.loss[cell] += set.weight,
                1 => self.loss[set.hit_sum] -= set.weight,
                _ => {}
            }
            set.hits += 1;
            set.hit_sum += cell;
        }
        self.missed.retain(|&index| self.sets[index].hits == 0);
    }

    fn remove(&mut self, cell: usize) {
        self.clues ^= 1 << cell;
        self.changed[cell] = self.steps;
        self.loss[cell] = 0;
        for &index in &self.holding[cell] {
            let set = &mut self.sets[index];
            set.hits -= 1;
            set.hit_sum -= cell;
            match set.hits {
                0 => self.missed.push(index),
                1 => self.loss[set.hit_sum] += set.weight,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clue_that_goes_is_the_cheapest_but_never_the_newest() {
        let mut walk = Walk::new();
        for set in [0b0001, 0b1001, 0b0010] {
            walk.learn(set);
        }
        for cell in [0, 1, 2] {
            walk.steps += 1;
            walk.add(cell);
        }
        assert_eq!(walk.loss[..3], [2, 1, 0]);
        assert_eq!(walk.cheapest_clue(), 1);
        walk.remove(0);
        assert_eq!(walk.best_cell_among(0b1001), 0);
    }
}
