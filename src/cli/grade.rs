//! `--grade`: judges the programs of a class, on all the cores.

use std::path::{Path, PathBuf};

use super::error::{CommandError, tell, warn};
use super::marks::{self, Mark};
use super::practice;
use super::request::JudgeSettings;
use super::streams;
use super::subcommand::CommandResult;
use crate::judge::class::{self, ProblemIds, Student, Submitted};
use crate::judge::progress::Progress;
use crate::judge::run::SetupError;
use crate::judge::versions::Versions;
use crate::judge::{Judge, Verdict};
use crate::parallel;
use crate::problems::{self, Problem, Table};

impl Table for ProblemIds {
    fn add<P: Problem>(&mut self) {
        self.all.extend(P::ABOUT.jutge_id);
    }
}

pub fn grade<P: Problem>(
    versions: Versions<P>,
    operands: &[PathBuf],
    settings: &JudgeSettings,
) -> CommandResult {
    let sheet_path = settings.save_to.as_deref();
    let operands: Vec<&Path> = operands.iter().map(PathBuf::as_path).collect();
    let students = students::<P>(&operands)?;
    let suite = practice::suite(&versions, &settings.tests)?;
    if let Some(path) = sheet_path {
        streams::check_can_create(path)?;
    }
    students.iter().for_each(warn_of);

    let judge = Judge { versions, suite, time_limit: settings.time_limit, investigates: false };
    let programs: Vec<&Submitted> = students.iter().flat_map(|it| &it.programs).collect();
    let progress = Progress::start();
    let count_judged = |done| progress.say(format!("{done} of {} judged", programs.len()));
    count_judged(0);
    let mut marks = Vec::new();
    let mut printed = Ok(());
    let work = |&program: &_| mark(&judge, program);
    let finished = parallel::in_order(&programs, work, |mark| {
        if printed.is_ok() {
            printed = progress.hidden_for(|| streams::print(&mark.table_line()));
        }
        marks.push(mark);
        count_judged(marks.len());
        // If nobody reads the table any more, only a sheet is worth going on for.
        if printed.is_ok() || sheet_path.is_some() { Ok(()) } else { Err(()) }
    });
    drop(progress);
    if finished.is_err() {
        return practice::exit(printed, false);
    }

    tell(marks::tally(&students, &marks));
    if sheet_path.is_some() {
        let lone_operand = if let [only] = operands[..] { Some(only) } else { None };
        streams::write_bytes(sheet_path, marks::sheet(&students, &marks, lone_operand).as_bytes())?;
    }
    practice::exit(printed, marks.iter().all(|mark| mark.verdict == Verdict::Accepted))
}

/// Fails if there is nothing at all to judge.
fn students<P: Problem>(operands: &[&Path]) -> Result<Vec<Student>, CommandError> {
    let (first, others) = operands.split_first().expect("the request has an operand");
    let mut ids = ProblemIds { own: P::ABOUT.jutge_id, all: Vec::new() };
    problems::list(&mut ids);
    let students = class::students(operands, &ids);
    if students.iter().any(|student| !student.programs.is_empty()) {
        return Ok(students);
    }
    let left_out: Vec<String> = students.into_iter().flat_map(|it| it.left_out).collect();
    let nor_others = if others.is_empty() { "" } else { ", and nor have the other folders" };
    let found = marks::what_is_there(&left_out);
    Err(SetupError::unusable(first, format!("it has no source file to grade{nor_others}: {found}"))
        .into())
}

fn warn_of(student: &Student) {
    student.oddities.iter().for_each(|oddity| warn(oddity));
    if student.programs.is_empty() {
        let found = marks::what_is_there(&student.left_out);
        warn(&format!("nothing to judge for {:?}: {found}", student.path));
    }
}

fn mark<'a, P: Problem>(judge: &Judge<P>, program: &'a Submitted) -> Mark<'a> {
    let path = &program.path;
    let unjudged = |error: &SetupError| Mark {
        path,
        verdict: Verdict::InternalError,
        reason: error.to_string(),
    };
    match program.candidate.as_ref().map(|candidate| judge.rule(candidate, &|_| ())) {
        Ok(Ok(ruling)) => {
            Mark { path, verdict: ruling.outcome.verdict(), reason: ruling.notes().join("; ") }
        }
        Ok(Err(error)) => unjudged(&error),
        Err(error) => unjudged(error),
    }
}
