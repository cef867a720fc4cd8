//! Jutge X39505, "Punts d'equilibri d'una matriu quadrada", by Bernardino Casas.
//!
//! Cell (i, j) of a square matrix is an equilibrium point when row i and column j have the same
//! sum. Add up every row and column once and compare each pair: O(n^2), like reading the matrix.

/// A position, counted from 0: `fil` is the row and `col` the column. Both are below 10000.
pub struct Parella {
    pub fil: u16,
    pub col: u16,
}

/// Leaves in `punts` the equilibrium points of the square matrix `mat`, by row and then by column.
pub fn punts_equilibri(mat: &[Vec<i64>], punts: &mut Vec<Parella>) {
    let n = mat.len();
    let sums = sums(mat);
    punts.clear();
    for i in 0..n {
        for j in 0..n {
            if sums.rows[i] == sums.columns[j] {
                punts.push(Parella { fil: i as u16, col: j as u16 });
            }
        }
    }
}

/// The sum of each row and of each column. With 128 bits, they cannot overflow.
pub struct Sums {
    pub rows: Vec<i128>,
    pub columns: Vec<i128>,
}

pub fn sums(mat: &[Vec<i64>]) -> Sums {
    let n = mat.len();
    let mut rows = Vec::with_capacity(n);
    let mut columns = vec![0; n];
    for i in 0..n {
        let mut row_sum = 0;
        for j in 0..n {
            row_sum += i128::from(mat[i][j]);
            columns[j] += i128::from(mat[i][j]);
        }
        rows.push(row_sum);
    }
    Sums { rows, columns }
}
