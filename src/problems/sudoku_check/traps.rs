//! The fixed suite: for each kind of slip, a grid that shows it, in every place where it can hide.
//!
//! Most traps fix the few cells of some damage, finish a valid grid around them, and then do it.

use super::arithmetic::{self, Trade};
use crate::problems::Trap;
use crate::random::Random;
use crate::sudoku::{entry_of, fill};
use crate::text::grids::Entry;

/// A cell of a valid grid, and the number that takes the place of its own.
#[derive(Clone, Copy)]
struct Change {
    row: usize,
    column: usize,
    old: u8,
    new: u8,
}

/// The changes that spoil one grid.
type Damage = Vec<Change>;

const DIGITS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PAIRS_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn all() -> Vec<Trap<Entry>> {
    let random = &mut Random::new(0);
    let wrong_cells = wrong_cells();
    let swaps = swaps_in_columns(random);
    let trades = arithmetic::trades();
    let disguised = [and_transposed(trades_in_rows(&trades)), trades_in_boxes(&trades)].concat();
    let triples = [and_transposed(triples_in_rows(random)), triples_in_boxes(random)].concat();
    let mut traps = vec![Trap::empty("no grids")];
    for (kind, damages) in [
        ("one wrong cell", wrong_cells.clone()),
        ("swaps along a row", transposed(&swaps)),
        ("swaps along a column", swaps),
        ("faults only in boxes", latin_squares(random)),
        ("pairs that share only a box", pairs_in_boxes(random)),
        ("repeats that are only triples", triples),
        ("faults that arithmetic misses", disguised),
    ] {
        traps.push(with_a_right_grid(kind, damages.iter().map(|damage| damaged(damage, random))));
    }
    traps.push(with_a_right_grid("numbers that arithmetic takes for 1 to 9", relabelled(random)));
    let mixed = |k: usize| damaged(if k % 3 == 1 { &wrong_cells[k % 81] } else { &[] }, random);
    let many: Vec<Entry> = (0..300).map(mixed).collect();
    traps.push(Trap::new("many grids", many.clone()));
    traps.push(Trap::heavy("over a thousand grids", many.into_iter().cycle().take(1100)));
    traps
}

/// Without a right grid, a program that always prints `no` would pass the test and earn its marks.
/// The right grid comes last, so that it cannot hide a mistake on the wrong ones.
fn with_a_right_grid(kind: &'static str, wrong: impl IntoIterator<Item = Entry>) -> Trap<Entry> {
    let right = entry_of(fill::solved(&mut Random::new(0)));
    Trap::new(kind, wrong.into_iter().chain([right]))
}

fn damaged(damage: &[Change], random: &mut Random) -> Entry {
    let mut cells = [0; 81];
    for change in damage {
        cells[9 * change.row + change.column] = change.old;
    }
    cells = fill::around(&cells, random);
    for change in damage {
        cells[9 * change.row + change.column] = change.new;
    }
    entry_of(cells)
}

fn transposed(damages: &[Damage]) -> Vec<Damage> {
    let mirror = |change: &Change| Change { row: change.column, column: change.row, ..*change };
    damages.iter().map(|damage| damage.iter().map(mirror).collect()).collect()
}

fn and_transposed(damages: Vec<Damage>) -> Vec<Damage> {
    [transposed(&damages), damages].concat()
}

fn two_digits(random: &mut Random) -> [u8; 2] {
    let [a, b, ..] = random.shuffled(DIGITS);
    [a, b]
}

/// Every cell is wrong in some grid, and so is every number in the place of every other.
fn wrong_cells() -> Vec<Damage> {
    let wrong = |cell: usize| {
        let row = cell / 9;
        let column = cell % 9;
        let new = DIGITS[(column + 1 + row % 8) % 9];
        vec![Change { row, column, old: DIGITS[column], new }]
    };
    (0..81).map(wrong).collect()
}

/// Two cells of a column trade numbers. Inside a box, that spoils only their rows.
fn swap([top, bottom]: [usize; 2], column: usize, [a, b]: [u8; 2]) -> Damage {
    vec![
        Change { row: top, column, old: a, new: b },
        Change { row: bottom, column, old: b, new: a },
    ]
}

fn swaps_in_columns(random: &mut Random) -> Vec<Damage> {
    let mut damages = Vec::new();
    for second in 0..9 {
        for first in 0..second {
            damages.extend((0..9).map(|column| swap([first, second], column, two_digits(random))));
            damages.push(clashes_at([first, second], two_digits(random)));
        }
    }
    damages
}

/// For checks that compare cells in pairs: any row or box that repeats does so at just these two
/// places. Two rows have `a b` and `b a` there, and then trade their first numbers.
fn clashes_at([first, second]: [usize; 2], [a, b]: [u8; 2]) -> Damage {
    // Two places in one stack share a box too. In these rows, they are the same places of the box.
    let stack = first / 3;
    let rows = if stack == second / 3 { [stack, stack + 3] } else { [0, 1] };
    let mut damage = swap(rows, first, [a, b]);
    damage.push(Change { row: rows[0], column: second, old: b, new: b });
    damage.push(Change { row: rows[1], column: second, old: a, new: a });
    damage
}

