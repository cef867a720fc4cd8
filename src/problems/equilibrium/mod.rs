//! `equilibrium`: its options, its help, and its formats. The logic is in [`solution`].

mod explain;
mod families;
mod matrix;
#[clippy::msrv = "1.63"]
pub mod solution;
#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
mod submit;
mod traps;

use super::{About, Choice, Family, Problem, Trap};
use crate::text::words::Ink;
use crate::text::{CaseName, Error, Integers, Output};
use matrix::Matrix;
use solution::punts_equilibri;

const MAX_SIZE: i64 = 10_000;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Equilibrium {
    final_blank_line: bool,
}

impl Equilibrium {
    /// Whether a blank line comes before, and after, the answer with that number.
    fn blank_lines(self, number: u64) -> [bool; 2] {
        [number > 1 && !self.final_blank_line, self.final_blank_line]
    }
}

impl Problem for Equilibrium {
    const ABOUT: About = About {
        name: "equilibrium",
        jutge_id: "X39505",
        summary: "List the equilibrium points of square matrices",
        in_short: "n and n x n values, repeated  ->  Matriu k: and its points",
        details: "\
Input:  until the end of the file, a size n (0 to 10000) and n x n integers.
Output: for the k-th matrix, \"Matriu k: \", then each cell (i, j), counted from
        0, whose row and column have the same sum, or Res if there is none.
        A blank line stands between matrices. The published cases show none
        after the last; if the judge wants one, use --final-blank-line.

Example:
  $ echo 2  1 2  3 1 | graella equilibrium
  Matriu 1:\x20
    (0, 1)
    (1, 0)",
        nouns: ["matrix", "matrices"],
    };
    const CHOICES: &[Choice<Self>] = &[Choice {
        form: "--final-blank-line",
        help: "Put a blank line after the last matrix too",
        version: Equilibrium { final_blank_line: true },
    }];
    const PUBLIC: &[&str] = &[
        include_str!("../../../samples/equilibrium/sample-1.inp"),
        include_str!("../../../samples/equilibrium/sample-2.inp"),
    ];
    const FAMILIES: &[Family<Matrix>] = families::ALL;
    const REQUIRED_FUNCTION: Option<&str> = Some("punts_equilibri");

    type Input = Integers;
    type Case = Matrix;

    #[inline]
    fn read(input: &mut Integers, matrix: &mut Matrix) -> Result<bool, Error> {
        if !input.next_case("matrix")? {
            return Ok(false);
        }
        matrix.size = input.natural("size", MAX_SIZE)? as usize;
        input.square(matrix.size, &mut matrix.storage)?;
        Ok(true)
    }

    #[inline]
    fn answer(self, matrix: &Matrix, name: CaseName, out: &mut Output) -> Result<(), Error> {
        if !matrix.has_room_for_points() {
            return Err(name.lacks_memory_for("its points"));
        }
        let points = punts_equilibri(matrix.rows());
        let [blank_before, blank_after] = self.blank_lines(name.number);
        if blank_before {
            out.text("\n")?;
        }
        out.text("Matriu ")?;
        out.natural(name.number)?;
        out.text(": \n")?;
        out.pairs(["  (", ", ", ")\n"], &points, |point| [point.fil, point.col])?;
        if points.is_empty() {
            out.text("  Res\n")?;
        }
        if blank_after { out.text("\n") } else { Ok(()) }
    }

    fn sources(self) -> (&'static str, String) {
        let option = format!("bool = {}", self.final_blank_line);
        (include_str!("solution.rs"), include_str!("submit.rs").replace("bool = false", &option))
    }

    fn explain(self, matrix: &Matrix, number: u64, ink: Ink) -> String {
        let [before, after] = self.blank_lines(number).map(|is_due| if is_due { "\n" } else { "" });
        format!("{before}Matriu {number}: {}{after}", explain::explain(matrix, ink))
    }

    fn write_case(matrix: &Matrix, number: u64, out: &mut Output) -> Result<(), Error> {
        out.text(format!("{}{}\n", if number > 1 { "\n" } else { "" }, matrix.size))?;
        for row in matrix.rows() {
            for (j, value) in row.iter().enumerate() {
                out.text(if *value < 0 { "-" } else { "" })?;
                out.natural(value.unsigned_abs())?;
                out.text(if j + 1 == row.len() { "\n" } else { " " })?;
            }
        }
        Ok(())
    }

    fn traps() -> Vec<Trap<Matrix>> {
        traps::all()
    }

    fn simpler(matrix: &Matrix) -> impl Iterator<Item = Matrix> {
        matrix.simpler()
    }
}
