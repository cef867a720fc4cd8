//! A matrix of equilibrium, as the practice tools see it.

mod explain;
mod families;

use std::iter::successors;
use std::ops::Range;

use crate::portable::equilibrium::{Matrix, read_matrix};
use crate::portable::error::Error;
use crate::portable::scanner::Scanner;
use crate::practice::{Case, Family, Look};

impl Matrix {
    fn from_fn(size: usize, mut value_at: impl FnMut(usize, usize) -> i64) -> Self {
        Matrix { size, values: (0..size * size).map(|i| value_at(i / size, i % size)).collect() }
    }

    /// Of each row, and of each column.
    fn sums(&self) -> (Vec<i128>, Vec<i128>) {
        let (mut rows, mut columns) = (vec![0; self.size], vec![0; self.size]);
        self.add_up(&mut rows, &mut columns);
        (rows, columns)
    }

    /// Without `len` rows from `row`, and as many columns from `column`.
    fn cut(&self, row: usize, column: usize, len: usize) -> Self {
        let past = |index: usize, gap: usize| if index < gap { index } else { index + len };
        Self::from_fn(self.size - len, |i, j| {
            self.values[past(i, row) * self.size + past(j, column)]
        })
    }

    /// None if that changes nothing.
    fn mapped(&self, cells: Range<usize>, change: fn(i64) -> i64) -> Option<Self> {
        self.values[cells.clone()].iter().any(|&value| change(value) != value).then(|| {
            let mut matrix = self.clone();
            matrix.values[cells].iter_mut().for_each(|value| *value = change(*value));
            matrix
        })
    }
}

/// Stretches of 0..len: all of it, halves, quarters, and so on down to single items.
fn stretches(len: usize) -> impl Iterator<Item = Range<usize>> {
    let lens = successors((len > 0).then_some(len), |&len| (len > 1).then_some(len.div_ceil(2)));
    lens.flat_map(move |step| (0..len).step_by(step).map(move |at| at..len.min(at + step)))
}

impl Case for Matrix {
    const NOUN: [&str; 2] = ["matrix", "matrices"];
    const PUBLIC: &[&str] = &[
        include_str!("../../../samples/equilibrium/sample-1.inp"),
        include_str!("../../../samples/equilibrium/sample-2.inp"),
    ];
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn read_each(
        input: &mut Scanner,
        mut visit: impl FnMut(&Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut matrix, mut number) = (Matrix::default(), 1);
        while read_matrix(input, number, &mut matrix)? {
            visit(&matrix)?;
            number += 1;
        }
        Ok(())
    }

    fn layout(&self, is_first: bool) -> String {
        let mut text = format!("{}{}\n", if is_first { "" } else { "\n" }, self.size);
        for row in self.rows() {
            text += &row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
            text.push('\n');
        }
        text
    }

    fn explain(&self, number: u64, look: Look) -> String {
        explain::explain(self, number, look)
    }

    /// Fewer rows and columns, values nearer to 0, or fewer minus signs.
    fn simpler(&self) -> impl Iterator<Item = Self> {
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
}
