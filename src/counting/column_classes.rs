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
        const UNSEEN: u8 = u8::MAX;
        let (partitions, deals) = (Partitions::new(), deals());
        let steps = KEEP_FIRST_PARTITION.map(|relabelling| partitions.renumbering(relabelling));
        let (mut all, mut table) = (Vec::new(), vec![[UNSEEN; PARTITIONS]; PARTITIONS]);
        for member in (0..PARTITIONS).flat_map(|p| (0..PARTITIONS).map(move |q| [p, q])) {
            if table[member[0]][member[1]] != UNSEEN {
                continue;
            }
            let boxes = [0, member[0], member[1]].map(|number| partitions.all[number]);
            let mut reached = Vec::new();
            let mut reach = |[p, q]: [usize; 2], reached: &mut Vec<[u16; 2]>| {
                if table[p][q] == UNSEEN {
                    table[p][q] = all.len() as u8;
                    reached.push([p as u16, q as u16]);
                }
            };
            for order in permutation::all(3) {
                reach(pair(&partitions, from_fn(|i| boxes[order[i]])), &mut reached);
            }
            let mut pairs = 0;
            while let Some(known) = reached.get(pairs).map(|pair| pair.map(usize::from)) {
                steps.iter().for_each(|step| reach(known.map(|p| step[p].into()), &mut reached));
                pairs += 1;
            }
            all.push(ColumnClass { member, fillings: fillings(boxes, &deals), pairs });
        }
        ColumnClasses { partitions, all, table }
    }

    /// The index in `all` of the class of a band with those columns.
    pub fn class_of(&self, boxes: [Columns; 3]) -> usize {
        let [p, q] = pair(&self.partitions, boxes);
        usize::from(self.table[p][q])
    }
}

fn pair(partitions: &Partitions, [first, second, third]: [Columns; 3]) -> [usize; 2] {
    let relabelling = Relabelling::to_first_partition(first);
    [second, third].map(|columns| partitions.number(relabelling.columns(columns)))
}

/// Tries the rows of boxes 1 and 2, which leave no choice for box 3. Box 1's rows are taken in
/// one of their 6 orders only.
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
