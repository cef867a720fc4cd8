//! What a subcommand is made of, and the help pages that describe them.

use std::fmt::Display;
use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::Failure;

pub type Outcome = Result<ExitCode, Failure>;

pub struct Subcommand {
    pub name: &'static str,
    /// Another name for it.
    pub jutge_id: Option<&'static str>,
    pub summary: &'static str,
    /// The input and the output, in a line.
    pub in_short: &'static str,
    /// The ways to call it, each without `graella NAME`.
    pub forms: Vec<&'static str>,
    /// The formats and an example.
    pub details: &'static str,
    /// The forms of input that it accepts, if it reads any.
    pub reads: Option<&'static str>,
    pub flags: Vec<Flag>,
    pub run: fn(&Arguments) -> Outcome,
}

impl Subcommand {
    fn title(&self) -> String {
        let id = self.jutge_id.map_or(String::new(), |id| format!(" (Jutge {id})"));
        format!("{}{id}", self.summary)
    }

    pub fn help(&self) -> String {
        let (Subcommand { name, details, .. }, summary) = (self, self.title());
        let forms = self.forms.iter().map(|form| format!("  graella {name} {form}\n"));
        let forms: String = forms.collect();
        let reads = self.reads.map_or(String::new(), |forms| format!("\n{forms}\n"));
        let flags = two_columns(self.flags.iter().map(|flag| (flag.form, flag.help)));
        format!("{summary}\n\nUsage:\n{forms}\n{details}\n{reads}\nOptions:\n{flags}")
    }
}

pub fn overview(subcommands: &[Subcommand]) -> String {
    let list = two_columns(subcommands.iter().map(|each| (each.name, each.title())));
    let formats = two_columns(subcommands.iter().map(|each| (each.name, each.in_short)));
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
gets the judge's exact output, and its Jutge id works as its name.
{formats}
Example:
  $ echo 1 5 | graella equilibrium
  Matriu 1:\x20
    (0, 0)

Exit codes: 0 success, 1 failure, 2 a mistake in the arguments.
"
    )
}

fn two_columns<'a>(rows: impl Iterator<Item = (&'a str, impl Display)> + Clone) -> String {
    let width = rows.clone().map(|(left, _)| left.len()).max().unwrap_or(0);
    rows.map(|(left, right)| format!("  {left:width$}  {right}\n")).collect()
}
