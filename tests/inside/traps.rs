//! The fixed suites alone, against whole families of nearly right solutions.

use super::oracle;
use crate::problems::equilibrium::Equilibrium;
use crate::problems::sudoku_check::SudokuCheck;
use crate::problems::{Problem, cases};
use crate::text::Output;

/// The numbers of each run's input.
fn runs<P: Problem>() -> Vec<Vec<i64>> {
    let numbers = |cases: Vec<P::Case>| {
        let text =
            Output::capture(|out| cases::write_input::<P>(cases.len() as u64, cases.iter(), out));
        String::from_utf8(text.unwrap())
            .unwrap()
            .split_whitespace()
            .map(|it| it.parse().unwrap())
            .collect()
    };
    P::traps().into_iter().map(|trap| numbers(trap.cases)).collect()
}

/// For each invalid grid, its rows, columns and boxes: units 0 to 8, 9 to 17 and 18 to 26.
struct Invalid(Vec<[[i64; 9]; 27]>);

impl Invalid {
    fn new() -> Self {
        let cell = |unit: usize, k: usize| match (unit / 9, unit % 9) {
            (0, row) => 9 * row + k,
            (1, column) => 9 * k + column,
            (_, b) => b / 3 * 27 + b % 3 * 3 + k / 3 * 9 + k % 3,
        };
        let runs = runs::<SudokuCheck>();
        let grids = runs.iter().flat_map(|run| run[1..].chunks(81));
        let units =
            |grid: &[i64]| std::array::from_fn(|unit| std::array::from_fn(|k| grid[cell(unit, k)]));
        assert!(runs.iter().flat_map(|run| &run[1..]).all(|cell| (1..=9).contains(cell)));
        Invalid(grids.filter(|grid| !oracle::is_solution(grid)).map(units).collect())
    }

    /// Whether a checker that tests each unit in this way accepts one of them.
    fn catch(&self, passes: impl Fn(usize, &[i64]) -> bool) -> bool {
        self.0.iter().any(|units| units.iter().enumerate().all(|(unit, cells)| passes(unit, cells)))
    }
}

fn all_differ(cells: &[i64]) -> bool {
    !oracle::repeats(cells.iter().copied())
}

#[test]
fn skipped_units_are_caught_unless_the_others_imply_them() {
    let invalid = Invalid::new();
    let without = |skipped: &[usize]| {
        invalid.catch(|unit, cells| skipped.contains(&unit) || all_differ(cells))
    };
    for (one, other) in (0..18).flat_map(|one| (0..one).map(move |other| (one, other))) {
        assert_eq!(without(&[one, other]), one / 3 == other / 3, "lines {one} and {other}");
    }
    for (i, j) in (0..81).map(|cell| (cell / 9, cell % 9)) {
        assert!(without(&[i, 9 + j, 18 + i / 3 * 3 + j / 3]), "all that see ({i}, {j})");
    }
    for set in 0..512 {
        // A box is implied when it is the only unchecked one of its band or its stack.
        let mut open: Vec<usize> = (0..9).filter(|b| set >> b & 1 == 1).collect();
        let skipped: Vec<usize> = open.iter().map(|b| 18 + b).collect();
        for _ in 0..9 {
            let all = open.clone();
            let shares = |b: usize, line: fn(usize) -> usize| {
                all.iter().any(|&it| it != b && line(it) == line(b))
            };
            open.retain(|&b| shares(b, |b| b / 3) && shares(b, |b| b % 3));
        }
        assert_eq!(without(&skipped), !open.is_empty(), "boxes {set:09b}");
    }
}

#[test]
fn skipped_cells_and_numbers_are_caught() {
    let invalid = Invalid::new();
    for kind in 0..3 {
        for place in 0..9 {
            let passes =
                |cells: &[i64]| all_differ(&[&cells[..place], &cells[place + 1..]].concat());
            assert!(invalid.catch(|unit, cells| if unit / 9 == kind {
                passes(cells)
            } else {
                all_differ(cells)
            }));
        }
    }
    for (old, new) in (0..81).map(|k| (k / 9 + 1, k % 9 + 1)).filter(|(old, new)| old != new) {
        let is_in = |number: i64, cells: &[i64]| number == old || cells.contains(&number);
        let may_repeat = |cells: &[i64]| {
            all_differ(&Vec::from_iter(cells.iter().copied().filter(|&n| n != new)))
        };
        assert!(
            invalid.catch(|_, cells| may_repeat(cells) && (1..=9).all(|n| is_in(n, cells))),
            "{old} {new}"
        );
    }
}

#[test]
fn arithmetic_is_caught() {
    let invalid = Invalid::new();
    let tests: [fn(&[i64]) -> bool; 4] = [
        |cells| cells.iter().sum::<i64>() == 45,
        |cells| cells.iter().product::<i64>() == 362_880,
        |cells| cells.iter().fold(0, |xor, n| xor ^ n) == 1,
        |cells| cells.iter().map(|n| n * n).sum::<i64>() == 285,
    ];
    let lists = |lists: Vec<Vec<i64>>, _| -> Vec<Vec<i64>> {
        let longer = |list: Vec<i64>| {
            (*list.last().unwrap_or(&1)..=9).map(move |n| [&list[..], &[n]].concat())
        };
        lists.into_iter().flat_map(longer).collect()
    };
    let units = (0..9).fold(vec![Vec::new()], lists);
    for mix in 1..16 {
        let passes = |cells: &[i64]| (0..4).all(|k| mix >> k & 1 == 0 || tests[k](cells));
        let can_be_fooled = units.iter().any(|unit| passes(unit) && !all_differ(unit));
        assert_eq!(invalid.catch(|_, cells| passes(cells)), can_be_fooled, "mix {mix:04b}");
    }
    for (test, kind) in tests.iter().flat_map(|test| (0..3).map(move |kind| (test, kind))) {
        assert!(invalid.catch(|unit, cells| if unit / 9 == kind {
            test(cells)
        } else {
            all_differ(cells)
        }));
    }
}

#[test]
fn matrices_have_the_points_that_they_are_built_for() {
    let mut seen = Vec::new();
    for run in runs::<Equilibrium>() {
        let mut rest = &run[..];
        while let [size, values @ ..] = rest {
            let matrix;
            (matrix, rest) = values.split_at((size * size) as usize);
            assert!(matrix.iter().map(|value| value.abs()).sum::<i64>() < 1 << 31);
            seen.push((*size, oracle::points(matrix)));
        }
    }
    assert!(seen.iter().any(|(size, points)| *size == 130 && points.len() == 130 * 130));
    assert!(seen.contains(&(130, vec![(100, 129), (129, 128)])));
    assert!((0..16).all(|cell| seen.contains(&(4, vec![(cell / 4, cell % 4)]))));
}
