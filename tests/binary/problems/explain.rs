//! `--explain` against the oracles. The samples pin its exact look.

use crate::support::grids::{SOLUTION, marked_cells};
use crate::support::inputs::{grid, matrix};
use crate::support::oracle;
use crate::support::random::{Random, rows};
use crate::support::run::{assert_mentions, graella};

#[test]
fn exactly_the_offending_cells_are_marked() {
    let mut random = Random(6);
    let grids: Vec<_> = (0..500).map(|_| grid(&mut random)).collect();
    let text = graella("sudoku-check --explain", format!("500\n{}", rows(&grids.concat(), 9)));
    let text = text.allowing_unfinished().answer();
    assert_eq!(text.matches("Grid ").count(), 500);
    for (grid, explanation) in grids.iter().zip(text.split("Grid ").skip(1)) {
        let sees = |a: usize, b: usize| {
            a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
        };
        let clashes = |a: usize| (0..81).any(|b| a != b && grid[a] == grid[b] && sees(a, b));
        let offends = |cell: usize| !(1..=9).contains(&grid[cell]) || clashes(cell);
        match oracle::is_solution(grid) {
            true => assert!(explanation.ends_with(": si\n")),
            false => assert_eq!(marked_cells(explanation), Vec::from_iter((0..81).map(offends))),
        }
    }
}

#[test]
fn exactly_the_points_are_marked() {
    let mut random = Random(7);
    let mut drawn = 0;
    for _ in 0..200 {
        let matrix = matrix(&mut random);
        let size = matrix.len().isqrt();
        let points = oracle::points(&matrix);
        let text = graella("equilibrium --explain", format!("{size} {}", rows(&matrix, size)));
        let text = text.answer();
        assert_mentions(&text, &[&format!("{size} x {size}, {} point", points.len())]);
        if text.contains('|') {
            let expected = (0..size * size).map(|i| points.contains(&(i / size, i % size)));
            assert_eq!(marked_cells(&text), Vec::from_iter(expected), "{text}");
            drawn += 1;
        }
    }
    assert!(drawn > 100);
}

#[test]
fn a_large_matrix_is_summed_up() {
    let input = format!("500 0 7 {}", "0 ".repeat(500 * 500 - 2));
    let expected = "\
Matriu 1: 500 x 500, 249002 points
  sum 0: rows 1-499; columns 0 and 2-499 (249001 points)
  sum 7: row 0; column 1 (1 point)
";
    assert_eq!(graella("equilibrium --explain", input).answer(), expected);
}

#[test]
fn it_keeps_the_final_blank_line() {
    let between = graella("equilibrium --explain", "1 5 0").answer();
    assert_eq!(
        graella("equilibrium --explain --final-blank-line", "1 5 0").answer(),
        between + "\n"
    );
}

#[test]
fn it_keeps_the_language_and_the_errors() {
    let outcome = graella("sudoku-check --explain --lang en", format!("2 {SOLUTION} ?"));
    outcome.complains(1, "Grid 1: yes\n", &["grid 2 of 2", "\"?\""]);
}
