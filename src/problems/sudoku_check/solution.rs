//! Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
//!
//! A grid is a solution if no row, column or 3x3 box repeats a number from 1 to 9. Nine cells
//! repeat none exactly when they hold all nine. So collect the numbers of each row, column and
//! box in a set, and see that every number is in all 27 sets.

pub type Grid = [[u8; 9]; 9];

/// A set of numbers: bit n says whether n is in it. So `|` is union and `&` is intersection.
type Set = u16;
const ONE_TO_NINE: Set = 0b11_1111_1110;

/// Visits the grid box by box, and each box column by column.
pub fn is_solution(grid: &Grid) -> bool {
    let mut in_every_set = ONE_TO_NINE;
    let mut columns: [Set; 9] = [0; 9];
    for three_rows in grid.chunks(3) {
        let mut rows: [Set; 3] = [0; 3];
        for k in 0..3 {
            let mut this_box: Set = 0;
            for j in 3 * k..3 * k + 3 {
                let mut three_cells: Set = 0;
                for i in 0..3 {
                    let number = SET_OF[three_rows[i][j] as usize];
                    rows[i] |= number;
                    three_cells |= number;
                }
                this_box |= three_cells;
                columns[j] |= three_cells;
            }
            in_every_set &= this_box;
        }
        in_every_set &= rows[0] & rows[1] & rows[2];
    }
    for column in columns {
        in_every_set &= column;
    }
    in_every_set == ONE_TO_NINE
}

/// `SET_OF[n]` holds just n, or nothing if n is not from 1 to 9.
const SET_OF: [Set; 256] = {
    let mut sets = [0; 256];
    let mut n = 1;
    while n <= 9 {
        sets[n] = 1 << n;
        n += 1;
    }
    sets
};
