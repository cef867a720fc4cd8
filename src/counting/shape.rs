//! The sizes of Sudoku, and which counts are within reach for each.

use super::completions::Completions;
use super::two_bands;

/// A grid whose boxes have `rows` rows and `columns` columns. It has `columns` bands and `rows`
/// stacks.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub const CLASSIC: Shape = Shape::new(3, 3);
    pub const ALL: [Shape; 6] = [
        Shape::new(2, 2),
        Shape::new(2, 3),
        Shape::new(2, 4),
        Shape::CLASSIC,
        Shape::new(3, 4),
        Shape::new(4, 4),
    ];

    pub const fn new(rows: usize, columns: usize) -> Self {
        Shape { rows, columns }
    }

    pub fn size(self) -> usize {
        self.rows * self.columns
    }

    /// Which box has the cell. Both are numbered row after row.
    pub fn box_of(self, cell: usize) -> usize {
        let band = cell / self.size() / self.rows;
        let stack = cell % self.size() / self.columns;
        band * self.rows + stack
    }

    /// The number of grids, if there is a method for it.
    pub fn total(self) -> Option<u128> {
        match self {
            Shape::CLASSIC => Some(Completions::new().total()),
            Shape { rows: 2, columns } => Some(two_bands::count(columns).total),
            _ => None,
        }
    }
}
