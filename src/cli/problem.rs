//! The subcommand of a judge's problem: its options, and the modes that it runs in.

use std::path::Path;
use std::process::ExitCode;

use super::arguments::{Arguments, Flag, misfit};
use super::failure::{Failure, usage, warn};
use super::practice::{self, CASES, EXPORT, GRADE, JUDGE, SAVE, SEED, TESTS, TIME_LIMIT};
use super::subcommand::{Outcome, Subcommand};
use super::{grade, streams};
use crate::judge::run::language::{self, Language};
use crate::problems::cases::{self, Generator};
use crate::problems::{Choice, Problem, Table};
use crate::text::{Error, Input};

const SOURCE: Flag = Flag { form: "--source", help: "Print the solution as one file, to submit" };
const CPP: Flag = Flag { form: "--cpp", help: "With --source: in C++, and not in Rust" };
const EXPLAIN: Flag = Flag { form: "--explain", help: "Show why each answer is what it is" };
const GENERATE: Flag = Flag { form: "--generate", help: "Print a random input with traps in it" };

/// A flag that replaces plain solving.
struct Mode {
    flag: Flag,
    /// The further flags that it takes.
    settings: &'static [Flag],
    usages: &'static [&'static str],
}

const MODES: [Mode; 6] = [
    Mode {
        flag: SOURCE,
        settings: &[CPP, SAVE],
        usages: &["[OPTIONS] --source [--save FILE]", "[OPTIONS] --source --cpp [--save FILE]"],
    },
    Mode { flag: EXPLAIN, settings: &[], usages: &["[OPTIONS] --explain [FILE]"] },
    Mode {
        flag: GENERATE,
        settings: &[SEED, CASES, SAVE],
        usages: &["--generate [--seed N] [--cases N] [--save FILE]"],
    },
    Mode {
        flag: JUDGE,
        settings: &[SEED, CASES, TESTS, TIME_LIMIT, SAVE],
        usages: &["[OPTIONS] --judge SOURCE", "[OPTIONS] --judge [FILE] -- COMMAND [ARG...]"],
    },
    Mode {
        flag: GRADE,
        settings: &[SEED, CASES, TESTS, TIME_LIMIT, SAVE],
        usages: &["[OPTIONS] --grade FOLDER|PROGRAM... [--save FILE]"],
    },
    Mode { flag: EXPORT, settings: &[SEED, CASES], usages: &["[OPTIONS] --export FOLDER"] },
];
const SETTINGS: [Flag; 6] = [CPP, SEED, CASES, TESTS, TIME_LIMIT, SAVE];

impl Table for Vec<Subcommand> {
    fn add<P: Problem>(&mut self) {
        let mut usages = vec!["[OPTIONS] [FILE]"];
        usages.extend(MODES.iter().flat_map(|mode| mode.usages));
        let mut flags: Vec<Flag> = P::CHOICES.iter().map(flag_of).collect();
        flags.extend(MODES.iter().map(|mode| mode.flag));
        flags.extend(SETTINGS);
        if P::default().submission().solution_cc.is_none() {
            flags.retain(|&flag| flag != CPP);
            usages.retain(|usage| !usage.contains(CPP.form));
        }
        let reads = Some(P::FORMAT.help);
        self.push(Subcommand { about: P::ABOUT, usages, reads, flags, run: run::<P> });
    }
}

fn flag_of<P>(choice: &Choice<P>) -> Flag {
    Flag { form: choice.form, help: choice.help }
}

/// The version of the problem that its name and the options choose.
fn chosen_version<P: Problem>(arguments: &Arguments) -> Result<P, Failure> {
    let of_name = version_in_language(arguments.language.as_deref())?;
    let of_options = version_of_options(arguments)?;
    match (of_name, of_options) {
        (Some(one), Some(other)) if one != other => {
            usage("--lang contradicts the language in the problem's name")
        }
        _ => Ok(of_name.or(of_options).unwrap_or_default()),
    }
}

/// The version that a name such as `P16893_en` chooses, if the answers depend on the language.
fn version_in_language<P: Problem>(language: Option<&str>) -> Result<Option<P>, Failure> {
    let choices = || P::CHOICES.iter().filter(|choice| flag_of(choice).name() == "--lang");
    let Some(language) = language.filter(|_| choices().count() > 0) else { return Ok(None) };
    match choices().find(|choice| flag_of(choice).value() == language) {
        Some(choice) => Ok(Some(choice.version)),
        None => usage(format!("{} has no answers in the language {language:?}", P::ABOUT.name)),
    }
}

