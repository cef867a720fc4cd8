//! Which lines of a table of nine columns make each grid.

use std::fs;

use crate::minimal_puzzles::Puzzle;
use crate::random::Random;
use crate::support::{Outcome, assert_answers_at_once, command, graella};

pub const S: &str =
    "964852317382716459157934286793561824248397561516428793631275948829143675475689132";
pub const P: &str =
    ".....23.7.....645.1..93........618...48...56...642........75..8.291.....4.56.....";
pub const BLANK: &str = ",,,,,,,,\n";

/// A row on each line, with a blank field for each dot.
pub fn rows(grid: &str) -> Vec<String> {
    let cells = Vec::from_iter(grid.chars().map(String::from));
    cells.chunks(9).map(|row| row.join(",").replace('.', "") + "\n").collect()
}

pub fn table(grid: &str) -> String {
    rows(grid).concat()
}

/// `S` with no 5, and with that row empty, counted from 0. It has one solution.
pub fn with_empty_row(row: usize) -> String {
    let mut grid = S.replacen('5', ".", 3);
    grid.replace_range(9 * row..9 * row + 9, ".........");
    grid
}

pub fn solve(text: impl AsRef<[u8]>) -> Outcome {
    graella("sudoku-solve", text)
}

pub fn solved(times: usize) -> String {
    format!("{S}\n").repeat(times)
}

/// Each file must give what its grids give when they are written with zeros and spaces.
#[test]
fn the_saved_tables_give_their_own_grids() {
    for (name, header_lines, labels) in
        [("labelled-rows", 1, 1), ("numbered-columns", 1, 1), ("one-clue-in-first-row", 0, 0)]
    {
        let text = fs::read_to_string(format!("tests/tables/{name}.csv")).unwrap();
        let mut plain = String::new();
        for line in text.lines().skip(header_lines) {
            let cells = line.split(',').skip(labels).map(|it| if it.is_empty() { "0" } else { it });
            plain += &(Vec::from_iter(cells).join(" ") + "\n");
        }
        let expected = solve(plain).answer();
        assert!(!expected.contains("solution"), "{expected}");
        assert_eq!(solve(text).answer(), expected, "{name}");
    }
    let counted = fs::read_to_string("tests/tables/count-in-second-column.csv").unwrap();
    assert_eq!(solve(counted).answer(), solve(format!("1\n{P}")).answer());
}

#[test]
fn the_rows_below_tell_an_empty_row_from_a_gap() {
    let [first, last] = [0, 8].map(|row| table(&with_empty_row(row)));
    let puzzle = table(P);
    for text in [
        format!("{first}{puzzle}"),
        format!("{puzzle}{last}"),
        format!("{puzzle}{BLANK}{first}"),
        format!("{last}{BLANK}{puzzle}"),
        format!("{BLANK}{puzzle}{BLANK}{BLANK}{puzzle}{}", BLANK.repeat(20)),
        format!("{first}Next,,,,,,,,\n{last}"),
        format!("{first}\n{last}"),
    ] {
        assert_eq!(solve(&text).answer(), solved(2), "{text}");
    }
}

/// These 99 lines are also eleven grids, with an empty row in most of them.
#[test]
fn the_grouping_with_the_fewest_grids_counts() {
    assert_eq!(solve(vec![table(P); 10].join(BLANK)).answer(), solved(10));
}

#[test]
fn two_groupings_are_an_error_after_the_answers_that_they_share() {
    let puzzle = table(P);
    let text = format!("{puzzle}{BLANK}{puzzle}{}{BLANK}", table(&with_empty_row(0)));
    let error = ["line 21:", "8 rows from here to line 28", "write 0 in each empty row"];
    solve(&text).complains(1, &solved(2), &error);

    // The advice works, even in the first row of a file, where a lone number could be the count.
    let mended = format!("0{}{BLANK}", table(&with_empty_row(0)));
    assert_eq!(solve(mended).answer(), solved(1));

    let one_clue = format!("9{}{BLANK}", table(&with_empty_row(0)));
    solve(one_clue).complains(1, "", &["line 1:", "the count or a row with one clue"]);
    let digits = format!("0,1,2,3,4,5,6,7,8\n{}", table(&with_empty_row(8)));
    solve(digits).complains(1, "", &["line 1:", "a header or a row"]);
}

