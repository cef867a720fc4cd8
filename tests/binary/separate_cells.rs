//! Tables in which a row has a label, and then each cell of its grid in a field of its own.

use crate::support::{Outcome, SOLUTION, SPACED, assert_answers_at_once, command, graella};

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
    let one_blank = written("7,S").replacen(",5,", ",,", 1);
    let solved = graella("sudoku-solve", written("S")).answer();
    assert_eq!(graella("sudoku-solve", one_blank).answer(), solved);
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
    let out_of_range = written("1,S").replacen(",5,", ",55,", 1);
    for row in [&absent, "1,absent", &mistyped, &out_of_range, "1,S,7"] {
        check(&format!("{row} / 2,S / 3,W")).complains(0, "si\nno\n", &["line 1: the table's row"]);
        check(&format!("0,S / {row} / 2,W")).complains(0, "si\nno\n", &["line 2: the table's row"]);
    }
    let with_points = format!("Ana,{}.0 / Bo,S", cells(".0,"));
    check(&with_points).complains(0, "si\n", &["line 1: the table's row"]);
    // An id and 80 cells look just like a grid.
    check("0,S / S").complains(0, "si\nsi\n", &["line 2: reading all the 81 values as a grid"]);
}

#[test]
fn a_row_is_answered_before_the_next_arrives() {
    assert_answers_at_once(&mut command("sudoku-check"), &written("1,S\n"), "si\n");
}
