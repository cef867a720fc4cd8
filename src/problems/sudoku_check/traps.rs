//! The fixed suite: for each kind of slip, a grid that shows it, in every place where it can hide.
//!
//! Most traps fix the few cells of a fault, finish a valid grid around them, and then apply it.

use std::array::from_fn;

use crate::problems::Trap;
use crate::random::Random;
use crate::sudoku::{FlatGrid, entry_of, fill};
use crate::text::grids::Entry;

/// One cell of a fault: its row and column, and its number before and after.
#[derive(Clone, Copy)]
struct Change([usize; 2], u8, u8);

type Fault = Vec<Change>;

const DIGITS: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PAIRS_OF_THREE: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];

pub fn all() -> Vec<Trap<Entry>> {
    let random = &mut Random::new(0);
    let (wrong, trades) = (wrong_cells(), trades());
    let (swaps, disguised) = (swaps_in_columns(random), disguised_in_rows(&trades));
    let faults = [
        ("one wrong cell", wrong.clone()),
        ("swaps along a row", transposed(&swaps)),
        ("swaps along a column", swaps),
        ("faults only in boxes", latin_squares(random)),
        (
            "faults that arithmetic misses",
            [transposed(&disguised), disguised, disguised_in_boxes(&trades)].concat(),
        ),
    ];
    let mut traps = vec![Trap { is_heavy: false, kind: "no grids", cases: Vec::new() }];
    for (kind, faults) in faults {
        traps.push(Trap {
            is_heavy: false,
            kind,
            cases: faults.iter().map(|it| entry_of(applied(it, random))).collect(),
        });
    }
    traps.push(Trap {
        is_heavy: false,
        kind: "numbers that arithmetic takes for 1 to 9",
        cases: relabelled(random),
    });
    let mixed = |k: usize| entry_of(applied(if k % 3 == 1 { &wrong[k % 81] } else { &[] }, random));
    traps.push(Trap { is_heavy: false, kind: "many grids", cases: (0..300).map(mixed).collect() });
    traps
}

fn applied(fault: &[Change], random: &mut Random) -> FlatGrid {
    let mut cells = [0; 81];
    fault.iter().for_each(|&Change([i, j], old, _)| cells[9 * i + j] = old);
    cells = fill::around(&cells, random);
    fault.iter().for_each(|&Change([i, j], _, new)| cells[9 * i + j] = new);
    cells
}

fn transposed(faults: &[Fault]) -> Vec<Fault> {
    let mirror = |&Change([i, j], old, new): &Change| Change([j, i], old, new);
    faults.iter().map(|fault| fault.iter().map(mirror).collect()).collect()
}

fn two_digits(random: &mut Random) -> [u8; 2] {
    let [a, b, ..] = random.shuffled(DIGITS);
    [a, b]
}

/// Every cell, and every pair of an old and a new number.
fn wrong_cells() -> Vec<Fault> {
    let change =
        |k: u8| Change([k / 9, k % 9].map(usize::from), k % 9 + 1, (k + k / 9 % 8 + 1) % 9 + 1);
    (0..81).map(|k| vec![change(k)]).collect()
}

/// Two cells of a column trade numbers. Inside a box, that spoils only their rows.
fn swap([top, bottom]: [usize; 2], column: usize, [a, b]: [u8; 2]) -> Fault {
    vec![Change([top, column], a, b), Change([bottom, column], b, a)]
}

fn swaps_in_columns(random: &mut Random) -> Vec<Fault> {
    let mut faults = Vec::new();
    for [first, second] in (0..9).flat_map(|second| (0..second).map(move |first| [first, second])) {
        faults.extend((0..9).map(|column| swap([first, second], column, two_digits(random))));
        // For checks that compare cells in pairs: both rows repeat in just these two columns.
        if first / 3 != second / 3 {
            let [a, b] = two_digits(random);
            let partners = vec![Change([0, second], b, b), Change([1, second], a, a)];
            faults.push([swap([0, 1], first, [a, b]), partners].concat());
        }
    }
    faults
}

/// Swaps a and b round a ring of cells, two to a row and two to a column, so that every line stays
/// right. The ring visits those bands and stacks, and has the same `place` in each of its boxes.
fn ring(bands: &[usize], stacks: &[usize], place: usize, [a, b]: [u8; 2]) -> Fault {
    let at =
        |i: usize, j: usize| [3 * bands[i] + place / 3, 3 * stacks[j % stacks.len()] + place % 3];
    (0..bands.len()).flat_map(|k| [Change(at(k, k), a, b), Change(at(k, k + 1), b, a)]).collect()
}