/// Swaps a and b round a ring of cells, two to a row and two to a column, so that every line stays
/// right. The ring visits those bands and stacks, and has the same `place` in each of its boxes.
fn ring(bands: &[usize], stacks: &[usize], place: usize, [a, b]: [u8; 2]) -> Damage {
    let mut damage = Vec::new();
    for (k, band) in bands.iter().enumerate() {
        let row = 3 * band + place / 3;
        let column = |k: usize| 3 * stacks[k % stacks.len()] + place % 3;
        damage.push(Change { row, column: column(k), old: a, new: b });
        damage.push(Change { row, column: column(k + 1), old: b, new: a });
    }
    damage
}

/// The two bands and the two stacks of each rectangle of boxes.
fn rectangles_of_boxes() -> impl Iterator<Item = ([usize; 2], [usize; 2])> {
    (0..9).map(|k| (PAIRS_OF_THREE[k / 3], PAIRS_OF_THREE[k % 3]))
}

/// Unchecked boxes can hide a fault only if they hold a ring: 9 of four boxes, and 6 of six.
fn latin_squares(random: &mut Random) -> Vec<Damage> {
    let mut damages = Vec::new();
    for place in 0..9 {
        for (bands, stacks) in rectangles_of_boxes() {
            damages.push(ring(&bands, &stacks, place, two_digits(random)));
        }
        for stacks in ORDERS_OF_THREE {
            damages.push(ring(&[0, 1, 2], &stacks, place, two_digits(random)));
        }
    }
    damages
}

/// For each two places of a box that share no line, Latin squares in which they clash.
///
/// Each has four clashes, the fewest that there can be: a number that is twice in one box is
/// missing from two, which repeat others, and is twice in a fourth. All four are at those same
/// places in their boxes, so a check that overlooks the pair in every box overlooks them all.
fn pairs_in_boxes(random: &mut Random) -> Vec<Damage> {
    let mut damages = Vec::new();
    for one in 0..9 {
        for other in (0..one).filter(|other| other / 3 != one / 3 && other % 3 != one % 3) {
            for (bands, stacks) in rectangles_of_boxes() {
                let mut damage = ring(&bands, &stacks, one, two_digits(random));
                let partner = |change: &Change| Change {
                    row: change.row / 3 * 3 + other / 3,
                    column: change.column / 3 * 3 + other % 3,
                    old: change.new,
                    new: change.new,
                };
                damage.extend(Vec::from_iter(damage.iter().map(partner)));
                damages.push(damage);
            }
        }
    }
    damages
}

/// Three numbers share a column in each box of a band, and are sorted so that each row has one of
/// them three times. The columns and the boxes stay right.
fn triples_in_rows(random: &mut Random) -> Vec<Damage> {
    let mut damages = Vec::new();
    for band in 0..3 {
        for place in 0..3 {
            let digits = random.shuffled(DIGITS);
            let change = |i: usize, stack: usize| Change {
                row: 3 * band + i,
                column: 3 * stack + place,
                old: digits[(i + stack) % 3],
                new: digits[i],
            };
            damages.push((0..9).map(|k| change(k / 3, k % 3)).collect());
        }
    }
    damages
}

/// Three numbers lie along a diagonal of every box, and are sorted so that each box has one of
/// them three times. The rows and the columns stay right.
fn triples_in_boxes(random: &mut Random) -> Vec<Damage> {
    let mut damages = Vec::new();
    for diagonal in ORDERS_OF_THREE {
        let digits = random.shuffled(DIGITS);
        let change = |row: usize, stack: usize| Change {
            row,
            column: 3 * stack + diagonal[row % 3],
            old: digits[(row / 3 + stack + row) % 3],
            new: digits[(row / 3 + stack) % 3],
        };
        damages.push((0..27).map(|k| change(k / 3, k % 3)).collect());
    }
    damages
}

/// Each trade, between every two rows of every band.
fn trades_in_rows(trades: &[Trade]) -> Vec<Damage> {
    let mut damages = Vec::new();
    for trade in trades {
        for k in 0..9 {
            let rows = PAIRS_OF_THREE[k % 3].map(|row| k / 3 * 3 + row);
            let swaps =
                trade.iter().enumerate().map(|(column, &digits)| swap(rows, column, digits));
            damages.push(swaps.flatten().collect());
        }
    }
    damages
}

/// Each trade, round every rectangle of boxes. Its rings lie along the boxes' main diagonals.
fn trades_in_boxes(trades: &[Trade]) -> Vec<Damage> {
    let mut damages = Vec::new();
    for trade in trades {
        for (bands, stacks) in rectangles_of_boxes() {
            let rings = trade.iter().zip([0, 4, 8]);
            damages
                .push(rings.flat_map(|(&digits, at)| ring(&bands, &stacks, at, digits)).collect());
        }
    }
    damages
}

/// Grids in which every row, column and box holds the same wrong nine numbers.
fn relabelled(random: &mut Random) -> Vec<Entry> {
    let relabel =
        |names: Vec<u8>| entry_of(fill::solved(random).map(|n| names[usize::from(n) - 1]));
    arithmetic::false_units().into_iter().map(relabel).collect()
}
