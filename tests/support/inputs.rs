//! Inputs of the two checkers, with their right answers.

use super::oracle;
use super::random::{Random, rows};

/// The answer to a matrix of size 1.
pub const ONE_POINT: &str = "Matriu 1: \n  (0, 0)\n";

pub fn grid(random: &mut Random) -> Vec<i64> {
    let mut grid = random.solution();
    let a = random.below(81);
    let b = random.below(9);
    match random.below(7) {
        0 => grid.swap(a, a / 9 * 9 + b),
        1 => grid.swap(a, a % 9 + 9 * b),
        2 => (0..9).for_each(|c| grid.swap(a / 9 * 9 + c, 9 * b + c)),
        3 => grid[a] = b as i64 + 1,
        4 => grid[a] = random.pick(&[0, 10, -grid[a], grid[a] + 16, grid[a] + 256, 1 << 32]),
        _ => {}
    }
    grid
}

pub fn matrix(random: &mut Random) -> Vec<i64> {
    let size = random.pick(&[0, 1, 2, 2, 3, 3, 4, 7, 10, 11, 23]);
    let kind = random.below(4);
    let digits = 1 + random.below(18) as u32;
    let mut value = || match kind {
        0 => random.below(3) as i64 - 1,
        1 => random.below(250) as i64 - 99,
        2 => random.pick(&[i64::MIN, i64::MAX, 0, 1, -1, 1 << 62]),
        _ => random.bits() as i64 % 10_i64.pow(digits),
    };
    let mut matrix: Vec<i64> = (0..size * size).map(|_| value()).collect();
    if size > 0 && random.below(2) == 0 {
        // Balance cell (0, 0) through one value, so that misreading any other loses the point.
        let gap: i128 = (1..size).map(|k| matrix[k * size] as i128 - matrix[k] as i128).sum();
        let last = &mut matrix[size - 1];
        *last = i64::try_from(*last as i128 + gap).unwrap_or(0);
    }
    matrix
}

fn grids(random: &mut Random, count: usize) -> (String, String) {
    let grids: Vec<_> = (0..count).map(|_| grid(random)).collect();
    let body: String = grids.iter().map(|grid| format!("\n{}", rows(grid, 9))).collect();
    let answer = |grid: &Vec<i64>| if oracle::is_solution(grid) { "si\n" } else { "no\n" };
    (format!("{count}\n{body}"), grids.iter().map(answer).collect())
}

pub fn matrices(random: &mut Random, count: usize) -> (String, String) {
    let matrices: Vec<_> = (0..count).map(|_| matrix(random)).collect();
    let text = |m: &Vec<i64>| format!("{}\n{}\n", m.len().isqrt(), rows(m, m.len().isqrt()));
    (matrices.iter().map(text).collect(), oracle::equilibrium(&matrices))
}

pub type Maker = fn(&mut Random, usize) -> (String, String);

pub const PROBLEMS: [(&str, Maker); 2] = [("sudoku-check", grids), ("equilibrium", matrices)];
