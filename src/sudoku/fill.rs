//! Makes random solved grids, by backtracking, so that any solution can come out.

use super::{FlatGrid, Unit};
use crate::random::Random;

/// For each kind of unit, the numbers that each one holds: bit n stands for n.
#[derive(Clone, Copy, Default)]
pub struct Used([[u16; 9]; 3]);

impl Used {
    pub fn by(cells: &FlatGrid) -> Self {
        (0..81).fold(Used::default(), |used, cell| used.with(cell, cells[cell]))
    }

    pub fn with(mut self, cell: usize, number: u8) -> Self {
        for (unit, sets) in Unit::ALL.iter().zip(&mut self.0) {
            sets[unit.of(cell)] |= 1 << number;
        }
        self
    }

    /// The numbers from 1 to 9 that the cell's row, column and box do not hold yet.
    pub fn free_at(&self, cell: usize) -> u16 {
        let mut free = 0b11_1111_1110;
        for (unit, sets) in Unit::ALL.iter().zip(&self.0) {
            free &= !sets[unit.of(cell)];
        }
        free
    }
}

pub fn solved(random: &mut Random) -> FlatGrid {
    let mut filler = Filler { cells: [0; 81], random, steps_left: u64::MAX };
    filler.fill(0, Used::default());
    filler.cells
}

/// A solved grid that has the few `fixed` cells. There must be one.
pub fn around(fixed: &FlatGrid, random: &mut Random) -> FlatGrid {
    let used = Used::by(fixed);
    loop {
        // A bad start can doom a late cell, and starting again is quicker than backing up.
        let mut filler = Filler { cells: *fixed, random, steps_left: 300 };
        if filler.fill(0, used) {
            return filler.cells;
        }
    }
}

struct Filler<'a> {
    cells: FlatGrid,
    random: &'a mut Random,
    /// How many more numbers may be written down before giving up.
    steps_left: u64,
}

impl Filler<'_> {
    /// Fills the empty cells from `start` on, and tells whether that could be done.
    fn fill(&mut self, start: usize, used: Used) -> bool {
        let Some(cell) = (start..81).find(|&cell| self.cells[cell] == 0) else { return true };
        let free = used.free_at(cell);
        for number in self.random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]) {
            if free >> number & 1 == 1 && self.steps_left > 0 {
                self.cells[cell] = number;
                self.steps_left -= 1;
                if self.fill(cell + 1, used.with(cell, number)) {
                    return true;
                }
            }
        }
        self.cells[cell] = 0;
        false
    }
}
