//! `sudoku-solve`: its help and its formats. The logic is in [`solution`].

mod explain;
mod families;
#[clippy::msrv = "1.63"]
pub mod solution;
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod submit;

use super::{About, Family, Problem, Trap};
use crate::sudoku::{one_line, spaced};
use crate::text::words::Ink;
use crate::text::{CaseName, Error, Grids, Output};
use solution::{Grid, solutions};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct SudokuSolve;

/// The one solution, or the words that stand in its place.
pub fn only_solution(puzzle: &Grid) -> Result<Grid, &'static str> {
    match solutions(puzzle)[..] {
        [] => Err("no solution"),
        [grid] => Ok(grid),
        _ => Err("several solutions"),
    }
}

impl Problem for SudokuSolve {
    const ABOUT: About = About {
        name: "sudoku-solve",
        jutge_id: "P76807",
        summary: "Solve each puzzle, and prove the solution unique",
        in_short: "n, then n puzzles of 9 x 9  ->  n, then their solutions",
        details: "\
Input:  n, then n puzzles of 9 rows of 9 cells, with . or 0 for an empty one.
Output: n, then for each a blank line and its solution in the same layout, or
        \"no solution\", or \"several solutions\". If the input has no count, each
        answer is one line, and a solution is 81 digits.

Example:
  $ echo .....23.7 .....645. 1..93.... ....618.. .48...56. ..642.... \\
      ....75..8 .291..... 4.56..... | graella sudoku-solve",
        nouns: ["puzzle", "puzzles"],
    };
    const PUBLIC: &[&str] = &[include_str!("../../../samples/sudoku-solve/figure.inp")];
    const FAMILIES: &[Family<Grid>] = families::ALL;

    type Input = Grids;
    type Case = Grid;

    fn read(input: &mut Grids, puzzle: &mut Grid) -> Result<bool, Error> {
        input.next_puzzle(puzzle)
    }

    fn output_header(count: u64) -> String {
        format!("{count}\n")
    }

    fn answer(self, puzzle: &Grid, name: CaseName, out: &mut Output) -> Result<(), Error> {
        out.text(if name.count.is_some() { "\n" } else { "" })?;
        match only_solution(puzzle) {
            Ok(grid) if name.count.is_some() => out.text(spaced(&grid)),
            Ok(grid) => out.text(one_line(&grid)),
            Err(words) => out.text(format!("{words}\n")),
        }
    }

    fn sources(self) -> (&'static str, String) {
        (include_str!("solution.rs"), include_str!("submit.rs").into())
    }

    fn explain(self, puzzle: &Grid, number: u64, ink: Ink) -> String {
        format!("Puzzle {number}: {}", explain::explain(puzzle, ink))
    }

    fn input_header(count: u64) -> String {
        format!("{count}\n")
    }

    fn write_case(puzzle: &Grid, _: u64, out: &mut Output) -> Result<(), Error> {
        out.text("\n")?;
        out.text(spaced(puzzle))
    }

    fn traps() -> Vec<Trap<Grid>> {
        families::traps()
    }

    /// With a row of the solution filled in, or a cell.
    fn simpler(puzzle: &Grid) -> impl Iterator<Item = Grid> {
        let (puzzle, solution) = (*puzzle, only_solution(puzzle).unwrap_or(*puzzle));
        let stretches = (0..9).map(|row| 9 * row..9 * row + 9).chain((0..81).map(|k| k..k + 1));
        let filled = stretches.map(move |cells| {
            let mut fuller = puzzle;
            fuller.as_flattened_mut()[cells.clone()]
                .copy_from_slice(&solution.as_flattened()[cells]);
            fuller
        });
        filled.filter(move |fuller| *fuller != puzzle)
    }
}
