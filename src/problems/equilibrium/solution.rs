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
    punts.clear();
    let sums = sums(mat);
    for (i, &Sums { row, .. }) in sums.iter().enumerate() {
        for (j, &Sums { column, .. }) in sums.iter().enumerate() {
            if row == column {
                punts.push(Parella { fil: i as u16, col: j as u16 });
            }
        }
    }
}

/// The sums of row k and of column k. With 128 bits, they cannot overflow.
#[derive(Clone)]
pub struct Sums {
    pub row: i128,
    pub column: i128,
}

/// The sums for each k.
pub fn sums(mat: &[Vec<i64>]) -> Vec<Sums> {
    let mut sums = vec![Sums { row: 0, column: 0 }; mat.len()];
    for (i, row) in mat.iter().enumerate() {
        let mut row_sum = 0;
        for (j, &value) in row.iter().enumerate() {
            row_sum += i128::from(value);
            sums[j].column += i128::from(value);
        }
        sums[i].row = row_sum;
    }
    sums
}
