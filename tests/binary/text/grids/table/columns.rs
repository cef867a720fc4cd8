//! Tables that have each cell of a grid in a field of its own.

use crate::support::grids::{SOLUTION, SPACED};
use crate::support::run::{Outcome, assert_answers_at_once, command, graella};

fn cells(separator: &str) -> String {
    Vec::from_iter(SPACED.split_whitespace()).join(separator)
}

/// In the text, `S` is the cells of a solution, and `W` those of a wrong grid. `P` is a puzzle, with
/// a blank field for each 1 and 8. A `/` stands between lines.
fn written(text: &str) -> String {
    let solution = cells(",");
    let wrong = solution.replacen("1,2", "2,1", 1);
    let puzzle = solution.replace(['1', '8'], "");
    text.replace(" / ", "\n").replace('S', &solution).replace('W', &wrong).replace('P', &puzzle)
}

fn check(text: &str) -> Outcome {
    graella("sudoku-check", written(text))
}

#[test]
fn an_id_before_the_cells_is_never_the_count() {
    let header = Vec::from_iter((1..=81).map(|column| format!("c{column}"))).join(",");
    for table in [
        "1,S / 2,W / 3,S",
        "0,S / 1,W / 2,S",
        "10,S / 123456789,W / u12,S",
        "Ana,7.5,S / Bo,10,W / Cy,100,S",
        "\"Ana / Roig\",S / Bo,W / Cy,S",
        "3 / 1,S / 2,W / 3,S",
        "1,Ana,S,easy / 2,Bo,W,easy / 3,\"Roig, Cy\",S,hard",
        &format!("name,{header} / Ana,S / Bo,W / Cy,S"),
    ] {
        for separator in [",", ";", "\t", ", "] {
            let text = written(table).replace(',', separator);
            assert_eq!(graella("sudoku-check", &text).answer(), "si\nno\nsi\n", "{text}");
        }
    }
}

#[test]
fn the_cells_may_be_a_list_or_have_blank_fields() {
    let rows = Vec::from_iter(SPACED.lines().map(|row| row.replace(' ', ", ")));
    let list = format!("\"[[{}]]\"", rows.join("], ["));
    for grid in [rows.join(";"), list, cells(" "), SOLUTION.trim_end().replace(' ', ",")] {
        let text = format!("0;{grid}\n1;{grid}\n2;{grid}\n");
        assert_eq!(graella("sudoku-check", &text).answer(), "si\n".repeat(3), "{text}");
    }
    let solved = graella("sudoku-solve", written("P")).answer();
    assert_eq!(graella("sudoku-solve", written("0,P / 1,P")).answer(), solved.repeat(2));
    assert_eq!(check("0,S,W / 1,W,S").answer(), "si\nno\nno\nsi\n");
}

#[test]
fn a_line_of_just_the_cells_is_a_grid_and_with_spaces_a_number_before_it_is_the_count() {
    assert_eq!(check("S / W / S,").answer(), "si\nno\nsi\n");
    assert_eq!(check("S, / W,").answer(), "si\nno\n");
    let counted = format!("1 {}\n", cells(" "));
    assert_eq!(graella("sudoku-check", &counted).answer(), "si\n");
    let warning =
        "line 2: ignoring data after the last case (line 1 gave 1 as the number of cases)";
    graella("sudoku-check", counted.repeat(2)).complains(0, "si\n", &[warning]);
}

#[test]
fn a_row_that_is_not_a_label_and_a_grid_is_named_and_shifts_nothing() {
    let absent = format!("1{}", ",".repeat(81));
    let mistyped = written("1,S").replacen(",5,", ",?,", 1);
    for row in [&absent, "1,absent", &mistyped, "1,S,7", "S"] {
        let first = check(&format!("{row} / 2,S / 3,W / 4,S"));
        first.complains(0, "si\nno\nsi\n", &["line 1: the table's row"]);
        check(&format!("0,S / {row} / 2,W")).complains(0, "si\nno\n", &["line 2: the table's row"]);
    }
    let with_points = format!("Ana,{}.25 / Bo,S", cells(".25,"));
    check(&with_points).complains(0, "si\n", &["line 1: the table's row"]);
}

