//! In a table of nine columns, a grid begins and ends with a row that has a clue or a 0. A line with
//! no clue is an empty row inside a grid, and a gap anywhere else.

use crate::support::minimal_puzzles::Puzzle;
use crate::support::random::Random;
use crate::support::run::{assert_answers_at_once, assert_mentions, command, graella};
use crate::support::tables::{BLANK, P, S, csv_rows, solve, solved, table, with_empty_row};

/// `P` without its fifth row.
fn short() -> String {
    table(P).replacen(&csv_rows(P)[4], "", 1)
}

/// `P` with its fifth row twice.
fn long() -> String {
    table(P).replacen(&csv_rows(P)[4], &csv_rows(P)[4].repeat(2), 1)
}

/// Asserts that many answers, and then the error for a grid at that line with that many rows.
#[track_caller]
fn assert_broken(text: &str, answers: usize, line: usize, rows: usize) {
    let place = format!("line {line}: the grid that begins here has {rows} row");
    let advice = "needs 9. Write 0 in an empty first or last row";
    solve(text).complains(1, &solved(answers), &[&place, advice]);
}

#[test]
fn a_line_with_no_clue_is_a_row_inside_a_grid_and_a_gap_elsewhere() {
    for row in 1..8 {
        let puzzle = table(&with_empty_row(row));
        for gap in ["", "\n", BLANK, &BLANK.repeat(2), "Next,,,,,,,,\n"] {
            for (above, below) in [("", ""), (BLANK, &BLANK.repeat(20)[..])] {
                let text = format!("{above}{}{below}", [&puzzle[..]; 10].join(gap));
                assert_eq!(solve(&text).answer(), solved(10), "{text}");
            }
        }
    }
}

#[test]
fn an_empty_first_or_last_row_is_an_error_whose_advice_works() {
    let [first, last] = [0, 8].map(|row| table(&with_empty_row(row)));
    for gap in ["", BLANK, "Next,,,,,,,,\n"] {
        let above = table(P) + gap;
        let lines_above = above.lines().count();
        assert_broken(&format!("{above}{first}"), 1, lines_above + 2, 8);
        assert_broken(&format!("{above}{last}"), 1, lines_above + 1, 8);
        let mended_last = last.replace(&format!("\n{BLANK}"), &format!("\n0{BLANK}"));
        for mended in [format!("0{first}"), mended_last] {
            assert_eq!(solve(format!("{above}{mended}")).answer(), solved(2));
            // In the first row of a file, a lone 0 is not taken for the count.
            assert_eq!(solve(format!("{mended}{BLANK}")).answer(), solved(1));
        }
    }
}

#[test]
fn a_file_of_just_nine_lines_is_one_grid() {
    let [first, last] = [0, 8].map(|row| table(&with_empty_row(row)));
    for header in
        ["", "\n", "A,B,C,D,E,F,G,H,I\n", "0,1,2,3,4,5,6,7,8\n", "Exam\na,b,c,d,e,f,g,h,i\n"]
    {
        for puzzle in [&first, &last] {
            assert_eq!(solve(format!("{header}{puzzle}")).answer(), solved(1), "{header}");
        }
    }
    assert_eq!(solve(format!("1,2,3,4,5,6,7,8,9\n{first}")).answer(), solved(1));
    // With anything else in the file, the line could be a gap.
    for above in ["Exam,,,,,,,,\n", "# 1,,,,,,,,\n"] {
        assert_broken(&format!("{above}{first}"), 0, 3, 8);
    }
    assert_broken(&format!("{first}{BLANK}"), 0, 2, 8);
    assert_broken(&format!("{last}Next,,,,,,,,\n"), 0, 1, 8);
    assert_broken(&format!("1,2,3,4,5,6,7,8,9\n{last}"), 0, 2, 8);
}

#[test]
fn a_first_line_with_only_a_label_may_be_a_title_and_so_is_no_row() {
    let labelled = |row| {
        String::from_iter(csv_rows(&with_empty_row(row)).iter().map(|cells| format!("Ana,{cells}")))
    };
    assert_broken(&labelled(0), 0, 2, 8);
    assert_eq!(solve(labelled(8)).answer(), solved(1));
}

