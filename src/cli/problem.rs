//! The subcommand of a judge's problem.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, usage};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::problems::Problem;
use crate::submission;
use crate::variant::Variant;

const SOURCE: Flag =
    Flag { form: "--source", help: "Print the solution as one Rust file, to submit" };

pub fn subcommand(problem: &'static Problem) -> Subcommand {
    let flags: Vec<Flag> = options(problem).chain([SOURCE]).collect();
    let forms = vec!["[OPTIONS] [FILE]", "[OPTIONS] --source"];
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

fn run(problem: &Problem, arguments: &Arguments) -> Outcome {
    let variant = chosen_variant(problem, arguments)?;
    match (arguments.has(SOURCE), arguments.file()?) {
        (true, None) => streams::print(&submission::source(problem, variant))?,
        (true, Some(file)) => return usage(format!("--source reads no FILE, found {file:?}")),
        (false, file) => streams::process(file, problem.comma, variant.solve)?,
    }
    Ok(ExitCode::SUCCESS)
}
