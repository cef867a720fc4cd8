//! `sudoku-clues` and `--fewest-clues`, against naive solvers.

use std::io::{BufRead, BufReader, Write};

use crate::support::grids::{SEVENTEEN, SOLUTION, cells, clues, line, marked_cells, without};
use crate::support::oracle;
use crate::support::random::Random;
use crate::support::run::{assert_mentions, command, graella, start, unless_stuck};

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

#[test]
fn a_puzzle_with_few_clues_is_found_for_each_grid() {
    let mut random = Random(11);
    let grids: Vec<_> = (0..3).map(|_| random.solution()).collect();
    let input: String = grids.iter().map(|grid| line(grid)).collect();
    let find = |flags: &str, input: &str| {
        graella(&format!("sudoku-clues --time-limit 100 {flags}"), input).answer()
    };
    for most in [21, 30, 80] {
        let found = find(&format!("--at-most {most}"), &input);
        assert_eq!(found.lines().count(), 3);
        for (puzzle, grid) in found.lines().map(cells).zip(&grids) {
            assert!(clues(&puzzle).len() <= most && oracle::solutions(&puzzle) == [grid.clone()]);
        }
    }
    let last_alone = find("--at-most 22 --seed 1", &line(&grids[2]));
    assert!(find("--at-most 22", &input).ends_with(&last_alone));
    assert!(!find("--at-most 22 --seed 2", &input).ends_with(&last_alone));
}

#[test]
fn a_failed_search_goes_on_and_exits_1() {
    assert_eq!(graella("sudoku-clues", SEVENTEEN).answer(), "17 minimal\n");
    // Hardly any grid has a puzzle of 17 clues.
    let outcome =
        graella("sudoku-clues --at-most 17 --time-limit 0.05", format!("{SOLUTION}{SEVENTEEN}"));
    assert_eq!((outcome.code, outcome.stdout), (Some(1), format!("not found\n{SEVENTEEN}")));
    let outcome = graella("sudoku-clues --at-most 30", ".".repeat(81));
    assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), "several solutions\n"));
    graella("sudoku-clues --at-most 16", "").complains(2, "", &["McGuire, Tugemann and Civario"]);
    graella("sudoku-clues --seed 2", "").complains(2, "", &["needs --at-most"]);
}

#[test]
fn a_line_is_printed_while_a_later_grid_is_still_being_searched() {
    let mut search = start(&mut command("sudoku-clues --at-most 17 --time-limit 600"));
    search.stdin.take().unwrap().write_all(format!("{SEVENTEEN}{SOLUTION}").as_bytes()).unwrap();
    let mut lines = BufReader::new(search.stdout.take().unwrap()).lines();
    let first = unless_stuck(move || lines.next());
    search.kill().unwrap();
    search.wait().unwrap();
    assert_eq!(first.unwrap().unwrap(), SEVENTEEN.trim_end());
}
