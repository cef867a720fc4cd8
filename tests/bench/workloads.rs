//! The large inputs, the same on every run.

use crate::random::{Random, rows};

/// Its name, its subcommand, and how to make it.
type Workload = (&'static str, &'static str, fn() -> String);

pub const LARGE: [Workload; 7] = [
    ("1,000,000 grids", "sudoku-check", || top_rows(1_000_000, 9)),
    ("500,000 grids, CRLF", "sudoku-check", || top_rows(500_000, 9).replace('\n', " \r\n")),
    ("200,000 grids, loose spacing", "sudoku-check", || loose(&top_rows(200_000, 9))),
    ("20 matrices of 1000², up to 6 digits", "equilibrium", wide),
    ("500,000 matrices of size 0 to 8", "equilibrium", small),
    ("500,000 matrices of size 0 to 8, loose spacing", "equilibrium", || loose(&small())),
    ("10 matrices of 1000², all points", "equilibrium", dense),
];

pub fn bands() -> String {
    top_rows(1_000_000, 3)
}

/// Minimal puzzles, a line each. graella digs them: each round empties one more cell of every
/// puzzle, and keeps it empty where the solution stays unique.
pub fn puzzles(grids: &str, solve: impl Fn(&str) -> String) -> String {
    let mut random = Random(2);
    let mut puzzles = grids.as_bytes().to_vec();
    let orders: Vec<_> = grids.lines().map(|_| random.permutation(81)).collect();
    for round in 0..81 {
        let mut dug = puzzles.clone();
        dug.chunks_mut(82).zip(&orders).for_each(|(puzzle, order)| puzzle[order[round]] = b'.');
        let answers = solve(str::from_utf8(&dug).unwrap());
        for ((kept, tried), answer) in
            puzzles.chunks_mut(82).zip(dug.chunks(82)).zip(answers.lines())
        {
            if answer.len() == 81 {
                kept.copy_from_slice(tried);
            }
        }
    }
    String::from_utf8(puzzles).unwrap()
}

/// `count` draws from a few thousand different texts.
fn drawn(count: usize, mut make: impl FnMut(&mut Random) -> String) -> String {
    let mut random = Random(1);
    let pool: Vec<String> = (0..count.min(8000)).map(|_| make(&mut random)).collect();
    (0..count).map(|_| random.pick(&pool)).collect()
}

/// About half of them are valid.
fn top_rows(count: usize, height: usize) -> String {
    let case = |random: &mut Random| {
        let mut cells = random.solution();
        let place = random.below(9 * height - 1);
        cells.swap(place, place + random.below(2));
        format!("\n{}", rows(&cells[..9 * height], 9))
    };
    format!("{count}\n{}", drawn(count, case))
}

/// The same numbers, with any spaces and line ends between them.
fn loose(regular: &str) -> String {
    const GAPS: [&str; 10] = [" ", " ", " ", " ", " ", " ", "  ", "   ", "\n", "\n\n"];
    let mut random = Random(3);
    let words = regular.split_whitespace().flat_map(|word| [random.pick(&GAPS), word]);
    words.chain(["\n"]).collect()
}

fn matrix(size: usize, value: impl FnMut() -> i64) -> String {
    let values: Vec<i64> = std::iter::repeat_with(value).take(size * size).collect();
    format!("{size}\n{}\n", rows(&values, size))
}

fn wide() -> String {
    let value = |random: &mut Random| random.bits() as i64 % 10_i64.pow(1 + random.below(6) as u32);
    drawn(20, |random| matrix(1000, || value(random)))
}

fn small() -> String {
    drawn(500_000, |random| matrix(random.below(9), || random.below(16) as i64 - 3))
}

fn dense() -> String {
    matrix(1000, || 0).repeat(10)
}
