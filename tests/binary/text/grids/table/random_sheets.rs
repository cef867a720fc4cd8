//! Whatever the layout of a spreadsheet, no answer may be wrong.

use crate::support::minimal_puzzles::{Puzzle, Slip};
use crate::support::random::Random;
use crate::support::spreadsheet::Spreadsheet;

const FILES: usize = 1200;

/// Checks that no answer is wrong, and returns whether the sheet is answered with no warning.
fn is_answered_quietly(sheet: &Spreadsheet) -> bool {
    let outcome = sheet.outcome();
    assert!(sheet.accepts(&outcome), "{}\n{}\n{outcome:?}", sheet.subcommand, sheet.text);
    outcome.code == Some(0) && outcome.stderr.is_empty()
}

/// Asserts that at least that percentage of the `results` are true.
#[track_caller]
fn assert_share(results: &[bool], percent: usize) {
    let quiet = results.iter().filter(|&&is_quiet| is_quiet).count();
    println!("{quiet} of {} were answered with no warning", results.len());
    assert!(quiet > 0 && 100 * quiet >= percent * results.len());
}

/// About one in ten random minimal puzzles has an empty row.
fn models(random: &mut Random) -> Vec<Puzzle> {
    Vec::from_iter((0..10).map(|index| Puzzle::minimal(index == 0, random)))
}

#[test]
fn a_clean_spreadsheet_is_never_answered_wrongly_and_seldom_refused() {
    let random = &mut Random(44);
    let results = (0..FILES).map(|_| is_answered_quietly(&Spreadsheet::any(false, random)));
    assert_share(&Vec::from_iter(results), 90);
}

#[test]
fn a_damaged_row_gives_no_wrong_answer() {
    let random = &mut Random(45);
    for _ in 0..FILES {
        is_answered_quietly(&Spreadsheet::any(true, random));
    }
}

#[test]
fn a_sheet_of_minimal_puzzles_is_never_answered_wrongly_and_seldom_refused() {
    let random = &mut Random(46);
    let models = models(random);
    let mut all = Vec::new();
    let mut easy = Vec::new();
    for _ in 0..FILES {
        let sheet = Spreadsheet::of_minimal_puzzles(&models, None, random);
        let is_quiet = is_answered_quietly(&sheet);
        all.push(is_quiet);
        easy.extend(sheet.is_easy.then_some(is_quiet));
    }
    assert_share(&all, 80);
    assert_share(&easy, 99);
}

#[test]
fn a_sheet_that_has_lost_a_row_is_refused_in_every_layout() {
    let random = &mut Random(47);
    let models = models(random);
    for _ in 0..FILES {
        let slip = random.pick(&[Slip::RowDropped, Slip::LastRowNotSaved]);
        let sheet = Spreadsheet::of_minimal_puzzles(&models, Some(slip), random);
        let outcome = sheet.outcome();
        assert_eq!(outcome.code, Some(1), "{}{outcome:?}", sheet.text);
        // With no gaps, a grid is answered before the end of the input shows that a row is lost.
        assert!(!sheet.has_gaps || sheet.accepts(&outcome), "{}{outcome:?}", sheet.text);
    }
}

#[test]
fn a_sheet_with_gaps_that_has_a_row_twice_is_refused() {
    let random = &mut Random(48);
    let models = models(random);
    let sheets = (0..FILES / 2)
        .map(|_| Spreadsheet::of_minimal_puzzles(&models, Some(Slip::RowDoubled), random));
    for sheet in sheets.filter(|sheet| sheet.has_gaps) {
        let outcome = sheet.outcome();
        let mut given = sheet.answers_in(&outcome.stdout);
        // A puzzle may be answered at its ninth row, before the tenth is seen.
        given.truncate(sheet.damaged.unwrap());
        let is_reported = outcome.code == Some(1) || outcome.stderr.contains("ignoring data");
        assert!(is_reported && sheet.answers.starts_with(&given), "{}{outcome:?}", sheet.text);
    }
}
