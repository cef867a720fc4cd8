//! `--judge` and `--export`, and the settings that they share with `--grade` and `--generate`.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, tell, usage, warn};
use super::streams;
use super::subcommand::{Outcome, exit_code};
use crate::judge::progress::Progress;
use crate::judge::run::build::Source;
use crate::judge::run::program::is_executable;
use crate::judge::suite::Suite;
use crate::judge::{Candidate, Judge, Verdict, files};
use crate::problems::Problem;
use crate::problems::cases::{self, Recipe};
use crate::text::english::Noun;

pub const JUDGE: Flag =
    Flag { form: "--judge", help: "Judge a source file or COMMAND; show a small failure" };
pub const GRADE: Flag =
    Flag { form: "--grade", help: "Judge folders of sources, or programs, a line each" };
pub const EXPORT: Flag =
    Flag { form: "--export FOLDER", help: "Write the whole suite to a new folder" };
pub const TESTS: Flag =
    Flag { form: "--tests FOLDER", help: "Judge on this folder's .inp files alone" };
pub const SEED: Flag = Flag { form: "--seed N", help: "Generate from this seed (default 1)" };
pub const CASES: Flag = Flag { form: "--cases N", help: "Generate this many cases (default 200)" };
pub const TIME_LIMIT: Flag =
    Flag { form: "--time-limit SECONDS", help: "For each run of a program (default 2)" };
pub const SAVE: Flag =
    Flag { form: "--save FILE", help: "Write the source, the input or the marks to a new file" };

pub fn judge<P: Problem>(problem: P, arguments: &Arguments) -> Outcome {
    let (candidate, file) = candidate_and_file(arguments)?;
    let save_to = arguments.new_path(SAVE)?;
    let time_limit = time_limit(arguments)?;
    let suite = suite(problem, arguments, file)?;
    let judge = Judge { problem, suite, time_limit, investigates: true };
    let progress = Progress::start();
    let ruling = judge.rule(&candidate, &|status| progress.say(status))?;
    drop(progress);
    if let (Candidate::Source(source), Some(name)) = (&candidate, ruling.missing_function) {
        warn(&format!("{:?} has no {name}, which the statement requires", source.path));
    }
    // Neither a failed save nor a closed pipe may hide the verdict.
    let printed = streams::print(&ruling.in_full(streams::ink()));
    match (save_to, ruling.failing_input()) {
        (Some(path), Some(input)) => streams::write_bytes(Some(path), input)?,
        (Some(path), None) => tell(format_args!("no input failed, so {path:?} is not written")),
        (None, _) => {}
    }
    exit(printed, ruling.verdict() == Verdict::Accepted)
}

/// What is to be judged, and the FILE to judge it on if there is one.
fn candidate_and_file(arguments: &Arguments) -> Result<(Candidate, Option<&OsStr>), Failure> {
    if let [name, rest @ ..] = &arguments.trailing[..] {
        if are_several_programs(Path::new(name), rest) {
            warn(&format!(
                "the other files are only arguments of {name:?}; to judge each, use --grade"
            ));
        }
        return Ok((Candidate::new(name.clone(), rest.to_vec()), arguments.file_before_command()?));
    }
    let sources: Vec<_> = arguments.operands().map(|it| Source::named(Path::new(it))).collect();
    match <[_; 1]>::try_from(sources) {
        Ok([Some(source)]) => Ok((Candidate::Source(source), None)),
        _ => usage(
            "--judge needs a command after --, as in --judge -- ./program, or else one source \
             file; for a class, use --grade",
        ),
    }
}

/// Whether a pattern such as `bin/*` has made a command of several programs.
fn are_several_programs(first: &Path, rest: &[OsString]) -> bool {
    let is_program = |path: &Path| is_executable(path) || Source::to_be_built(path).is_some();
    let is_kin = |other: &Path| {
        other.parent() == first.parent()
            || other.file_name() == first.file_name()
            || (other.extension().is_some() && other.extension() == first.extension())
    };
    let others = || rest.iter().map(Path::new);
    first.exists() && others().all(Path::exists) && others().any(|it| is_program(it) && is_kin(it))
}

pub fn export<P: Problem>(problem: P, arguments: &Arguments) -> Result<(), Failure> {
    arguments.no_file(EXPORT.name())?;
    let folder = arguments.new_path(EXPORT)?.expect("the flag has chosen this mode");
    let suite = Suite::usual(recipe(arguments)?)?;
    suite.export(problem, folder)?;
    tell(format_args!("wrote {} to {folder:?}", Noun::new("test", "tests").count(suite.len())));
    Ok(())
}

/// The tests of `file`, or of `--tests`, or else the usual ones.
pub fn suite<P: Problem>(
    problem: P,
    arguments: &Arguments,
    file: Option<&OsStr>,
) -> Result<Suite<P>, Failure> {
    let has_recipe = arguments.has(SEED) || arguments.has(CASES);
    match (file, arguments.value(TESTS)) {
        (None, None) => Ok(Suite::usual(recipe(arguments)?)?),
        (Some(_), Some(_)) => usage("--tests makes no sense with FILE"),
        _ if has_recipe => {
            usage("--seed and --cases make no sense with FILE or --tests: nothing is generated")
        }
        (None, Some(folder)) => {
            Ok(Suite::of_files(problem, files::inputs_in(Path::new(folder), warn)?, warn)?)
        }
        (Some(file), None) => {
            let cases = streams::read(Some(file), cases::read_all::<P>)?;
            if cases.is_empty() {
                warn(&format!("{file:?} has no cases, so the verdict says little"));
            }
            Ok(Suite::given(cases)?)
        }
    }
}

/// The exit code for a verdict. A closed pipe must not pass for an AC.
pub fn exit(printed: Result<(), Failure>, is_accepted: bool) -> Outcome {
    match printed {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(exit_code(is_accepted)),
    }
}

pub fn time_limit(arguments: &Arguments) -> Result<Duration, Failure> {
    Ok(arguments.seconds(TIME_LIMIT)?.unwrap_or(Duration::from_secs(2)))
}

pub fn recipe(arguments: &Arguments) -> Result<Recipe, Failure> {
    let countable = |text: &str| u64::try_from(text.parse::<i64>().ok()?).ok();
    let cases = arguments.parsed(CASES, "a natural below 2^63", countable)?;
    Ok(Recipe { seed: arguments.seed(SEED)?, cases: cases.unwrap_or(200) })
}
