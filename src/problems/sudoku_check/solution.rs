//! Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
//!
//! A grid is a solution if every row, every column and every 3x3 box holds the numbers one to nine.

pub type Grid = [[u8; 9]; 9];

/// A set of numbers: bit n says whether n is in it. So `|` is the union of two sets.
type Set = u32;
const ONE_TO_NINE: Set = 0b11_1111_1110;

pub fn is_solution(grid: &Grid) -> bool {
    // Each cell as a set of one number. 10 stands for any above 9, which might not fit in a set.
    let cells: [[Set; 9]; 9] = grid.map(|row| row.map(|number| 1 << number.min(10)));

    let column_is_right = |j: usize| holds_one_to_nine(|i| cells[i][j]);
    let row_is_right = |i: usize| holds_one_to_nine(|j| cells[i][j]);
    let box_is_right =
        |b: usize| holds_one_to_nine(|k| cells[b / 3 * 3 + k / 3][b % 3 * 3 + k % 3]);
    (0..9).all(column_is_right) && (0..9).all(row_is_right) && (0..9).all(box_is_right)
}

/// Whether the nine cells `cell(0)` to `cell(8)` hold the numbers one to nine between them.
fn holds_one_to_nine(cell: impl Fn(usize) -> Set) -> bool {
    let mut numbers = 0;
    for k in 0..9 {
        numbers |= cell(k);
    }
    numbers == ONE_TO_NINE
}
