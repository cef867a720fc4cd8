//! Grids of size 4 and 6: a plain solver for them, and one grid of each class.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use crate::counting::permutation::{Permutation, identity, on_cells, transposition};
use crate::counting::shape::Shape;

/// The cells of a grid of any size, row after row, with 0 for an empty one.
pub type SmallGrid = Vec<u8>;

/// Plain backtracking, in the cell with fewest candidates.
pub struct Backtracker {
    size: usize,
    /// For each cell, its row, its column and its box, as indices into `used`.
    units: Vec<[usize; 3]>,
    /// The numbers that each unit has: bit n stands for n.
    used: Vec<u16>,
    grid: SmallGrid,
}

impl Backtracker {
    /// The clues must not clash.
    pub fn new(shape: Shape, puzzle: &[u8]) -> Self {
        let size = shape.size();
        let units_of =
            |cell: usize| [cell / size, size + cell % size, 2 * size + shape.box_of(cell)];
        let units = (0..size * size).map(units_of).collect();
        let mut solver =
            Backtracker { size, units, used: vec![0; 3 * size], grid: vec![0; size * size] };
        for (cell, &clue) in puzzle.iter().enumerate().filter(|&(_, &clue)| clue != 0) {
            solver.toggle(cell, clue);
        }
        solver
    }

    /// Shows `visit` each solution, until it breaks.
    pub fn each_solution<T>(
        &mut self,
        visit: &mut impl FnMut(&[u8]) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let empty = (0..self.grid.len()).filter(|&cell| self.grid[cell] == 0);
        let Some(cell) = empty.min_by_key(|&cell| self.candidates(cell).count_ones()) else {
            return visit(&self.grid);
        };
        let candidates = self.candidates(cell);
        for number in (1..=self.size as u8).filter(|number| candidates >> number & 1 == 1) {
            self.toggle(cell, number);
            self.each_solution(visit)?;
            self.toggle(cell, number);
        }
        ControlFlow::Continue(())
    }

    fn candidates(&self, cell: usize) -> u16 {
        let one_to_size = (2 << self.size) - 2;
        self.units[cell].iter().fold(one_to_size, |free, &unit| free & !self.used[unit])
    }

    /// Writes the number in the empty cell, or takes it back.
    fn toggle(&mut self, cell: usize, number: u8) {
        self.grid[cell] ^= number;
        for unit in self.units[cell] {
            self.used[unit] ^= 1 << number;
        }
    }
}

/// One of each class of grids that rearranging and relabelling turn into each other.
pub fn one_of_each_class(shape: Shape) -> Vec<SmallGrid> {
    // Up to relabelling, the grids are those whose first row is in order.
    let first_row: SmallGrid = (1..=shape.size() as u8).collect();
    let mut unseen = BTreeSet::new();
    let _ = Backtracker::new(shape, &first_row).each_solution(&mut |grid| {
        unseen.insert(grid.to_vec());
        ControlFlow::<()>::Continue(())
    });
    let moves = moves(shape);
    let mut classes = Vec::new();
    while let Some(first) = unseen.pop_first() {
        classes.push(first.clone());
        let mut pending = vec![first];
        while let Some(grid) = pending.pop() {
            let moved = moves.iter().map(|step| rearranged(&grid, step, shape.size()));
            pending.extend(moved.filter(|other| unseen.remove(other)));
        }
    }
    classes
}

/// The grid with its cells moved, and then relabelled to put its first row in order.
fn rearranged(grid: &[u8], step: &[usize], size: usize) -> SmallGrid {
    let mut names = [0; 10];
    for (name, &cell) in (1..).zip(&step[..size]) {
        names[usize::from(grid[cell])] = name;
    }
    step.iter().map(|&cell| names[usize::from(grid[cell])]).collect()
}

/// A few permutations of the cells, whose products are all the rearrangements.
fn moves(shape: Shape) -> Vec<Permutation> {
    let size = shape.size();
    let still = identity(size);
    let mut moves = Vec::new();
    moves.extend(line_swaps(size, shape.rows).iter().map(|rows| on_cells(rows, &still)));
    moves.extend(line_swaps(size, shape.columns).iter().map(|columns| on_cells(&still, columns)));
    if shape.rows == shape.columns {
        moves.push(transposition(size));
    }
    moves
}

/// Swaps of neighbouring lines in the first block of `width` lines, and of neighbouring blocks.
fn line_swaps(size: usize, width: usize) -> Vec<Permutation> {
    let swap = |first: usize, len: usize| {
        let mut lines = identity(size);
        lines[first..first + 2 * len].rotate_left(len);
        lines
    };
    let in_first_block = (0..width - 1).map(|line| swap(line, 1));
    let of_blocks = (0..size / width - 1).map(|block| swap(block * width, width));
    in_first_block.chain(of_blocks).collect()
}
