//! What each program has earned, which of a student's programs counts, and the tally of the class.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::Student;
use super::search::Submitted;
use super::spreadsheet;
use crate::judge::run::SetupError;
use crate::judge::{Judge, Scorecard, Verdict};
use crate::problems::Problem;
use crate::text::english::{self, Noun};
use crate::text::screen::path_text;

/// A folder of libraries can have thousands of files, and a spreadsheet's cell has limited room.
const MOST_FILES_LISTED: usize = 200;

/// What one program earned.
pub struct Mark<'a> {
    pub program: &'a Submitted,
    pub verdict: Verdict,
    /// Every answer is right, whatever its format and the program's exit code.
    has_right_answers: bool,
    /// The reason for the verdict, and any remarks.
    pub notes: Vec<String>,
    /// Empty if there are no private tests, and for IE.
    pub scorecard: Scorecard,
}

impl<'a> Mark<'a> {
    pub fn new<P: Problem>(judge: &Judge<P>, program: &'a Submitted) -> Self {
        let unjudged = |error: &SetupError| Mark {
            program,
            verdict: Verdict::InternalError,
            has_right_answers: false,
            notes: vec![error.to_string()],
            scorecard: Scorecard::new(),
        };
        let candidate = match &program.candidate {
            Ok(candidate) => candidate,
            Err(error) => return unjudged(error),
        };
        match judge.rule(candidate, &|_| ()) {
            Ok(ruling) => Mark {
                program,
                verdict: ruling.verdict,
                has_right_answers: ruling.solves_all,
                notes: ruling.notes(),
                scorecard: ruling.scorecard,
            },
            Err(error) => unjudged(&error),
        }
    }

    /// The number of private tests on which it gets AC.
    pub fn passed(&self) -> usize {
        self.scorecard.values().filter(|score| score.verdict == Verdict::Accepted).count()
    }

    /// The number of private tests on which it gives the right answers.
    pub fn solved(&self) -> usize {
        self.scorecard.values().filter(|score| score.is_solved).count()
    }

    pub fn table_line(&self) -> String {
        let path = self.shown_path();
        let notes = self.notes.join("; ");
        let fields = [self.verdict.code(), &path, &notes];
        spreadsheet::with_tabs(if notes.is_empty() { &fields[..2] } else { &fields })
    }

    /// With `./` before it, a path is safe in a spreadsheet and still leads to the file.
    pub fn shown_path(&self) -> String {
        let path = path_text(&self.program.path);
        if spreadsheet::starts_unsafely(&path) { format!("./{path}") } else { path }
    }
}

/// What one student earned.
pub struct Standing<'a> {
    pub student: &'a Student,
    /// The mark that counts. None if there was nothing to judge.
    pub best: Option<&'a Mark<'a>>,
    /// The rest, from the best to the worst.
    pub others: Vec<&'a Mark<'a>>,
}

impl<'a> Standing<'a> {
    /// `marks` has a mark for each program of the whole class.
    pub fn new(student: &'a Student, marks: &'a [Mark<'a>]) -> Self {
        let mut own: Vec<&Mark> = student.programs.iter().map(|&index| &marks[index]).collect();
        // The one that solves most tests comes first, and then the one that passes most. If they
        // tie, as they do with no private tests, right answers decide, and then the verdict.
        own.sort_by_key(|mark| {
            (Reverse(mark.solved()), Reverse(mark.passed()), !mark.has_right_answers, mark.verdict)
        });
        // A program that could not be judged may be right, so only an AC comes before it.
        let may_be_right =
            |mark: &&Mark| matches!(mark.verdict, Verdict::Accepted | Verdict::InternalError);
        let place = own.iter().position(may_be_right).unwrap_or(0);
        let best = (!own.is_empty()).then(|| own.remove(place));
        Standing { student, best, others: own }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.best.map(|mark| mark.verdict)
    }
}

/// Such as "1 AC" and "2 WA".
fn count_verdicts(verdicts: impl Iterator<Item = Verdict>) -> Vec<String> {
    let mut counts = BTreeMap::new();
    for verdict in verdicts {
        *counts.entry(verdict).or_insert(0) += 1;
    }
    counts.iter().map(|(verdict, count)| format!("{count} {}", verdict.code())).collect()
}

pub fn tally(standings: &[Standing]) -> String {
    let mut counts = count_verdicts(standings.iter().filter_map(Standing::verdict));
    let without = standings.iter().filter(|standing| standing.best.is_none()).count();
    if without > 0 {
        counts.push(format!("{without} with nothing to judge"));
    }
    let students = Noun::new("student", "students").count(standings.len() as u64);
    format!("{students}: {}", english::list(counts))
}

/// The names have no quotes around them, which after a comma would set off the guard against
/// formulas.
pub fn list_files(names: &[String]) -> String {
    let mut items: Vec<String> = names.iter().take(MOST_FILES_LISTED).cloned().collect();
    if names.len() > MOST_FILES_LISTED {
        items.push(format!("{} more", names.len() - MOST_FILES_LISTED));
    }
    english::list(items)
}

/// Says what was found in the place of a program.
pub fn what_is_there(not_judged: &[String]) -> String {
    match not_judged {
        [] => "found no visible files".into(),
        names => format!("found only {}", list_files(names)),
    }
}
