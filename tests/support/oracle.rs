//! Naive solutions, written from the statements.

pub fn repeats(cells: impl Iterator<Item = i64>) -> bool {
    let cells: Vec<i64> = cells.collect();
    (0..cells.len()).any(|i| cells[..i].contains(&cells[i]))
}

/// Whether some row, some column and some box repeats a number.
pub fn broken_rules(grid: &[i64]) -> [bool; 3] {
    let units: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
    units.map(|unit| (0..9).any(|u| repeats((0..81).filter(|&i| unit(i) == u).map(|i| grid[i]))))
}

pub fn is_solution(grid: &[i64]) -> bool {
    grid.iter().all(|cell| (1..=9).contains(cell)) && broken_rules(grid) == [false; 3]
}

pub fn points(matrix: &[i64]) -> Vec<(usize, usize)> {
    let n = matrix.len().isqrt();
    let difference = |i: usize, j: usize| -> i128 {
        (0..n).map(|k| i128::from(matrix[i * n + k]) - i128::from(matrix[k * n + j])).sum()
    };
    (0..n * n).map(|cell| (cell / n, cell % n)).filter(|&(i, j)| difference(i, j) == 0).collect()
}

pub fn equilibrium(matrices: &[Vec<i64>]) -> String {
    let answer = |(index, matrix): (usize, &Vec<i64>)| {
        let lines: String = points(matrix).iter().map(|(i, j)| format!("  ({i}, {j})\n")).collect();
        format!("Matriu {}: \n{}", index + 1, if lines.is_empty() { "  Res\n" } else { &lines })
    };
    matrices.iter().enumerate().map(answer).collect::<Vec<_>>().join("\n")
}
