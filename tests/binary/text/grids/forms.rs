//! The ways to write the rows and the cells of a grid.

use crate::support::grids::{SOLUTION, SPACED, check_quietly, solution_in_one_word};
use crate::support::run::graella;

#[test]
fn a_dot_is_an_empty_cell() {
    for empty in [".", "0"] {
        for grid in [SPACED, SOLUTION, &solution_in_one_word()] {
            let explanation = drawn(&grid.replacen('2', empty, 1));
            assert!(explanation.starts_with("Grid 1: no\n  row 1 column 2 is empty\n"));
        }
    }
    let short = format!("{}\n.{}\n", solution_in_one_word(), &solution_in_one_word()[2..]);
    graella("sudoku-check", short).complains(1, "si\n", &["line 2", "80 cells in one word"]);
}

#[test]
fn bars_separate_cells_and_signs_stay_with_integers() {
    for (first, answer) in [("+1|", "si\n"), ("-1 │", "no\n"), ("|100|", "no\n")] {
        let drawn = SPACED.replace(' ', "|").replacen("1|", first, 1).replace('\n', "\n+=*─┼-\n");
        assert_eq!(check_quietly(&drawn), answer);
    }
}

#[test]
fn a_remark_may_follow_a_grid_on_one_line() {
    let word = solution_in_one_word();
    let spaced = SPACED.replace('\n', " ");
    assert_eq!(
        check_quietly(&format!("{word} ED=1.2\n{word}# 7\n{spaced}é 1 2\n")),
        "si\n".repeat(3)
    );
    let outcome = graella("sudoku-check", format!("{spaced}and {spaced}"));
    outcome.complains(0, "si\n", &["warning: line 1: skipping \"and 1 2 3"]);
}

/// The puzzle of the statement's figure, with an empty row. It has several solutions.
const PUZZLE: [&str; 9] = [
    "xx3xx2xx7",
    "xxxxx645x",
    "xxxxxxxxx",
    "xxxx618xx",
    "x48xxx56x",
    "xx642xxxx",
    "xxxx75xx8",
    "x291xxxxx",
    "4x56xxxxx",
];

/// A drawing of the first grid, which shows every cell as it was read.
fn drawn(input: &str) -> String {
    graella("sudoku-check --explain", input).allowing_unfinished().answer()
}

fn with_commas(row: &str, empty: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(",").replace('x', empty)
}

#[test]
fn each_way_to_write_a_puzzle_gives_the_same_cells() {
    let expected = drawn(&PUZZLE.join("\n").replace('x', "."));
    for mark in ["0", "_", "x", "X", "*", "-"] {
        let in_threes = PUZZLE.map(|row| [&row[..3], &row[3..6], &row[6..]].join(" "));
        let spaced = PUZZLE.map(|row| with_commas(row, "x").replace(',', " "));
        let lines = [in_threes.join("\n"), in_threes.join(" "), spaced.join("\n")];
        for text in [PUZZLE.join("\n"), PUZZLE.concat()].into_iter().chain(lines) {
            assert_eq!(drawn(&text.replace('x', mark)), expected, "{mark} in {text}");
        }
    }
    let rows = PUZZLE.map(|row| with_commas(row, "0"));
    for between in ["], [", "],\n ["] {
        assert_eq!(drawn(&format!("[[{}]]", rows.join(between))), expected);
    }
    let rows = PUZZLE.map(|row| with_commas(row, ""));
    let padded = format!("1,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,\n", rows.join("\n"));
    for text in [rows.join("\n"), rows.join(","), padded.replace(',', ";"), padded] {
        assert_eq!(drawn(&text), expected, "{text}");
    }
}

#[test]
fn integers_that_look_like_rows_are_still_integers() {
    let padded: String =
        SPACED.chars().map(|c| if c > '0' { format!("00{c}") } else { c.into() }).collect();
    assert_eq!(check_quietly(&padded), "si\n");
    assert_eq!(
        check_quietly(&format!(
            "1\n{}",
            SPACED.replacen("\n4", "\n-12345678", 1).replace(' ', "\n")
        )),
        "no\n"
    );
    for start in ["100 200 300", "-12|-34|-56", "-12345678 2 3", "12 13 14"] {
        assert_eq!(check_quietly(&SPACED.replacen("1 2 3", start, 1)), "no\n", "{start}");
    }
}

#[test]
fn the_bands_that_graella_draws_are_read() {
    let page = graella("sudoku-band --explain", "123456789 456789132 789231564").answer();
    let as_given: Vec<&str> = page.lines().skip(2).take(3).map(|line| &line[..13]).collect();
    assert_eq!(graella("sudoku-band", as_given.join("\n")).answer(), "7053225408\n");
}

#[test]
fn other_formats_are_refused_with_what_a_grid_looks_like() {
    let pencilled = SPACED.replacen("2 3 4 5", "27 138 | 46 15", 1);
    for (input, start) in [
        (format!("{{\"puzzle\": \"{}\"}}", solution_in_one_word()), r#""{\"puzzle\": "#),
        (
            format!("[\n  {{\n\"puzzle\": \"{}\"}}]", solution_in_one_word()),
            r#"line 2: cannot read "{""#,
        ),
        (format!("<game data=\"{}\"/>", solution_in_one_word()), "\"<game data"),
        (format!(".-----------.\n{pencilled}"), "\".------"),
        (format!("+-----------+\n{pencilled}"), "\"1 27 138 | 46"),
        ("1.3...7.9".repeat(81), "729 cells"),
    ] {
        for subcommand in ["sudoku-check", "sudoku-solve", "sudoku-clues", "sudoku-band"] {
            graella(subcommand, &input).complains(1, "", &[start, "each a digit or a dot"]);
        }
    }
    assert_eq!(check_quietly(&format!("1\n{pencilled}")), "no\n");
}

#[test]
fn digits_make_a_row_or_a_grid_only_at_its_start() {
    let check = |grid: &str| graella("sudoku-check", format!("1\n{grid}")).allowing_unfinished();
    assert_eq!(check(&SOLUTION.replace(' ', "")).answer(), "si\n");
    assert_eq!(check(&SOLUTION.replace("123456789", "1,2,3,4;5;6, 7 8 9")).answer(), "si\n");
    for first_row in ["1 123456789 3 4 5 6 7 8 9", "+12345678 2 3 4 5 6 7 8 9", "023456789"] {
        assert_eq!(check(&SOLUTION.replace("123456789", first_row)).answer(), "no\n");
    }
    let huge_cell = format!("{} 2 3 4 5 6 7 8 9", "1".repeat(80));
    assert_eq!(check(&SOLUTION.replace("123456789", &huge_cell)).answer(), "no\n");
}
