//! The practice modes of a judge's problem: `--explain`, `--generate` and `--judge`.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, tell, usage};
use super::streams;
use super::subcommand::Outcome;
use crate::portable::program;
use crate::practice::{Judge, Look, Practice, Program, Recipe, RunError};
use crate::problems::Problem;
use crate::variant::Variant;

pub const EXPLAIN: Flag = Flag { form: "--explain", help: "Show why each answer is what it is" };
pub const GENERATE: Flag = Flag { form: "--generate", help: "Print an input full of traps" };
pub const JUDGE: Flag =
    Flag { form: "--judge", help: "Judge COMMAND, and show a small case that fails" };
pub const SEED: Flag = Flag { form: "--seed N", help: "Generate from this seed (default 1)" };
pub const CASES: Flag = Flag { form: "--cases N", help: "Generate this many cases (default 200)" };
pub const TIME_LIMIT: Flag =
    Flag { form: "--time-limit SECONDS", help: "For each run of COMMAND (default 2)" };
pub const SAVE: Flag = Flag { form: "--save FILE", help: "Write the failing input to a new file" };

pub struct Tools<'a> {
    pub problem: &'a Problem,
    pub practice: &'a Practice,
    pub variant: &'a Variant,
    pub arguments: &'a Arguments,
}

impl Tools<'_> {
    pub fn explain(&self) -> Outcome {
        streams::process(self.arguments.file()?, self.problem.comma, |input, output| {
            (self.practice.explain)(input, output, self.look())
        })?;
        Ok(ExitCode::SUCCESS)
    }

    pub fn generate(&self) -> Outcome {
        self.arguments.no_file(GENERATE.form)?;
        let recipe = self.recipe()?;
        program::run(&mut io::empty(), &mut io::stdout().lock(), |_, output| {
            (self.practice.generate)(output, recipe)
        })?;
        Ok(ExitCode::SUCCESS)
    }

    pub fn judge(&self) -> Outcome {
        let Some((name, arguments)) = self.arguments.trailing.split_first() else {
            return usage("--judge needs a command after --, as in --judge -- ./program");
        };
        let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
        let positive = |text: &str| seconds(text).filter(|limit| !limit.is_zero());
        let time_limit = self.arguments.parsed(TIME_LIMIT, "a positive number", positive)?;
        let judge = Judge {
            program: Program { name, arguments },
            time_limit: time_limit.unwrap_or(Duration::from_secs(2)),
            recipe: self.recipe()?,
            given: self.given_input()?,
            variant: self.variant,
            variants: self.problem.variants,
            look: self.look(),
        };
        let judgement = (self.practice.judge)(&judge).map_err(|error| match error {
            RunError::Program(cause) => cannot_start(name, cause),
            RunError::Reference(error) => error.into(),
        })?;
        // Neither a failed save nor a closed pipe may hide the verdict.
        let printed = streams::print(&judgement.report);
        match (self.arguments.value(SAVE), &judgement.failing_input) {
            (Some(path), Some(input)) => save(path, input)?,
            (Some(path), None) => tell(format_args!("no input failed, so {path:?} is not written")),
            (None, _) => {}
        }
        match printed {
            Err(failure) if !failure.is_closed_pipe() => Err(failure),
            _ => Ok(ExitCode::from(u8::from(judgement.failing_input.is_some()))),
        }
    }

    fn given_input(&self) -> Result<Option<String>, Failure> {
        let Some(file) = self.arguments.file_before_command()? else { return Ok(None) };
        if let Some(flag) = [SEED, CASES].into_iter().find(|&flag| self.arguments.has(flag)) {
            return usage(format!(
                "{} makes no sense with FILE: nothing is generated",
                flag.name()
            ));
        }
        let rewrite = self.practice.rewrite;
        streams::process(Some(file), self.problem.comma, |input, _| rewrite(input)).map(Some)
    }

    fn recipe(&self) -> Result<Recipe, Failure> {
        let seed = self.arguments.parsed(SEED, "a natural below 2^64", |text| text.parse().ok())?;
        let countable = |text: &str| u64::try_from(text.parse::<i64>().ok()?).ok();
        let cases = self.arguments.parsed(CASES, "a natural below 2^63", countable)?;
        Ok(Recipe { seed: seed.unwrap_or(1), cases: cases.unwrap_or(200) })
    }

    fn look(&self) -> Look {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let is_wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
        Look { option: self.variant.option, colour: is_wanted && io::stdout().is_terminal() }
    }
}

fn cannot_start(name: &OsStr, mut cause: io::Error) -> Failure {
    let path = Path::new(name);
    if cause.kind() == io::ErrorKind::NotFound && path.is_file() && path.file_name() == Some(name) {
        cause = io::Error::other(format!("it is not on the PATH; try ./{}", path.display()));
    }
    Failure::File { action: "start", path: path.into(), cause }
}

fn save(path: &OsStr, input: &str) -> Result<(), Failure> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(input.as_bytes()));
    written.map_err(|cause| Failure::File { action: "save to", path: path.into(), cause })
}
