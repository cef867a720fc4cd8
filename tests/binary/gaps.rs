//! A sheet with blank cells has gaps between its puzzles, or has none. A gap is never a row.

use std::fs;

use crate::row_groups::{BLANK, P, S, rows, solve, solved, table, with_empty_row};
use crate::support::{assert_mentions, graella};

fn saved(name: &str) -> String {
    fs::read_to_string(format!("tests/tables/{name}.csv")).unwrap()
}

/// `P` without its fifth row.
fn short() -> String {
    table(P).replacen(&rows(P)[4], "", 1)
}

/// `P` with its fifth row twice.
fn long() -> String {
    table(P).replacen(&rows(P)[4], &rows(P)[4].repeat(2), 1)
}

#[test]
fn a_damaged_sheet_gets_the_answers_above_the_puzzle_that_the_error_names() {
    for (name, answers, first_line, run) in [
        ("doubled-row", 4, "line 41:", "10 rows from here to line 50"),
        ("title-above-labels", 0, "line 1:", "10 rows from here to line 10"),
        ("missing-row", 0, "line 1:", "197 rows from here to line 197"),
    ] {
        solve(saved(name)).complains(1, &solved(answers), &[first_line, run]);
    }
}

#[test]
fn a_last_row_that_was_not_saved_is_an_error_whose_advice_works() {
    let text = saved("last-row-not-saved");
    let (first, second) = text.split_once(&format!("\n{BLANK}")).unwrap();
    let error = ["line 11:", "8 rows from here to line 18", "write 0 in each empty row"];
    solve(&text).complains(1, &solve(first).answer(), &error);
    let both = solve(first).answer() + &solve(format!("{second}0{BLANK}")).answer();
    assert!(!both.contains("no solution"), "{both}");
    assert_eq!(solve(format!("{text}0{BLANK}")).answer(), both);
}

#[test]
fn the_error_names_the_damaged_puzzle_and_never_advises_removing_a_gap() {
    for (damaged, len) in [(short(), 8), (long(), 10)] {
        for index in 1..12 {
            // The empty rows inside the sound puzzles are not to blame.
            let mut puzzles = Vec::from_iter((0..12).map(|it| table(&with_empty_row(1 + it % 7))));
            puzzles[index] = damaged.clone();
            let outcome = solve(puzzles.join(BLANK));
            assert!(!outcome.stderr.contains("remove"), "{}", outcome.stderr);
            let first_line = format!("line {}:", 10 * index + 1);
            let run = format!("{len} rows from here to line {},", 10 * index + len);
            outcome.complains(1, &solved(index), &[&first_line, &run]);
        }
    }
}

#[test]
fn the_error_counts_the_rows_that_were_read_already() {
    let half = rows(P)[..4].concat();
    for (above, run) in [
        (half.clone(), "4 rows from here to line 4,"),
        (short(), "8 rows from here to line 8,"),
        (long(), "10 rows from here to line 10,"),
        (table(P).repeat(3) + &half, "41 rows from here to line 41,"),
    ] {
        let outcome = solve(format!("{above}{BLANK}{}", table(P)));
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.stderr.starts_with("graella: line 1:"), "{}", outcome.stderr);
        assert!(outcome.stderr.contains(run), "{}", outcome.stderr);
    }
}

#[test]
fn only_eleven_rows_together_show_that_a_sheet_has_no_gaps() {
    let puzzle = table(P);
    let [first, second, third] = [0, 1, 2].map(|row| table(&with_empty_row(row)));
    for empty_near_top in [&first, &second] {
        solve(format!("{puzzle}{empty_near_top}")).complains(1, &solved(1), &["rows from here"]);
    }
    assert_eq!(solve(format!("{puzzle}{third}")).answer(), solved(2));
    let with_comment = puzzle.replacen("\n4,", "\n# the last row\n4,", 1);
    assert_eq!(solve(format!("{with_comment}{third}")).answer(), solved(2));
    // Rows that were answered long before count too.
    let later = format!("{puzzle}{puzzle}Next{BLANK}{puzzle}{first}");
    assert_eq!(solve(later).answer(), solved(4));
}

#[test]
fn a_sheet_with_no_gaps_may_have_a_blank_line_only_beside_a_title_or_at_its_ends() {
    let two = table(P).repeat(2);
    let error = ["line 1:", "37 rows from here to line 37", "put one between every two"];
    solve(format!("{two}{BLANK}{two}")).complains(1, &solved(2), &error);
    for between in [format!("{BLANK}Hard{BLANK}{BLANK}"), "0,1,2,3,4,5,6,7,8\n".into()] {
        let text = format!("0,1,2,3,4,5,6,7,8\n{two}{between}{two}{BLANK}");
        assert_eq!(solve(text).answer(), solved(4), "{between}");
    }
}

