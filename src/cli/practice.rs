//! `--judge` and `--export`, and what they share with `--grade`.

use std::path::Path;

use super::error::{CommandError, tell, warn};
use super::request::{JudgeSettings, Tests};
use super::streams;
use super::subcommand::{CommandResult, exit_code};
use crate::judge::progress::Progress;
use crate::judge::suite::Suite;
use crate::judge::versions::Versions;
use crate::judge::{Candidate, Judge, Purpose, Verdict, files};
use crate::problems::Problem;
use crate::problems::cases::Recipe;
use crate::text::english::Noun;

pub fn judge<P: Problem>(
    versions: Versions<P>,
    candidate: &Candidate,
    settings: &JudgeSettings,
) -> CommandResult {
    warn_of_unused_stdin(candidate, &settings.tests);
    let suite = suite(&versions, &settings.tests)?;
    let judge =
        Judge { versions, suite, time_limit: settings.time_limit, purpose: Purpose::Explaining };
    let progress = Progress::start();
    let mut ruling = judge.rule(candidate, &|status| progress.say(status))?;
    ruling.remarks.extend(judge.suite.remark_on_rewriting());
    drop(progress);
    // The report comes first, so that it is shown even if the input cannot be saved.
    let printed = streams::print(&ruling.report(whose(&settings.tests), streams::ink()));
    match (&settings.save_to, ruling.outcome.failing_input()) {
        (Some(path), Some(input)) => streams::write_bytes(Some(path), input)?,
        (Some(path), None) => tell(format_args!("no input failed, so {path:?} is not written")),
        (None, _) => {}
    }
    exit(printed, ruling.verdict == Verdict::Accepted)
}

/// Stdin is not read, because it may belong to a shell's loop that runs graella.
fn warn_of_unused_stdin(candidate: &Candidate, tests: &Tests) {
    if matches!(tests, Tests::File(_)) || !streams::is_stdin_a_file_with_text() {
        return;
    }
    let example = match candidate {
        Candidate::Source(_) => "--judge mine.cc my.inp",
        Candidate::Command { .. } => "--judge my.inp -- ./mine",
    };
    warn(&format!("the file after < is not used; to judge on your own input, write {example}"));
}

fn whose(tests: &Tests) -> &'static str {
    match tests {
        Tests::Usual(_) => "graella's own tests",
        Tests::Folder(_) => "your folder of tests",
        Tests::File(_) => "your input",
    }
}

pub fn export<P: Problem>(problem: P, recipe: Recipe, folder: &Path) -> Result<(), CommandError> {
    let suite = Suite::usual(problem, recipe)?;
    suite.export(folder)?;
    tell(format_args!("wrote {} to {folder:?}", Noun::new("test", "tests").count(suite.len())));
    Ok(())
}

pub fn suite<P: Problem>(versions: &Versions<P>, tests: &Tests) -> Result<Suite<P>, CommandError> {
    match tests {
        Tests::Usual(recipe) => Ok(Suite::usual(versions.chosen, *recipe)?),
        Tests::Folder(folder) => {
            Ok(Suite::of_files(versions, files::inputs_in(folder, warn)?, warn)?)
        }
        Tests::File(file) => {
            let suite = streams::read(Some(file), |input| Suite::given(versions.chosen, input))?;
            if suite.is_given_no_cases() {
                warn(&format!("{file:?} has no cases, so the verdict says little"));
            }
            Ok(suite)
        }
    }
}

/// The exit code for a verdict. `printed` is the result of printing it. A closed pipe usually ends
/// graella with code 0, but here that would look like an AC.
pub fn exit(printed: Result<(), CommandError>, is_accepted: bool) -> CommandResult {
    match printed {
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ => Ok(exit_code(is_accepted)),
    }
}