#[test]
fn the_answers_do_not_wait_for_more_than_nine_rows() {
    let rows = written("Ana,S\n").repeat(9);
    assert_answers_at_once(&mut command("sudoku-check"), &rows, "si\n");
}

#[test]
fn each_grid_after_a_label_gets_an_answer() {
    assert_eq!(check("Ana,S,second,S").answer(), "si\nsi\n");
    assert_eq!(check("Ana,S,second,W / Bo,W,second,S").answer(), "si\nno\nno\nsi\n");
    let word = SOLUTION.replace([' ', '\n'], "");
    assert_eq!(check(&format!("Ana,{word},second,S")).stdout, "si\nsi\n");
}

/// The names or the numbers of the columns, such as `c1,c2,c3`.
fn header(prefix: &str, numbers: std::ops::RangeInclusive<usize>) -> String {
    Vec::from_iter(numbers.map(|number| format!("{prefix}{number}"))).join(",")
}

#[test]
fn a_column_of_digits_beside_the_cells_is_ignored_or_refused() {
    let names = header("c", 1..=81);
    assert_eq!(check(&format!("{names},valid / S,1 / S,1")).answer(), "si\nsi\n");
    assert_eq!(check(&format!("id,group,{names} / 1,1,S / 2,1,S")).answer(), "si\nsi\n");
    for table in ["S,1 / S,1", "1,1,S / 2,1,S", "7,S"] {
        check(table).complains(1, "", &["line 1:", "cannot tell", "remove", "add a header"]);
    }
    check("id,group,cells / 1,1,S / 2,1,S").complains(1, "", &["line 2:", "cannot tell"]);
}

#[test]
fn a_puzzle_with_blank_cells_and_a_comma_at_the_end_is_refused() {
    // The first cell of `P` is blank, so a digit before it fills that cell.
    for puzzles in ["9P,", "4P, / 5P,"] {
        let outcome = graella("sudoku-solve", written(puzzles));
        outcome.complains(1, "", &["line 1:", "82 fields", "a comma at the end"]);
    }
}

#[test]
fn a_lone_row_that_begins_with_0_or_1_has_a_label_and_a_warning() {
    for row in ["0,S", "1,S"] {
        check(row).complains(0, "si\n", &["line 1: taking the first of the 82 fields for a label"]);
    }
}

#[test]
fn a_header_of_names_or_numbers_is_not_a_grid() {
    let numbers = header("", 0..=80);
    assert_eq!(check(&format!(",{numbers} / 0,S / 1,W")).answer(), "si\nno\n");
    assert_eq!(check(&format!("{numbers} / S / W")).answer(), "si\nno\n");
    assert_eq!(check(&format!("{} / S / W", header("c", 1..=81))).answer(), "si\nno\n");
    let rows = SPACED.replace(' ', ",");
    for top in ["A,B,C,D,E,F,G,H,I", &header("", 0..=8), &header("", 1..=9)] {
        assert_eq!(graella("sudoku-check", format!("{top}\n{rows}")).answer(), "si\n", "{top}");
    }
}

#[test]
fn nine_rows_may_each_begin_with_their_number() {
    for first in [0, 1] {
        let mut text = format!(",{}\n", header("", first..=first + 8));
        for (row, number) in SPACED.lines().zip(first..) {
            text += &format!("{number},{}\n", row.replace(' ', ","));
        }
        assert_eq!(check(&text).answer(), "si\n", "{text}");
    }
}

#[test]
fn a_first_row_that_lacks_a_cell_spoils_no_other() {
    let short = written("1,S").replacen(",5,", ",", 1);
    let warning = ["line 1: the table's row", "has 81 fields, but the table has 82 columns"];
    check(&format!("{short} / 2,S / 3,W")).complains(0, "si\nno\n", &warning);
}

#[test]
fn a_row_with_commas_never_runs_on_into_the_next_line() {
    let rows = SPACED.replace(' ', ",");
    let short = rows.replacen("\n4,", "\n", 1);
    let outcome = graella("sudoku-check", format!("{rows}\n{short}{rows}"));
    outcome.complains(1, "si\n", &["line 12:", "has 8 fields"]);
}
