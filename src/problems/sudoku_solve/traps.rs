//! The fixed suite, for slips that the generated puzzles may not show.

use std::array::from_fn;

use super::families::{needing_a_guess, with_gaps};
use crate::problems::Trap;
use crate::random::Random;
use crate::sudoku::{entry_of, fill};
use crate::text::grids::Entry;

/// From Gordon Royle's collection. These and the next have their rows and columns rearranged, so
/// that plain backtracking row by row ends within a fraction of a second.
const WITH_17_CLUES: [&[u8; 81]; 4] = [
    b"9...7.28...7....4.....6..3..6.3....5..1.....6...4.....23....................1....",
    b"..7....21.4.5.3........8.......7..621.....5...3.......2.1...........43...........",
    b".4..38...5.....2.6......7..2.56..........4.13..........3......4............21....",
    b"...7..2.15.4..3...8.............4.5.72........61........3....4....12.............",
];

/// From the list of the hardest puzzles at the New Sudoku Players' Forum.
const NEEDING_DEEP_GUESSES: [&[u8; 81]; 4] = [
    b"9...8.6....27...8..4.1.....8...9...5.7.4..........2.....1...9.35...3..6.......5..",
    b"..7....52.5...41..9.......62...7...9.....35....6....7...4..8..5.8.1........3..8..",
    b"..5..8.3..9..1.4..........83....4.57.4..6.9.....7.....6.4.2..........2...2.1.9...",
    b"9...3...5.5.1...6...1..68...93.....44.....52.....4....5...2...9.7.8..........7...",
];

/// Others from that list, with three more clues each. They still need a guess inside a guess, but
/// plain backtracking solves each in under 2,500 steps. So running out of time on them counts.
const NEEDING_NESTED_GUESSES: [&[u8; 81]; 4] = [
    b"........6..5..18.2.9...8.7....8.2..9..3.1.2..4..5.3....6.....9.9.83..1..7.......4",
    b"....8...7..9.5.2..1....6.89.7.5..6...9.....3...64.2....8.6.......4.2.9..7......61",
    b"....567.....18....6..37......4.3...137..6.9...8.....2.5....73....2.....8.1.....4.",
    b"1...5...9.......3..79........7.1...65....42.86..82......5.6...7.....2.4...23..8..",
];

pub fn all() -> Vec<Trap<Entry>> {
    let random = &mut Random::new(0);
    let hard = WITH_17_CLUES.into_iter().chain(NEEDING_DEEP_GUESSES).map(puzzle_of);
    let one_gap_each: Vec<Entry> = (0..300).map(|k| one_gap(k % 81, random)).collect();
    vec![
        Trap::empty("no puzzles"),
        Trap::new("one gap in every place", one_gap_each.clone()),
        Trap::new("full grids", [with_gaps(random, 0), with_gaps(random, 0)]),
        Trap::new("puzzles that need a guess", (0..40).map(|_| needing_a_guess(random))),
        Trap::new(
            "puzzles that need a guess inside a guess",
            NEEDING_NESTED_GUESSES.map(puzzle_of),
        ),
        Trap::heavy("hard puzzles", hard),
        Trap::heavy("over a thousand puzzles", one_gap_each.into_iter().cycle().take(1100)),
    ]
}

fn one_gap(cell: usize, random: &mut Random) -> Entry {
    let mut cells = fill::solved(random);
    cells[cell] = 0;
    entry_of(cells)
}

/// A dot comes before the digits in ASCII, so it gives 0.
fn puzzle_of(line: &[u8; 81]) -> Entry {
    entry_of(from_fn(|cell| line[cell].saturating_sub(b'0')))
}
