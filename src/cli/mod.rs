//! The command line: finds the subcommand, and hands it its arguments.
//!
//! [`arguments`] sorts the words into flags and operands. Each subcommand then uses [`modes`] to turn
//! them into an enum, such as a problem's [`request::Request`], and carries that out.

mod arguments;
mod band;
mod clues;
mod count;
mod error;
mod grade;
mod modes;
mod practice;
mod problem;
mod request;
mod spelling;
mod streams;
mod subcommand;
mod versions;

use std::ffi::OsString;
use std::process::ExitCode;

use crate::problems;
use arguments::{Arguments, HELP, VERSION, is_source, spell_out};
use error::{CommandError, usage};
use subcommand::{CommandResult, Subcommand, overview};

fn subcommands() -> Vec<Subcommand> {
    let mut all = Vec::new();
    problems::list(&mut all);
    all.extend([clues::subcommand(), count::subcommand(), band::subcommand()]);
    for subcommand in &mut all {
        subcommand.flags.extend([HELP, VERSION]);
    }
    all
}

pub fn run(words: &[OsString]) -> CommandResult {
    let all = subcommands();
    let Some((first, rest)) = words.split_first() else {
        return usage(format!("expected a subcommand\n\n{}", overview(&all).trim_end()));
    };
    match (spell_out(&first.to_string_lossy()), rest.first()) {
        ("help" | "--help", None) => show(&overview(&all)),
        ("help" | "--help", Some(name)) => show(&find(&all, &name.to_string_lossy(), &[])?.help()),
        ("--version", _) => show_version(),
        (name, _) => {
            let subcommand = find(&all, name, rest)?;
            let mut arguments = Arguments::parse(subcommand.about.name, &subcommand.flags, rest)?;
            arguments.language = id_and_language(name).map(|(_, language)| language.to_lowercase());
            if arguments.has(HELP) {
                show(&subcommand.help())
            } else if arguments.has(VERSION) {
                show_version()
            } else {
                (subcommand.run)(&arguments)
            }
        }
    }
}

/// The parts of a name such as `X39505_ca`, which is how Jutge names a statement.
fn id_and_language(name: &str) -> Option<(&str, &str)> {
    let (id, language) = name.split_once('_')?;
    let is_code = language.len() == 2 && language.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_code.then_some((id, language))
}

/// Whether the name is the subcommand's own, or its id on Jutge.
fn is_called(subcommand: &Subcommand, name: &str) -> bool {
    let id = id_and_language(name).map_or(name, |(id, _)| id);
    let has_id = subcommand.about.jutge_id.is_some_and(|it| it.eq_ignore_ascii_case(id));
    subcommand.about.name == name || has_id
}

/// `rest` has the words after the name, which may show what the user meant.
fn find<'a>(
    all: &'a [Subcommand],
    name: &str,
    rest: &[OsString],
) -> Result<&'a Subcommand, CommandError> {
    if let Some(subcommand) = all.iter().find(|each| is_called(each, name)) {
        return Ok(subcommand);
    }
    let owners = || all.iter().filter(|each| each.flags.iter().any(|flag| flag.name() == name));
    if let Some(first_owner) = owners().next() {
        let mut words = rest.iter().filter_map(|word| word.to_str());
        let named = words.find(|word| owners().any(|owner| is_called(owner, word)));
        let example = named.unwrap_or(first_owner.about.name);
        return usage(format!("the subcommand comes first, as in graella {example} {name}"));
    }
    if is_source(name) {
        return usage(format!(
            "there is no subcommand {name:?}; to judge a program, name its problem and add --judge, \
             as in graella equilibrium --judge mine.cc"
        ));
    }
    let names =
        all.iter().flat_map(|each| each.about.jutge_id.into_iter().chain([each.about.name]));
    let hint = spelling::hint(name, names.chain([HELP.form, VERSION.form]));
    usage(format!("there is no subcommand {name:?}{hint} (see graella --help)"))
}

fn show_version() -> CommandResult {
    show(concat!("graella ", env!("CARGO_PKG_VERSION"), "\n"))
}

fn show(text: &str) -> CommandResult {
    streams::print(text)?;
    Ok(ExitCode::SUCCESS)
}
