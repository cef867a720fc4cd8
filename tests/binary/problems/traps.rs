//! The fixed suites alone, against whole families of nearly right solutions.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use crate::support::oracle;
use crate::support::paths::scratch;
use crate::support::run::{command, run};

/// The numbers of each run's input, with 0 for a dot.
fn runs(problem: &str) -> Vec<Vec<i64>> {
    // Under cargo-nextest, several processes export the same tests at once.
    let own_folder = scratch(&format!("traps-{problem}-in-{}", std::process::id()));
    let folder = own_folder.join("suite");
    run(command(problem).args(["--cases", "0", "--export"]).arg(&folder), "").complains(0, "", &[]);
    let mut runs = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.extension().unwrap() == "inp" {
            let text = fs::read_to_string(path).unwrap().replace('.', "0");
            runs.push(text.split_whitespace().map(|word| word.parse().unwrap()).collect());
        }
    }
    fs::remove_dir_all(own_folder).unwrap();
    runs
}

static MATRICES: LazyLock<Vec<Vec<i64>>> = LazyLock::new(|| runs("equilibrium"));

static INVALID: LazyLock<Invalid> = LazyLock::new(Invalid::new);

/// For each invalid grid, its rows, columns and boxes: units 0 to 8, 9 to 17 and 18 to 26.
struct Invalid(Vec<[[i64; 9]; 27]>);

impl Invalid {
    fn new() -> Self {
        let cell = |unit: usize, k: usize| match (unit / 9, unit % 9) {
            (0, row) => 9 * row + k,
            (1, column) => 9 * k + column,
            (_, b) => b / 3 * 27 + b % 3 * 3 + k / 3 * 9 + k % 3,
        };
        let runs = runs("sudoku-check");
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
#[ignore = "a long sweep"]
fn skipped_units_are_caught_unless_the_others_imply_them() {
    let invalid = &*INVALID;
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
    let invalid = &*INVALID;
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
fn a_pair_of_places_that_every_unit_overlooks_is_caught() {
    for (one, other) in (0..9).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let without =
            |cells: &[i64], k: usize| all_differ(&[&cells[..k], &cells[k + 1..]].concat());
        let passes = |_, cells: &[i64]| without(cells, one) && without(cells, other);
        assert!(INVALID.catch(passes), "places {other} and {one}");
    }
}

#[test]
fn arithmetic_is_caught() {
    let invalid = &*INVALID;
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
    for run in MATRICES.iter() {
        let mut rest = &run[..];
        while let [size, values @ ..] = rest {
            let matrix;
            (matrix, rest) = values.split_at((size * size) as usize);
            let n = *size as usize;
            for k in 0..n {
                let row: i64 = (0..n).map(|j| matrix[n * k + j].abs()).sum();
                let column: i64 = (0..n).map(|i| matrix[n * i + k].abs()).sum();
                assert!(row.max(column) < 1 << 31);
            }
            seen.push((*size, oracle::points(matrix)));
        }
    }
    assert!(seen.iter().any(|(size, points)| *size == 130 && points.len() == 130 * 130));
    assert!(seen.iter().any(|(size, points)| *size == 300 && points.len() == 300 * 300));
    assert!(seen.contains(&(130, vec![(100, 129), (129, 128)])));
    assert!((0..16).all(|cell| seen.contains(&(4, vec![(cell / 4, cell % 4)]))));
}

#[test]
fn each_pair_that_shares_only_a_box_clashes_with_just_three_others() {
    let mut pairs = BTreeSet::new();
    for units in INVALID.0.iter().filter(|units| units[..18].iter().all(|line| all_differ(line))) {
        let mut clashes = Vec::new();
        for (index, cells) in units[18..].iter().enumerate() {
            for one in 0..9 {
                let twins = (0..one).filter(|&other| cells[other] == cells[one]);
                clashes.extend(twins.map(|other| (index, one, other)));
            }
        }
        if clashes.len() == 4 {
            pairs.extend(clashes);
        }
    }
    assert_eq!(pairs.len(), 162);
}

#[test]
#[ignore = "a long sweep"]
fn puzzles_are_as_the_statement_promises_and_some_have_17_clues() {
    let runs = runs("sudoku-solve");
    assert!(runs.iter().any(|run| *run == [0]));
    let puzzles = || runs.iter().flat_map(|run| run[1..].chunks(81));
    assert!(puzzles().all(|puzzle| oracle::solutions(puzzle).len() == 1));
    assert!(puzzles().any(|puzzle| puzzle.iter().filter(|&&cell| cell > 0).count() == 17));
}

#[test]
fn some_point_has_sums_that_reach_the_limit_of_an_int_by_adding() {
    let runs = &*MATRICES;
    for limit in [i64::from(i32::MAX), -i64::from(i32::MAX)] {
        let reaches = |case: &[i64]| matches!(*case, [2, a, b, c, _] if a != 0 && a + b == limit && a + c == limit);
        assert!(runs.iter().any(|run| run.chunks(5).any(reaches)));
    }
}

#[test]
fn some_sums_agree_in_just_their_lowest_bits() {
    for bits in [8, 16, 24] {
        let differs =
            |case: &[i64]| matches!(*case, [2, 0, row, column, 0] if row - column == 1 << bits);
        assert!(MATRICES.iter().any(|run| run.chunks(5).any(differs)), "{bits}");
    }
}

#[test]
fn sums_are_caught_in_any_two_lines_of_a_band_or_a_stack() {
    let adds_up = |cells: &[i64]| cells.iter().sum::<i64>() == 45;
    for checked in 0..18 {
        let only_adds = |unit: usize| unit / 3 == checked / 3 && unit != checked;
        let passes =
            |unit, cells: &[i64]| if only_adds(unit) { adds_up(cells) } else { all_differ(cells) };
        assert!(INVALID.catch(passes), "the two beside line {checked}");
    }
}

#[test]
fn a_light_test_ends_with_a_matrix_of_size_0() {
    let folder = scratch("last-of-size-0").join("suite");
    run(command("equilibrium --export").arg(&folder), "").complains(0, "", &["wrote 17 tests"]);
    let input = fs::read_to_string(folder.join("11-size-0-at-first.inp")).unwrap();
    assert!(input.ends_with("\n\n0\n"), "{input}");
}
