//! `sudoku-band`.

use std::process::ExitCode;

use super::arguments::Arguments;
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::counting::band::Band;
use crate::counting::completions::Completions;
use crate::decode::Comma;
use crate::portable::error::Error;
use crate::portable::grid::{self, Spare};
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

pub fn subcommand() -> Subcommand {
    Subcommand {
        name: "sudoku-band",
        summary: "Count the Sudoku grids that begin with each top band".to_string(),
        forms: vec!["[FILE]"],
        details: "\
Input:  n, then n top bands of 3 rows of 9 numbers from 1 to 9. A row, or a
        whole band, may be written without spaces.
Output: a line per band: the number of grids that begin with it, which is 0 if
        it breaks a rule.

Example:
  $ echo 1 123456789 456789132 789231564 | graella sudoku-band",
        flags: Vec::new(),
        run: Box::new(run),
    }
}

fn run(arguments: &Arguments) -> Outcome {
    streams::process(arguments.file()?, Comma::Separates, solve)?;
    Ok(ExitCode::SUCCESS)
}

fn solve(input: &mut Scanner, output: &Writer) -> Result<(), Error> {
    let (completions, mut spare) = (Completions::new(), Spare::default());
    for case in grid::read_cases(input, "band")? {
        let rows = grid::read_grid::<27>(input, case, &mut spare, |_, _| ())?;
        // 1 to 9 become 0 to 8. A cell out of range becomes 9, which no valid band holds.
        let band = Band::from_cells(|row, column| (rows.digit(9 * row + column) - b'0' + 9) % 10);
        output.natural(completions.of_band(&band))?;
        output.text("\n")?;
    }
    Ok(())
}
