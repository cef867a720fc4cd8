//! Whatever the layout of a spreadsheet, no answer may be wrong.

use std::sync::LazyLock;

use crate::support::minimal_puzzles::{Puzzle, Slip};
use crate::support::random::Random;
use crate::support::spreadsheet::Spreadsheet;

/// How many sheets of each kind the plain tests make, and how many the long test makes.
const FEW: usize = 40;
const MANY: usize = 1200;

/// Checks that no answer is wrong, and returns whether the sheet is answered with no warning.
fn is_answered_quietly(sheet: &Spreadsheet) -> bool {
    let outcome = sheet.outcome();
    assert!(sheet.accepts(&outcome), "{}\n{}\n{outcome:?}", sheet.subcommand, sheet.text);
    outcome.code == Some(0) && outcome.stderr.is_empty()
}

/// The percentage of the `results` that are true.
fn share(results: &[bool]) -> f64 {
    let quiet = results.iter().filter(|&&is_quiet| is_quiet).count();
    println!("{quiet} of {} were answered with no warning", results.len());
    100.0 * quiet as f64 / results.len() as f64
}

/// About one in ten random minimal puzzles has an empty row.
static MODELS: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let random = &mut Random(46);
    Vec::from_iter((0..10).map(|index| Puzzle::minimal(index == 0, random)))
});

/// Returns the percentage that are answered with no warning.
fn check_clean_sheets(files: usize) -> f64 {
    let random = &mut Random(44);
    share(&Vec::from_iter(
        (0..files).map(|_| is_answered_quietly(&Spreadsheet::any(false, random))),
    ))
}

fn check_damaged_rows(files: usize) {
    let random = &mut Random(45);
    for _ in 0..files {
        is_answered_quietly(&Spreadsheet::any(true, random));
    }
}

/// Returns the percentage that are answered with no warning: of all, and of the easy ones.
fn check_minimal_puzzles(files: usize) -> [f64; 2] {
    let random = &mut Random(46);
    let mut all = Vec::new();
    let mut easy = Vec::new();
    for _ in 0..files {
        let sheet = Spreadsheet::of_minimal_puzzles(&MODELS, None, random);
        let is_quiet = is_answered_quietly(&sheet);
        all.push(is_quiet);
        easy.extend(sheet.is_easy.then_some(is_quiet));
    }
    [share(&all), share(&easy)]
}

fn check_lost_rows(files: usize) {
    let random = &mut Random(47);
    for _ in 0..files {
        let slip = random.pick(&[Slip::RowDropped, Slip::LastRowNotSaved]);
        let sheet = Spreadsheet::of_minimal_puzzles(&MODELS, Some(slip), random);
        let outcome = sheet.outcome();
        assert_eq!(outcome.code, Some(1), "{}{outcome:?}", sheet.text);
        // With no gaps, a grid is answered before the end of the input shows that a row is lost.
        assert!(!sheet.has_gaps || sheet.accepts(&outcome), "{}{outcome:?}", sheet.text);
    }
}

fn check_doubled_rows(files: usize) {
    let random = &mut Random(48);
    let sheets = (0..files / 2)
        .map(|_| Spreadsheet::of_minimal_puzzles(&MODELS, Some(Slip::RowDoubled), random));
    for sheet in sheets.filter(|sheet| sheet.has_gaps) {
        let outcome = sheet.outcome();
        let mut given = sheet.answers_in(&outcome.stdout);
        // A puzzle may be answered at its ninth row, before the tenth is seen.
        given.truncate(sheet.damaged.unwrap());
        let is_reported = outcome.code == Some(1) || outcome.stderr.contains("ignoring data");
        assert!(is_reported && sheet.answers.starts_with(&given), "{}{outcome:?}", sheet.text);
    }
}

#[test]
fn a_clean_sheet_is_never_answered_wrongly() {
    assert!(check_clean_sheets(FEW) >= 75.0);
    assert!(check_minimal_puzzles(FEW)[0] >= 75.0);
}

#[test]
fn a_damaged_row_gives_no_wrong_answer() {
    check_damaged_rows(FEW);
}

#[test]
fn a_sheet_that_has_lost_a_row_is_refused_in_every_layout() {
    check_lost_rows(FEW);
}

#[test]
fn a_sheet_with_gaps_that_has_a_row_twice_is_refused() {
    check_doubled_rows(FEW);
}

#[test]
#[ignore = "a long sweep"]
fn many_clean_sheets_are_never_answered_wrongly_and_seldom_refused() {
    assert!(check_clean_sheets(MANY) >= 90.0);
    let [all, easy] = check_minimal_puzzles(MANY);
    assert!(all >= 85.0 && easy >= 99.0);
}

#[test]
#[ignore = "a long sweep"]
fn many_damaged_sheets_give_no_wrong_answer_in_silence() {
    check_damaged_rows(MANY);
    check_lost_rows(MANY);
    check_doubled_rows(MANY);
}
