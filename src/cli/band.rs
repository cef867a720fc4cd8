//! The subcommand `sudoku-band`.

use std::io::Write;
use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::streams;
use super::subcommand::{CommandResult, Subcommand};
use crate::answering::Answering;
use crate::counting::band::Band;
use crate::counting::completions::Completions;
use crate::counting::derivation::{Derivation, derive};
use crate::counting::explain;
use crate::problems::About;
use crate::sudoku::faults;
use crate::text::grids::{BANDS, Entry};
use crate::text::{Input, TextError};

const EXPLAIN: Flag =
    Flag { form: "--explain", help: "Show each band's class, or the rule that it breaks" };

const ABOUT: About = About {
    name: "sudoku-band",
    summary: "Count the Sudoku grids that begin with each top band",
    jutge_id: None,
    in_short: "n, then n bands of 3 x 9  ->  the completions of each",
    details: "\
Input:  n, then n top bands of 3 rows of 9 numbers from 1 to 9.
Output: a line per band: the number of grids that begin with it, which is 0 if
        it breaks a rule. A band with an empty cell is an error.

Example:
  $ echo 1 123456789 456789132 789231564 | graella sudoku-band",
};

pub fn subcommand() -> Subcommand {
    Subcommand {
        about: ABOUT,
        usages: vec!["[--explain] [FILE]"],
        reads: Some(BANDS.help),
        flags: vec![EXPLAIN],
        run,
    }
}

fn run(arguments: &Arguments) -> CommandResult {
    let answer_each = if arguments.has(EXPLAIN) { explain_each } else { count_each };
    streams::read(arguments.file()?, answer_each)?;
    Ok(ExitCode::SUCCESS)
}

/// 1 to 9 become 0 to 8. A number out of range becomes 9, which no valid band holds.
fn band_of(entry: &Entry) -> Band {
    Band::from_cells(|row, column| (entry.grid[row][column] + 9) % 10)
}

fn count_each(input: Input) -> Result<(), TextError> {
    let completions = Completions::new();
    Answering { format: BANDS, input, out: streams::stdout() }.in_turn(|entry, _, out| {
        match entry.no_grid {
            Some(no_grid) => writeln!(out, "{no_grid}")?,
            None => writeln!(out, "{}", completions.of_band(&band_of(entry)))?,
        }
        Ok(())
    })
}

fn explain_each(input: Input) -> Result<(), TextError> {
    let derivation = derive();
    Answering { format: BANDS, input, out: streams::stdout() }.in_turn(|entry, name, out| {
        Ok(write!(out, "Band {}: {}", name.number, explanation(entry, &derivation))?)
    })
}

fn explanation(entry: &Entry, derivation: &Derivation) -> String {
    let band = band_of(entry);
    match entry.no_grid {
        Some(no_grid) => format!("{no_grid}\n"),
        None if band.is_valid() => explain::band::page(&band, derivation),
        None => format!("0 completions\n{}", faults::listed(&faults::all(entry, 3))),
    }
}
