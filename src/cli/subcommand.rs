//! What a subcommand is made of, and the help pages that describe them.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::Failure;

pub type Outcome = Result<ExitCode, Failure>;

pub struct Subcommand {
    pub name: &'static str,
    pub summary: String,
    /// The ways to call it, each without `graella NAME`.
    pub forms: Vec<&'static str>,
    /// The formats and an example.
    pub details: &'static str,
    pub flags: Vec<Flag>,
    pub run: Box<dyn Fn(&Arguments) -> Outcome>,
}

impl Subcommand {
    pub fn help(&self) -> String {
        let Subcommand { name, summary, details, .. } = self;
        let forms = self.forms.iter().map(|form| format!("  graella {name} {form}\n"));
        let forms: String = forms.collect();
        let flags = two_columns(self.flags.iter().map(|flag| (flag.form, flag.help)));
        format!("{summary}\n\nUsage:\n{forms}\n{details}\n\nOptions:\n{flags}")
    }
}

pub fn overview(subcommands: &[Subcommand]) -> String {
    let list = two_columns(subcommands.iter().map(|each| (each.name, each.summary.as_str())));
    format!(
        "\
graella: exact, fast solutions to online-judge problems

Usage:
  graella SUBCOMMAND [OPTIONS] [FILE]
  graella SUBCOMMAND --help
  graella --version

Subcommands:
{list}
Input is integers separated by spaces or line ends, from FILE or, if that is
absent or -, from stdin. A judge's problem gets the judge's exact output.
  sudoku-check  n, then n grids of 9 x 9  ->  si or no for each
  equilibrium   n and n x n values, repeated  ->  Matriu k: and its points
  sudoku-count  no input  ->  the number of grids
  sudoku-band   n, then n bands of 3 x 9  ->  the completions of each

Example:
  $ echo 1 5 | graella equilibrium
  Matriu 1:\x20
    (0, 0)

Exit codes: 0 success, 1 failure, 2 a mistake in the arguments.
"
    )
}

fn two_columns<'a>(rows: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> String {
    let width = rows.clone().map(|(left, _)| left.len()).max().unwrap_or(0);
    rows.map(|(left, right)| format!("  {left:width$}  {right}\n")).collect()
}
