//! Jutge X39505, "Punts d'equilibri d'una matriu quadrada", by Bernardino Casas.
//!
//! Cell (i, j) of a square matrix is an equilibrium point when row i and column j have the same
//! sum. Add up every row and column once and compare each pair: O(n^2), like reading the matrix.

/// A position, counted from 0: `fil` is the row and `col` the column. Both are below 10000.
pub struct Parella {
    pub fil: u16,
    pub col: u16,
}

/// The equilibrium points of a square matrix, by row and then by column.
pub fn punts_equilibri(matrix: &[Vec<i64>]) -> Vec<Parella> {
    let sums = sums(matrix);
    let mut points = Vec::new();
    for i in 0..sums.len() {
        for j in 0..sums.len() {
            if sums[i].row == sums[j].column {
                points.push(Parella { fil: i as u16, col: j as u16 });
            }
        }
    }
    points
}

/// The sums of row k and of column k. With 128 bits, they cannot overflow.
#[derive(Clone)]
pub struct Sums {
    pub row: i128,
    pub column: i128,
}

pub fn sums(matrix: &[Vec<i64>]) -> Vec<Sums> {
    let mut sums = vec![Sums { row: 0, column: 0 }; matrix.len()];
    for (i, row) in matrix.iter().enumerate() {
        let mut row_sum = 0;
        for (j, &value) in row.iter().enumerate() {
            row_sum += i128::from(value);
            sums[j].column += i128::from(value);
        }
        sums[i].row = row_sum;
    }
    sums
}
