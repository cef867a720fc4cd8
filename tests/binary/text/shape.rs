//! The warning about lines that contradict the judge's way of reading.

use crate::support::grids::{SOLUTION, SPACED};
use crate::support::run::{Outcome, assert_mentions, graella};

const IGNORED: Option<&str> = Some("ignoring data after the last case");

/// Asserts that warning, then one more message or none, and the same answers as with no lines at all.
#[track_caller]
fn assert_warns(problem: &str, input: &str, warning: &str, next: Option<&str>) {
    let outcome = graella(problem, input);
    let lines: Vec<&str> = outcome.stderr.lines().collect();
    assert_eq!(lines.len(), 1 + next.iter().len(), "{lines:?}");
    assert_mentions(lines[0], &[&format!("warning: {warning}")]);
    assert_mentions(lines[lines.len() - 1], next.as_slice());
    let flat = graella(problem, input.replace('\n', " "));
    assert_eq!((outcome.code, outcome.stdout), (flat.code, flat.stdout));
    assert!(!flat.stderr.contains(" where "), "{}", flat.stderr);
}

#[test]
fn a_misshapen_grid_is_named_at_its_first_bad_line() {
    let short = format!("2\n{}{SPACED}", SPACED.replacen("\n4 ", "\n", 1));
    let warning = "line 3 has 8 values where grid 1 has rows of 9";
    assert_warns("sudoku-check", &short, warning, Some("80 of 81"));
    let numbered: String = SPACED.lines().zip(1..).map(|(row, n)| format!("{n} {row}\n")).collect();
    assert_warns("sudoku-check", &format!("1\n{numbered}"), "line 2 has 10 values", IGNORED);
    let long_end = format!("1\n{} 7 7\n", SPACED.trim_end());
    assert_warns("sudoku-check", &long_end, "line 10 has 11 values", IGNORED);
    assert_warns("sudoku-band", "1\n1 2 3\n4", "line 2 has 3 values where band 1", Some("4 of 27"));
}

/// The 81 grids would otherwise pass for one, with a value on each line.
#[test]
fn a_packed_grid_that_lacks_a_digit_is_noticed() {
    let line = SOLUTION.replace(' ', "");
    let outcome = graella("sudoku-check", format!("{line}{}", &line.repeat(81)[1..]));
    outcome.complains(1, "si\n", &["line 2: ", "has 80 cells, but a grid needs 81"]);

    let rows = SOLUTION.replace(' ', "\n");
    let outcome = graella("sudoku-check", format!("{rows}{}", &rows[1..]));
    outcome.complains(1, "si\n", &["line 10: \"23456789\" has 8 cells", "a row needs 9"]);
}

#[test]
fn packed_rows_are_not_shifted_by_a_row_that_is_short_or_long() {
    let cut_short = "line 4: grid 1 of 2 ends";
    for (slip, error) in [
        ("45678912", "line 3: \"45678912\" has 8 cells"),
        ("4567891233", "line 3: \"4567891233\" has 10 cells"),
        ("456789123 3", cut_short),
        ("456|789|12", cut_short),
    ] {
        let grids = SOLUTION.replace(' ', "\n").repeat(2).replacen("456789123", slip, 1);
        let outcome = graella("sudoku-check", format!("2\n{grids}"));
        assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), ""), "{slip}");
        assert_mentions(&outcome.stderr, &["warning: line 3 has", error]);
    }
}

#[test]
fn a_misshapen_matrix_keeps_its_answer() {
    for (input, warning, error) in [
        ("3\n1 0 2\n0 1\n2 0 1\n\n0\n", "line 3 has 2 values where matrix 1 has rows of 3", None),
        ("0 1\n1 0\n", "line 1 has 1 value after the size where matrix 1 has size 0", None),
        (
            "2 2\n1 2\n3 0\n",
            "line 1 has two numbers, but a size is one number, so the second",
            None,
        ),
        ("2;\n;1\n1;0\n0;\n", "line 2 has 1 value where matrix 1 has rows of 2", None),
        ("2\n1\n2\n3 4\n", "line 4 has 2 values where matrix 1 has one value on each line", None),
        ("1\n5\n1\n7 0\n", "line 4 has 2 values where matrix 2", None),
        ("1 2 -3 0\n4 5 6 0\n", "line 1 has 3 values after the size", Some("negative size")),
        ("2\n1\n2 3\nx", "line 2 has 1 value", Some("\"x\"")),
    ] {
        assert_warns("equilibrium", input, warning, error);
    }
}

#[test]
fn a_size_before_a_grid_is_named() {
    let no_size = "(graella expects no size before a grid)";
    let warning = format!("line 2 has 1 value where grid 1 has rows of 9 {no_size}");
    assert_warns("sudoku-check", &format!("1\n3\n{SPACED}"), &warning, IGNORED);
    let warning = "line 1 has two numbers, but a count is one number";
    assert_warns("sudoku-check", &format!("1 3\n{SPACED}"), warning, IGNORED);
    for grid in [SOLUTION.replace(' ', "\n"), SOLUTION.replace(' ', "")] {
        let outcome = graella("sudoku-check", format!("1\n3\n{grid}"));
        outcome.complains(1, "", &["from line 2 on", no_size]);
    }
}

#[test]
fn good_shapes_get_no_warning() {
    let expected = "Matriu 1: \n  (0, 1)\n  (1, 0)\n\nMatriu 2: \n  Res\n";
    for values in ["1 2\n3 1", "1\n2\n3\n1", "1 2 3 1", "  1 2\n\n\t3 1"] {
        for gap in [" ", "\n"] {
            assert_eq!(graella("equilibrium", format!("2{gap}{values}\n0\n")).answer(), expected);
        }
    }
    assert_eq!(graella("equilibrium", "\n2 1 2 3 1 0\n\n").answer(), expected);
    graella("equilibrium", "0\n-3 4\n").complains(1, "Matriu 1: \n  Res\n", &["negative size"]);
}

#[test]
fn a_matrix_with_no_size_is_told_so() {
    let outcome = graella("equilibrium", "0 1 1\n".repeat(3));
    assert_mentions(&outcome.stderr, &["warning: line 1 ", "a matrix begins with its size"]);
    assert!(!graella("equilibrium", "2\n1 2\n3\n4").stderr.contains("begins with"));
}

#[test]
fn the_warning_about_shape_does_not_hide_the_one_about_ignored_data() {
    let misshapen = SPACED.replacen(" 9\n", "\n9 ", 1);
    let Outcome { code, stdout, stderr } =
        graella("sudoku-check", format!("1\n{misshapen}{SPACED}"));
    assert_eq!((code, &stdout[..], stderr.lines().count()), (Some(0), "si\n", 2));
    assert_mentions(&stderr, &["line 2 has 8 values", "line 11: ignoring data after the last"]);
}
