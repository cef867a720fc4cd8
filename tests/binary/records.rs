//! Lines with a whole case in one field, and graella's own words in the place of a grid.

use crate::support::{
    Outcome, SOLUTION, SPACED, assert_answers_at_once, assert_mentions, command, graella,
};

/// Writes out `S` as a solution, `P` as a puzzle for it, and `Q` as one with a clue that differs.
/// For bands they are cut to 27 cells.
fn expanded(text: &str, cells: usize) -> String {
    let solution = &SOLUTION.replace([' ', '\n'], "")[..cells];
    let puzzle = format!("..{}", &solution[2..]);
    text.replace('P', &puzzle).replace('Q', &puzzle.replacen('3', "7", 1)).replace('S', solution)
}

fn feed(arguments: &str, text: &str) -> Outcome {
    graella(arguments, expanded(text, if arguments.contains("band") { 27 } else { 81 }))
}

/// Asserts that every subcommand finds the `cases`, which are P, S, or B for both on one line.
#[track_caller]
fn assert_cases(text: &str, cases: &str) {
    let each = |for_puzzle: &str, for_solution: &str, for_both: &str| -> String {
        let answer = |case| match case {
            'P' => for_puzzle,
            'S' => for_solution,
            _ => for_both,
        };
        cases.chars().map(|case| format!("{}\n", answer(case))).collect()
    };
    let clues = each("79 redundant", "81 redundant", "79 redundant");
    assert_eq!(feed("sudoku-check", text).answer(), each("no", "si", "si"), "{text}");
    assert_eq!(feed("sudoku-clues", text).answer(), clues, "{text}");
    assert_eq!(feed("sudoku-band", text).answer(), each("0", "7802998272", "7802998272"), "{text}");
    assert_eq!(feed("sudoku-solve", text).answer(), expanded(&each("S", "S", "S"), 81), "{text}");
}

#[test]
fn a_puzzle_and_its_solution_are_one_case() {
    assert_cases("puzzle,solution\nP,S\nP,S\n", "BB");
    assert_cases("P:1:S\n\"P\",\"S\"\n['P', 'S']", "BBB");
    assert_eq!(feed("sudoku-check", "Q,S\nP,S\n").answer(), "no\nsi\n");
    let page = feed("sudoku-check --explain", "Q,S").answer();
    assert_mentions(&page, &["no\n  row 1 column 3 has 3, but the puzzle's clue is 7\n", "2 [3]|"]);
}

#[test]
fn any_other_grids_on_a_line_are_a_case_each() {
    assert_cases("S,P\nP,P\nP S S\n", "SPPPPSS");
    assert_cases("S and S", "SS");
    assert_eq!(feed("sudoku-check", "2\nP,S\n").answer(), "no\nsi\n");
}

#[test]
fn other_fields_are_ignored() {
    assert_cases("1,P\n2,P\n", "PP");
    assert_cases("0,P,S\n# note\n1,P,S\n", "BB");
    assert_cases("00a1b2c3d4e5 P 7.2\n000000123456 P 7.2\n", "PP");
    assert_cases("forum,P,S,12\nP,26,53,Expert,\nS ED=1.2\nS# P\n", "BPSS");
}

#[test]
fn a_field_that_is_nearly_a_grid_is_not_ignored_in_silence() {
    feed("sudoku-check", "S\nS,S7\n").complains(0, "si\nsi\n", &["line 2", "not 81 cells"]);
    let full_width = "\u{ff11}".repeat(81);
    feed("sudoku-check", &format!("P,{full_width}")).complains(0, "no\n", &["not 81 cells"]);
    feed("sudoku-band", "S\nS,S7\n").complains(0, &"7802998272\n".repeat(2), &["not 27 cells"]);
}

#[test]
fn a_number_before_the_first_grid_is_the_count_unless_the_next_has_one_too() {
    let counted = format!("2\n\n{SPACED}\n{SPACED}");
    for text in ["2 S S", "2 P S\n", "2:P\nP\n", "2,P\nNext\nP,7\n", &format!("2 P\n{SPACED}")] {
        assert_eq!(feed("sudoku-solve", text).answer(), counted, "{text}");
        assert_eq!(feed("sudoku-check", text).answer().lines().count(), 2, "{text}");
    }
    feed("sudoku-check", "3 S S").complains(1, "si\nsi\n", &["grid 3 of 3 is missing"]);
    feed("sudoku-check", "1 S\nS").complains(0, "si\n", &["line 2: ignoring data"]);
    feed("sudoku-check", "1 S S").complains(0, "si\n", &["line 1: ignoring data"]);
    assert_answers_at_once(&mut command("sudoku-check"), &expanded("1 S\n", 81), "si\n");
}

#[test]
fn graellas_own_words_keep_their_place() {
    let words = "no solution\nseveral solutions\nnot found\n";
    let text = format!("{words}S\n");
    assert_eq!(feed("sudoku-check", &text).answer(), "no\nno\nno\nsi\n");
    assert_eq!(feed("sudoku-solve", &text).answer(), expanded(&text, 81));
    assert_eq!(feed("sudoku-clues", &text).answer(), format!("{words}81 redundant\n"));
    assert_eq!(feed("sudoku-band", &text).answer(), format!("{words}7802998272\n"));
    for subcommand in ["sudoku-check", "sudoku-solve", "sudoku-band"] {
        assert_mentions(&feed(&format!("{subcommand} --explain"), &text).answer(), &["not found"]);
    }

    let solved = graella("sudoku-solve", expanded(&format!("3\nQ\n{}\nP", ".".repeat(81)), 81));
    let solved = solved.answer();
    assert_eq!(graella("sudoku-check", &solved).answer(), "no\nno\nsi\n");
    assert_eq!(graella("sudoku-solve", &solved).answer(), solved);
    feed("sudoku-check", "1 2 3 4 5 6 7 8 9\nnot found").complains(1, "", &["after 9 of 81"]);
}

#[test]
fn a_line_of_over_a_mebibyte_loses_no_case() {
    for (grid, count) in [(expanded("S,", 81), 30_000), (SPACED.replace('\n', " "), 15_000)] {
        let line = format!("{count} {}", grid.repeat(count));
        assert!(graella("sudoku-check", line).answer() == "si\n".repeat(count));
    }
    let barred = "123|456|789 ".repeat(90_000);
    let outcome = graella("sudoku-check", format!("10000\n{barred}"));
    assert_mentions(&outcome.stderr, &["line 2", "break the line"]);
}
