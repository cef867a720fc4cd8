//! Makes random solved grids, by backtracking, so that any solution can come out.

use super::{Cells, Unit};
use crate::random::Random;

/// For each kind of unit, the numbers that each one holds: bit n stands for n.
#[derive(Clone, Copy, Default)]
pub struct Used([[u16; 9]; 3]);

impl Used {
    pub fn by(cells: &Cells) -> Self {
        (0..81).fold(Used::default(), |used, cell| used.with(cell, cells[cell]))
    }

    pub fn with(mut self, cell: usize, number: u8) -> Self {
        Unit::ALL
            .iter()
            .zip(&mut self.0)
            .for_each(|(unit, sets)| sets[unit.of(cell)] |= 1 << number);
        self
    }

    pub fn free_at(&self, cell: usize) -> u16 {
        let sets = Unit::ALL.iter().zip(&self.0).map(|(unit, sets)| sets[unit.of(cell)]);
        sets.fold(0b11_1111_1110, |free, used| free & !used)
    }
}

pub fn solved(random: &mut Random) -> Cells {
    let mut cells = [0; 81];
    fill(&mut cells, 0, Used::default(), random, &mut { u64::MAX });
    cells
}

/// A solved grid that has the few `fixed` cells. There must be one.
pub fn around(fixed: &Cells, random: &mut Random) -> Cells {
    let used = Used::by(fixed);
    loop {
        // A bad start can doom a late cell, and starting again is quicker than backing up.
        let (mut cells, mut steps) = (*fixed, 300);
        if fill(&mut cells, 0, used, random, &mut steps) {
            return cells;
        }
    }
}

fn fill(cells: &mut Cells, from: usize, used: Used, random: &mut Random, steps: &mut u64) -> bool {
    let Some(cell) = (from..81).find(|&cell| cells[cell] == 0) else { return true };
    let free = used.free_at(cell);
    for number in random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]) {
        if free >> number & 1 == 1 && *steps > 0 {
            (cells[cell], *steps) = (number, *steps - 1);
            if fill(cells, cell + 1, used.with(cell, number), random, steps) {
                return true;
            }
        }
    }
    cells[cell] = 0;
    false
}
