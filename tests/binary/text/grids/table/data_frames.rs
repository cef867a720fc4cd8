//! Tables as R, pandas and numpy save them, with `NA` for a blank cell and `7.0` for a digit.

use crate::support::run::graella;
use crate::support::tables::{P, S, solve, solved, with_empty_row};

/// The cells of the grid, with `missing` for an empty one and `decimals` after each digit.
fn cells(grid: &str, missing: &str, decimals: &str) -> Vec<String> {
    let field = |cell| if cell == '.' { missing.into() } else { format!("{cell}{decimals}") };
    grid.chars().map(field).collect()
}

#[test]
fn missing_values_and_whole_decimals_give_the_same_puzzle() {
    let one_clue = with_empty_row(0).replacen('.', "9", 1);
    let late_clue = with_empty_row(0).replacen("...", "..4", 1);
    for puzzle in [P, &with_empty_row(0), &with_empty_row(8), &one_clue, &late_clue] {
        for (missing, decimals, separator) in [
            ("NA", "", ","),
            ("NA", "", ";"),
            ("", ".0", ","),
            ("NaN", ",0", ";"),
            ("", ",0", "\t"),
            ("nan", ".000000000000000000e+00", ","),
        ] {
            for width in [9, 81] {
                let names =
                    String::from_iter((1..=width).map(|it| format!("{separator}\"V{it}\"")));
                let mut bare = String::new();
                let mut labelled = format!("\"\"{names}\n");
                for (row, id) in cells(puzzle, missing, decimals).chunks(width).zip(1..) {
                    bare += &format!("{}\n", row.join(separator));
                    labelled += &format!("\"{id}\"{separator}{}\n", row.join(separator));
                }
                assert_eq!(solve(&bare).answer(), solved(1), "{bare}");
                if width == 9 && puzzle.starts_with(".........") {
                    // The first line then has only its label, and so may be a title.
                    solve(&labelled).complains(1, "", &["Write 0 in an empty first or last row"]);
                } else {
                    assert_eq!(solve(&labelled).answer(), solved(1), "{labelled}");
                }
            }
        }
    }
}

#[test]
fn a_decimal_comma_may_be_in_quotes() {
    let quoted = Vec::from_iter(cells(S, "", ",0").iter().map(|cell| format!("\"{cell}\"")));
    assert_eq!(graella("sudoku-check", quoted.join(",")).answer(), "si\n");
}

#[test]
fn a_column_of_marks_is_a_label_unless_they_are_all_whole() {
    let grid = cells(S, "", "").join(",");
    let rows = |marks: &[&str]| String::from_iter(marks.iter().map(|it| format!("{grid},{it}\n")));
    assert_eq!(solve(rows(&["7.0", "8.5"])).answer(), solved(2));
    assert_eq!(solve(rows(&["7.0", "9.0", "6.0", "8.5"])).answer(), solved(4));
    solve(rows(&["7.0", "8.0"])).complains(1, "", &["add a header"]);
    let names = String::from_iter((1..=81).map(|column| format!("c{column},")));
    assert_eq!(solve(format!("{names}mark\n{}", rows(&["7.0", "8.0"]))).answer(), solved(2));
}

/// Their first cells count up, so they could also be ids, and the marks the last cells.
#[test]
fn whole_marks_never_turn_the_first_cells_into_ids() {
    let row = |first: &str| {
        let renamed = S.replace(first, "?").replace('9', first).replace('?', "9");
        format!("{},7.0\n", cells(&renamed, "", "").join(","))
    };
    graella("sudoku-check", row("1") + &row("2")).complains(1, "", &["add a header"]);
}

#[test]
fn a_fraction_among_the_cells_is_an_error() {
    for cell in [0, 8, 40] {
        let mut fields = cells(S, "", ".0");
        fields[cell] = "5.5".into();
        let rows = fields.chunks(9).zip(0..).map(|(row, id)| format!("{id},{}\n", row.join(",")));
        solve(String::from_iter(rows)).complains(1, "", &["\"5.5\"", "no decimals"]);
    }
}

#[test]
fn cells_with_decimals_are_refused_for_that() {
    for (decimals, between) in
        [(",5", ";"), (",5", "\t"), (".00", ","), (".25", ";"), (".0", " "), (",5\"", ",\"")]
    {
        let cells = Vec::from_iter(S.chars().map(|digit| format!("{digit}{decimals}")));
        let quote = if decimals.ends_with('"') { "\"" } else { "" };
        for width in [9, 81] {
            let lines = cells.chunks(width).map(|row| format!("{quote}{}\n", row.join(between)));
            let rows = String::from_iter(lines);
            let numbers = Vec::from_iter((0..width).map(|column| column.to_string()));
            let header = numbers.join(&between[..1]) + "\n";
            for header in ["", &header].into_iter().take(if between == " " { 1 } else { 2 }) {
                let outcome = graella("sudoku-check", format!("{header}{rows}"));
                let first = format!("\"9{}\"", decimals.trim_end_matches('"'));
                outcome.complains(1, "", &[&first, "no decimals"]);
            }
        }
    }
}