#[test]
fn below_a_gap_two_grids_may_not_touch() {
    let puzzle = table(P);
    assert_broken(&format!("{puzzle}{BLANK}{puzzle}{puzzle}"), 1, 11, 18);
    for between in ["\n", "Next,,,,,,,,\n"] {
        assert_eq!(solve(format!("{puzzle}{BLANK}{puzzle}{between}{puzzle}")).answer(), solved(3));
    }
    assert_eq!(solve(format!("{puzzle}{puzzle}{BLANK}{puzzle}")).answer(), solved(3));
    assert_eq!(solve(format!("{0}{BLANK}{0}{0}", table(S))).answer(), solved(3));
}

/// Nine empty first rows could pass for nine gaps, which would shift every grid between them.
#[test]
fn empty_rows_in_a_table_with_no_gaps_are_not_taken_for_gaps() {
    let puzzles = (0..9).map(|row| table(&with_empty_row(row)) + &table(P));
    let text = table(P) + &String::from_iter(puzzles);
    assert_broken(&text, 1, 11, 18);
    // On Windows, Python's `csv` module writes such line ends unless it is told not to.
    solve(text.replace('\n', "\r\r\n")).complains(1, &solved(1), &["line 21: the grid"]);
}

#[test]
fn the_error_names_the_damaged_puzzle_after_the_answers_above_it() {
    for gap in [BLANK.into(), BLANK.repeat(2), format!("{BLANK}Next{BLANK}{BLANK}")] {
        for (damaged, rows) in [(short(), 8), (long(), 10)] {
            for index in 1..9 {
                // The empty rows inside the sound puzzles are not to blame.
                let mut puzzles =
                    Vec::from_iter((0..9).map(|it| table(&with_empty_row(1 + it % 7))));
                puzzles[index] = damaged.clone();
                let line = (9 + gap.lines().count()) * index + 1;
                assert_broken(&puzzles.join(&gap), index, line, rows);
            }
        }
    }
}

#[test]
fn a_lost_row_is_named_whatever_follows_it() {
    let puzzle = table(P);
    for next in [BLANK, "Next\n", "Next,,,,,,,,\n", "#2,,,,,,,,\n"] {
        assert_broken(&format!("{}{next}{puzzle}", short()), 0, 1, 8);
    }
    assert_broken(&short(), 0, 1, 8);
    for header in ["0,1,2,3,4,5,6,7,8\n", "1,2,3,4,5,6,7,8,9\n", "A,B,C,D,E,F,G,H,I\n"] {
        assert_broken(&format!("{header}{}{header}{puzzle}", short()), 0, 2, 8);
    }
}

/// A shifted grid gets `no solution`. The line with no clue is the second row of the third puzzle.
#[test]
fn an_empty_row_that_a_lost_row_has_moved_is_no_sound_gap() {
    let text = table(&with_empty_row(4)) + &short() + &table(&with_empty_row(1));
    solve(text).complains(1, "", &["here or above"]);
}

#[test]
fn a_table_with_no_blank_cells_has_no_empty_rows() {
    let whole = table(S);
    let short = csv_rows(S)[1..].concat();
    assert_broken(&format!("{short}{BLANK}{whole}"), 0, 1, 8);
    assert_broken(&format!("{BLANK}{short}"), 0, 2, 8);
    assert_broken(&format!("{whole}{BLANK}{whole}{}{BLANK}{whole}", csv_rows(S)[8]), 1, 20, 1);
    let labelled = Vec::from_iter(csv_rows(S).iter().map(|row| format!("Ana,{row}")));
    assert_broken(&format!("{}Bo,{BLANK}{}", labelled[..6].concat(), labelled.concat()), 0, 1, 6);
}

#[test]
fn gaps_between_bands_are_allowed_only_with_no_blank_cells() {
    let in_bands = |grid| Vec::from_iter(csv_rows(grid).chunks(3).map(<[_]>::concat)).join(BLANK);
    for grids in 1..20 {
        for (gaps, at_end) in [(1, 0), (1, 9), (2, 0)] {
            let text = |grid| {
                vec![in_bands(grid); grids].join(&BLANK.repeat(gaps)) + &BLANK.repeat(at_end)
            };
            assert_eq!(solve(text(S)).answer(), solved(grids));
            assert_broken(&text(P), 0, 1, 11);
        }
    }
}

