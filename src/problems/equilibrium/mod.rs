//! `equilibrium`: its options, its help, and its formats. The logic is in [`solution`].

mod explain;
mod families;
mod points;
mod required;
mod simpler;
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
use super::{About, Choice, Family, Problem, RequiredFunction, Trap};
use crate::submission::{Constant, Submission};
use crate::text::english::Noun;
use crate::text::integers::{MATRICES, Matrix};
use crate::text::output::write_natural;
use crate::text::screen::Ink;
use crate::text::{CaseName, Format, TextError};
use points::Points;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Equilibrium {
    final_blank_line: bool,
}

impl Equilibrium {
    fn has_blank_line_before(self, number: u64) -> bool {
        number > 1 && !self.final_blank_line
    }
}

impl Problem for Equilibrium {
    const ABOUT: About = About {
        name: "equilibrium",
        jutge_id: Some("X39505"),
        summary: "List the equilibrium points of square matrices",
        in_short: "n and n x n values, repeated  ->  Matriu k: and its points",
        details: "\
Input:  until the end of the file, a size n (0 to 10000) and n x n integers.
Output: for the k-th matrix, \"Matriu k: \", then each cell (i, j), counted from
        0, whose row and column have the same sum, or Res if there is none.
        A blank line stands between matrices.

The statement asks you to write this C++ function, and to use it:
  struct Parella { int fil; int col; };
  void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts);
It puts the points of mat in punts. A Parella is a row (fil) and a column (col).

We do not know whether Jutge wants a blank line after the last matrix too, and
graella prints none. To find out, download the problem's zip from Jutge and look
at sample-1.cor. If it ends with a blank line, use --final-blank-line.

Example:
  $ echo 2  1 2  3 1 | graella equilibrium
  Matriu 1:\x20
    (0, 1)
    (1, 0)",
    };
    const NOUN: Noun = Noun::new("matrix", "matrices");
    const CHOICES: &[Choice<Self>] = &[Choice {
        form: "--final-blank-line",
        help: "Put a blank line after the last matrix too",
        version: Equilibrium { final_blank_line: true },
    }];
    const FORMAT: Format<Matrix> = MATRICES;
    const PUBLIC: &[&str] = &[
        include_str!("../../../samples/equilibrium/sample-1.inp"),
        include_str!("../../../samples/equilibrium/sample-2.inp"),
    ];
    const FAMILIES: &[Family<Matrix>] = families::ALL;
    const REQUIRED_FUNCTION: Option<RequiredFunction> = Some(required::FUNCTION);
    const KEYWORDS: &[&str] = &["res", "matriu", "matriz", "matrix"];

    type Case = Matrix;
    type Workspace = Points;

    fn answer(
        self,
        matrix: &Matrix,
        name: CaseName,
        points: &mut Points,
        out: &mut impl Write,
    ) -> Result<(), TextError> {
        points.find(matrix, name)?;
        if self.has_blank_line_before(name.number) {
            out.write_all(b"\n")?;
        }
        out.write_all(b"Matriu ")?;
        write_natural(name.number, out)?;
        out.write_all(b": \n")?;
        points.write(out)?;
        if self.final_blank_line {
            out.write_all(b"\n")?;
        }
        Ok(())
    }

    /// The headings, whatever their number, the points, and `Res`.
    fn answers_in(line: &str) -> Vec<String> {
        let mut answers = Vec::new();
        let mut later = tokens(line, Self::KEYWORDS).into_iter().peekable();
        while let Some(token) = later.next() {
            if token == Token::Keyword("res") {
                answers.push("res".into());
                continue;
            }
            match (token, later.peek()) {
                (Token::Keyword(_), Some(Token::Number(_))) => answers.push("heading".into()),
                (Token::Number(i), Some(Token::Number(j))) => answers.push(format!("{i} {j}")),
                _ => continue,
            }
            later.next();
        }
        answers
    }

    fn cases_in(answers: &[String]) -> usize {
        answers.iter().filter(|&answer| answer == "heading").count()
    }

    /// A heading, and what stands below it.
    fn are_for_one_case(answers: &[String]) -> bool {
        answers.iter().rposition(|answer| answer == "heading") == Some(0)
    }

    fn submission(self) -> Submission {
        let value = self.final_blank_line.to_string();
        Submission {
            solution_rs: include_str!("solution.rs"),
            submit_rs: include_str!("submit.rs"),
            solution_cc: Some(include_str!("solution.cc")),
            constants: vec![Constant { name: "FINAL_BLANK_LINE", value }],
        }
    }

    fn explain(self, matrix: &Matrix, number: u64, ink: Ink) -> String {
        let before = if self.has_blank_line_before(number) { "\n" } else { "" };
        let after = if self.final_blank_line { "\n" } else { "" };
        format!("{before}Matriu {number}: {}{after}", explain::explain(matrix, ink))
    }

    fn write_case(matrix: &Matrix, number: u64, out: &mut impl Write) -> io::Result<()> {
        if number > 1 {
            writeln!(out)?;
        }
        writeln!(out, "{}", matrix.size())?;
        for row in matrix.rows() {
            for (j, value) in row.iter().enumerate() {
                let gap = if j + 1 == row.len() { "\n" } else { " " };
                write!(out, "{value}{gap}")?;
            }
        }
        Ok(())
    }

    fn traps() -> Vec<Trap<Matrix>> {
        traps::all()
    }

    fn simpler(matrix: &Matrix) -> impl Iterator<Item = Matrix> {
        simpler::all(matrix)
    }
}
