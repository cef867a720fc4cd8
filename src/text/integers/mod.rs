//! Input made of integers: square matrices, each after its size, up to the end of the input.
//!
//! [`parse`] finds the next lines of integers, most of them through the fast path in [`batch`].
//! [`matrices`] gathers their values into matrices, however they are spaced.

mod batch;
mod matrices;
mod parse;
#[cfg(test)]
mod tests;

use super::Format;

pub const MATRICES: Format<Matrix> = Format {
    read: matrices::read,
    help: "\
Separate the values with spaces or semicolons, and not with commas. They may
have up to 64 bits. Titles such as \"Matrix 1\" and comments after # are skipped
between matrices. If a row is too short or too long, you get a warning.
The page src/text/README.md in graella's source has every accepted form.",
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

/// Compares only the rows in use, and not the spare ones in `storage`.
#[cfg(test)]
impl PartialEq for Matrix {
    fn eq(&self, other: &Self) -> bool {
        self.rows() == other.rows()
    }
}
