//! `--judge`, and the settings that it shares with `--generate`.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, tell, usage};
use super::streams;
use super::subcommand::Outcome;
use crate::judge::{self, Judge, Program, RunError};
use crate::problems::Problem;
use crate::problems::cases::{self, Recipe};

pub const JUDGE: Flag =
    Flag { form: "--judge", help: "Judge COMMAND, and show a small case that fails" };
pub const SEED: Flag = Flag { form: "--seed N", help: "Generate from this seed (default 1)" };
pub const CASES: Flag = Flag { form: "--cases N", help: "Generate this many cases (default 200)" };
pub const TIME_LIMIT: Flag =
    Flag { form: "--time-limit SECONDS", help: "For each run of COMMAND (default 2)" };
pub const SAVE: Flag =
    Flag { form: "--save FILE", help: "Write the source, input or failing input to a new file" };

pub fn judge<P: Problem>(problem: P, arguments: &Arguments) -> Outcome {
    let Some((name, rest)) = arguments.trailing.split_first() else {
        return usage("--judge needs a command after --, as in --judge -- ./program");
    };
    let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
    let positive = |text: &str| seconds(text).filter(|limit| !limit.is_zero());
    let time_limit = arguments.parsed(TIME_LIMIT, "a positive number", positive)?;
    let time_limit = time_limit.unwrap_or(Duration::from_secs(2));
    let judge = Judge { problem, program: Program { name, arguments: rest }, time_limit };
    let judgement = match arguments.file_before_command()? {
        None => judge.judge(judge::usual_batches::<P>(recipe(arguments)?), streams::ink()),
        Some(_) if arguments.has(SEED) || arguments.has(CASES) => {
            return usage("--seed and --cases make no sense with FILE: nothing is generated");
        }
        file => {
            let given = ("your input".into(), streams::process(file, cases::read_all::<P>)?);
            judge.judge([given].into_iter(), streams::ink())
        }
    };
    let judgement = judgement.map_err(|error| match error {
        RunError::Program(cause) => cannot_start(name, cause),
        RunError::Reference(error) => error.into(),
    })?;
    // Neither a failed save nor a closed pipe may hide the verdict.
    let printed = streams::print(&judgement.report);
    match (arguments.value(SAVE), &judgement.failing_input) {
        (Some(path), Some(input)) => streams::write(Some(path), |out| out.text(&**input))?,
        (Some(path), None) => tell(format_args!("no input failed, so {path:?} is not written")),
        (None, _) => {}
    }
    match printed {
        Err(failure) if !failure.is_closed_pipe() => Err(failure),
        _ => Ok(ExitCode::from(u8::from(judgement.failing_input.is_some()))),
    }
}

pub fn recipe(arguments: &Arguments) -> Result<Recipe, Failure> {
    let seed = arguments.parsed(SEED, "a natural below 2^64", |text| text.parse().ok())?;
    let countable = |text: &str| u64::try_from(text.parse::<i64>().ok()?).ok();
    let cases = arguments.parsed(CASES, "a natural below 2^63", countable)?;
    Ok(Recipe { seed: seed.unwrap_or(1), cases: cases.unwrap_or(200) })
}

fn cannot_start(name: &OsStr, mut cause: io::Error) -> Failure {
    let path = Path::new(name);
    if cause.kind() == io::ErrorKind::NotFound && path.is_file() && path.file_name() == Some(name) {
        cause = io::Error::other(format!("it is not on the PATH; try ./{}", path.display()));
    }
    Failure::File { action: "start", path: path.into(), cause }
}
