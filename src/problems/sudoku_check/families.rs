//! The kinds of grid that tell a right checker from a nearly right one.

use crate::problems::Family;
use crate::random::Random;
use crate::sudoku::fill::solved;
use crate::sudoku::{FlatGrid, Unit, entry_of};
use crate::text::grids::Entry;

pub const ALL: &[Family<Entry>] = &[
    |random| vec![entry_of(solved(random)), entry_of(solved(random))],
    |random| vec![entry_of(fault_only_in_rows(random))],
    |random| vec![entry_of(fault_only_in_columns(random))],
    |random| vec![entry_of(fault_only_in_boxes(random))],
    |random| vec![entry_of(right_sums(random))],
    |random| vec![entry_of(right_xors(random))],
    |random| vec![entry_of(right_sums_and_xors(random))],
    // Valid after invalid, and the reverse.
    |random| vec![entry_of(one_wrong_cell(random)), entry_of(solved(random))],
    |random| vec![entry_of(solved(random)), entry_of(one_wrong_cell(random))],
];

fn is_invalid(cells: &FlatGrid) -> bool {
    Unit::ALL.iter().any(|unit| unit.repeats(cells) != [0; 9])
}

/// The corners of a rectangle inside one box: top left, top right, bottom left, bottom right.
fn rectangle(random: &mut Random) -> [usize; 4] {
    let origin = 27 * random.below(3) + 3 * random.below(3);
    let rows = random.shuffled([0, 9, 18]);
    let columns = random.shuffled([0, 1, 2]);
    [0, 1, 2, 3].map(|corner| origin + rows[corner / 2] + columns[corner % 2])
}

fn fault_only_in_rows(random: &mut Random) -> FlatGrid {
    let mut cells = solved(random);
    let [top, _, bottom, _] = rectangle(random);
    cells.swap(top, bottom);
    cells
}

fn fault_only_in_columns(random: &mut Random) -> FlatGrid {
    let mut cells = solved(random);
    let [left, right, _, _] = rectangle(random);
    cells.swap(left, right);
    cells
}

/// Swapping two whole rows, or columns, leaves a Latin square.
fn fault_only_in_boxes(random: &mut Random) -> FlatGrid {
    let swap_lines = |random: &mut Random| {
        let mut cells = solved(random);
        let one = random.below(9);
        let other = random.below(9);
        // The steps from cell to cell along the two lines, and from line to line.
        let [along, across] = random.shuffled([1, 9]);
        for k in 0..9 {
            cells.swap(one * across + k * along, other * across + k * along);
        }
        cells
    };
    random.until(swap_lines, is_invalid)
}

fn one_wrong_cell(random: &mut Random) -> FlatGrid {
    let mut cells = solved(random);
    let cell = random.below(81);
    cells[cell] = (cells[cell] + random.below(8) as u8) % 9 + 1;
    cells
}

fn right_sums(random: &mut Random) -> FlatGrid {
    disguised(random, keeps_sums)
}

fn right_xors(random: &mut Random) -> FlatGrid {
    disguised(random, keeps_xors)
}

fn right_sums_and_xors(random: &mut Random) -> FlatGrid {
    disguised(random, |old, new| keeps_sums(old, new) && keeps_xors(old, new))
}

/// The pairs of corners that share a row or a column.
const SIDES: [[usize; 2]; 4] = [[0, 1], [2, 3], [0, 2], [1, 3]];

fn keeps_sums(old: [u8; 4], new: [u8; 4]) -> bool {
    SIDES.iter().all(|&[a, b]| old[a] + old[b] == new[a] + new[b])
}

fn keeps_xors(old: [u8; 4], new: [u8; 4]) -> bool {
    SIDES.iter().all(|&[a, b]| old[a] ^ old[b] == new[a] ^ new[b])
}

/// Changes the corners of a rectangle in a way that `goes_unnoticed`.
fn disguised(random: &mut Random, goes_unnoticed: fn([u8; 4], [u8; 4]) -> bool) -> FlatGrid {
    loop {
        let solution = solved(random);
        for _ in 0..100 {
            let corners = rectangle(random);
            let old = corners.map(|cell| solution[cell]);
            let step = random.within(1..=7) as u8;
            let [a, b, c, d] = old;
            let added = [a + step, b.saturating_sub(step), c.saturating_sub(step), d + step];
            for new in [added, old.map(|number| number ^ step)] {
                if new.iter().all(|number| (1..=9).contains(number)) && goes_unnoticed(old, new) {
                    let mut cells = solution;
                    for (cell, number) in corners.into_iter().zip(new) {
                        cells[cell] = number;
                    }
                    return cells;
                }
            }
        }
    }
}
