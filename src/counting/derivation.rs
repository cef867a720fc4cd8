//! Felgenhauer and Jarvis's reduction of the top bands to a few classes.
//!
//! Two bands have as many completions if a move of the whole grid turns one into the other, or
//! if they differ only in the order of the digits within columns. This lists the bands, joins
//! them by one kind of move after another, and records how many classes are left each time.

use std::array::from_fn;
use std::collections::{BTreeSet, HashMap};

use super::band::Band;
use super::column_classes::ColumnClasses;
use super::columns::{Digits, deals, digit_set, is_apart, members, remainder};
use super::completions::Completions;
use super::groups::Groups;
use super::permutation;

pub struct Derivation {
    /// The bands in which box 2's top row copies a row of box 1.
    pub pure: TopRows,
    /// The bands in which it mixes two.
    pub mixed: TopRows,
    pub normal_bands: usize,
    /// How many classes are left after each kind of move.
    pub after_permuting: usize,
    pub after_rectangles: usize,
    pub after_exchanges: usize,
    /// How many of those last classes lie inside one column class.
    pub nested: usize,
    pub classes: Vec<Class>,
    column_classes: ColumnClasses,
}

impl Derivation {
    /// The class of a valid band, and its number from 1.
    pub fn class_of(&self, band: &Band) -> (usize, &Class) {
        let index = self.column_classes.class_of(band.column_sets());
        (1..).zip(&self.classes).find(|(_, class)| class.index == index).expect("all are listed")
    }
}

#[derive(Default)]
pub struct TopRows {
    /// What box 2's top row can hold.
    pub digit_sets: BTreeSet<Digits>,
    pub bands: u64,
}

pub struct Class {
    /// Its place among the column classes.
    index: usize,
    pub first_band: Band,
    pub bands: u64,
    pub completions: u64,
}

pub fn derive() -> Derivation {
    let mut pure = TopRows::default();
    let mut mixed = TopRows::default();
    let normal = normal_bands(&mut pure, &mut mixed);

    let mut joined = JoinedBands::new(&normal);
    let permuted = joined.join(&permutation::identity(normal.len()), permutations);
    // Permuting a band permutes its other moves too, so one band of each class shows them all.
    let after_rectangles = joined.join(&permuted, |band| row_exchanges(band, 2)).len();
    let exchanged = joined.join(&permuted, |band| {
        [column_exchanges(band), row_exchanges(band, 3), row_exchanges(band, 4)].concat()
    });

    let completions = Completions::new();
    let class_of = |band: &Band| completions.classes.class_of(band.column_sets());
    let mut classes = Vec::new();
    let mut seen = BTreeSet::new();
    // The leaders of any groups that reach into two column classes.
    let mut split = BTreeSet::new();
    for (number, band) in normal.iter().enumerate() {
        let class = class_of(band);
        let leader = joined.groups.leader(number);
        if class != class_of(&normal[leader]) {
            split.insert(leader);
        }
        if seen.insert(class) {
            let bands = completions.classes.all[class].bands();
            let completions = completions.of_class(class);
            classes.push(Class { index: class, first_band: *band, bands, completions });
        }
    }
    Derivation {
        pure,
        mixed,
        normal_bands: normal.len(),
        after_permuting: permuted.len(),
        after_rectangles,
        after_exchanges: exchanged.len(),
        nested: exchanged.len() - split.len(),
        classes,
        column_classes: completions.classes,
    }
}

/// Goes through all the bands with box 1 in order, counts each under its kind of top row, and
/// returns the normal ones, sorted.
fn normal_bands(pure: &mut TopRows, mixed: &mut TopRows) -> Vec<Band> {
    let mut normal = Vec::new();
    for rows in deals().into_iter().filter(|rows| is_apart(&FIRST_ROWS, rows)) {
        let kind = if FIRST_ROWS.contains(&rows[0]) { &mut *pure } else { &mut *mixed };
        kind.digit_sets.insert(rows[0]);
        let thirds = boxes_with(remainder(&FIRST_ROWS, &rows));
        for second in boxes_with(rows) {
            let bands = thirds.iter().map(|&third| Band([FIRST_BOX, second, third]));
            kind.bands += bands.len() as u64;
            normal.extend(bands.filter(Band::is_normal));
        }
    }
    normal.sort_by_cached_key(|band| [0, 1, 2].map(|row| band.row(row)));
    normal
}

/// The normal bands, in groups that the moves so far have shown to be alike.
struct JoinedBands<'a> {
    bands: &'a [Band],
    numbers: HashMap<Band, usize>,
    groups: Groups,
}

impl<'a> JoinedBands<'a> {
    fn new(bands: &'a [Band]) -> Self {
        let numbers = bands.iter().copied().zip(0..).collect();
        JoinedBands { bands, numbers, groups: Groups::of_one_each(bands.len()) }
    }

    /// Joins each band of `starts` with those that it `moves` to, and returns the groups' leaders.
    fn join(&mut self, starts: &[usize], moves: fn(Band) -> Vec<Band>) -> Vec<usize> {
        for &start in starts {
            for moved in moves(self.bands[start]) {
                self.groups.join(start, self.numbers[&moved.normalised()]);
            }
        }
        self.groups.leaders()
    }
}

/// The box 123/456/789, as its columns and as the digits of its rows.
const FIRST_BOX: [[u8; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];
const FIRST_ROWS: [Digits; 3] = [0b111, 0b111 << 3, 0b111 << 6];

/// The columns of every box whose rows hold those digits.
fn boxes_with(rows: [Digits; 3]) -> Vec<[[u8; 3]; 3]> {
    let rows = rows.map(members);
    let orders = permutation::all(3);
    let arranged = |choice: usize| {
        let order = [choice % 6, choice / 6 % 6, choice / 36].map(|index| &orders[index]);
        from_fn(|column| from_fn(|row| rows[row][order[row][column]]))
    };
    (0..6 * 6 * 6).map(arranged).collect()
}

/// Swaps the first row, box 1's first column, or the first box with another. Repeating these
/// reaches every order.
fn permutations(band: Band) -> Vec<Band> {
    let swaps = |other: usize| {
        let mut rows = band;
        let mut columns = band;
        let mut boxes = band;
        for column in rows.columns_mut() {
            column.swap(0, other);
        }
        columns.0[0].swap(0, other);
        boxes.0.swap(0, other);
        [rows, columns, boxes]
    };
    [swaps(1), swaps(2)].concat()
}

/// Swaps two rows over `width` columns in which they hold the same digits.
fn row_exchanges(band: Band, width: u32) -> Vec<Band> {
    let mut moved = Vec::new();
    for chosen in (0..1_u32 << 9).filter(|set| set.count_ones() == width) {
        let columns = || (0..9).filter(move |column| chosen >> column & 1 == 1);
        let held = [0, 1, 2].map(|row| digit_set(columns().map(|column| band.row(row)[column])));
        for (one, other) in [(0, 1), (0, 2), (1, 2)] {
            if held[one] == held[other] {
                let mut band = band;
                for column in columns() {
                    band.columns_mut()[column].swap(one, other);
                }
                moved.push(band);
            }
        }
    }
    moved
}

/// Swaps two columns that hold the same digits.
fn column_exchanges(band: Band) -> Vec<Band> {
    let mut moved = Vec::new();
    for one in 0..9 {
        for other in 0..one {
            let mut swapped = band;
            let columns = swapped.columns_mut();
            columns.swap(one, other);
            if digit_set(columns[one]) == digit_set(columns[other]) {
                moved.push(swapped);
            }
        }
    }
    moved
}
