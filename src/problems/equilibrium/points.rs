//! Finds the points of one matrix after another in the same memory, and writes them.

use std::io::{self, Write};

use super::solution::{Parella, punts_equilibri, sums};
use crate::text::integers::Matrix;
use crate::text::{CaseName, TextError, can_allocate};

#[derive(Default)]
pub struct Points {
    points: Vec<Parella>,
    /// For each index, the text that begins a point in that row, and that ends one in that column.
    beginnings: Vec<Snippet>,
    endings: Vec<Snippet>,
    /// Where lines are put together, a few at a time.
    lines: Vec<u8>,
}

/// A short text, with padding after it. Copying all the bytes and then writing over the padding
/// needs no call to `memcpy`, which would take most of the time of a matrix full of points.
struct Snippet {
    bytes: [u8; SNIPPET],
    len: usize,
}

const SNIPPET: usize = 16;
const POINTS_AT_A_TIME: usize = 256;

impl Snippet {
    fn new(text: &str) -> Self {
        let mut bytes = [0; SNIPPET];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Snippet { bytes, len: text.len() }
    }

    /// Copies the text to `start`, and returns where it ends.
    fn copy_to(&self, buffer: &mut [u8], start: usize) -> usize {
        buffer[start..start + SNIPPET].copy_from_slice(&self.bytes);
        start + self.len
    }
}

impl Points {
    pub fn find(&mut self, matrix: &Matrix, name: CaseName) -> Result<(), TextError> {
        if !self.make_room(matrix) {
            return Err(name.lacks_memory_for("its points"));
        }
        for index in self.endings.len()..matrix.size() {
            self.beginnings.push(Snippet::new(&format!("  ({index}, ")));
            self.endings.push(Snippet::new(&format!("{index})\n")));
        }
        punts_equilibri(matrix.rows(), &mut self.points);
        Ok(())
    }

    /// `punts_equilibri` would abort if its memory were refused, so a large matrix asks first.
    fn make_room(&mut self, matrix: &Matrix) -> bool {
        const FOR_SUMS_AND_TEXTS: usize = 2 << 20;
        let size = matrix.size();
        let mut reserve = |points: usize| {
            self.points.clear();
            self.points.shrink_to(points);
            self.points.try_reserve_exact(points).is_ok() && can_allocate(FOR_SUMS_AND_TEXTS)
        };
        size < 32 || reserve(size * size) || (reserve(0) && reserve(count_points(matrix)))
    }

    /// Writes a line for each point, or `Res` if there is none.
    pub fn write(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.points.is_empty() {
            return out.write_all(b"  Res\n");
        }
        self.lines.resize(POINTS_AT_A_TIME * 2 * SNIPPET, 0);
        let lines = self.lines.as_mut_slice();
        for some_points in self.points.chunks(POINTS_AT_A_TIME) {
            let mut end = 0;
            for point in some_points {
                end = self.beginnings[usize::from(point.fil)].copy_to(lines, end);
                end = self.endings[usize::from(point.col)].copy_to(lines, end);
            }
            out.write_all(&lines[..end])?;
        }
        Ok(())
    }
}

fn count_points(matrix: &Matrix) -> usize {
    let sums = sums(matrix.rows());
    let points_in_row = |row| sums.columns.iter().filter(|&column| column == row).count();
    sums.rows.iter().map(points_in_row).sum()
}
