//! Damaged Sudoku files: no `no` or `0` comes in silence.
//!
//! In the inputs, `S` stands for a solution, and `P` for that grid with two cells empty.

use crate::support::grids::{SOLUTION, SPACED, check_expanded};
use crate::support::run::{assert_mentions, graella};

#[test]
fn a_puzzle_that_is_checked_in_the_place_of_its_solution_gets_a_warning() {
    let warning = "warning: line 2: grid 1 has 2 empty cells, so it is not a finished grid\n";
    check_expanded("id,puzzle,solution\n1,P,1.23457E+80").complains(0, "no\n", &[warning]);
    let with_slashes = SOLUTION.replace(' ', "/");
    check_expanded(&format!("\nP,{with_slashes}")).complains(0, "no\n", &[warning]);
    let stderr = check_expanded("P,P").stderr;
    assert_mentions(&stderr, &["line 1: grid 1 has 2 empty", "line 1: grid 2 has 2 empty"]);
}

#[test]
fn the_warning_names_the_first_line_of_the_grid_in_every_layout() {
    let rows = SOLUTION.replace(' ', "\n");
    for grid in [SPACED, SOLUTION, &SPACED.replace(' ', ","), &rows, &SOLUTION.replace(' ', "")] {
        let damaged = grid.replacen('9', "0", 1);
        let line = 2 * grid.lines().count() + 2;
        let warning = format!("line {line}: grid 3 has 1 empty cell, so");
        check_expanded(&format!("{grid}{grid}\n{damaged}{grid}")).complains(
            0,
            "si\nsi\nno\nsi\n",
            &[&warning],
        );
    }
}

#[test]
fn a_number_out_of_range_is_named_with_its_own_line() {
    let grid = SPACED.trim_end().replace([' ', '\n'], ",");
    let too_large = grid.replacen("4,5,6,7,8,9,4,5", "4,5,6,7,8,9,4,10", 1);
    let warning = "line 1: grid 1 has \"10\" in row 2, column 2, but a finished grid has only";
    check_expanded(&format!("{too_large}\n{grid}")).complains(0, "no\nsi\n", &[warning]);
    let negative = SPACED.replacen("\n7 8", "\n7 -8", 1);
    check_expanded(&negative).complains(
        0,
        "no\n",
        &["line 3: grid 1 has \"-8\" in row 3, column 2"],
    );
}

#[test]
fn a_full_grid_that_is_wrong_gets_no_warning() {
    assert_eq!(check_expanded(&SPACED.replace('9', "1")).answer(), "no\n");
    assert_eq!(graella("sudoku-check", "no solution").answer(), "no\n");
}

#[test]
fn ten_unfinished_grids_are_listed_and_they_hide_no_other_warning() {
    assert_eq!(check_expanded(&"P\n".repeat(10)).stderr.lines().count(), 10);
    let stderr = check_expanded(&("a,P\n".repeat(25) + "last,")).stderr;
    assert_eq!(stderr.lines().count(), 12);
    let total = "line 25: the last of 25 grids that are not finished";
    assert_mentions(&stderr, &["line 10: grid 10", "line 26: the table's row", total]);
}

#[test]
fn a_band_with_an_empty_cell_is_an_error_after_the_answers_before_it() {
    let full = "123456789 456789132 789231564";
    for (band, cause) in [
        ("123456789 ......... .........".into(), "18 empty cells"),
        (full.replacen('9', "0", 1).replace(' ', "\n"), "1 empty cell,"),
        (full.replacen("123456789", "10 . 3 4 5 6 7 8 9", 1), "1 empty cell,"),
    ] {
        let input = format!("{full}\n{band}\n{full}\n");
        let error = format!("line 2: band 2 has {cause}");
        graella("sudoku-band", &input).complains(1, "7053225408\n", &[&error]);
    }
    let explained =
        graella("sudoku-band --explain", format!("{full}\n{}\n", full.replace('9', "0")));
    assert!(explained.code == Some(1) && !explained.stdout.contains("Band 2"));
    let out_of_range = full.replacen("123456789", "10 2 3 4 5 6 7 8 9", 1);
    graella("sudoku-band", out_of_range).complains(
        0,
        "0\n",
        &["warning: line 1: band 1 has \"10\""],
    );
}
