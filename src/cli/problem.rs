//! The subcommand of a judge's problem.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, usage};
use super::practice::{self, CASES, GRADE, JUDGE, SAVE, SEED, TIME_LIMIT};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::problems::{About, Choice, Problem, Table, cases};
use crate::submission;
use crate::text::Format;

const SOURCE: Flag =
    Flag { form: "--source", help: "Print the solution as one Rust file, to submit" };
const EXPLAIN: Flag = Flag { form: "--explain", help: "Show why each answer is what it is" };
const GENERATE: Flag = Flag { form: "--generate", help: "Print an input full of traps" };

/// The flags that replace plain solving, the further flags that each takes, and its usage.
const MODES: [(Flag, &[Flag], &str); 5] = [
    (SOURCE, &[SAVE], "[OPTIONS] --source"),
    (EXPLAIN, &[], "[OPTIONS] --explain [FILE]"),
    (GENERATE, &[SEED, CASES, SAVE], "--generate [--seed N] [--cases N] [--save FILE]"),
    (JUDGE, &SETTINGS, "[OPTIONS] --judge [FILE] -- COMMAND [ARG...]"),
    (GRADE, &[SEED, CASES, TIME_LIMIT], "[OPTIONS] --grade PROGRAM..."),
];
const SETTINGS: [Flag; 4] = [SEED, CASES, TIME_LIMIT, SAVE];

impl Table for Vec<Subcommand> {
    fn add<P: Problem>(&mut self) {
        let About { name, jutge_id, summary, in_short, details, .. } = P::ABOUT;
        let forms = ["[OPTIONS] [FILE]"].into_iter().chain(MODES.map(|mode| mode.2)).collect();
        let flags = P::CHOICES.iter().map(flag).chain(MODES.map(|mode| mode.0)).chain(SETTINGS);
        let (jutge_id, flags, run) = (Some(jutge_id), flags.collect(), run::<P>);
        let reads = Some(P::Input::HELP);
        self.push(Subcommand {
            name,
            jutge_id,
            summary,
            in_short,
            forms,
            details,
            reads,
            flags,
            run,
        });
    }
}

fn flag<P>(choice: &Choice<P>) -> Flag {
    Flag { form: choice.form, help: choice.help }
}

fn chosen_version<P: Problem>(arguments: &Arguments) -> Result<P, Failure> {
    let mut given = P::CHOICES.iter().map(flag).filter(|&flag| arguments.has(flag));
    let Some(first) = given.next() else { return Ok(P::default()) };
    if let Some(other) = given.find(|other| other.name() != first.name()) {
        return usage(format!("{} makes no sense with {}", other.name(), first.name()));
    }
    let typed = arguments.value(first).unwrap_or_default();
    let is_typed = |flag: Flag| flag.name() == first.name() && flag.value() == typed;
    let forms = Vec::from_iter(P::CHOICES.iter().map(|choice| choice.form)).join(" or ");
    let chosen = P::CHOICES.iter().find(|choice| is_typed(flag(choice)));
    chosen.map_or_else(|| usage(format!("expected {forms}, found {typed:?}")), |it| Ok(it.version))
}

/// Refuses flags that make no sense together.
fn chosen_mode<P: Problem>(arguments: &Arguments) -> Result<Option<Flag>, Failure> {
    let mut given = MODES.iter().filter(|mode| arguments.has(mode.0));
    let (mode, settings) = given.next().map_or((None, &[][..]), |mode| (Some(mode.0), mode.1));
    let mut misfits = Vec::from_iter(given.map(|other| other.0));
    misfits.extend(SETTINGS.into_iter().filter(|setting| !settings.contains(setting)));
    misfits.extend(P::CHOICES.iter().map(flag).filter(|_| mode == Some(GENERATE)));
    match (misfits.into_iter().find(|&flag| arguments.has(flag)), mode) {
        (None, _) => Ok(mode),
        (Some(flag), Some(mode)) => {
            usage(format!("{} makes no sense with {}", flag.name(), mode.name()))
        }
        (Some(flag), None) => {
            let takers = MODES.iter().filter(|(_, settings, _)| settings.contains(&flag));
            let takers: Vec<&str> = takers.map(|(mode, ..)| mode.name()).collect();
            usage(format!("{} needs {}", flag.name(), takers.join(" or ")))
        }
    }
}

fn run<P: Problem>(arguments: &Arguments) -> Outcome {
    let problem: P = chosen_version(arguments)?;
    match chosen_mode::<P>(arguments)? {
        Some(JUDGE) => return practice::judge(problem, arguments),
        Some(GRADE) => return practice::grade(problem, arguments),
        Some(SOURCE) => {
            arguments.no_file(SOURCE.form)?;
            streams::write(arguments.value(SAVE), |out| out.text(submission::source(problem)))?;
        }
        Some(GENERATE) => {
            arguments.no_file(GENERATE.form)?;
            let recipe = practice::recipe(arguments)?;
            streams::write(arguments.value(SAVE), |out| {
                cases::write_input::<P>(recipe.cases, cases::generate::<P>(recipe), out)
            })?;
        }
        Some(EXPLAIN) => streams::process(arguments.file()?, |input| {
            cases::explain_each(problem, input, streams::ink())
        })?,
        _ => streams::process(arguments.file()?, |input| cases::answer_each(problem, input))?,
    }
    Ok(ExitCode::SUCCESS)
}
