//! Lines with a whole case in one field, and graella's own words in the place of a grid.

use crate::support::grids::{SOLUTION, SPACED, expanded};
use crate::support::run::{Outcome, assert_answers_at_once, assert_mentions, command, graella};

fn feed(arguments: &str, text: &str) -> Outcome {
    let cells = if arguments.contains("band") { 27 } else { 81 };
    graella(arguments, expanded(text, cells)).allowing_unfinished()
}

const READERS: [&str; 4] = ["sudoku-check", "sudoku-clues", "sudoku-band", "sudoku-solve"];

/// What a subcommand says of the `cases`, which are P, S, or B for both on one line.
fn answers(subcommand: &str, cases: &str) -> String {
    let [for_puzzle, for_solution, for_both] = match subcommand {
        "sudoku-check" => ["no", "si", "si"],
        "sudoku-clues" => ["79 redundant", "81 redundant", "79 redundant"],
        "sudoku-band" => ["", "7802998272", "7802998272"],
        _ => ["S", "S", "S"],
    };
    let answer = |case| match case {
        'P' => for_puzzle,
        'S' => for_solution,
        _ => for_both,
    };
    expanded(&String::from_iter(cases.chars().map(|case| format!("{}\n", answer(case)))), 81)
}

/// Asserts that every subcommand finds those cases, and says nothing else. `sudoku-band` stops at
/// a puzzle, because that has empty cells.
#[track_caller]
fn assert_cases(text: &str, cases: &str) {
    for reader in READERS {
        let outcome = feed(reader, text);
        match cases.split_once('P') {
            Some((before, _)) if reader == "sudoku-band" => {
                outcome.complains(1, &answers(reader, before), &["has 2 empty cells"]);
            }
            _ => assert_eq!(outcome.answer(), answers(reader, cases), "{reader}: {text}"),
        }
    }
}

#[test]
fn a_puzzle_and_its_solution_are_one_case() {
    assert_cases("puzzle,solution\nP,S\nP,S\n", "BB");
    assert_cases("P:1:S\n\"P\",\"S\"\n['P', 'S']", "BBB");
    assert_cases("solution,puzzle\nS,P\nS,P\r\nS,P\r\nS P", "BBBB");
    assert_eq!(feed("sudoku-check", "Q,S\nP,S\nQ,S\n").answer(), "no\nsi\nno\n");
    assert_eq!(feed("sudoku-check", "Q S\nP S\nQ S\nS Q\n").answer(), "no\nsi\nno\nno\n");
    let page = feed("sudoku-check --explain", "Q,S").answer();
    assert_mentions(&page, &["no\n  row 1 column 3 has 3, but the puzzle's clue is 7\n", "2 [3]|"]);
}

#[test]
fn any_other_grids_on_a_line_are_a_case_each() {
    assert_cases("S,S\nS,S\nP S S\n", "SSSSPSS");
    assert_cases("S and S", "SS");
    assert_cases("P S\nP P\nP S\n", "BPPB");
    assert_eq!(feed("sudoku-check", "6\nP,S\nS,P\nP,P\n").answer(), "no\nsi\nsi\nno\nno\nno\n");
}

#[test]
fn a_number_before_a_comma_or_a_colon_is_a_label() {
    for number in [0, 1, 2, 57] {
        for rest in [",P,S", ";P;S\n", ":P:S\n", ", P, S"] {
            assert_cases(&format!("id,puzzle,solution\n{number}{rest}"), "B");
        }
    }
    assert_cases("2,P\nNext\nP,7\n", "PP");
    for reader in READERS {
        let outcome = feed(reader, "1,P,S\n2,?P,?S\n");
        outcome.complains(0, &answers(reader, "B"), &["line 2: the table's row"]);
    }
}

#[test]
fn other_fields_are_ignored() {
    assert_cases("1,P\n2,P\n", "PP");
    assert_cases("1 P\n2 P\n", "PP");
    assert_cases("0,P,S\n# note\n1,P,S\n", "BB");
    assert_cases("00a1b2c3d4e5 P 7.2\n000000123456 P 7.2\n", "PP");
    assert_cases("forum,P,S,12\nS ED=1.2\nS# P\n", "BSS");
    assert_cases("P,26,53,Expert,\n", "P");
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
    for text in ["2 S S", "2 P S\n", "2 P\nP\n", "2 P\nNext\nP,7\n", &format!("2 P\n{SPACED}")] {
        assert_eq!(feed("sudoku-solve", text).answer(), counted, "{text}");
        assert_eq!(feed("sudoku-check", text).answer().lines().count(), 2, "{text}");
    }
    feed("sudoku-check", "3 S S").complains(1, "si\nsi\n", &["grid 3 of 3 is missing"]);
    feed("sudoku-check", "1 S\nS").complains(
        0,
        "si\n",
        &["line 2: ignoring data", "line 1 gave 1 as"],
    );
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

/// The solution as rows of nine digits, of which a band has three.
fn rows(reader: &str) -> Vec<&'static str> {
    SOLUTION.split_whitespace().take(if reader == "sudoku-band" { 3 } else { 9 }).collect()
}

#[test]
fn comments_titles_and_long_dashes_are_skipped_around_rows() {
    for reader in READERS {
        let rows = rows(reader);
        for (before, after_first) in [("", "# note"), ("XXX", ""), ("———+–––", "— — —")]
        {
            let text = format!("{before}\n{}\n{after_first}\n{}", rows[0], rows[1..].join("\n"));
            assert_eq!(graella(reader, &text).answer(), answers(reader, "S"), "{text}");
        }
    }
}

#[test]
fn spaces_for_empty_cells_are_refused_with_the_reason() {
    for reader in READERS {
        let outcome = graella(reader, rows(reader).join("\n").replace('5', " "));
        assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), ""), "{reader}");
        let advice = ["line 1 was read as beginning with a count", "of its own", "a space cannot"];
        assert_mentions(&outcome.stderr, &advice);
    }
}

#[test]
fn a_missing_case_is_told_with_the_line_of_the_count() {
    for reader in READERS {
        let outcome = graella(reader, format!("Size\n9\n{}", rows(reader).join("\n")));
        assert_eq!(outcome.code, Some(1));
        assert_mentions(&outcome.stderr, &["2 of 9 is missing", "line 2 gave the count"]);
    }
}

/// If each line cost a scan of the rest, this would run into the limit for a hang.
#[test]
fn millions_of_blank_lines_are_passed_over() {
    let blank = "\n".repeat(3_000_000);
    assert_cases(&format!("S{blank}"), "S");
    let output = graella("equilibrium", format!("0{blank}0")).answer();
    assert_eq!(output, "Matriu 1: \n  Res\n\nMatriu 2: \n  Res\n");
}
