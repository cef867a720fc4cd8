//! The fixed suite, for slips that the generated puzzles may not show.

use super::families::{needing_a_guess, with_gaps};
use crate::problems::Trap;
use crate::random::Random;
use crate::sudoku::{entry_of, fill};
use crate::text::grids::Entry;

pub fn all() -> Vec<Trap<Entry>> {
    let random = &mut Random::new(0);
    vec![
        Trap::new("one gap in every place", (0..300).map(|k| one_gap(k % 81, random))),
        Trap::new("full grids", [with_gaps(random, 0), with_gaps(random, 0)]),
        Trap::new("puzzles that need a guess", (0..40).map(|_| needing_a_guess(random))),
    ]
}

fn one_gap(cell: usize, random: &mut Random) -> Entry {
    let mut cells = fill::solved(random);
    cells[cell] = 0;
    entry_of(cells)
}
