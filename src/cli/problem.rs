//! The subcommand of a judge's problem: carries out the user's [`Request`].

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use super::arguments::{ADD_JUDGE, Arguments, conflict, is_source};
use super::error::{CommandError, tell, warn};
use super::request::{self, CPP, GENERATE, Request};
use super::subcommand::{CommandResult, Subcommand};
use super::{grade, practice, streams, versions};
use crate::judge::run::language::{self, Language};
use crate::problems::cases::{self, Generator};
use crate::problems::{Problem, Table};
use crate::text::{Input, TextError};

impl Table for Vec<Subcommand> {
    fn add<P: Problem>(&mut self) {
        let mut usages = request::USAGES.to_vec();
        let mut flags = Vec::from_iter(versions::options::<P>().chain(request::FLAGS));
        if P::default().submission().solution_cc.is_none() {
            flags.retain(|flag| flag.name() != CPP.name());
            usages.retain(|usage| !usage.contains(CPP.name()));
        }
        let reads = Some(P::FORMAT.help);
        self.push(Subcommand { about: P::ABOUT, usages, reads, flags, run: run::<P> });
    }
}

fn run<P: Problem>(arguments: &Arguments) -> CommandResult {
    let versions = versions::parse::<P>(arguments)?;
    let problem = versions.chosen;
    match Request::parse(arguments)? {
        Request::Solve { file } => {
            read(file, |input| cases::answer_each(problem, input, streams::stdout()))?;
        }
        Request::Explain { file } => {
            let ink = streams::ink();
            read(file, |input| cases::explain_each(problem, ink, input, streams::stdout()))?;
        }
        Request::Source { is_cpp, save_to } => source(problem, is_cpp, save_to.as_deref())?,
        Request::Generate { recipe, save_to } => {
            // The options change only the answers, and --generate prints none.
            if let Some(option) = versions::options::<P>().find(|&option| arguments.has(option)) {
                return conflict(option, GENERATE);
            }
            streams::write(save_to.as_deref(), |out| {
                cases::write_input::<P>(recipe.cases, Generator::<P>::new(recipe), out)
            })?;
        }
        Request::Judge { candidate, settings } => {
            return practice::judge(versions, &candidate, &settings);
        }
        Request::Grade { operands, settings } => {
            return grade::grade(versions, &operands, &settings);
        }
        Request::Export { recipe, folder } => practice::export(problem, recipe, &folder)?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs `work` on the input. If that fails on a file such as `mine.cc`, suggests `--judge`.
fn read(
    file: Option<OsString>,
    work: impl FnOnce(Input) -> Result<(), TextError>,
) -> Result<(), CommandError> {
    let is_program = file.as_ref().is_some_and(is_source);
    streams::read(file.as_deref(), |input| match work(input) {
        Err(error) if is_program => Err(error.with_advice(ADD_JUDGE)),
        result => result,
    })
}

fn source<P: Problem>(problem: P, is_cpp: bool, path: Option<&Path>) -> Result<(), CommandError> {
    let submission = problem.submission();
    let text = if is_cpp {
        submission.in_cpp().expect("only a problem with C++ has the flag")
    } else {
        submission.in_rust()
    };
    streams::write_bytes(path, text.as_bytes())?;
    let named = path.and_then(Language::of).map(|language| language.name);
    match path {
        Some(path) if is_cpp && named == Some(language::RUST.name) => {
            warn(&format!("{path:?} holds C++; for Rust, leave out --cpp"));
        }
        Some(path) if !is_cpp && named == Some(language::CPP.name) => {
            warn(&format!("{path:?} holds Rust; for C++, add --cpp"));
        }
        _ if !is_cpp && P::REQUIRED_FUNCTION.is_some() => {
            tell("this is Rust, but the statement asks for a C++ function; for C++, add --cpp");
        }
        _ => {}
    }
    Ok(())
}
