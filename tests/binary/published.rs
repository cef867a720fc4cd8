//! Sudoku files in the forms in which they are published, and titles in any input.

use crate::support::{SOLUTION, SPACED, graella};

const ONE_POINT: &str = "Matriu 1: \n  (0, 0)\n";

fn word() -> String {
    SOLUTION.replace([' ', '\n'], "")
}

fn check(input: &str) -> String {
    graella("sudoku-check", input).answer()
}

#[test]
fn the_count_is_optional() {
    let barred = |row: &str| format!("{}|{}|{}\n", &row[..3], &row[3..6], &row[6..]);
    let barred: String = SOLUTION.split_whitespace().map(barred).collect();
    let one_line = SPACED.replace('\n', " ") + "\n";
    for grid in
        [SPACED, SOLUTION, &SOLUTION.replace(' ', "\n"), &one_line, &barred, &(word() + "\n")]
    {
        assert_eq!(check(&grid.repeat(2)), "si\nsi\n", "{grid}");
        assert_eq!(check(&format!("2\n{grid}\n{grid}")), "si\nsi\n", "{grid}");
    }
    assert_eq!(graella("sudoku-band", "123456789\n456789132\n789231564").answer(), "7053225408\n");
    let half = format!("{SPACED}{}", &SPACED[..72]);
    graella("sudoku-check", half).complains(1, "si\n", &["line 13", "grid 2 ends after 36 of 81"]);
}

#[test]
fn a_count_that_looks_like_a_row_is_still_a_count() {
    assert_eq!(check(&format!("000000001\n{SPACED}")), "si\n");
    for count in [8, 80] {
        let grids = format!(" {}", word()).repeat(count);
        assert_eq!(check(&format!("{count}{grids}\n")), "si\n".repeat(count));
    }
}

#[test]
fn a_dot_is_an_empty_cell() {
    for empty in [".", "0"] {
        for grid in [SPACED, SOLUTION, &word()] {
            let explanation =
                graella("sudoku-check --explain", grid.replacen('2', empty, 1)).answer();
            assert!(explanation.starts_with("Grid 1: no\n  row 1 column 2 is empty\n"));
        }
    }
    let short = format!("{}\n.{}\n", word(), &word()[2..]);
    graella("sudoku-check", short).complains(1, "si\n", &["line 2", "80 cells in one word"]);
}

#[test]
fn bars_separate_cells_and_signs_stay_with_integers() {
    for (first, answer) in [("+1|", "si\n"), ("-1 │", "no\n"), ("|100|", "no\n")] {
        let drawn = SPACED.replace(' ', "|").replacen("1|", first, 1).replace('\n', "\n+=*─┼-\n");
        assert_eq!(check(&drawn), answer);
    }
}

#[test]
fn a_remark_may_follow_a_grid_on_one_line() {
    let (word, spaced) = (word(), SPACED.replace('\n', " "));
    assert_eq!(check(&format!("{word} ED=1.2\n{word}# 7\n{spaced}é 1 2\n")), "si\n".repeat(3));
    assert_eq!(check(&format!("puzzle,solution\n.{},{word}\n", &word[1..])), "no\nsi\n");
}

#[test]
fn titles_are_skipped_however_long() {
    for title in
        ["Input", "# 2 1 2 3 4", "És 1", &"aé".repeat(100_000), &"Title 12 ".repeat(30_000)]
    {
        assert_eq!(graella("equilibrium", format!("{title}\n1\n5\n{title}")).answer(), ONE_POINT);
        assert_eq!(check(&format!("{title}\n2\n{title}\n{SPACED}{title}\n{SPACED}")), "si\nsi\n");
    }
    assert_eq!(check(&format!("# {}\n{SPACED}", word())), "si\n");
}

#[test]
fn no_case_is_lost_in_a_title() {
    for problem in ["sudoku-check", "sudoku-band", "equilibrium"] {
        graella(problem, "\nInput\n# none\n").complains(1, "", &["line 2", "only titles"]);
    }
    for grid in [&word(), SOLUTION, &SPACED.replace('\n', " ")] {
        let outcome = graella("sudoku-check", format!("{SPACED}Grid:{grid}"));
        outcome.complains(1, "si\n", &["line 10", "holds a whole grid"]);
    }
    graella("equilibrium", "1 5\nNext: 2 1 2 3 4").complains(1, ONE_POINT, &["a whole matrix"]);
    graella("equilibrium", "2\n1 2\nRow\n3 4").complains(1, "", &["line 3", "\"Row\""]);
}

#[test]
fn marks_and_zero_width_spaces_are_spaces() {
    assert_eq!(check(&format!("\u{feff}{SPACED}").repeat(2)), "si\nsi\n");
    assert_eq!(check(&SPACED.replace(' ', "\u{200b}")), "si\n");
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
