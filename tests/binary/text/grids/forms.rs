//! Sudoku files in the forms in which they are published, and titles in any input.

use crate::support::grids::{SOLUTION, SPACED, barred, check_quietly, solution_in_one_word};
use crate::support::inputs::ONE_POINT;
use crate::support::run::{assert_mentions, graella};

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

#[test]
fn titles_are_skipped_however_long() {
    for title in
        ["Input", "# 2 1 2 3 4", "És 1", &"aé".repeat(100_000), &"Title 12 ".repeat(30_000)]
    {
        assert_eq!(graella("equilibrium", format!("{title}\n1\n5\n{title}")).answer(), ONE_POINT);
        assert_eq!(
            check_quietly(&format!("{title}\n2\n{title}\n{SPACED}{title}\n{SPACED}")),
            "si\nsi\n"
        );
    }
    assert_eq!(check_quietly(&format!("# {}\n{SPACED}", solution_in_one_word())), "si\n");
}

#[test]
fn no_case_is_lost_in_a_title() {
    for problem in ["sudoku-check", "sudoku-band", "equilibrium"] {
        graella(problem, "\nInput\n# none\n").complains(1, "", &["line 2", "only titles"]);
    }
    let short = format!("hard {}", &solution_in_one_word()[1..]);
    for title in [&short, "Row 1: .....23.7", &format!("Grid:{SOLUTION}"), "Row 1 2 3 4 5 6 7 8 9"]
    {
        let outcome = graella("sudoku-check", format!("{SPACED}{title}\n{SPACED}"));
        outcome.complains(0, "si\nsi\n", &["warning: line 10", "run of cells"]);
    }
    for title in ["Matrix 2 2 1 2 3 1", "Next:1 -2 3"] {
        let outcome = graella("equilibrium", format!("1 5\n{title}"));
        outcome.complains(0, ONE_POINT, &["warning: line 2", "three integers"]);
    }
    assert_eq!(graella("equilibrium", "Exam 2 of 2019 12\n1 5").answer(), ONE_POINT);
    graella("equilibrium", "2\n1 2\nRow\n3 4").complains(1, "", &["line 3", "\"Row\""]);
}

#[test]
fn marks_and_zero_width_spaces_are_spaces() {
    assert_eq!(check_quietly(&format!("\u{feff}{SPACED}").repeat(2)), "si\nsi\n");
    assert_eq!(check_quietly(&SPACED.replace(' ', "\u{200b}")), "si\n");
    assert_eq!(graella("equilibrium", "\u{feff}1\n\u{feff}5\u{200b}\n").answer(), ONE_POINT);
}

#[test]
fn another_encoding_is_named() {
    for problem in ["sudoku-check", "equilibrium"] {
        for input in
            [&b"1\0\n\x005\0"[..], b"\x001\0\n", b"#\0 \0\n\0", b"1\xa05", b"Soluci\xf3\n0"]
        {
            graella(problem, input).complains(1, "", &["line 1", "save the file as UTF-8"]);
        }
    }
}

#[test]
fn many_skipped_lines_are_summed_up() {
    for (titles, warnings) in [(10, 10), (25, 11)] {
        let stderr = graella("equilibrium", "Row 1 2 3\n".repeat(titles) + "0").stderr;
        assert_eq!(stderr.lines().count(), warnings);
        assert_eq!(stderr.contains(&format!("the last of {titles} lines")), titles > 10);
    }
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
fn a_list_of_grids_in_brackets_has_no_count() {
    let grid = format!("[[{}]]", SPACED.trim_end().replace(' ', ", ").replace('\n', "], ["));
    assert_eq!(check_quietly(&format!("[{grid}, {grid}]")), "si\nsi\n");
}

#[test]
fn an_empty_first_row_of_blank_fields_is_read_or_named() {
    let mut rows = PUZZLE;
    rows.swap(0, 2);
    let grid = rows.map(|row| with_commas(row, "") + "\n").concat();
    assert_eq!(drawn(&grid), drawn(&rows.join("\n")));
    let outcome = graella("sudoku-check", format!("{grid},,,,,,,,\n"));
    outcome.complains(1, "", &["line 2:", "Write 0 in an empty first or last row"]);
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
fn a_count_on_a_line_of_nine_values_is_a_cell_and_the_long_row_is_named() {
    let outcome = graella("sudoku-check", format!("1 {}", SPACED.replacen(" 9\n", "\n9 ", 1)));
    assert_eq!(outcome.code, Some(1));
    assert_mentions(&outcome.stderr, &["line 2 has 10 values", "grid 2 ends after 1 of 81"]);
    let half = graella("sudoku-check", &SPACED[..72]);
    assert!(!half.stderr.contains("count"));
    half.complains(1, "", &["grid 1 ends after 36 of 81"]);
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
