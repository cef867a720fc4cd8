//! `sudoku-solve`: its help and its formats.
//!
//! solution.rs is the backtracking that the statement asks for, and is what `--source` prints. The
//! command itself runs the much faster [`solver`](crate::sudoku::solver).

mod explain;
mod families;
#[cfg(test)]
#[clippy::msrv = "1.63"]
mod solution;
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod submit;
#[cfg(test)]
mod tests;
mod traps;

use std::io::{self, Write};

use super::{About, Family, Problem, Trap};
use crate::submission::Submission;
use crate::sudoku::{one_line, only_solution, spaced};
use crate::text::english::Noun;
use crate::text::grids::{Entry, NoGrid, PUZZLES};
use crate::text::screen::Ink;
use crate::text::{CaseName, Format, TextError};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct SudokuSolve;

impl Problem for SudokuSolve {
    const ABOUT: About = About {
        name: "sudoku-solve",
        jutge_id: Some("P76807"),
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
    };
    const NOUN: Noun = Noun::new("puzzle", "puzzles");
    const FORMAT: Format<Entry> = PUZZLES;
    const REPEATS_COUNT: bool = true;
    const CASES_PER_TASK: Option<usize> = Some(32);
    const PUBLIC: &[&str] = &[
        include_str!("../../../samples/sudoku-solve/figure.inp"),
        include_str!("../../../samples/sudoku-solve/sample-1.inp"),
    ];
    const FAMILIES: &[Family<Entry>] = families::ALL;

    type Case = Entry;
    type Workspace = ();

    fn answer(
        self,
        puzzle: &Entry,
        name: CaseName,
        _: &mut (),
        out: &mut impl Write,
    ) -> Result<(), TextError> {
        let is_judges_layout = name.count.is_some();
        if is_judges_layout {
            writeln!(out)?;
        }
        match only_solution(puzzle) {
            Ok(grid) if is_judges_layout => out.write_all(&spaced(&grid))?,
            Ok(grid) => out.write_all(&one_line(&grid))?,
            Err(no_grid) => writeln!(out, "{no_grid}")?,
        }
        Ok(())
    }

    /// The rows of the grids, and any words such as `no solution`. A few digits before the rows are
    /// the count, or the number in a title.
    fn answers_in(line: &str) -> Vec<String> {
        let digits = Vec::from_iter(line.chars().filter(char::is_ascii_digit));
        let rows = digits[digits.len() % 9..].chunks(9);
        let mut answers = Vec::from_iter(rows.map(String::from_iter));
        for no_grid in NoGrid::ALL {
            answers.extend(line.matches(&no_grid.to_string()).map(String::from));
        }
        answers
    }

    /// Nine rows, or words such as `no solution`.
    fn are_for_one_case(answers: &[String]) -> bool {
        match answers {
            [only] => only.starts_with(char::is_alphabetic),
            rows => rows.len() == 9,
        }
    }

    fn submission(self) -> Submission {
        Submission {
            solution_rs: include_str!("solution.rs"),
            submit_rs: include_str!("submit.rs"),
            solution_cc: Some(include_str!("solution.cc")),
            constants: Vec::new(),
        }
    }

    fn explain(self, puzzle: &Entry, number: u64, ink: Ink) -> String {
        match puzzle.no_grid {
            Some(no_grid) => format!("Puzzle {number}: {no_grid}\n"),
            None => format!("Puzzle {number}: {}", explain::explain(&puzzle.grid, ink)),
        }
    }

    fn input_header(count: u64) -> String {
        format!("{count}\n")
    }

    fn write_case(puzzle: &Entry, _: u64, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        out.write_all(&spaced(&puzzle.grid))
    }

    fn fit_to_judge(puzzle: &mut Entry, name: CaseName) -> Result<(), TextError> {
        puzzle.keep_only_grid(name)
    }

    fn traps() -> Vec<Trap<Entry>> {
        traps::all()
    }

    /// The puzzle with a row of its solution filled in, or else a cell.
    fn simpler(puzzle: &Entry) -> impl Iterator<Item = Entry> {
        let solution = only_solution(puzzle).unwrap_or(puzzle.grid);
        let rows = (0..9).map(|row| 9 * row..9 * row + 9);
        let single_cells = (0..81).map(|cell| cell..cell + 1);
        rows.chain(single_cells).filter_map(move |cells| {
            let mut fuller = puzzle.grid;
            for cell in cells {
                fuller[cell / 9][cell % 9] = solution[cell / 9][cell % 9];
            }
            (fuller != puzzle.grid).then(|| fuller.into())
        })
    }
}
