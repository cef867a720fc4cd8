//! Counts the grids that begin with a band, without listing any (Stertenbrink, Pettersen and
//! Russell).
//!
//! Under a box of the top band, the middle box can take its column sets in 56 ways, and the
//! bottom box gets what is left. Once all three stacks have chosen, the middle and bottom bands
//! no longer affect each other: each can be any filling of its column sets. So the completions
//! are a sum, over 56 x 56 x 56 choices, of two numbers from the table of classes multiplied.
//! Swapping the two bands pairs the choices off, which halves the work.

use std::array::from_fn;
use std::cell::OnceCell;

use super::band::Band;
use super::column_classes::ColumnClasses;
use super::columns::{Columns, PARTITIONS, Relabelling, deals, is_apart, remainder};
use super::permutation::factorial;

pub struct Completions {
    pub classes: ColumnClasses,
    /// The fillings of each pair of partitions.
    fillings: Vec<[u16; PARTITIONS]>,
    /// For each of the 28 choices in stack 1: how the partitions are renumbered when the middle
    /// band, and the bottom band, is relabelled to begin with the first partition.
    renumberings: Vec<[[u16; PARTITIONS]; 2]>,
    /// The choices under 012 345 678: the middle box's columns, and the bottom box's.
    choices: Vec<[Columns; 2]>,
    /// The completions of each class, counted when they are first asked for.
    by_class: Vec<OnceCell<u64>>,
}

impl Completions {
    pub fn new() -> Self {
        let classes = ColumnClasses::new();
        let fillings_of = |class: u8| classes.all[usize::from(class)].fillings;
        let fillings = classes.table.iter().map(|row| row.map(fillings_of)).collect();
        let Columns(top) = classes.partitions.all[0];
        let middles = deals().into_iter().filter(|middle| is_apart(&top, middle));
        let choices: Vec<_> = middles.map(|m| [m, remainder(&top, &m)].map(Columns)).collect();
        let renumber =
            |first| classes.partitions.renumbering(Relabelling::to_first_partition(first));
        let half = choices.iter().filter(|[middle, bottom]| middle < bottom);
        let renumberings = half.map(|choice| choice.map(renumber)).collect();
        let by_class = vec![OnceCell::new(); classes.all.len()];
        Completions { classes, fillings, renumberings, choices, by_class }
    }

    /// The number of 9x9 grids.
    pub fn total(&self) -> u128 {
        let classes = self.classes.all.iter().enumerate();
        let each = classes.map(|(index, class)| class.bands() * self.of_class(index));
        u128::from(each.sum::<u64>()) * factorial(9)
    }

    /// The number of grids that begin with the band, which is 0 if it breaks a rule.
    pub fn of_band(&self, band: &Band) -> u64 {
        if band.is_valid() { self.of_class(self.classes.class_of(band.column_sets())) } else { 0 }
    }

    pub fn of_class(&self, class: usize) -> u64 {
        *self.by_class[class].get_or_init(|| self.count(self.classes.all[class].member))
    }

    /// The completions of a band whose boxes 2 and 3 have those partitions.
    fn count(&self, top: [usize; 2]) -> u64 {
        let under_second = self.choices_under(top[0]);
        let under_third = self.choices_under(top[1]);
        let mut sum = 0;
        for [middle, bottom] in &self.renumberings {
            let renumber = |&[m, b]: &[usize; 2]| [middle[m], bottom[b]].map(usize::from);
            let seconds: Vec<_> = under_second.iter().map(renumber).collect();
            let thirds: Vec<_> = under_third.iter().map(renumber).collect();
            // Four choices of stack 2 at a time share the work of indexing.
            for four in seconds.chunks_exact(4) {
                let rows: [_; 4] = from_fn(|k| four[k].map(|partition| &self.fillings[partition]));
                for &[m, b] in &thirds {
                    let products = rows.map(|row| u64::from(row[0][m]) * u64::from(row[1][b]));
                    sum += products.iter().sum::<u64>();
                }
            }
        }
        2 * sum
    }

    /// The partitions of the middle and bottom boxes, for each choice under `top`.
    fn choices_under(&self, top: usize) -> Vec<[usize; 2]> {
        let partitions = &self.classes.partitions;
        let from_first = Relabelling::to_first_partition(partitions.all[top]).inverse();
        let number = |columns| partitions.number(from_first.columns(columns));
        self.choices.iter().map(|choice| choice.map(number)).collect()
    }
}
