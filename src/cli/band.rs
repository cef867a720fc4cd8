//! `sudoku-band`.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::counting::band::Band;
use crate::counting::completions::Completions;
use crate::counting::derivation::derive;
use crate::counting::explain;
use crate::sudoku::faults;
use crate::text::{Error, Format, Grids};

const EXPLAIN: Flag =
    Flag { form: "--explain", help: "Show each band's class, or the rule that it breaks" };

pub fn subcommand() -> Subcommand {
    Subcommand {
        name: "sudoku-band",
        summary: "Count the Sudoku grids that begin with each top band",
        jutge_id: None,
        in_short: "n, then n bands of 3 x 9  ->  the completions of each",
        forms: vec!["[--explain] [FILE]"],
        details: "\
Input:  n, then n top bands of 3 rows of 9 numbers from 1 to 9.
Output: a line per band: the number of grids that begin with it, which is 0 if
        it breaks a rule.

Example:
  $ echo 1 123456789 456789132 789231564 | graella sudoku-band",
        reads: Some(Grids::<3>::HELP),
        flags: vec![EXPLAIN],
        run,
    }
}

fn run(arguments: &Arguments) -> Outcome {
    streams::process(
        arguments.file()?,
        if arguments.has(EXPLAIN) { explain_each } else { count_each },
    )?;
    Ok(ExitCode::SUCCESS)
}

/// 1 to 9 become 0 to 8. Any other cell becomes 9, which no valid band holds.
fn band_of(rows: &[[u8; 9]; 3]) -> Band {
    Band::from_cells(|row, column| (rows[row][column] + 9) % 10)
}

fn count_each(input: &mut Grids<3>) -> Result<(), Error> {
    let (completions, mut rows, mut strays) = (Completions::new(), [[0; 9]; 3], Vec::new());
    input.read_count()?;
    while input.next(&mut rows, &mut strays)? {
        input.output().natural(completions.of_band(&band_of(&rows)))?;
        input.output().text("\n")?;
    }
    Ok(())
}

fn explain_each(input: &mut Grids<3>) -> Result<(), Error> {
    let (derivation, mut rows, mut strays, mut number) = (derive(), [[0; 9]; 3], Vec::new(), 0);
    input.read_count()?;
    while input.next(&mut rows, &mut strays)? {
        let page = match band_of(&rows) {
            band if band.is_valid() => explain::band::page(&band, &derivation),
            _ => format!(
                "0 completions\n{}",
                faults::listed(&faults::all(rows.as_flattened(), &strays))
            ),
        };
        number += 1;
        input.output().text(format!("Band {number}: {page}"))?;
    }
    Ok(())
}
