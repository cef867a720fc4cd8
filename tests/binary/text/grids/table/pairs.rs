//! What is decided once for a whole table: its separator, its pairs, and whether it is one at all.

use crate::support::oracle;
use crate::support::random::Random;
use crate::support::run::{assert_answers_at_once, assert_mentions, command, graella};
use crate::support::tables::{S, T, ZEROS, check_table, column_names, with_grids};

#[test]
fn the_other_sign_is_only_text() {
    let header = format!("nom;{};nota", column_names("c", 81, ";"));
    for (table, separator) in [
        (&format!("{header} / Ana;S;8 / Bo;S;7,5")[..], ";"),
        ("Roig, Ana;S;7,5 / Bo;S;8,5", ";"),
        ("1,Ana,S,late; 2 days / 2,Bo,S,fine", ","),
        ("1,Ana,S,fine / 2,Bo,S,late; 2 days", ","),
        ("1,Ana,S / 2, Bo,S", ","),
        ("1, Ana,S / 2,Bo,S", ","),
    ] {
        for between in [separator, ""] {
            assert_eq!(check_table(table, between).answer(), "si\nsi\n", "{table}");
        }
    }
}

#[test]
fn a_message_quotes_the_line_as_it_was_written() {
    check_table("nom;graella / Ana;S / Bo;;7,5", "").complains(0, "si\n", &["\"Bo;;7,5\""]);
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

#[test]
fn rs_header_is_a_header() {
    for width in [9, 81] {
        let cells = Vec::from_iter(S.chars().map(String::from));
        let rows = String::from_iter(cells.chunks(width).map(|row| row.join(",") + "\n"));
        let text = format!("\"{}\"\n{rows}", column_names("X", width, "\",\""));
        assert_eq!(graella("sudoku-check", text).answer(), "si\n");
    }
}

#[test]
fn two_columns_are_a_pair_in_every_row_or_in_none() {
    for (table, answers) in [
        ("name,puzzle,solution / Ana,P,U / Bo,P,S", "no\nsi\n"),
        ("name,solution,puzzle / Ana,S,P / Bo,U,P / Cy,T,P", "si\nno\nno\n"),
        ("name,q1,q2 / Ana,S,T / Bo,U,T", "si\nsi\nno\nsi\n"),
        ("name,q1,q2 / Ana,U,T / Bo,S,T", "no\nsi\nsi\nsi\n"),
    ] {
        for (separator, between) in [(",", ""), (";", ""), ("\t", ""), (",", ",")] {
            let outcome = check_table(&table.replace(',', separator), between);
            assert_mentions(&outcome.stderr, &["has 1 empty cell"]);
            assert_eq!(outcome.allowing_unfinished().answer(), answers, "{table}");
        }
    }
    // Below the first nine rows, and on the fast path, the decision still holds.
    let late = check_table(&format!("{}P,U / S,S / P,S", "P,S / ".repeat(12)), "");
    late.complains(0, &format!("{}no\nsi\nsi\n", "si\n".repeat(12)), &["line 13: grid 13 has 1"]);
    let puzzles = graella("sudoku-solve", with_grids("Ana,P,U / Bo,P,S", ""));
    assert_eq!(puzzles.answer(), with_grids("S / S", ""));
}

#[test]
fn a_full_grid_alone_in_its_row_shows_that_its_column_has_no_puzzles() {
    assert_eq!(check_table("Ana,U,T / Bo,S,", "").stdout, "no\nsi\nsi\n");
    assert_eq!(check_table("Bo,S, / Ana,U,T", "").stdout, "si\nno\nsi\n");
}

#[test]
fn the_nine_rows_that_decide_begin_at_the_first_with_two_grids() {
    let outcome = check_table(&format!("{}Ana,P,U / Bo,P,S", "Cy,P, / ".repeat(9)), "");
    assert_eq!(outcome.stdout, "no\n".repeat(10) + "si\n");
}

#[test]
fn a_table_waits_for_nine_rows_only_if_it_may_have_pairs() {
    let nine_pairs = ["Ana,P,S"; 9].join(" / ");
    for (table, answers) in [("name,grid / Ana,S", 1), ("Ana,S,T", 2), (&nine_pairs, 9)] {
        let mut check = command("sudoku-check");
        assert_answers_at_once(&mut check, &with_grids(table, ""), &"si\n".repeat(answers));
    }
}

#[test]
fn a_puzzle_with_blank_cells_is_not_lost_beside_a_grid_in_one_word() {
    let header = format!("{},solution\n", column_names("c", 81, ","));
    for empty in ["0", ""] {
        let puzzle = with_grids("P", ",").trim_end().replace('0', empty);
        for header in [&header, ""] {
            let text = format!("{header}{puzzle},{T}\n{puzzle},{S}\n");
            assert_eq!(graella("sudoku-check", &text).answer(), "no\nsi\n", "{text}");
        }
    }
}

#[test]
fn a_row_that_begins_like_a_comment_gets_a_warning() {
    for between in ["", ","] {
        let warning = ["line 3: skipping \"#N/A,", "as a comment"];
        check_table("name,grid / Ana,S / #N/A,S", between).complains(0, "si\n", &warning);
        check_table("#N/A,S / Ana,S", between).complains(0, "si\n", &["line 1: skipping"]);
        assert_eq!(check_table("#name,grid / Ana,S / # Bo,S / #later", between).answer(), "si\n");
    }
}

#[test]
fn a_judges_input_with_tabs_is_not_a_table() {
    for text in ["1 / S\t", "\t / 1\tS", "\t / 1 / S"] {
        for between in ["\t\t", "\t", "\t\n"] {
            assert_eq!(check_table(text, between).answer(), "si\n", "{text:?} with {between:?}");
        }
    }
    let long = format!("2000{}", " / S\t".repeat(2000));
    assert!(check_table(&long, "\t\t").answer() == "si\n".repeat(2000));
}

/// The ids and the clues are 82 integers, and the first of them is 1.
#[test]
fn a_table_that_has_as_many_integers_by_chance_is_still_a_table() {
    let dense = S.replacen(['1', '2', '3', '4'], "0", 29);
    let mut text = String::new();
    for (id, puzzle) in [(1, ZEROS), (2, &dense)] {
        let cells = Vec::from_iter(puzzle.chars().map(String::from)).join("\t");
        text += &format!("{id}\t{}\n", cells.replace('0', ""));
    }
    assert_eq!(text.split_whitespace().count(), 82);
    let expected = graella("sudoku-solve", format!("{ZEROS}\n{dense}")).answer();
    assert_eq!(graella("sudoku-solve", text).answer(), expected);
}

#[test]
fn a_judges_input_may_have_any_mix_of_whitespace() {
    const GAPS: [&str; 8] = [" ", "  ", "\t", "\t", "\t\t", " \t", "\t ", "\t\t\t"];
    const LINE_ENDS: [&str; 7] = ["\n", "\n", "\r\n", "\t\n", "\n\t", "\n\n", "\n\t\n"];
    let random = &mut Random(490);
    for _ in 0..1500 {
        let count = 1 + random.below(4);
        let mut numbers = Vec::new();
        let mut answers = String::new();
        for _ in 0..count {
            let mut grid = random.solution();
            grid.swap(0, random.pick(&[0, 0, 40]));
            answers += if oracle::is_solution(&grid) { "si\n" } else { "no\n" };
            numbers.extend(grid);
        }
        // Each file uses only a few kinds of gap, so that many look as regular as a table.
        let gaps = Vec::from_iter((0..=random.below(2)).map(|_| random.pick(&GAPS)));
        let ends = Vec::from_iter((0..=random.below(2)).map(|_| random.pick(&LINE_ENDS)));
        let any_width = 1 + random.below(100);
        let width = random.pick(&[1, 3, 5, 9, 9, 10, 27, 41, 81, 81, 82, 162, any_width]);
        let mut text = format!("{}{count}", random.pick(&["", "", "\t\n", "\t", "\n"]));
        // A first line that is exactly a row or a grid has no count.
        let shares_line = random.below(3) == 0 && width != 8 && width != 80;
        for (index, number) in numbers.iter().enumerate() {
            let begins_line = index % width == 0 && !(index == 0 && shares_line);
            text += random.pick(if begins_line { &ends } else { &gaps });
            text += &number.to_string();
        }
        text += random.pick(&ends);
        let outcome = graella("sudoku-check", &text);
        assert_eq!((outcome.code, &outcome.stdout), (Some(0), &answers), "{text:?}\n{outcome:?}");
    }
}
