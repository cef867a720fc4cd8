//! `sudoku-check`: its options, its help, and its formats. The logic is in [`solution`].

mod arithmetic;
mod families;
#[clippy::msrv = "1.63"]
#[allow(clippy::needless_range_loop, reason = "a first-year student reads indices best")]
mod solution;
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod submit;
mod traps;

use std::io::{self, Write};

use super::answers::{Token, tokens};
use super::{About, Choice, Family, Problem, Trap};
use crate::submission::{Constant, Submission};
use crate::sudoku::drawing::{drawing_of_symbols, symbol};
use crate::sudoku::faults;
use crate::text::english::Noun;
use crate::text::grids::{Entry, SOLUTIONS};
use crate::text::screen::Ink;
use crate::text::{CaseName, Format, TextError};
use solution::is_solution;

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

/// Whether the grid is a solution and, if a puzzle came with it, a solution of that puzzle.
#[inline]
fn is_right(entry: &Entry) -> bool {
    is_solution(&entry.grid) && faults::keeps_clues(entry)
}

impl Problem for SudokuCheck {
    const ABOUT: About = About {
        name: "sudoku-check",
        jutge_id: Some("P16893"),
        summary: "Tell whether each grid is the solution of a Sudoku",
        in_short: "n, then n grids of 9 x 9  ->  si or no for each",
        details: "\
Input:  n, then n grids of 9 rows of 9 numbers from 1 to 9.
Output: a line per grid: si if no row, column or 3x3 box repeats a number,
        else no. A grid with an empty cell, or a number outside 1 to 9, gets
        no and a warning. On a line with a puzzle and its solution, a solution
        that changes a clue gets no.

Example:
  $ echo 1 123456789 456789123 789123456 234567891 567891234 891234567 \\
      345678912 678912345 912345678 | graella sudoku-check
  si",
    };
    const NOUN: Noun = Noun::new("grid", "grids");
    const CHOICES: &[Choice<Self>] = &[
        Choice { form: "--lang ca", help: "Answer si or no (the default)", version: Self::Catalan },
        Choice { form: "--lang en", help: "Answer yes or no", version: Self::English },
    ];
    const FORMAT: Format<Entry> = SOLUTIONS;
    const PUBLIC: &[&str] = &[include_str!("../../../samples/sudoku-check/figure.inp")];
    const FAMILIES: &[Family<Entry>] = families::ALL;
    /// The last is a `sí` that was not saved as UTF-8.
    const KEYWORDS: &[&str] = &["no", "yes", "si", "sí", "sì", "s\u{fffd}"];

    type Case = Entry;
    type Workspace = ();

    fn answer(
        self,
        entry: &Entry,
        _: CaseName,
        _: &mut (),
        out: &mut impl Write,
    ) -> Result<(), TextError> {
        match self {
            _ if !is_right(entry) => out.write_all(b"no\n")?,
            Self::Catalan => out.write_all(b"si\n")?,
            Self::English => out.write_all(b"yes\n")?,
        }
        Ok(())
    }

    /// The words for yes and no.
    fn answers_in(line: &str) -> Vec<String> {
        let mut answers = Vec::new();
        for token in tokens(line, Self::KEYWORDS) {
            match token {
                Token::Keyword("no") => answers.push("no".into()),
                Token::Keyword(_) => answers.push("yes".into()),
                Token::Number(_) | Token::OtherWord => {}
            }
        }
        answers
    }

    fn submission(self) -> Submission {
        Submission {
            solution_rs: include_str!("solution.rs"),
            submit_rs: include_str!("submit.rs"),
            solution_cc: Some(include_str!("solution.cc")),
            constants: vec![Constant { name: "YES", value: format!("{:?}", self.yes()) }],
        }
    }

    fn explain(self, entry: &Entry, number: u64, ink: Ink) -> String {
        if is_right(entry) {
            return format!("Grid {number}: {}\n", self.yes());
        }
        if let Some(no_grid) = entry.no_grid {
            return format!("Grid {number}: no\n  its line says \"{no_grid}\"\n");
        }
        let mut symbols: Vec<char> =
            entry.grid.as_flattened().iter().copied().map(symbol).collect();
        for stray in &entry.strays {
            symbols[stray.cell] = '?';
        }
        let faults = faults::all(entry, 9);
        let drawing = drawing_of_symbols(&symbols, 3, faults::offenders(&faults), ink);
        format!("Grid {number}: no\n{}{drawing}", faults::listed(&faults))
    }

    fn input_header(count: u64) -> String {
        format!("{count}\n")
    }

    fn write_case(entry: &Entry, _: u64, out: &mut impl Write) -> io::Result<()> {
        writeln!(out)?;
        for (cell, number) in entry.grid.as_flattened().iter().enumerate() {
            match entry.strays.iter().find(|stray| stray.cell == cell) {
                Some(stray) => out.write_all(stray.as_one_cell().as_bytes())?,
                None => out.write_all(&[b'0' + number])?,
            }
            out.write_all(if cell % 9 == 8 { b"\n" } else { b" " })?;
        }
        Ok(())
    }

    fn fit_to_judge(entry: &mut Entry, name: CaseName) -> Result<(), TextError> {
        entry.keep_only_grid(name)
    }

    fn traps() -> Vec<Trap<Entry>> {
        traps::all()
    }
}
