//! The kinds of grid that tell a right checker from a nearly right one.

use super::Attempt;
use crate::problems::Family;
use crate::random::Random;
use crate::sudoku::fill::solved;
use crate::sudoku::{Cells, Unit};

pub const ALL: &[Family<Attempt>] = &[
    |random| vec![solved(random).into(), solved(random).into()],
    |random| vec![fault_only_in_rows(random).into()],
    |random| vec![fault_only_in_columns(random).into()],
    |random| vec![fault_only_in_boxes(random).into()],
    |random| vec![right_sums(random).into()],
    |random| vec![right_xors(random).into()],
    |random| vec![right_sums_and_xors(random).into()],
    // Valid after invalid, and the reverse.
    |random| vec![one_wrong_cell(random).into(), solved(random).into()],
    |random| vec![solved(random).into(), one_wrong_cell(random).into()],
];

fn is_invalid(cells: &Cells) -> bool {
    Unit::ALL.iter().any(|unit| unit.repeats(cells) != [0; 9])
}

/// The corners of a rectangle inside one box: top left, top right, bottom left, bottom right.
fn rectangle(random: &mut Random) -> [usize; 4] {
    let origin = 27 * random.below(3) + 3 * random.below(3);
    let (rows, columns) = (random.shuffled([0, 9, 18]), random.shuffled([0, 1, 2]));
    [0, 1, 2, 3].map(|corner| origin + rows[corner / 2] + columns[corner % 2])
}

fn fault_only_in_rows(random: &mut Random) -> Cells {
    let (mut cells, [top, _, bottom, _]) = (solved(random), rectangle(random));
    cells.swap(top, bottom);
    cells
}

fn fault_only_in_columns(random: &mut Random) -> Cells {
    let (mut cells, [left, right, _, _]) = (solved(random), rectangle(random));
    cells.swap(left, right);
    cells
}

/// Swapping two whole rows, or columns, leaves a Latin square.
fn fault_only_in_boxes(random: &mut Random) -> Cells {
    let swap_lines = |random: &mut Random| {
        let (mut cells, one, other) = (solved(random), random.below(9), random.below(9));
        let [along, across] = random.shuffled([1, 9]);
        (0..9).for_each(|k| cells.swap(one * across + k * along, other * across + k * along));
        cells
    };
    random.until(swap_lines, is_invalid)
}

fn one_wrong_cell(random: &mut Random) -> Cells {
    let (mut cells, cell) = (solved(random), random.below(81));
    cells[cell] = (cells[cell] + random.below(8) as u8) % 9 + 1;
    cells
}

fn right_sums(random: &mut Random) -> Cells {
    disguised(random, keeps_sums)
}

fn right_xors(random: &mut Random) -> Cells {
    disguised(random, keeps_xors)
}

fn right_sums_and_xors(random: &mut Random) -> Cells {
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
fn disguised(random: &mut Random, goes_unnoticed: fn([u8; 4], [u8; 4]) -> bool) -> Cells {
    loop {
        let solution = solved(random);
        for _ in 0..100 {
            let corners = rectangle(random);
            let (old, step) = (corners.map(|cell| solution[cell]), random.within(1..=7) as u8);
            let [a, b, c, d] = old;
            let added = [a + step, b.saturating_sub(step), c.saturating_sub(step), d + step];
            for new in [added, old.map(|number| number ^ step)] {
                if new.iter().all(|number| (1..=9).contains(number)) && goes_unnoticed(old, new) {
                    let mut cells = solution;
                    (0..4).for_each(|corner| cells[corners[corner]] = new[corner]);
                    return cells;
                }
            }
        }
    }
}
