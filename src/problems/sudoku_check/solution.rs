//! Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
//!
//! A grid is a solution if every row, every column and every 3x3 box holds the numbers one to nine.

/// A cell is from 0 to 9. The reader writes 0 for an empty one, or for a number out of range.
pub type Grid = [[u8; 9]; 9];

pub fn is_solution(grid: &Grid) -> bool {
    for column in 0..9 {
        if !holds_one_to_nine(grid, 0, column, 9, 1) {
            return false;
        }
    }
    for row in 0..9 {
        if !holds_one_to_nine(grid, row, 0, 1, 9) {
            return false;
        }
    }
    for band in 0..3 {
        for stack in 0..3 {
            if !holds_one_to_nine(grid, 3 * band, 3 * stack, 3, 3) {
                return false;
            }
        }
    }
    true
}

/// A set of numbers: bit n says whether n is in it.
const ONE_TO_NINE: u32 = 0b11_1111_1110;

/// Whether the rectangle of nine cells whose top left one is (top, left) holds one to nine.
///
/// Its numbers are gathered as bits, since one comparison then shows that none is missing, and
/// nine cells that miss none of nine numbers cannot repeat any.
#[inline(always)]
fn holds_one_to_nine(grid: &Grid, top: usize, left: usize, height: usize, width: usize) -> bool {
    let mut seen = 0;
    for i in top..top + height {
        for j in left..left + width {
            seen |= 1 << grid[i][j];
        }
    }
    seen == ONE_TO_NINE
}
