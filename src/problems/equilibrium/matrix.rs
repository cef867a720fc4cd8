//! A case of the problem: the memory that it takes, and how it can be made simpler.

use std::iter::successors;
use std::ops::Range;

use super::solution::{Parella, sums};
use crate::text::has_room;

#[derive(Default)]
pub struct Matrix {
    pub size: usize,
    /// The rows. Those past `size` are left from a larger matrix, to be used again.
    pub storage: Vec<Vec<i64>>,
}

impl Matrix {
    pub fn from_fn(size: usize, mut value_at: impl FnMut(usize, usize) -> i64) -> Self {
        Matrix {
            size,
            storage: (0..size).map(|i| (0..size).map(|j| value_at(i, j)).collect()).collect(),
        }
    }

    pub fn rows(&self) -> &[Vec<i64>] {
        &self.storage[..self.size]
    }

    /// `punts_equilibri` would abort if its memory were refused, so a large matrix asks first.
    pub fn has_room_for_points(&self) -> bool {
        const FOR_SUMS: usize = 1 << 20;
        let fit =
            |points: usize| has_room(FOR_SUMS + points.next_power_of_two() * size_of::<Parella>());
        let count = || {
            let sums = sums(self.rows());
            sums.iter().map(|i| sums.iter().filter(|j| i.row == j.column).count()).sum()
        };
        self.size < 32 || fit(self.size * self.size) || (fit(0) && fit(count()))
    }

    /// Fewer rows and columns, values nearer to 0, or fewer minus signs.
    pub fn simpler(&self) -> impl Iterator<Item = Self> {
        const CHANGES: [fn(i64) -> i64; 4] =
            [|_| 0, i64::signum, |value| value / 2, i64::saturating_abs];
        let size = self.size;
        let alike = stretches(size).map(|lines| self.cut(lines.start, lines.start, lines.len()));
        let off_diagonal = (0..size * size).filter(move |cell| cell / size != cell % size);
        let crossed = off_diagonal.map(move |cell| self.cut(cell / size, cell % size, 1));
        let tamed = stretches(size * size).flat_map(move |cells| {
            CHANGES.into_iter().filter_map(move |change| self.mapped(cells.clone(), change))
        });
        alike.chain(tamed).chain(crossed)
    }

    /// Without `len` rows from `row`, and as many columns from `column`.
    fn cut(&self, row: usize, column: usize, len: usize) -> Self {
        let past = |index: usize, gap: usize| if index < gap { index } else { index + len };
        Self::from_fn(self.size - len, |i, j| self.storage[past(i, row)][past(j, column)])
    }

    /// None if that changes nothing.
    fn mapped(&self, cells: Range<usize>, change: fn(i64) -> i64) -> Option<Self> {
        let (size, rows) = (self.size, self.rows());
        let mut values = cells.clone().map(|cell| rows[cell / size][cell % size]);
        let new = |i: usize, j: usize| {
            if cells.contains(&(i * size + j)) { change(rows[i][j]) } else { rows[i][j] }
        };
        values.any(|value| change(value) != value).then(|| Self::from_fn(size, new))
    }
}

/// Stretches of 0..len: all of it, halves, quarters, and so on down to single items.
fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> {
    let lens = successors((len > 0).then_some(len), |&len| (len > 1).then_some(len.div_ceil(2)));
    lens.flat_map(move |step| (0..len).step_by(step).map(move |at| at..len.min(at + step)))
}
