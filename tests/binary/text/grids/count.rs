//! Whether the first number is the count, and what happens if the count is wrong.

use crate::support::grids::{SOLUTION, SPACED, barred, check_quietly, solution_in_one_word};
use crate::support::run::{assert_mentions, graella};

#[test]
fn bands_are_read_like_grids() {
    let (band, count) = ("123456789,456789132;789231564\r\n", "7053225408\n");
    let feed = |input: String| graella("sudoku-band", input);
    feed(format!("2\n{band}1\n2")).complains(1, count, &["line 4", "band 2 of 2", "2 of 27"]);
    feed(format!("1\n{band}1")).complains(0, count, &["warning"]);
    feed(String::new()).complains(1, "", &["the number of bands"]);
}

#[test]
fn missing_grids_are_named() {
    let check = |input: &str| graella("sudoku-check", input);
    check("").complains(1, "", &["line 1", "the number of grids", "the end of the input"]);
    check("-1").complains(1, "", &["negative count"]);
    check(&format!("2\n{SOLUTION}")).complains(1, "si\n", &["line 2", "grid 2 of 2 is missing"]);
    check("1 1 2 3").complains(1, "", &["ends after 3 of 81 values", "row 1, column 4"]);
    check("1\n123456789\n4 y").complains(1, "", &["line 3", "row 2, column 2", "\"y\""]);
}

#[test]
fn the_count_is_optional() {
    let barred = barred("\n");
    let one_line = SPACED.replace('\n', " ") + "\n";
    for grid in [
        SPACED,
        SOLUTION,
        &SOLUTION.replace(' ', "\n"),
        &one_line,
        &barred,
        &(solution_in_one_word() + "\n"),
    ] {
        assert_eq!(check_quietly(&grid.repeat(2)), "si\nsi\n", "{grid}");
        assert_eq!(check_quietly(&format!("2\n{grid}\n{grid}")), "si\nsi\n", "{grid}");
    }
    assert_eq!(graella("sudoku-band", "123456789\n456789132\n789231564").answer(), "7053225408\n");
    let half = format!("{SPACED}{}", &SPACED[..72]);
    graella("sudoku-check", half).complains(1, "si\n", &["line 13", "grid 2 ends after 36 of 81"]);
}

#[test]
fn a_count_that_looks_like_a_row_is_still_a_count() {
    assert_eq!(check_quietly(&format!("000000001\n{SPACED}")), "si\n");
    // With eight rows after it, the count would make nine words.
    let rows = SOLUTION.replace(" 912345678", "\n912345678");
    assert_eq!(graella("sudoku-check", format!("1 {rows}")).stdout, "si\n");
    for count in [8, 80] {
        let grids = format!(" {}", solution_in_one_word()).repeat(count);
        assert_eq!(check_quietly(&format!("{count}{grids}\n")), "si\n".repeat(count));
    }
}

#[test]
fn a_list_of_grids_in_brackets_has_no_count() {
    let grid = format!("[[{}]]", SPACED.trim_end().replace(' ', ", ").replace('\n', "], ["));
    assert_eq!(check_quietly(&format!("[{grid}, {grid}]")), "si\nsi\n");
}

#[test]
fn a_count_on_a_line_of_nine_values_is_a_cell_and_the_long_row_is_named() {
    let outcome = graella("sudoku-check", format!("1 {}", SPACED.replacen(" 9\n", "\n9 ", 1)));
    assert_eq!(outcome.code, Some(1));
    assert_mentions(&outcome.stderr, &["line 2 has 10 values", "grid 2 ends after 1 of 81"]);
    let half = graella("sudoku-check", &SPACED[..72]);
    assert!(!half.stderr.contains("count"));
    half.complains(1, "", &["grid 1 ends after 36 of 81"]);
}

#[test]
fn a_count_among_nine_values_to_a_line_is_told_to_have_its_own() {
    let values = Vec::from_iter(["1"].into_iter().chain(SPACED.split_whitespace()));
    let lines: String = values.chunks(9).map(|line| line.join(" ") + "\n").collect();
    let outcome = graella("sudoku-check", lines);
    outcome.complains(1, "no\n", &["after 1 of 81", "a count, it needs a line of its own"]);
}
