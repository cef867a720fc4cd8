//! A puzzle and its solution in one row of a table.

use crate::support::grids::SOLUTION;
use crate::support::run::{assert_answers_at_once, assert_mentions, command, graella};
use crate::support::tables::{
    P, S, T, check_table, column_names, csv_rows, solve, solved, with_grids,
};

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
fn a_puzzle_with_no_solution_beside_it_is_solved_without_a_warning() {
    let solution = SOLUTION.replace([' ', '\n'], "");
    let puzzle = solution.replace('1', ".");
    let table = format!("puzzle,solution\n{puzzle},{solution}\n{puzzle},\n{puzzle},{solution}\n");
    let solved = graella("sudoku-solve", &puzzle).answer();
    assert_eq!(graella("sudoku-solve", table).answer(), solved.repeat(3));
}
