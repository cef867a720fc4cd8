//! Finds a puzzle with a given solution and a given number of clues.
//!
//! The cells in which some other grid differs are an *unavoidable set*: a puzzle must have a clue
//! in each. There are too many to list, so they are learned as needed. When the clues hit every
//! known set, the solver is asked for another solution. If there is none the search is over, and
//! otherwise the difference is shrunk to a minimal set and learned.
//!
//! Until then, each step moves one clue, and the sets that are still missed gain weight. That
//! pushes the clues out of any corner that they are stuck in.

use std::array::from_fn;
use std::cmp::Reverse;

use crate::random::Random;
use crate::sudoku::cell_set::{CellSet, each_cell};
use crate::sudoku::solver::solutions;
use crate::sudoku::{Grid, grid_of};

const BOARD: CellSet = (1 << 81) - 1;

/// None if `has_time` says no first. The seed alone decides which puzzle is found.
pub fn puzzle_with(
    clues: usize,
    grid: &Grid,
    seed: u64,
    has_time: impl Fn() -> bool,
) -> Option<Grid> {
    let (mut random, mut search) = (Random::new(seed), Search::new());
    random
        .shuffled(Vec::from_iter(0..81))
        .into_iter()
        .take(clues)
        .for_each(|cell| search.add(cell));
    while has_time() {
        if !search.missed.is_empty() {
            search.step(&mut random);
        } else if let Some(set) = unavoidable_within(BOARD ^ search.clues, grid) {
            search.learn(minimal(set, grid));
        } else {
            return Some(only(search.clues, grid));
        }
    }
    None
}

fn only(clues: CellSet, grid: &Grid) -> Grid {
    grid_of(&from_fn(|cell| if clues >> cell & 1 == 1 { grid.as_flattened()[cell] } else { 0 }))
}

fn unavoidable_within(free: CellSet, grid: &Grid) -> Option<CellSet> {
    let other = solutions(&only(BOARD ^ free, grid)).into_iter().find(|other| other != grid)?;
    let differs = |&cell: &usize| other.as_flattened()[cell] != grid.as_flattened()[cell];
    Some(each_cell(free).filter(differs).map(|cell| 1 << cell).sum())
}

fn minimal(set: CellSet, grid: &Grid) -> CellSet {
    each_cell(set).fold(set, |set, cell| match set >> cell & 1 {
        1 => unavoidable_within(set ^ 1 << cell, grid).unwrap_or(set),
        _ => set,
    })
}

struct Unavoidable {
    cells: CellSet,
    weight: u64,
    /// How many clues it has, and their cells added up: with one clue, that is the cell.
    hits: usize,
    hit_sum: usize,
}

struct Search {
    clues: CellSet,
    sets: Vec<Unavoidable>,
    /// Indices into `sets`: those with no clue, and those that hold each cell.
    missed: Vec<usize>,
    holding: [Vec<usize>; 81],
    /// For each clue, the weight of the sets that have no other.
    loss: [u64; 81],
    /// The step at which each cell last changed.
    changed: [u64; 81],
    steps: u64,
}

impl Search {
    fn new() -> Self {
        let (sets, missed, holding) = (Vec::new(), Vec::new(), from_fn(|_| Vec::new()));
        Search { clues: 0, sets, missed, holding, loss: [0; 81], changed: [0; 81], steps: 1 }
    }

    /// The set has no clue.
    fn learn(&mut self, cells: CellSet) {
        each_cell(cells).for_each(|cell| self.holding[cell].push(self.sets.len()));
        self.missed.push(self.sets.len());
        self.sets.push(Unavoidable { cells, weight: 1, hits: 0, hit_sum: 0 });
    }

    /// Neither half undoes the move just before it, and ties go to the cell longest unchanged.
    fn step(&mut self, random: &mut Random) {
        let cost =
            |&cell: &usize| (self.changed[cell] == self.steps, self.loss[cell], self.changed[cell]);
        let dropped = each_cell(self.clues).min_by_key(cost).expect("there are clues");
        self.steps += 1;
        self.remove(dropped);

        let target =
            self.sets[self.missed[random.below(self.missed.len())]].cells & !(1 << dropped);
        let mut gain = [0; 81];
        for set in self.missed.iter().map(|&index| &self.sets[index]) {
            each_cell(set.cells & target).for_each(|cell| gain[cell] += set.weight);
        }
        let worth = |&cell: &usize| (gain[cell], Reverse(self.changed[cell]));
        self.add(each_cell(target).max_by_key(worth).expect("a set has four cells or more"));
        self.missed.iter().for_each(|&index| self.sets[index].weight += 1);
    }

    fn add(&mut self, cell: usize) {
        (self.clues, self.changed[cell]) = (self.clues | 1 << cell, self.steps);
        for &index in &self.holding[cell] {
            let set = &mut self.sets[index];
            match set.hits {
                0 => self.loss[cell] += set.weight,
                1 => self.loss[set.hit_sum] -= set.weight,
                _ => {}
            }
            (set.hits, set.hit_sum) = (set.hits + 1, set.hit_sum + cell);
        }
        self.missed.retain(|&index| self.sets[index].hits == 0);
    }

    fn remove(&mut self, cell: usize) {
        (self.clues, self.changed[cell]) = (self.clues ^ 1 << cell, self.steps);
        self.loss[cell] = 0;
        for &index in &self.holding[cell] {
            let set = &mut self.sets[index];
            (set.hits, set.hit_sum) = (set.hits - 1, set.hit_sum - cell);
            match set.hits {
                0 => self.missed.push(index),
                1 => self.loss[set.hit_sum] += set.weight,
                _ => {}
            }
        }
    }
}
