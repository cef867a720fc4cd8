//! What a subcommand is made of, and the help pages that describe them.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::error::CommandError;
use crate::problems::About;

pub type CommandResult = Result<ExitCode, CommandError>;

pub struct Subcommand {
    pub about: About,
    /// The ways to call it, each without `graella NAME`.
    pub usages: Vec<&'static str>,
    /// The forms of input that it accepts, if it reads any.
    pub reads: Option<&'static str>,
    pub flags: Vec<Flag>,
    pub run: fn(&Arguments) -> CommandResult,
}

impl Subcommand {
    fn title(&self) -> String {
        match self.about.jutge_id {
            Some(id) => format!("{} (Jutge {id})", self.about.summary),
            None => self.about.summary.to_string(),
        }
    }

    pub fn help(&self) -> String {
        let mut page = format!("{}\n\nUsage:\n", self.title());
        for usage in &self.usages {
            page += &format!("  graella {} {usage}\n", self.about.name);
        }
        let flags = two_columns(&self.flags, |flag| flag.form, |flag| flag.help.into());
        page += &format!("\n{}\n\nOptions:\n{flags}", self.about.details);
        if let Some(forms) = self.reads {
            page += &format!("\n{forms}\n");
        }
        page
    }
}

pub fn overview(subcommands: &[Subcommand]) -> String {
    let list = two_columns(subcommands, |it| it.about.name, Subcommand::title);
    let formats = two_columns(subcommands, |it| it.about.name, |it| it.about.in_short.into());
    format!(
        "\
graella: exact, fast solutions to online-judge problems

Usage:
  graella SUBCOMMAND [OPTIONS] [FILE]
  graella SUBCOMMAND --help
  graella --version

Subcommands:
{list}
Input comes from FILE or, if that is absent or -, from stdin. It is UTF-8, or
UTF-16 with a byte-order mark, with any spaces and line ends. A judge's problem
gets the judge's exact output, and its Jutge id works as its name, with a
language or without: X39505_ca, P16893_en.
{formats}
Example:
  $ echo 1 5 | graella equilibrium
  Matriu 1:\x20
    (0, 0)

Exit codes: 0 success, 1 failure, 2 a mistake in the arguments.
"
    )
}

fn two_columns<T>(rows: &[T], left: fn(&T) -> &'static str, right: fn(&T) -> String) -> String {
    let width = rows.iter().map(|row| left(row).len()).max().unwrap_or(0);
    rows.iter().map(|row| format!("  {:width$}  {}\n", left(row), right(row))).collect()
}

/// Exit code 0 if all went well, and else 1.
pub fn exit_code(is_success: bool) -> ExitCode {
    if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