#[test]
fn a_wide_gap_lends_no_row_to_a_short_puzzle() {
    let puzzle = table(P);
    for gap in [BLANK.repeat(2), format!("{BLANK}Next{BLANK}"), format!("Next{BLANK}{BLANK}")] {
        for index in 0..3 {
            let mut puzzles = vec![puzzle.clone(); 3];
            puzzles[index] = short();
            solve(puzzles.join(&gap)).complains(1, &solved(index), &[]);
        }
    }
    let sound = [puzzle.clone(), puzzle, table(&with_empty_row(0))].join(&BLANK.repeat(2));
    assert_eq!(solve(sound).answer(), solved(3));
}

/// On Windows, Python's `csv` module writes such line ends unless it is told not to.
#[test]
fn an_empty_line_after_every_row_is_no_gap() {
    let spaced = |text: String| solve(text.replace('\n', "\r\r\n"));
    let not_saved = format!("{}{BLANK}{}", table(P), short());
    spaced(not_saved).complains(1, &solved(1), &["line 21:", "8 rows from here to line 35"]);
    let no_gaps = table(P).repeat(2) + &table(&with_empty_row(0));
    assert_eq!(spaced(no_gaps).answer(), solved(3));
}

#[test]
fn a_title_may_begin_with_a_hash() {
    assert_eq!(graella("sudoku-check", saved("titles-with-hash")).answer(), "si\n".repeat(10));
    for grid in [P, S] {
        let titled = format!("#1{BLANK}{0}#2{BLANK}{0}{BLANK}#3{BLANK}{0}", table(grid));
        assert_eq!(solve(titled).answer(), solved(3));
    }
    let cut_short = format!("#1{BLANK}{}#2{BLANK}{}", short(), table(P));
    solve(cut_short).complains(1, "", &["line 10:", "row 9, column 1", "\"#2\""]);
}

#[test]
fn a_row_that_is_skipped_as_a_comment_is_missing_from_its_puzzle() {
    let failed = table(P).replacen("\n1,", "\n#N/A,", 1);
    let outcome = solve([table(P), failed, table(P)].join(BLANK));
    assert_eq!((outcome.code, outcome.stdout), (Some(1), solved(1)));
    assert_mentions(&outcome.stderr, &["line 11:", "2 rows from here to line 12"]);
    // Nor may the count stand in for that row.
    let counted = format!("2{BLANK}{}{}", table(P).replacen("\n1,", "\n#N/A,", 1), table(P));
    solve(counted).complains(1, "", &["line 2:", "2 rows from here to line 3"]);
    let last_row = format!("1{BLANK}{}", table(P).replacen("\n4,", "\n#N/A,", 1));
    solve(last_row).complains(1, "", &["line 10:", "a row or a comment"]);
}

#[test]
fn a_labelled_row_after_the_last_counted_puzzle_gets_a_warning() {
    let labelled = String::from_iter(long().lines().map(|row| format!("Ana,{row}\n")));
    let outcome = solve(format!("1,{BLANK}name,a,b,c,d,e,f,g,h,i\n{labelled}"));
    assert_mentions(&outcome.stderr, &["line 12: ignoring data after the last case"]);
}

/// The full grids go through the fast path.
#[test]
fn the_rule_holds_below_grids_with_no_blank_cell() {
    let [full, first] = [table(S), table(&with_empty_row(0))];
    let with_gaps = format!("{full}{BLANK}").repeat(3);
    solve(format!("{with_gaps}{}", short())).complains(1, &solved(3), &["line 31:", "8 rows"]);
    assert_eq!(solve(format!("{with_gaps}{first}")).answer(), solved(4));
    let no_gaps = format!("{}{first}{}", full.repeat(3), table(P));
    assert_eq!(solve(no_gaps).answer(), solved(5));
}

#[test]
fn a_damaged_puzzle_that_was_seen_ahead_is_refused_with_no_gap_above_it() {
    let text = format!("2{BLANK}{}\n{}", table(P), long());
    let first = solve(format!("1\n{P}")).answer().replacen('1', "2", 1);
    solve(text).complains(1, &first, &["line 12:", "10 rows from here to line 21"]);
}
