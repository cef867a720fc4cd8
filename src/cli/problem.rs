//! The subcommand of a judge's problem.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, usage};
use super::practice::{CASES, EXPLAIN, GENERATE, JUDGE, SAVE, SEED, TIME_LIMIT, Tools};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::problems::Problem;
use crate::submission;
use crate::variant::Variant;

const SOURCE: Flag =
    Flag { form: "--source", help: "Print the solution as one Rust file, to submit" };

/// The flags that replace plain solving, and the further flags that each takes.
const MODES: [(Flag, &[Flag]); 4] = [
    (SOURCE, &[]),
    (EXPLAIN, &[]),
    (GENERATE, &[SEED, CASES]),
    (JUDGE, &[SEED, CASES, TIME_LIMIT, SAVE]),
];
const SETTINGS: [Flag; 4] = [SEED, CASES, TIME_LIMIT, SAVE];

pub fn subcommand(problem: &'static Problem) -> Subcommand {
    let mut flags: Vec<Flag> = options(problem).chain([SOURCE]).collect();
    let mut forms = vec!["[OPTIONS] [FILE]", "[OPTIONS] --source"];
    if problem.practice.is_some() {
        flags.extend([EXPLAIN, GENERATE, JUDGE].into_iter().chain(SETTINGS));
        forms.extend([
            "[OPTIONS] --explain [FILE]",
            "--generate [--seed N] [--cases N]",
            "[OPTIONS] --judge [FILE] -- COMMAND [ARG...]",
        ]);
    }
    Subcommand {
        name: problem.name,
        summary: format!("{} (Jutge {})", problem.summary, problem.jutge_id),
        forms,
        details: problem.help,
        flags,
        run: Box::new(|arguments| run(problem, arguments)),
    }
}

/// The flags that select a variant.
fn options(problem: &Problem) -> impl Iterator<Item = Flag> {
    let selectable = problem.variants.iter().filter(|variant| !variant.option.is_empty());
    selectable.map(|variant| Flag { form: variant.option, help: variant.help })
}

fn chosen_variant(problem: &Problem, arguments: &Arguments) -> Result<&'static Variant, Failure> {
    let typed = |flag: Flag| Some(format!("{} {}", flag.name(), arguments.value(flag)?.display()));
    let mut typed: Vec<String> = options(problem).filter_map(typed).collect();
    typed.dedup();
    if typed.is_empty() {
        return Ok(&problem.variants[0]);
    }
    let typed = typed.join(" ");
    let typed = typed.trim_end();
    match problem.variants.iter().find(|variant| variant.option == typed) {
        Some(variant) => Ok(variant),
        None => {
            let choices: Vec<&str> = options(problem).map(|flag| flag.form).collect();
            usage(format!("expected {}, found {typed:?}", choices.join(" or ")))
        }
    }
}

/// Refuses flags that make no sense together.
fn chosen_mode(problem: &Problem, arguments: &Arguments) -> Result<Option<Flag>, Failure> {
    let mut given = MODES.iter().filter(|(mode, _)| arguments.has(*mode));
    let (mode, settings) = given.next().map_or((None, &[][..]), |&(mode, with)| (Some(mode), with));
    let mut misfits = Vec::from_iter(given.map(|&(other, _)| other));
    misfits.extend(SETTINGS.into_iter().filter(|setting| !settings.contains(setting)));
    misfits.extend(options(problem).filter(|_| mode == Some(GENERATE)));
    match (misfits.into_iter().find(|&flag| arguments.has(flag)), mode) {
        (None, _) => Ok(mode),
        (Some(flag), Some(mode)) => {
            usage(format!("{} makes no sense with {}", flag.name(), mode.name()))
        }
        (Some(flag), None) => {
            let takers = MODES.iter().filter(|(_, settings)| settings.contains(&flag));
            let takers: Vec<&str> = takers.map(|(mode, _)| mode.name()).collect();
            usage(format!("{} needs {}", flag.name(), takers.join(" or ")))
        }
    }
}

fn run(problem: &Problem, arguments: &Arguments) -> Outcome {
    let variant = chosen_variant(problem, arguments)?;
    let tools = problem.practice.as_ref();
    let tools = tools.map(|practice| Tools { problem, practice, variant, arguments });
    match (chosen_mode(problem, arguments)?, tools) {
        (Some(EXPLAIN), Some(tools)) => return tools.explain(),
        (Some(GENERATE), Some(tools)) => return tools.generate(),
        (Some(JUDGE), Some(tools)) => return tools.judge(),
        (Some(SOURCE), _) => {
            arguments.no_file(SOURCE.form)?;
            streams::print(&submission::source(problem, variant))?;
        }
        _ => streams::process(arguments.file()?, problem.comma, variant.solve)?,
    }
    Ok(ExitCode::SUCCESS)
}
