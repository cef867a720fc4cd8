//! A band of a 9x9 grid: three rows across three boxes.
//!
//! Renaming the digits of a grid gives another grid. So it is enough to study the bands whose
//! first box reads 123/456/789, and to multiply by 9! at the end. Reordering the columns inside
//! boxes 2 and 3, or swapping those boxes, also keeps the number of ways to finish the grid. A
//! band is *normal* when it is the first of those 72 orders.

use std::array::from_fn;
use std::hash::{Hash, Hasher};

use super::columns::{ALL_DIGITS, Columns, Digits, Relabelling, digit_set};

/// The digits by box, then by column, then by row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Band(pub [[[u8; 3]; 3]; 3]);

/// Hashes all 27 digits in one write. A derived hash would make many small ones, which cost more.
impl Hash for Band {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write(self.0.as_flattened().as_flattened());
    }
}

impl Band {
    pub fn from_cells(digit_at: impl Fn(usize, usize) -> u8) -> Self {
        Band(from_fn(|block| from_fn(|column| from_fn(|row| digit_at(row, 3 * block + column)))))
    }

    pub fn row(&self, row: usize) -> [u8; 9] {
        from_fn(|column| self.0[column / 3][column % 3][row])
    }

    pub fn columns_mut(&mut self) -> &mut [[u8; 3]] {
        self.0.as_flattened_mut()
    }

    /// Which digits each column holds, whatever their order.
    pub fn column_sets(&self) -> [Columns; 3] {
        self.0.map(|block| Columns(block.map(digit_set)))
    }

    /// Whether every row and box holds all nine digits. A cell may be up to 15.
    pub fn is_valid(&self) -> bool {
        let rows: [Digits; 3] = from_fn(|row| digit_set(self.row(row)));
        let boxes = self.column_sets().map(|Columns([a, b, c])| a | b | c);
        rows == [ALL_DIGITS; 3] && boxes == [ALL_DIGITS; 3]
    }

    /// Whether the band is normal, given that its first box is already 123/456/789.
    pub fn is_normal(&self) -> bool {
        let [_, second, third] = self.0.map(|block| block.map(|column| column[0]));
        second.is_sorted() && third.is_sorted() && second < third
    }

    /// The band with its digits renamed so that box 1 reads 123/456/789.
    pub fn relabelled(mut self) -> Self {
        let relabelling = Relabelling::to_order(from_fn(|cell| self.0[0][cell % 3][cell / 3]));
        for digit in self.columns_mut().as_flattened_mut() {
            *digit = relabelling.digit(*digit);
        }
        self
    }

    /// The normal band that this one stands for.
    pub fn normalised(self) -> Self {
        let Band(mut boxes) = self.relabelled();
        boxes[1].sort();
        boxes[2].sort();
        boxes[1..].sort();
        Band(boxes)
    }
}
