//! `--grade`: judges the programs of a class. On Linux it uses all the cores.

use std::path::{Path, PathBuf};

use super::error::{CommandError, tell, warn};
use super::request::JudgeSettings;
use super::subcommand::CommandResult;
use super::{practice, streams};
use crate::grade::class::{Class, Group, Student};
use crate::grade::marks::{self, Mark, Standing};
use crate::grade::search::{ProblemIds, Submitted};
use crate::grade::sheet;
use crate::judge::progress::Progress;
use crate::judge::run::{SetupError, stopwatch};
use crate::judge::versions::Versions;
use crate::judge::{Judge, Purpose, Verdict};
use crate::parallel;
use crate::problems::Problem;
use crate::text::screen::{escaped, path_text};

pub fn grade<P: Problem>(
    versions: Versions<P>,
    operands: &[PathBuf],
    settings: &JudgeSettings,
) -> CommandResult {
    let sheet_path = settings.save_to.as_deref();
    let class = find_class::<P>(operands)?;
    let suite = practice::suite(&versions, &settings.tests)?;
    if let Some(path) = sheet_path {
        streams::check_can_create(path)?;
    }
    if let Some(remark) = suite.remark_on_rewriting() {
        warn(&remark.to_string());
    }
    warn_of_groups(&class.plain_groups, operands);
    class.students.iter().for_each(warn_before_judging);

    let judge =
        Judge { versions, suite, time_limit: settings.time_limit, purpose: Purpose::Grading };
    let progress = Progress::start();
    let count_judged = |done| progress.say(format!("{done} of {} judged", class.programs.len()));
    count_judged(0);
    let mut marks = Vec::new();
    let mut printed = Ok(());
    let programs: Vec<&Submitted> = class.programs.iter().collect();
    let work = |&program: &_| Mark::new(&judge, program);
    let deliver = |mark| {
        if printed.is_ok() {
            printed = progress.hidden_for(|| streams::print(&Mark::table_line(&mark)));
        }
        marks.push(mark);
        count_judged(marks.len());
        // If the table can no longer be printed, we go on only if there is a sheet to write.
        if printed.is_ok() || sheet_path.is_some() { Ok(()) } else { Err(()) }
    };
    // Where waiting for a processor counts as time, a classmate could change a program's verdict.
    let finished = if stopwatch::leaves_out_waiting() {
        parallel::in_order(&programs, work, deliver)
    } else {
        programs.iter().map(work).try_for_each(deliver)
    };
    drop(progress);
    if finished.is_err() {
        return practice::exit(printed, false);
    }

    let standings: Vec<_> = class.students.iter().map(|it| Standing::new(it, &marks)).collect();
    standings.iter().for_each(warn_after_judging);
    tell(marks::tally(&standings));
    if sheet_path.is_some() {
        let sheet = sheet::text(&standings, judge.suite.files());
        streams::write_bytes(sheet_path, sheet.as_bytes())?;
    }
    practice::exit(printed, marks.iter().all(|mark| mark.verdict == Verdict::Accepted))
}

/// Fails if there is nothing at all to judge.
fn find_class<P: Problem>(operands: &[PathBuf]) -> Result<Class, CommandError> {
    let class = Class::find(operands, &ProblemIds::when_grading::<P>());
    if !class.programs.is_empty() {
        return Ok(class);
    }
    let not_judged: Vec<String> = class.students.into_iter().flat_map(|it| it.not_judged).collect();
    let nor_others = if operands.len() == 1 { "" } else { ", and nor have the other folders" };
    let found = escaped(&marks::what_is_there(&not_judged));
    let reason = format!("it has no source file to grade{nor_others}: {found}");
    Err(SetupError::unusable(&operands[0], reason).into())
}

/// If each student has a folder, `--grade class/*` looks just like `--grade groupA groupB`.
fn warn_of_groups(groups: &[Group], operands: &[PathBuf]) {
    for Group { folder, .. } in groups.iter().filter(|group| group.is_empty) {
        warn(&format!("the group {folder:?} has no visible files, and so no students"));
    }
    let named_files = operands.iter().filter(|operand| operand.is_file()).count();
    if groups.is_empty() || groups.len() + named_files == 1 {
        return;
    }
    let parent = operands[0].parent().unwrap_or(Path::new(""));
    let advice = if operands.iter().any(|operand| operand.parent() != Some(parent)) {
        "put them all in one folder, and name only that one".into()
    } else if parent == Path::new("") {
        "name only the folder that holds them: --grade .".into()
    } else {
        format!("name only the folder that holds them: --grade {}", path_text(parent))
    };
    warn(&escaped(&format!(
        "each folder that you named was read as a group, in which every file or folder is a \
         student; if each is one student, {advice}"
    )));
}

fn warn_before_judging(student: &Student) {
    for warning in &student.warnings {
        warn(&escaped(warning));
    }
    if student.programs.is_empty() {
        let found = marks::what_is_there(&student.not_judged);
        warn(&escaped(&format!("nothing to judge for {}: {found}", student.name)));
    }
}

/// The right solution may be in a file that was not judged, such as a zip.
fn warn_after_judging(standing: &Standing) {
    let Student { name, not_judged, .. } = standing.student;
    let lacks_ac = standing.verdict().is_some_and(|verdict| verdict != Verdict::Accepted);
    if lacks_ac && !not_judged.is_empty() {
        let files = marks::list_files(not_judged);
        warn(&escaped(&format!("{name} has no AC, and has files that were not judged: {files}")));
    }
}
