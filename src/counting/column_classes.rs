//! The classes of bands, when only the digits of each column are kept.
//!
//! Such a band is three partitions. Relabel it so that box 1 has the first partition, and it is
//! one of 280 x 280 pairs. Two pairs are in the same class if relabelling and reordering the
//! boxes turns one into the other. Then they have as many *fillings*, the ways to order the
//! digits within the columns so that no row repeats one, and as many completions.

use std::array::from_fn;

use super::columns::{
    Columns, Digits, PARTITIONS, Partitions, Relabelling, deals, is_apart, remainder,
};
use super::permutation;

/// Every relabelling that keeps 012 345 678 is a product of these.
const KEEP_FIRST_PARTITION: [Relabelling; 3] = [
    Relabelling([1, 0, 2, 3, 4, 5, 6, 7, 8]),
    Relabelling([3, 4, 5, 0, 1, 2, 6, 7, 8]),
    Relabelling([3, 4, 5, 6, 7, 8, 1, 2, 0]),
];

/// Stands in the table for a pair that has no class yet.
const UNSEEN: u8 = u8::MAX;

pub struct ColumnClass {
    /// The partitions of boxes 2 and 3 in one member.
    pub member: [usize; 2],
    pub fillings: u16,
    /// How many of the 280 x 280 pairs it has.
    pairs: usize,
}

impl ColumnClass {
    /// How many bands it has with 123/456/789 in box 1. Boxes 2 and 3 can order their columns in
    /// 6 x 6 ways, and one filling in 6 x 6 x 6 has box 1 right.
    pub fn bands(&self) -> u64 {
        self.pairs as u64 * u64::from(self.fillings) / 6
    }
}

pub struct ColumnClasses {
    pub partitions: Partitions,
    pub all: Vec<ColumnClass>,
    /// The class of each pair.
    pub table: Vec<[u8; PARTITIONS]>,
}

impl ColumnClasses {
    /// Starts a class at each pair that has none yet, and floods it outwards.
    pub fn new() -> Self {
        let partitions = Partitions::new();
        let deals = deals();
        let steps = KEEP_FIRST_PARTITION.map(|relabelling| partitions.renumbering(relabelling));
        let mut all = Vec::new();
        let mut table = vec![[UNSEEN; PARTITIONS]; PARTITIONS];
        for second in 0..PARTITIONS {
            for third in 0..PARTITIONS {
                if table[second][third] != UNSEEN {
                    continue;
                }
                let boxes = [0, second, third].map(|number| partitions.all[number]);
                let reordered = |order: Vec<usize>| pair(&partitions, from_fn(|i| boxes[order[i]]));
                let starts = permutation::all(3).into_iter().map(reordered).collect();
                let pairs = flood(&mut table, starts, &steps, all.len() as u8);
                let fillings = fillings(boxes, &deals);
                all.push(ColumnClass { member: [second, third], fillings, pairs });
            }
        }
        ColumnClasses { partitions, all, table }
    }

    /// The index in `all` of the class of a band with those columns.
    pub fn class_of(&self, boxes: [Columns; 3]) -> usize {
        let [p, q] = pair(&self.partitions, boxes);
        usize::from(self.table[p][q])
    }
}

/// Gives `class` to each unseen pair that `steps` reach from the `pending` ones, and counts them.
fn flood(
    table: &mut [[u8; PARTITIONS]],
    mut pending: Vec<[usize; 2]>,
    steps: &[[u16; PARTITIONS]],
    class: u8,
) -> usize {
    let mut reached = 0;
    let mut is_new = |&[p, q]: &[usize; 2]| {
        let is_unseen = table[p][q] == UNSEEN;
        table[p][q] = class;
        is_unseen
    };
    pending.retain(&mut is_new);
    while let Some([p, q]) = pending.pop() {
        reached += 1;
        for step in steps {
            let next = [step[p].into(), step[q].into()];
            if is_new(&next) {
                pending.push(next);
            }
        }
    }
    reached
}

/// The partitions of boxes 2 and 3, once the band is relabelled to begin with the first partition.
fn pair(partitions: &Partitions, [first, second, third]: [Columns; 3]) -> [usize; 2] {
    let relabelling = Relabelling::to_first_partition(first);
    [second, third].map(|columns| partitions.number(relabelling.columns(columns)))
}

/// Counts the fillings of a band. Tries the rows of boxes 1 and 2, which leave no choice for
/// box 3. Box 1's rows are taken in one of their 6 orders only.
fn fillings(boxes: [Columns; 3], deals: &[[Digits; 3]]) -> u16 {
    // Three digits that touch all three columns have one in each.
    let fits = |rows: &[Digits; 3], Columns(columns): Columns| {
        rows.iter().all(|row| columns.iter().all(|column| row & column != 0))
    };
    let seconds: Vec<_> = deals.iter().filter(|rows| fits(rows, boxes[1])).copied().collect();
    let mut count = 0;
    for first in deals.iter().filter(|rows| rows.is_sorted() && fits(rows, boxes[0])) {
        let beside = seconds.iter().filter(|second| is_apart(first, second));
        count += beside.filter(|second| fits(&remainder(first, second), boxes[2])).count();
    }
    6 * count as u16
}