/// The full grids go through the fast path.
#[test]
fn the_rule_holds_below_grids_with_no_blank_cell() {
    let with_gaps = format!("{}{BLANK}", table(S)).repeat(3);
    assert_broken(&format!("{with_gaps}{}", short()), 3, 31, 8);
    assert_eq!(solve(format!("{with_gaps}{}", table(&with_empty_row(3)))).answer(), solved(4));
}

#[test]
fn a_title_may_begin_with_a_hash() {
    for grid in [P, S] {
        let titled = format!("#1{BLANK}{0}#2{BLANK}{0}{BLANK}#3{BLANK}{0}", table(grid));
        assert_eq!(solve(titled).answer(), solved(3));
    }
}

#[test]
fn a_row_that_is_skipped_as_a_comment_is_missing_from_its_puzzle() {
    let failed = table(P).replacen("\n1,", "\n#N/A,", 1);
    assert_broken(&[table(P), failed.clone(), table(P)].join(BLANK), 1, 11, 2);
    // Nor may the count stand in for that row.
    assert_broken(&format!("2{BLANK}{failed}{}", table(P)), 0, 2, 2);
    assert_broken(&format!("2{BLANK}{}", table(P).replacen("\n4,", "\n#N/A,", 1)), 0, 2, 8);
}

#[test]
fn a_labelled_row_after_the_last_counted_puzzle_gets_a_warning() {
    let labelled = String::from_iter(long().lines().map(|row| format!("Ana,{row}\n")));
    let outcome = solve(format!("1,{BLANK}name,a,b,c,d,e,f,g,h,i\n{labelled}"));
    assert_mentions(&outcome.stderr, &["line 12: ignoring data after the last case"]);
}

#[test]
fn nine_labels_with_no_cells_get_a_warning() {
    let labelled =
        |name, grid| String::from_iter(csv_rows(grid).iter().map(|it| format!("{name},{it}")));
    let text = labelled("Ana", S) + &labelled("Bo", &".".repeat(81)) + &labelled("Cy", S);
    solve(text).complains(0, &solved(2), &["line 10:", "labels but no cells"]);
}

#[test]
fn a_table_with_no_line_in_doubt_is_answered_at_once() {
    let gaps = format!("{}{BLANK}", table(S)).repeat(2);
    for (text, grids) in [(table(P), 1), (format!("Exam,,,,,,,,\n{}", table(P)), 1), (gaps, 2)] {
        assert_answers_at_once(&mut command("sudoku-solve"), &text, &solved(grids));
    }
}

#[test]
fn a_band_has_three_rows() {
    let band = table(&S[..27]);
    let answer = graella("sudoku-band", &S[..27]).answer();
    let text = format!("2{BLANK}0,1,2,3,4,5,6,7,8\n{band}{BLANK}{band}");
    assert_eq!(graella("sudoku-band", text).answer(), answer.repeat(2));
}

#[test]
fn a_table_may_be_longer_than_graella_looks_ahead() {
    let many = 4000;
    assert!(solve((table(P) + BLANK).repeat(many)).answer() == solved(many));
    let no_gaps = table(P) + &table(&with_empty_row(4)).repeat(many);
    assert!(solve(no_gaps).answer() == solved(1 + many));
    assert!(solve(table(P) + &BLANK.repeat(100_000)).answer() == solved(1));
    let after_gap = format!("{}{BLANK}{}", table(P), table(P).repeat(many));
    solve(after_gap).complains(1, &solved(1), &["line 11: the grid"]);
}

/// As in collections of puzzles with 17 clues, half of these have an empty row.
#[test]
fn many_empty_rows_in_a_long_table_give_no_wrong_answer() {
    let random = &mut Random(49);
    let models = [false, true].map(|has_empty_row| Puzzle::minimal(has_empty_row, random));
    let digits = |grid: &[i64]| String::from_iter(grid.iter().map(i64::to_string));
    for puzzles in [100, 300, 1000, 3000] {
        let mut text = String::new();
        let mut answers = String::new();
        for _ in 0..puzzles {
            let puzzle = random.pick(&models).shuffled(random);
            text += &table(&digits(&puzzle.cells).replace('0', "."));
            answers += &(digits(&puzzle.solution) + "\n");
        }
        let outcome = solve(text);
        assert!(answers.starts_with(&outcome.stdout), "{puzzles} puzzles");
        assert!(outcome.stdout == answers || outcome.code == Some(1));
    }
}
