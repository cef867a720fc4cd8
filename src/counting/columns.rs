//! A box, seen only as the set of digits in each of its columns.
//!
//! That is all that the boxes below it can tell about it. If the order of the columns is ignored
//! too, what remains is a *partition* of the nine digits into three triples. There are 280.

use std::array::from_fn;

/// Bit d is set if digit d is in the set.
pub type Digits = u16;
pub const ALL_DIGITS: Digits = 0x1ff;

pub fn digit_set(digits: impl IntoIterator<Item = u8>) -> Digits {
    digits.into_iter().fold(0, |set, digit| set | 1 << digit)
}

/// The three digits of a set of three, from the lowest.
pub fn members(mut triple: Digits) -> [u8; 3] {
    from_fn(|_| {
        let lowest = triple.trailing_zeros() as u8;
        triple &= triple - 1;
        lowest
    })
}

/// Every way to deal the digits into a first, a second and a third triple.
pub fn deals() -> Vec<[Digits; 3]> {
    let triples: Vec<Digits> = (0..ALL_DIGITS).filter(|set| set.count_ones() == 3).collect();
    let mut deals = Vec::new();
    for &first in &triples {
        for &second in triples.iter().filter(|&second| first & second == 0) {
            deals.push([first, second, ALL_DIGITS ^ first ^ second]);
        }
    }
    deals
}

/// Whether two boxes have no digit in common in any of their three lines.
pub fn is_apart(one: &[Digits; 3], other: &[Digits; 3]) -> bool {
    // Side by side in one integer, the three lines are compared at once.
    let packed = |&[a, b, c]: &[Digits; 3]| u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32;
    packed(one) & packed(other) == 0
}

/// What is left for a third box, in each of three lines that two boxes have crossed.
pub fn remainder(one: &[Digits; 3], other: &[Digits; 3]) -> [Digits; 3] {
    from_fn(|line| ALL_DIGITS ^ one[line] ^ other[line])
}

/// The digits in each column of a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Columns(pub [Digits; 3]);

/// The new name of each digit.
#[derive(Clone, Copy)]
pub struct Relabelling(pub [u8; 9]);

impl Relabelling {
    /// Renames `digits` to 0, 1, 2 and so on.
    pub fn to_order(digits: [u8; 9]) -> Self {
        let mut names = [0; 9];
        for (name, digit) in (0..).zip(digits) {
            names[usize::from(digit)] = name;
        }
        Relabelling(names)
    }

    /// Turns `columns` into the first partition, 012 345 678.
    pub fn to_first_partition(columns: Columns) -> Self {
        let digits = columns.0.map(members);
        Self::to_order(from_fn(|place| digits[place / 3][place % 3]))
    }

    pub fn inverse(self) -> Self {
        Self::to_order(self.0)
    }

    pub fn digit(&self, digit: u8) -> u8 {
        self.0[usize::from(digit)]
    }

    pub fn columns(&self, columns: Columns) -> Columns {
        Columns(columns.0.map(|set| digit_set(members(set).map(|digit| self.digit(digit)))))
    }
}

pub const PARTITIONS: usize = 280;

/// The partitions, numbered from 0.
pub struct Partitions {
    pub all: Vec<Columns>,
    /// The number of each partition. Two of its triples settle it: the one with digit 8, less that
    /// digit, is the first index, and the lowest, which has neither 7 nor 8, is the second.
    numbers: Vec<[u16; 128]>,
}

impl Partitions {
    pub fn new() -> Self {
        let mut all: Vec<_> = deals().into_iter().filter(|d| d.is_sorted()).map(Columns).collect();
        all.sort();
        let mut numbers = vec![[0; 128]; 256];
        for (number, Columns([low, _, high])) in (0..).zip(&all) {
            numbers[usize::from(high - 256)][usize::from(*low)] = number;
        }
        Partitions { all, numbers }
    }

    pub fn number(&self, Columns([a, b, c]): Columns) -> usize {
        let low = a.min(b).min(c);
        let high = a.max(b).max(c);
        usize::from(self.numbers[usize::from(high - 256)][usize::from(low)])
    }

    /// The number that each partition has after `relabelling`.
    pub fn renumbering(&self, relabelling: Relabelling) -> [u16; PARTITIONS] {
        from_fn(|number| self.number(relabelling.columns(self.all[number])) as u16)
    }
}
