//! `--minimize`, `sudoku-clues --explain` and `--fewest-clues`, against naive solvers.

use crate::support::grids::{SOLUTION, cells, clues, line, marked_cells, without};
use crate::support::oracle;
use crate::support::random::Random;
use crate::support::run::{assert_mentions, graella};

fn is_spare(puzzle: &[i64], cell: usize) -> bool {
    puzzle[cell] != 0 && oracle::solutions(&without(puzzle, cell)).len() == 1
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_only_clues_that_it_needs() {
    let mut random = Random(17);
    let grid = random.solution();
    let given = [grid.clone(), without(&without(&grid, 80), 0), random.solution()];
    let input: String = given.iter().map(|puzzle| line(puzzle)).collect();
    let minimize = |seed: u32| graella(&format!("sudoku-clues --minimize --seed {seed}"), &input);
    let output = minimize(1).answer();
    assert_eq!(output.lines().count(), 3);
    for (puzzle, given) in output.lines().map(cells).zip(&given) {
        assert!(clues(&puzzle).iter().all(|&cell| puzzle[cell] == given[cell]));
        assert_eq!(oracle::solutions(&puzzle), oracle::solutions(given));
        assert!(!(0..81).any(|cell| is_spare(&puzzle, cell)));
    }
    assert_eq!(graella("sudoku-clues --minimize", &output).answer(), output);
    assert_eq!(graella("sudoku-clues --minimize", &input).answer(), output);
    assert_ne!(minimize(2).answer(), output);
}

#[test]
fn minimizing_goes_on_past_a_puzzle_without_one_solution_and_exits_1() {
    let input = format!("{}\n{}\nnot found\n{SOLUTION}", ".".repeat(81), "1".repeat(81));
    let outcome = graella("sudoku-clues --minimize", input);
    assert!(outcome.stdout.starts_with("several solutions\nno solution\nnot found\n"));
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (Some(1), 4));
    graella("sudoku-clues --minimize --at-most 30", "").complains(2, "", &["makes no sense"]);
    graella("sudoku-clues --minimize --time-limit 1", "").complains(2, "", &["makes no sense"]);
    graella("sudoku-clues --time-limit 1", "").complains(2, "", &["needs --at-most"]);
}

/// A clue is added in the first cell and in the last, until each has been the only spare one.
#[test]
fn exactly_the_spare_clues_are_marked() {
    let grid = cells(SOLUTION);
    let seeds =
        (1..20).map(|seed| graella(&format!("sudoku-clues --minimize --seed {seed}"), SOLUTION));
    let mut minimal =
        seeds.map(|outcome| cells(&outcome.answer())).filter(|it| it[0] + it[80] == 0);
    let mut lone_spares = Vec::new();
    while !(lone_spares.contains(&0) && lone_spares.contains(&80)) {
        let start = minimal.next().expect("some seed gives such a puzzle");
        for added in [0, 80] {
            let mut puzzle = start.clone();
            puzzle[added] = grid[added];
            let spare: Vec<bool> = (0..81).map(|cell| is_spare(&puzzle, cell)).collect();
            assert_eq!(
                marked_cells(&graella("sudoku-clues --explain", line(&puzzle)).answer()),
                spare
            );
            assert_mentions(&graella("sudoku-clues", line(&puzzle)).answer(), &["redundant"]);
            if spare.iter().filter(|&&is_spare| is_spare).count() == 1 {
                lone_spares.push(added);
            }
        }
    }
}

/// All the solutions of a puzzle whose boxes have two rows, by trying every number in every cell.
fn small_solutions(puzzle: &[i64]) -> Vec<Vec<i64>> {
    let size = puzzle.len().isqrt();
    let Some(cell) = puzzle.iter().position(|&it| it == 0) else { return vec![puzzle.to_vec()] };
    let units =
        |cell: usize| [cell / size, cell % size, cell / size / 2 * 2 + cell % size * 2 / size];
    let sees = |other: usize| (0..3).any(|kind| units(other)[kind] == units(cell)[kind]);
    let mut found = Vec::new();
    for number in 1..=size as i64 {
        if !(0..puzzle.len()).any(|other| puzzle[other] == number && sees(other)) {
            found.extend(small_solutions(
                &[&puzzle[..cell], &[number], &puzzle[cell + 1..]].concat(),
            ));
        }
    }
    found
}

#[test]
fn the_fewest_clues_of_size_4_match_brute_force() {
    let grids = small_solutions(&[0; 16]);
    let shows = |clues: u32, grid: &Vec<i64>| {
        let agrees =
            |other: &&Vec<i64>| (0..16).all(|k| clues >> k & 1 == 0 || other[k] == grid[k]);
        grids.iter().filter(agrees).count() == 1
    };
    let is_enough = |count: &u32| {
        let mut choices = (0..1_u32 << 16).filter(|clues| clues.count_ones() == *count);
        choices.any(|clues| grids.iter().any(|grid| shows(clues, grid)))
    };
    let fewest = (0..=16).find(is_enough).unwrap();
    assert_eq!(graella("sudoku-count --size 4 --fewest-clues", "").answer(), format!("{fewest}\n"));
}

#[test]
fn the_proof_searches_every_class_and_draws_a_true_puzzle() {
    for (size, fewest) in [(4, 4), (6, 8)] {
        let ask =
            |flags: &str| graella(&format!("sudoku-count --size {size} {flags}"), "").answer();
        let page = ask("--fewest-clues --explain");
        let classes = format!("-> {} classes", ask("--distinct").trim());
        assert_mentions(&page, &[&classes, &format!("the fewest is {fewest}")]);
        let rows = page.lines().filter_map(|line| line.split_once('|'));
        let puzzle: Vec<i64> = rows.flat_map(|(_, row)| cells(&row.replace('|', ""))).collect();
        assert_eq!(puzzle.len(), size * size);
        assert_eq!(puzzle.iter().filter(|&&cell| cell != 0).count(), fewest);
        assert_eq!(small_solutions(&puzzle).len(), 1);
    }
}

#[test]
fn the_fewest_clues_of_other_sizes_are_refused() {
    graella("sudoku-count --fewest-clues", "").complains(2, "", &["McGuire, Tugemann and Civario"]);
    graella("sudoku-count --fewest-clues --size 8", "").complains(2, "", &["--size 6\n"]);
    graella("sudoku-count --fewest-clues --distinct --size 4", "").complains(
        2,
        "",
        &["makes no sense"],
    );
}
