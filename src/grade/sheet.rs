//! The marks sheet: a CSV file with a row for each student.

use std::path::PathBuf;

use super::marks::{Mark, Standing, list_files, what_is_there};
use super::spreadsheet::csv_fields;
use crate::judge::{Verdict, files};
use crate::text::english::Noun;

/// A spreadsheet's cell has limited room, and each program may come with its reasons.
const MOST_PROGRAMS_LISTED: usize = 20;

/// `tests` has the files of the private tests. If there are any, each gets a column.
pub fn text(standings: &[Standing], tests: &[PathBuf]) -> String {
    // The byte-order mark tells Excel that this is UTF-8.
    let mut sheet = String::from("\u{feff}student,verdict,file,notes");
    if !tests.is_empty() {
        let names: Vec<String> = tests.iter().map(|file| files::test_name(file)).collect();
        sheet += &format!(",passed,{},solved", csv_fields(&names));
    }
    sheet += "\r\n";
    for standing in standings {
        sheet += &csv_fields(&row(standing, tests));
        sheet += "\r\n";
    }
    sheet
}

fn row(standing: &Standing, tests: &[PathBuf]) -> Vec<String> {
    let mut row = vec![
        standing.student.name.clone(),
        standing.verdict().map_or("none", Verdict::code).into(),
        standing.best.map(Mark::shown_path).unwrap_or_default(),
        // A semicolon would not do here: Excel in Spain starts a new cell at each one.
        notes(standing).join(" | "),
    ];
    if tests.is_empty() {
        return row;
    }
    match standing.best {
        Some(mark) if mark.verdict != Verdict::InternalError => {
            row.push(mark.passed().to_string());
            row.extend(tests.iter().map(|file| mark.scorecard[file].verdict.code().into()));
            row.push(mark.solved().to_string());
        }
        // A 0 would look like a mark, and this student has not been judged.
        _ => row.extend(vec![String::new(); tests.len() + 2]),
    }
    row
}

fn notes(standing: &Standing) -> Vec<String> {
    let student = standing.student;
    let mut notes = match standing.best {
        Some(best) => best.notes.clone(),
        None => vec![what_is_there(&student.not_judged)],
    };
    notes.extend(notes_on_other_programs(standing));
    if standing.best.is_some() && !student.not_judged.is_empty() {
        notes.push(format!("not judged: {}", list_files(&student.not_judged)));
    }
    notes.extend(student.warnings.iter().cloned());
    notes
}

/// Their reasons matter only if the student has no AC.
fn notes_on_other_programs(standing: &Standing) -> Vec<String> {
    let has_ac = standing.verdict() == Some(Verdict::Accepted);
    let mut notes = Vec::new();
    for mark in standing.others.iter().take(MOST_PROGRAMS_LISTED) {
        let mut note = format!("also {}: {}", mark.program.name, mark.verdict.code());
        if !mark.scorecard.is_empty() {
            let tests = Noun::new("test", "tests").count(mark.scorecard.len() as u64);
            note += &format!(", passes {} of {tests} and solves {}", mark.passed(), mark.solved());
        }
        if !has_ac {
            note += &format!(" ({})", mark.notes.join(", and "));
        }
        notes.push(note);
    }
    let unlisted = standing.others.len() - notes.len();
    if unlisted > 0 {
        notes.push(Noun::new("more program", "more programs").count(unlisted as u64));
    }
    notes
}
