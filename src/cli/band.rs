//! `sudoku-band`.

use std::process::ExitCode;

use super::arguments::Arguments;
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::counting::band::Band;
use crate::counting::completions::Completions;
use crate::text::{Error, Format, Grids};

pub fn subcommand() -> Subcommand {
    Subcommand {
        name: "sudoku-band",
        summary: "Count the Sudoku grids that begin with each top band",
        jutge_id: None,
        in_short: "n, then n bands of 3 x 9  ->  the completions of each",
        forms: vec!["[FILE]"],
        details: "\
Input:  n, then n top bands of 3 rows of 9 numbers from 1 to 9. A row, or a
        whole band, may be written without spaces.
Output: a line per band: the number of grids that begin with it, which is 0 if
        it breaks a rule.

Example:
  $ echo 1 123456789 456789132 789231564 | graella sudoku-band",
        flags: Vec::new(),
        run,
    }
}

fn run(arguments: &Arguments) -> Outcome {
    streams::process(arguments.file()?, solve)?;
    Ok(ExitCode::SUCCESS)
}

fn solve(input: &mut Grids<3>) -> Result<(), Error> {
    let (completions, mut rows, mut strays) = (Completions::new(), [[0; 9]; 3], Vec::new());
    input.read_count()?;
    while input.next(&mut rows, &mut strays)? {
        // 1 to 9 become 0 to 8. Any other cell becomes 9, which no valid band holds.
        let band = Band::from_cells(|row, column| (rows[row][column] + 9) % 10);
        input.output().natural(completions.of_band(&band))?;
        input.output().text("\n")?;
    }
    Ok(())
}
