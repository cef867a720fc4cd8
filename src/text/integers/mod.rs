//! Input made of integers: square matrices, each after its size, up to the end of the input.
//!
//! [`parse`] finds the next line of integers, with [`batch`] as its fast path, and [`matrices`]
//! gathers them, with [`small`] as its own.

mod batch;
mod matrices;
mod parse;
mod small;
#[cfg(test)]
mod tests;

use super::Format;

pub const MATRICES: Format<Matrix> = Format {
    read: matrices::read,
    help: "\
Integers have up to 64 bits, and may be written +5, 007 or with U+2212 as the
minus. Spaces or semicolons separate them; a comma could be a decimal mark, so
it is an error. Before and between matrices, a line that starts with # or with
two letters is skipped; one with letters and three integers in a row gets a
warning. A matrix should have a row on each line, a value on each line, or one
line. The first line that does not gets a warning, unless it is the only line.",
};

#[derive(Clone, Debug, Default)]
pub struct Matrix {
    size: usize,
    /// The rows. Those past `size` are left from a larger matrix, to be used again.
    storage: Vec<Vec<i64>>,
}

impl Matrix {
    pub fn from_fn(size: usize, mut value_at: impl FnMut(usize, usize) -> i64) -> Self {
        let mut storage = Vec::new();
        for i in 0..size {
            storage.push((0..size).map(|j| value_at(i, j)).collect());
        }
        Matrix { size, storage }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> &[Vec<i64>] {
        &self.storage[..self.size]
    }
}

/// The rows that are only kept for later do not count.
#[cfg(test)]
impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        self.rows() == other.rows()
    }
}
