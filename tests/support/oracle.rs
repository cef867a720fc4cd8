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

fn options(grid: &[i64], cell: usize) -> Vec<i64> {
    let row = cell / 9 * 9;
    let column = cell % 9;
    let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    let seen = (0..9).flat_map(|k| [row + k, column + 9 * k, corner + k / 3 * 9 + k % 3]);
    let mut is_free = [true; 10];
    seen.filter(|&other| other != cell).for_each(|other| is_free[grid[other] as usize] = false);
    (1..=9).filter(|&number| is_free[number as usize]).collect()
}

/// Up to two, by trying each number in the cell that has fewest. 0 is an empty cell.
pub fn solutions(puzzle: &[i64]) -> Vec<Vec<i64>> {
    fn search(grid: &mut [i64], found: &mut Vec<Vec<i64>>) {
        let gaps = (0..81).filter(|&cell| grid[cell] == 0).map(|cell| (cell, options(grid, cell)));
        let Some((cell, numbers)) = gaps.min_by_key(|(_, numbers)| numbers.len()) else {
            return found.push(grid.to_vec());
        };
        for number in numbers {
            grid[cell] = number;
            if found.len() < 2 {
                search(grid, found);
            }
        }
        grid[cell] = 0;
    }
    let mut found = Vec::new();
    if (0..81).all(|cell| puzzle[cell] == 0 || options(puzzle, cell).contains(&puzzle[cell])) {
        search(&mut puzzle.to_vec(), &mut found);
    }
    found
}

/// Whether the cells with one number, and the numbers with one cell in a unit, run out.
pub fn needs_a_guess(puzzle: &[i64]) -> bool {
    let units: [fn(usize) -> usize; 3] = [|i| i / 9, |i| i % 9, |i| i / 27 * 3 + i % 9 / 3];
    let fits = |cell: usize, number| puzzle[cell] == 0 && options(puzzle, cell).contains(&number);
    let is_forced = |&(cell, number): &(usize, i64)| {
        let places = |unit: &fn(usize) -> usize| {
            (0..81).filter(|&i| unit(i) == unit(cell) && fits(i, number)).count()
        };
        fits(cell, number)
            && (options(puzzle, cell).len() == 1 || units.iter().any(|unit| places(unit) == 1))
    };
    match (0..81).flat_map(|cell| (1..=9).map(move |number| (cell, number))).find(is_forced) {
        Some((cell, number)) => {
            needs_a_guess(&[&puzzle[..cell], &[number], &puzzle[cell + 1..]].concat())
        }
        None => puzzle.contains(&0),
    }
}