fn rectangles_of_boxes() -> impl Iterator<Item = [[usize; 2]; 2]> {
    (0..9).map(|k| [PAIRS_OF_THREE[k / 3], PAIRS_OF_THREE[k % 3]])
}

/// Unchecked boxes can hide a fault only if they hold a ring: 9 of four boxes, and 6 of six.
fn latin_squares(random: &mut Random) -> Vec<Fault> {
    let mut faults = Vec::new();
    for place in 0..9 {
        for [bands, stacks] in rectangles_of_boxes() {
            faults.push(ring(&bands, &stacks, place, two_digits(random)));
        }
        for stacks in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
            faults.push(ring(&[0, 1, 2], &stacks, place, two_digits(random)));
        }
    }
    faults
}

/// What people compute in place of a set: the sum, product, XOR, sum of squares, and extremes.
fn measures(numbers: &[u8]) -> [u32; 5] {
    let each = || numbers.iter().map(|&number| u32::from(number));
    let extremes = 10 * each().min().unwrap_or(0) + each().max().unwrap_or(0);
    [
        each().sum(),
        each().product(),
        each().fold(0, |a, b| a ^ b),
        each().map(|n| n * n).sum(),
        extremes,
    ]
}

/// For each mix of measures, the first pair of lists that it cannot tell apart, if there is one.
fn look_alikes(pairs: impl Iterator<Item = [Vec<u8>; 2]>) -> Vec<[Vec<u8>; 2]> {
    let (mut found, mut is_fooled) = (Vec::new(), [false; 32]);
    for pair in pairs {
        let [one, other] = pair.each_ref().map(|numbers| measures(numbers));
        let same: usize = (0..5).filter(|&k| one[k] == other[k]).map(|k| 1 << k).sum();
        if same != 0 && !is_fooled[same] {
            (0..32).filter(|mix| mix & !same == 0).for_each(|mix| is_fooled[mix] = true);
            found.push(pair);
        }
    }
    found
}

/// The lists of `len` digits in order, with repeats.
fn multisets(len: usize) -> Vec<Vec<u8>> {
    let longer = |start: Vec<u8>| {
        (*start.last().unwrap_or(&1)..=9).map(move |digit| [&start[..], &[digit]].concat())
    };
    (0..len).fold(vec![Vec::new()], |lists, _| lists.into_iter().flat_map(longer).collect())
}

/// Every row, column and box holds the same wrong nine numbers.
fn relabelled(random: &mut Random) -> Vec<Entry> {
    let wrong = multisets(9).into_iter().filter(|numbers| *numbers != DIGITS);
    let relabel = |[names, _]: [Vec<u8>; 2]| {
        entry_of(fill::solved(random).map(|n| names[usize::from(n) - 1]))
    };
    look_alikes(wrong.map(|numbers| [numbers, DIGITS.into()])).into_iter().map(relabel).collect()
}

/// Two or three digits, paired with others that a unit could take in their place unnoticed.
type Trade = Vec<[u8; 2]>;

fn trades() -> Vec<Trade> {
    let lists = [multisets(2), multisets(3)].concat();
    let pairs = lists.iter().flat_map(|one| lists.iter().map(move |other| [one, other]));
    let all_differ = |[one, other]: &[&Vec<u8>; 2]| {
        let set = one.iter().chain(*other).fold(0_u16, |set, digit| set | 1 << digit);
        one.len() == other.len() && set.count_ones() as usize == 2 * one.len()
    };
    let zip = |[one, other]: [Vec<u8>; 2]| one.into_iter().zip(other).map(Into::into).collect();
    look_alikes(pairs.filter(all_differ).map(|pair| pair.map(Vec::clone)))
        .into_iter()
        .map(zip)
        .collect()
}

/// For every pair of rows in every band.
fn disguised_in_rows(trades: &[Trade]) -> Vec<Fault> {
    let rows: [[usize; 2]; 9] = from_fn(|k| PAIRS_OF_THREE[k % 3].map(|row| k / 3 * 3 + row));
    let fault = |trade: &[[u8; 2]], rows| {
        (0..).zip(trade).flat_map(|(column, &digits)| swap(rows, column, digits)).collect()
    };
    trades.iter().flat_map(|trade| rows.map(|rows| fault(trade, rows))).collect()
}

/// For every rectangle of boxes.
fn disguised_in_boxes(trades: &[Trade]) -> Vec<Fault> {
    let fault = |trade: &[[u8; 2]], [bands, stacks]: [[usize; 2]; 2]| {
        (0..).zip(trade).flat_map(|(k, &digits)| ring(&bands, &stacks, 4 * k, digits)).collect()
    };
    trades.iter().flat_map(|trade| rectangles_of_boxes().map(|boxes| fault(trade, boxes))).collect()
}