#[test]
fn rows_that_make_no_whole_grids_are_named_before_they_are_answered() {
    for grid in [P, S] {
        let whole = table(grid);
        let long = whole.clone() + &rows(grid)[8];
        let error = ["line 21:", "10 rows from here to line 30", "no row is missing or extra"];
        let text = format!("{whole}{BLANK}{whole}{BLANK}{long}{BLANK}{whole}");
        solve(text).complains(1, &solved(2), &error);
    }
    // With no blank cells, a gap is never a row, so it cannot make up for a missing one.
    let short = rows(S)[1..].concat();
    for text in [format!("{short}{BLANK}{}", table(S)), format!("{BLANK}{short}{}", table(S))] {
        solve(text).complains(1, "", &["cannot tell where each grid begins"]);
    }
}

#[test]
fn gaps_between_bands_are_allowed_only_with_no_blank_cells() {
    let in_bands = |grid| Vec::from_iter(rows(grid).chunks(3).map(<[_]>::concat)).join(BLANK);
    for grids in 1..20 {
        for end in ["", &BLANK.repeat(9)] {
            let text = |grid| vec![in_bands(grid); grids].join(BLANK) + end;
            assert_eq!(solve(text(S)).answer(), solved(grids));
            let error = ["line 1:", "3 rows from here to line 3", "no gap inside a grid"];
            solve(text(P)).complains(1, "", &error);
        }
    }
}

/// Leaving out the nine empty rows would save a grid, and shift every other.
#[test]
fn empty_rows_in_a_table_with_no_gaps_are_not_taken_for_gaps() {
    let puzzles = (0..9).map(|row| table(&with_empty_row(row)) + &table(P).repeat(2));
    solve(String::from_iter(puzzles)).complains(1, "", &["line 2:", "write 0 in each empty row"]);
}

#[test]
fn a_long_table_is_answered_unless_a_line_stays_in_doubt() {
    let many = 4000;
    assert!(solve((table(P) + BLANK).repeat(many)).answer() == solved(many));
    let no_gaps = table(P) + &table(&with_empty_row(4)).repeat(many);
    assert!(solve(no_gaps).answer() == solved(1 + many));
    assert!(solve(table(P) + &BLANK.repeat(100_000)).answer() == solved(1));
    let after_gap = format!("{}{BLANK}{}", table(P), table(P).repeat(many));
    solve(after_gap).complains(1, &solved(1), &["line 10:", "which are gaps"]);
}

#[test]
fn a_first_line_of_one_to_nine_is_a_row_in_a_long_table_unless_gaps_show_otherwise() {
    let check = |text: String| graella("sudoku-check", text).answer() == "si\n".repeat(4000);
    let renamed = |digit| char::from(b'1' + S.find(digit).unwrap() as u8);
    let in_order = table(&String::from_iter(S.chars().map(renamed)));
    assert!(in_order.starts_with("1,2,3,4,5,6,7,8,9\n"));
    assert!(check(in_order.repeat(4000)));
    for gap in ["\n", BLANK] {
        assert!(check((in_order.clone() + gap).repeat(4000)));
        assert!(check(format!("1,2,3,4,5,6,7,8,9\n{}", (table(S) + gap).repeat(4000))));
    }
    let from_zero = format!("0,1,2,3,4,5,6,7,8\n{}", table(S).repeat(4000));
    solve(from_zero).complains(1, "", &["line 1:", "a header or a row"]);
}

#[test]
fn nine_labels_with_no_cells_get_a_warning() {
    let labelled =
        |name, grid| String::from_iter(rows(grid).iter().map(|it| format!("{name},{it}")));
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

/// The ninth sure row comes just before the empty line, but belongs to the second grid.
#[test]
fn nine_sure_rows_are_not_yet_a_grid_below_a_line_that_may_be_a_header() {
    let renamed = |digit| char::from(b'1' + S.find(digit).unwrap() as u8);
    let in_order = table(&String::from_iter(S.chars().map(renamed)));
    let text = in_order + &table(S).replacen('\n', "\n\n", 1);
    assert_eq!(graella("sudoku-check", text).answer(), "si\nsi\n");
}

#[test]
fn a_title_never_makes_up_for_a_missing_row() {
    let labelled = Vec::from_iter(rows(S).iter().map(|row| format!("Ana,{row}")));
    let text = format!("{}Bo,{BLANK}{}", labelled[..8].concat(), labelled.concat());
    solve(text).complains(1, "", &["line 1:", "8 rows from here to line 8"]);
}
