//! What a teacher reads: a line for each program, a tally, and a sheet with a row for each student.

use std::collections::BTreeMap;
use std::path::Path;

use super::spreadsheet;
use crate::judge::Verdict;
use crate::judge::class::{Student, name_within};
use crate::text::english::{self, Noun};

const PROGRAM: Noun = Noun::new("program", "programs");
const MOST_LISTED: usize = 5;

/// What one program earned.
pub struct Mark<'a> {
    pub path: &'a Path,
    pub verdict: Verdict,
    pub reason: String,
}

impl Mark<'_> {
    pub fn table_line(&self) -> String {
        let path = self.shown_path();
        let fields = [self.verdict.code(), &path, &self.reason];
        spreadsheet::with_tabs(if self.reason.is_empty() { &fields[..2] } else { &fields })
    }

    /// With `./` before it, a path is safe in a spreadsheet and still leads to the file.
    fn shown_path(&self) -> String {
        let path = self.path.to_string_lossy();
        if spreadsheet::starts_unsafely(&path) { format!("./{path}") } else { path.into() }
    }
}

/// Such as "1 AC and 2 WA".
fn count_verdicts<'a>(marks: impl IntoIterator<Item = &'a Mark<'a>>) -> String {
    let mut counts = BTreeMap::new();
    for mark in marks {
        *counts.entry(mark.verdict).or_insert(0) += 1;
    }
    english::list(counts.iter().map(|(verdict, count)| format!("{count} {}", verdict.code())))
}

pub fn tally(students: &[Student], marks: &[Mark]) -> String {
    let mut line = format!("{}: {}", PROGRAM.count(marks.len() as u64), count_verdicts(marks));
    let without = students.iter().filter(|student| student.programs.is_empty()).count();
    if without > 0 {
        let students = Noun::new("student", "students").count(without as u64);
        line += &format!("; {students} with nothing to judge");
    }
    line
}

/// Says what there is in the place of a program.
pub fn what_is_there(left_out: &[String]) -> String {
    if left_out.is_empty() {
        return "found an empty folder".into();
    }
    let mut items: Vec<String> = left_out.iter().take(MOST_LISTED).cloned().collect();
    if left_out.len() > MOST_LISTED {
        items.push(format!("{} more", left_out.len() - MOST_LISTED));
    }
    format!("found only {}", english::list(items))
}

/// `marks` are those of all the students' programs, in order. Names leave out a lone `folder`.
pub fn sheet(students: &[Student], mut marks: &[Mark], folder: Option<&Path>) -> String {
    // The byte-order mark tells Excel that this is UTF-8.
    let mut sheet = String::from("\u{feff}student,verdict,file,notes\r\n");
    for student in students {
        let own = marks.split_off(..student.programs.len()).expect("every program has a mark");
        let name = folder.map_or(&*student.path, |folder| name_within(folder, &student.path));
        sheet += &row(&name.to_string_lossy(), student, own);
    }
    sheet
}

fn row(name: &str, student: &Student, marks: &[Mark]) -> String {
    let Some(best) = marks.iter().min_by_key(|mark| mark.verdict) else {
        return spreadsheet::csv_row(&[name, "none", "", &what_is_there(&student.left_out)]);
    };
    let mut notes = vec![best.reason.clone()];
    if marks.len() > 1 {
        let count = Noun::new("other program", "other programs").count(marks.len() as u64 - 1);
        let others = marks.iter().filter(|mark| mark.path != best.path);
        notes.push(format!("{count} ({})", count_verdicts(others)));
    }
    notes.extend(student.oddities.iter().cloned());
    notes.retain(|note| !note.is_empty());
    spreadsheet::csv_row(&[name, best.verdict.code(), &best.shown_path(), &notes.join("; ")])
}
