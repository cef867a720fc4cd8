//! `--judge` and `--grade`, and the settings that they share with `--generate`.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, tell, usage, warn};
use super::streams;
use super::subcommand::Outcome;
use crate::judge::build::Source;
use crate::judge::program::{Program, is_executable};
use crate::judge::{Judge, Suite, Verdict};
use crate::problems::Problem;
use crate::problems::cases::{self, Recipe};
use crate::text::{english, screen::escaped};

pub const JUDGE: Flag =
    Flag { form: "--judge", help: "Judge COMMAND or a source file; show a small failure" };
pub const GRADE: Flag =
    Flag { form: "--grade", help: "Judge many source files or executables, a line each" };
pub const SEED: Flag = Flag { form: "--seed N", help: "Generate from this seed (default 1)" };
pub const CASES: Flag = Flag { form: "--cases N", help: "Generate this many cases (default 200)" };
pub const TIME_LIMIT: Flag =
    Flag { form: "--time-limit SECONDS", help: "For each run of a program (default 2)" };
pub const SAVE: Flag =
    Flag { form: "--save FILE", help: "Write the source, input or failing input to a new file" };

pub fn judge<P: Problem>(problem: P, arguments: &Arguments) -> Outcome {
    let Some((name, rest)) = arguments.trailing.split_first() else {
        return usage("--judge needs a command after --, as in --judge -- ./program");
    };
    let time_limit = time_limit(arguments)?;
    let suite = match arguments.file_before_command()? {
        None => Suite::usual(recipe(arguments)?),
        Some(_) if arguments.has(SEED) || arguments.has(CASES) => {
            return usage("--seed and --cases make no sense with FILE: nothing is generated");
        }
        Some(file) => {
            let cases = streams::read(Some(file), cases::read_all::<P>)?;
            if cases.is_empty() {
                warn(&format!("{file:?} has no cases, so the verdict says little"));
            }
            Suite::given(cases)
        }
    };
    if are_several_programs(Path::new(name), rest) {
        warn(&format!(
            "the other files are only arguments of {name:?}; to judge each, use --grade"
        ));
    }
    let program = Program { name: name.clone(), arguments: rest.to_vec() };
    let ruling = Judge { problem, suite, time_limit, shrinks: true }.rule(&program, warn)?;
    // Neither a failed save nor a closed pipe may hide the verdict.
    let printed = streams::print(&ruling.report(streams::ink()));
    match (arguments.value(SAVE), ruling.failing_input()) {
        (Some(path), Some(input)) => streams::write_bytes(Some(Path::new(path)), input)?,
        (Some(path), None) => tell(format_args!("no input failed, so {path:?} is not written")),
        (None, _) => {}
    }
    exit(printed, ruling.verdict() == Verdict::Accepted)
}

pub fn grade<P: Problem>(problem: P, arguments: &Arguments) -> Outcome {
    let paths: Vec<&Path> = arguments.operands().map(Path::new).collect();
    if paths.is_empty() {
        return usage("--grade needs source files or executables, as in --grade *.cc");
    }
    let (time_limit, suite) = (time_limit(arguments)?, Suite::usual(recipe(arguments)?));
    let judge = Judge { problem, suite, time_limit, shrinks: false };
    let mut tally = BTreeMap::new();
    for &path in &paths {
        // These are files, so they are not looked up on the PATH.
        let folder = if path.parent() == Some(Path::new("")) { "." } else { "" };
        let program = Program { name: Path::new(folder).join(path).into(), arguments: Vec::new() };
        let (verdict, reason) = match judge.rule(&program, warn) {
            Ok(ruling) => (ruling.verdict(), ruling.reason()),
            Err(obstacle) => (Verdict::InternalError, Some(obstacle.to_string())),
        };
        let reason = reason.map_or(String::new(), |reason| format!("\t{}", escaped(&reason)));
        let line = format!("{}\t{}{reason}\n", verdict.code(), escaped(&path.to_string_lossy()));
        if let failed @ Err(_) = streams::print(&line) {
            return exit(failed, false);
        }
        *tally.entry(verdict).or_insert(0) += 1;
    }
    let counts = tally.iter().map(|(verdict, count)| format!("{count} {}", verdict.code()));
    let programs = english::Noun::new("program", "programs").count(paths.len() as u64);
    tell(format_args!("{programs}: {}", english::list(counts)));
    exit(Ok(()), tally.into_keys().eq([Verdict::Accepted]))
}

/// Whether a pattern such as `bin/*` has made a command of several programs.
fn are_several_programs(first: &Path, rest: &[OsString]) -> bool {
    let is_program = |path: &Path| is_executable(path) || Source::at(path).is_some();
    let is_kin = |other: &Path| {
        other.parent() == first.parent()
            || other.file_name() == first.file_name()
            || (other.extension().is_some() && other.extension() == first.extension())
    };
    let others = || rest.iter().map(Path::new);
    first.exists() && others().all(Path::exists) && others().any(|it| is_program(it) && is_kin(it))
}

/// A closed pipe must not pass for an AC.
fn exit(printed: Result<(), Failure>, is_accepted: bool) -> Outcome {
    match printed {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(u8::from(!is_accepted))),
    }
}

fn time_limit(arguments: &Arguments) -> Result<Duration, Failure> {
    Ok(arguments.seconds(TIME_LIMIT)?.unwrap_or(Duration::from_secs(2)))
}

pub fn recipe(arguments: &Arguments) -> Result<Recipe, Failure> {
    let countable = |text: &str| u64::try_from(text.parse::<i64>().ok()?).ok();
    let cases = arguments.parsed(CASES, "a natural below 2^63", countable)?;
    Ok(Recipe { seed: arguments.seed(SEED)?, cases: cases.unwrap_or(200) })
}
