//! `sudoku-check`: its options, its help, and its formats. The logic is in [`solution`].

mod families;
#[clippy::msrv = "1.63"]
pub mod solution;
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod submit;
mod traps;

use super::{About, Choice, Family, Problem, Trap};
use crate::sudoku::drawing::symbol;
use crate::sudoku::{Cells, faults, grid_of};
use crate::text::words::Ink;
use crate::text::{CaseName, Error, Grids, Output, Stray};
use solution::{Grid, is_solution};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum SudokuCheck {
    #[default]
    Catalan,
    English,
}

impl SudokuCheck {
    fn yes(self) -> &'static str {
        if self == SudokuCheck::English { "yes" } else { "si" }
    }
}

#[derive(Default)]
pub struct Attempt {
    grid: Grid,
    strays: Vec<Stray>,
}

impl From<Cells> for Attempt {
    fn from(cells: Cells) -> Self {
        Attempt { grid: grid_of(&cells), strays: Vec::new() }
    }
}

impl Attempt {
    fn stray(&self, cell: usize) -> Option<&Stray> {
        self.strays.iter().find(|stray| stray.cell == cell)
    }
}

impl Problem for SudokuCheck {
    const ABOUT: About = About {
        name: "sudoku-check",
        jutge_id: "P16893",
        summary: "Tell whether each grid is the solution of a Sudoku",
        in_short: "n, then n grids of 9 x 9  ->  si or no for each",
        details: "\
Input:  n, then n grids of 9 rows of 9 numbers from 1 to 9.
Output: a line per grid: si if no row, column or 3x3 box repeats a number,
        else no. An empty cell, or one outside 1 to 9, makes its grid no.

Example:
  $ echo 1 123456789 456789123 789123456 234567891 567891234 891234567 \\
      345678912 678912345 912345678 | graella sudoku-check
  si",
        nouns: ["grid", "grids"],
    };
    const CHOICES: &[Choice<Self>] = &[
        Choice { form: "--lang ca", help: "Answer si or no (the default)", version: Self::Catalan },
        Choice { form: "--lang en", help: "Answer yes or no", version: Self::English },
    ];
    const PUBLIC: &[&str] = &[include_str!("../../../samples/sudoku-check/figure.inp")];
    const FAMILIES: &[Family<Attempt>] = families::ALL;

    type Input = Grids;
    type Case = Attempt;

    #[inline(always)]
    fn read(input: &mut Grids, case: &mut Attempt) -> Result<bool, Error> {
        input.next(&mut case.grid, &mut case.strays)
    }

    #[inline(always)]
    fn answer(self, case: &Attempt, _: CaseName, out: &mut Output) -> Result<(), Error> {
        let answer = usize::from(is_solution(&case.grid));
        match self {
            Self::Catalan => out.text([b"no\n", b"si\n"][answer]),
            Self::English => out.text(["no\n", "yes\n"][answer]),
        }
    }

    fn sources(self) -> (&'static str, String) {
        let yes = format!("{:?}", self.yes());
        (include_str!("solution.rs"), include_str!("submit.rs").replace("\"si\"", &yes))
    }

    fn explain(self, case: &Attempt, number: u64, ink: Ink) -> String {
        if is_solution(&case.grid) {
            return format!("Grid {number}: {}\n", self.yes());
        }
        let cells = case.grid.as_flattened();
        let shown = |cell| case.stray(cell).map_or(symbol(cells[cell]), |_| '?');
        format!(
            "Grid {number}: no\n{}",
            faults::shown(&faults::all(cells, &case.strays), shown, ink)
        )
    }

    fn traps() -> Vec<Trap<Attempt>> {
        traps::all()
    }

    fn input_header(count: u64) -> String {
        format!("{count}\n")
    }

    fn write_case(case: &Attempt, _: u64, out: &mut Output) -> Result<(), Error> {
        out.text("\n")?;
        for (cell, number) in case.grid.as_flattened().iter().enumerate() {
            match case.stray(cell) {
                Some(stray) => out.text(stray.as_one_cell())?,
                None => out.text([b'0' + number])?,
            }
            out.text(if cell % 9 == 8 { "\n" } else { " " })?;
        }
        Ok(())
    }
}