fn version_of_options<P: Problem>(arguments: &Arguments) -> Result<Option<P>, Failure> {
    let mut given = P::CHOICES.iter().map(flag_of).filter(|&flag| arguments.has(flag));
    let Some(first) = given.next() else { return Ok(None) };
    if let Some(other) = given.find(|other| other.name() != first.name()) {
        return misfit(other, first);
    }
    let typed = arguments.value(first).unwrap_or_default();
    let is_typed = |flag: Flag| flag.name() == first.name() && flag.value() == typed;
    if let Some(choice) = P::CHOICES.iter().find(|choice| is_typed(flag_of(choice))) {
        return Ok(Some(choice.version));
    }
    let forms = Vec::from_iter(P::CHOICES.iter().map(|choice| choice.form)).join(" or ");
    usage(format!("expected {forms}, found {typed:?}"))
}

/// The flag of the mode that is asked for, if any. Refuses flags that make no sense together.
fn chosen_mode<P: Problem>(arguments: &Arguments) -> Result<Option<Flag>, Failure> {
    let mut modes = MODES.iter().filter(|mode| arguments.has(mode.flag));
    let mut settings = SETTINGS.into_iter().filter(|&setting| arguments.has(setting));
    let Some(mode) = modes.next() else {
        let Some(setting) = settings.next() else { return Ok(None) };
        let takers = MODES.iter().filter(|mode| mode.settings.contains(&setting));
        let takers: Vec<&str> = takers.map(|mode| mode.flag.name()).collect();
        return usage(format!("{} needs {}", setting.name(), takers.join(" or ")));
    };
    let other_mode = modes.next().map(|other| other.flag);
    let foreign_setting = settings.find(|setting| !mode.settings.contains(setting));
    // The options change only the answers, and --generate prints none.
    let mut options = P::CHOICES.iter().map(flag_of);
    let idle_option = options.find(|&option| mode.flag == GENERATE && arguments.has(option));
    match other_mode.or(foreign_setting).or(idle_option) {
        Some(flag) => misfit(flag, mode.flag),
        None => Ok(Some(mode.flag)),
    }
}

fn run<P: Problem>(arguments: &Arguments) -> Outcome {
    let problem: P = chosen_version(arguments)?;
    match chosen_mode::<P>(arguments)? {
        Some(JUDGE) => return practice::judge(problem, arguments),
        Some(GRADE) => return grade::grade(problem, arguments),
        Some(EXPORT) => practice::export(problem, arguments)?,
        Some(SOURCE) => source(problem, arguments)?,
        Some(GENERATE) => generate::<P>(arguments)?,
        Some(EXPLAIN) => read(arguments, |input| {
            cases::explain_each(problem, streams::ink(), input, streams::stdout())
        })?,
        _ => read(arguments, |input| cases::answer_each(problem, input, streams::stdout()))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs `work` on the input. A FILE that fails and is named like a source was meant for `--judge`.
fn read(
    arguments: &Arguments,
    work: impl FnOnce(Input) -> Result<(), Error>,
) -> Result<(), Failure> {
    let file = arguments.file()?;
    let is_source = file.is_some_and(|name| Language::of(Path::new(name)).is_some());
    streams::read(file, |input| match work(input) {
        Err(error) if is_source => Err(error.with_advice("to judge a program, add --judge")),
        result => result,
    })
}

fn source<P: Problem>(problem: P, arguments: &Arguments) -> Result<(), Failure> {
    arguments.no_file(SOURCE.form)?;
    let is_cpp = arguments.has(CPP);
    let submission = problem.submission();
    let text = if is_cpp {
        submission.in_cpp().expect("only a problem with C++ has the flag")
    } else {
        submission.in_rust()
    };
    let path = arguments.new_path(SAVE)?;
    streams::write_bytes(path, text.as_bytes())?;
    let Some(path) = path else { return Ok(()) };
    let named = Language::of(path).map(|language| language.name);
    if is_cpp && named == Some(language::RUST.name) {
        warn(&format!("{path:?} holds C++; for Rust, leave out --cpp"));
    } else if !is_cpp && named == Some(language::CPP.name) {
        warn(&format!("{path:?} holds Rust; for C++, add --cpp"));
    }
    Ok(())
}

fn generate<P: Problem>(arguments: &Arguments) -> Result<(), Failure> {
    arguments.no_file(GENERATE.form)?;
    let recipe = practice::recipe(arguments)?;
    streams::write(arguments.new_path(SAVE)?, |out| {
        cases::write_input::<P>(recipe.cases, Generator::<P>::new(recipe), out)
    })
}
