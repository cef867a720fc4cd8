//! Makes random solved grids, by backtracking, so that any solution can come out.

use super::{Cells, Unit};
use crate::random::Random;

/// For each kind of unit, the numbers that each one holds.
type Used = [[u16; 9]; 3];

pub fn solved(random: &mut Random) -> Cells {
    let mut cells = [0; 81];
    fill(&mut cells, 0, [[0; 9]; 3], random, &mut { u64::MAX });
    cells
}

/// A solved grid that has the few `fixed` cells. There must be one.
pub fn around(fixed: &Cells, random: &mut Random) -> Cells {
    let used = (0..81).fold([[0; 9]; 3], |used, cell| with(used, cell, fixed[cell]));
    loop {
        // A bad start can doom a late cell, and starting again is quicker than backing up.
        let (mut cells, mut steps) = (*fixed, 300);
        if fill(&mut cells, 0, used, random, &mut steps) {
            return cells;
        }
    }
}

fn with(mut used: Used, cell: usize, number: u8) -> Used {
    Unit::ALL.iter().zip(&mut used).for_each(|(unit, sets)| sets[unit.of(cell)] |= 1 << number);
    used
}

fn fill(cells: &mut Cells, from: usize, used: Used, random: &mut Random, steps: &mut u64) -> bool {
    let Some(cell) = (from..81).find(|&cell| cells[cell] == 0) else { return true };
    let taken =
        Unit::ALL.iter().zip(used).fold(0, |taken, (unit, sets)| taken | sets[unit.of(cell)]);
    for number in random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]) {
        if taken >> number & 1 == 0 && *steps > 0 {
            (cells[cell], *steps) = (number, *steps - 1);
            if fill(cells, cell + 1, with(used, cell, number), random, steps) {
                return true;
            }
        }
    }
    cells[cell] = 0;
    false
}
