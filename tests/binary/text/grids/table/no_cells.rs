//! A table that cannot be read is told the true cause, and no other.

use crate::support::grids::SOLUTION;
use crate::support::run::{assert_mentions, graella};
use crate::support::tables::{P, S, csv_rows, solve, solved};

#[test]
fn a_puzzle_that_has_lost_its_leading_zeros_gets_no_answer() {
    let puzzle = P.replace('.', "0");
    let shortened = puzzle.trim_start_matches('0');
    let other = SOLUTION.replace([' ', '\n'], "");
    let text = format!("puzzle,solution\n{shortened},{other}\n{puzzle},{S}\n{puzzle},{other}\n");
    let warning = ["line 2:", "76 cells", "no answer", "leading zeros may have been lost"];
    graella("sudoku-check", &text).complains(0, "si\nno\n", &warning);
    solve(&text).complains(0, &solved(2), &warning);

    let outcome = graella("sudoku-check", format!("{},{other}", &P[1..]));
    assert!(!outcome.stderr.contains("zeros"), "{}", outcome.stderr);
    outcome.complains(0, "", &["80 cells", "no answer"]);
}

#[test]
fn a_solution_gets_no_answer_if_the_column_of_puzzles_has_none_for_it() {
    let other = SOLUTION.replace([' ', '\n'], "");
    for (puzzle, cause) in [
        ("", "has no puzzle beside it"),
        ("2.307E+75", "rounds a long number"),
        (&P.replace('.', "?"), "is not 81 cells"),
        (&P.replacen('.', "o", 1).replacen('.', "l", 1), "is not 81 cells"),
    ] {
        let damaged = format!("{puzzle},{other}\n");
        let sound = format!("{P},{S}\n");
        // Below many sound rows, the fast path has been at work.
        for above in [0, 1, 12] {
            let text = format!("puzzle,solution\n{}{damaged}{sound}", sound.repeat(above));
            let warning = [&format!("line {}:", above + 2), cause, "gets no answer"];
            for separator in [",", "\t"] {
                let text = text.replace(',', separator);
                graella("sudoku-check", &text).complains(0, &"si\n".repeat(above + 1), &warning);
                solve(&text).complains(0, &solved(above + 1), &warning);
            }
        }
    }
    let in_columns = |grid: &str| csv_rows(grid).concat().replace('\n', ",");
    let blank = ",".repeat(81);
    for [right, wrong] in [[S.into(), other.clone()], [in_columns(S), in_columns(&other)]] {
        let puzzle = in_columns(&P.replace('.', "0"));
        let [right, wrong] = [&right, &wrong].map(|grid| grid.trim_end_matches(','));
        let text = format!("{puzzle}{right}\n{blank}{wrong}\n");
        graella("sudoku-check", text).complains(0, "si\n", &["line 2:", "has no puzzle"]);
    }
}

#[test]
fn a_puzzle_with_an_unknown_mark_needs_no_column_to_be_noticed() {
    for puzzle in [P.replace('.', "?"), P.replace('.', "·"), P.replacen('.', "o", 1)] {
        for line in [format!("{puzzle},{S}"), format!("{S} {puzzle}")] {
            graella("sudoku-check", line).complains(0, "", &["is not 81 cells", "no answer"]);
        }
    }
    let remark = "no, and 1 more ".repeat(6).replace([',', ' '], "/");
    assert_eq!(graella("sudoku-check", format!("{},{S}", &remark[..81])).answer(), "si\n");
}

#[test]
fn an_unknown_mark_for_an_empty_cell_is_named() {
    for mark in ["None", "?"] {
        for (label, column) in [("", 1), ("Ana,", 2)] {
            let row = |row: &[u8]| {
                let cells = Vec::from_iter(row.iter().map(|&cell| char::from(cell).to_string()));
                format!("{label}{}\n", cells.join(",").replace('.', mark))
            };
            let outcome = solve(String::from_iter(P.as_bytes().chunks(9).map(row)));
            assert!(!outcome.stderr.contains("rounds"), "{}", outcome.stderr);
            outcome.complains(1, "", &["line 1:", &format!("field {column} is \"{mark}\"")]);
        }
    }
}

#[test]
fn rounding_is_blamed_only_if_a_number_is_rounded() {
    for (grid, is_rounded) in [("9.64852E+80", true), ("absent", false), ("", false)] {
        let outcome = solve(format!("id,grid\n1,\n2,{grid}\n"));
        assert_mentions(&outcome.stderr, &["no row of the table has a grid"]);
        assert_eq!(outcome.stderr.contains("rounds a long number"), is_rounded, "{grid}");
    }
}

#[test]
fn a_quoted_field_with_a_line_break_is_named() {
    for note in ["late by\n2 days", "late by\n2 days\nagain", "mark:\n8"] {
        let text = format!("name,grid,note\nAna,{S},\"{note}\"\nBo,{S},\n");
        let error = ["line 2:", "a quoted field has a line break"];
        graella("sudoku-check", text).complains(1, "si\n", &error);
    }
    let mut lines =
        csv_rows(S).into_iter().map(|row| row.replace('\n', ",ok\n")).collect::<Vec<_>>();
    lines[4] = lines[4].replace("ok", "\"late by\ntwo days\"");
    solve(lines.concat()).complains(1, "", &["line 5:", "a quoted field has a line break"]);
    // A later error keeps its own cause.
    let text = format!("Ana,{S},\"late by\ntwo days\"\nBo,{S},\n7 ?\n");
    graella("sudoku-check", text).complains(1, "si\nsi\n", &["line 4:", "found \"?\""]);
}

#[test]
fn a_smaller_puzzle_is_told_how_long_its_rows_are() {
    let puzzle = "1,5,,,,\n,,,,3,5\n2,,,1,,\n,,4,,,6\n,,,,,\n3,,,,1,\n";
    let many = puzzle.repeat(20);
    for text in [puzzle, &puzzle.replace(',', "\t"), &puzzle.replace(',', ";"), &many] {
        solve(text).complains(1, "", &["line 1:", "rows have 6 fields, and need 9"]);
    }
}
