//! The table of judge problems. Subcommands, help and `--source` are derived from it.

mod grids;
mod matrices;

use crate::decode::Comma;
use crate::portable::equilibrium::Matrix;
use crate::practice::Practice;
use crate::variant::{Variant, variant};

pub struct Problem {
    /// The subcommand, and the folder under samples/.
    pub name: &'static str,
    pub jutge_id: &'static str,
    pub summary: &'static str,
    /// The formats and an example, for `--help`.
    pub help: &'static str,
    pub comma: Comma,
    /// Gives it `--explain`, `--generate` and `--judge`.
    pub practice: Option<Practice>,
    /// The first is the default.
    pub variants: &'static [Variant],
}

pub const PROBLEMS: &[Problem] = &[
    Problem {
        name: "sudoku-check",
        jutge_id: "P16893",
        summary: "Tell whether each grid is the solution of a Sudoku",
        help: "\
Input:  n, then n grids of 9 rows of 9 numbers from 1 to 9. A row, or a whole
        grid, may be written without spaces.
Output: a line per grid: si if no row, column or 3x3 box repeats a number,
        else no. A cell outside 1 to 9 makes its grid no.

Example:
  $ echo 1 123456789 456789123 789123456 234567891 567891234 891234567 \\
      345678912 678912345 912345678 | graella sudoku-check
  si",
        comma: Comma::Separates,
        practice: Some(Practice::of::<grids::Sudoku>()),
        variants: &[
            variant!("--lang ca", "Answer si or no (the default)", sudoku_check, Language::Catalan),
            variant!("--lang en", "Answer yes or no", sudoku_check, Language::English),
        ],
    },
    Problem {
        name: "equilibrium",
        jutge_id: "X39505",
        summary: "List the equilibrium points of square matrices",
        help: "\
Input:  until the end of the file, a size n (0 to 10000) and n x n integers.
Output: for the k-th matrix, \"Matriu k: \", then each cell (i, j), counted from
        0, whose row and column have the same sum, or Res if there is none.
        A blank line stands between matrices.

Example:
  $ echo 2  1 2  3 1 | graella equilibrium
  Matriu 1:\x20
    (0, 1)
    (1, 0)",
        comma: Comma::Ambiguous,
        practice: Some(Practice::of::<Matrix>()),
        variants: &[
            variant!("", "", equilibrium, BlankLine::BetweenMatrices),
            variant!(
                "--final-blank-line",
                "Put a blank line after the last matrix too",
                equilibrium,
                BlankLine::AfterEachMatrix,
            ),
        ],
    },
];
