//! `sudoku-count`.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, usage};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::clues::{self, FEWEST, fewest};
use crate::counting::burnside::Burnside;
use crate::counting::derivation::derive;
use crate::counting::estimate::estimate;
use crate::counting::shape::Shape;
use crate::counting::{explain, two_bands};
use crate::problems::About;

const SIZE: Flag = Flag { form: "--size N", help: "Count N x N grids (default 9)" };
const DISTINCT: Flag = Flag { form: "--distinct", help: "Count essentially different grids" };
const ESTIMATE: Flag = Flag { form: "--estimate", help: "Give a heuristic estimate" };
const FEWEST_CLUES: Flag =
    Flag { form: "--fewest-clues", help: "Prove how few clues a puzzle can have" };
const EXPLAIN: Flag = Flag { form: "--explain", help: "Show how the figure is reached" };

const ABILITIES: &str = "it counts sizes 4, 6, 8 and 9, with --distinct 4, 6 and 9, and with \
                         --estimate 4, 6, 8, 9, 12 and 16";

const ABOUT: About = About {
    name: "sudoku-count",
    summary: "Count all completed Sudoku grids, from scratch",
    jutge_id: None,
    in_short: "no input  ->  the number of grids",
    details: "\
Input:  none.
Output: the number of grids. Essentially different grids cannot be turned into
        each other by rearranging rows and columns, transposing or relabelling.

  size             4    6    8    9    12   16
  boxes            2x2  2x3  2x4  3x3  3x4  4x4
  exact            yes  yes  yes  yes
  --distinct       yes  yes       yes
  --estimate       yes  yes  yes  yes  yes  yes
  --fewest-clues   yes  yes

Example:
  $ graella sudoku-count --size 4",
};

pub fn subcommand() -> Subcommand {
    Subcommand {
        about: ABOUT,
        usages: vec!["[--size N] [--distinct | --estimate | --fewest-clues] [--explain]"],
        reads: None,
        flags: vec![SIZE, DISTINCT, ESTIMATE, FEWEST_CLUES, EXPLAIN],
        run,
    }
}

fn run(arguments: &Arguments) -> Outcome {
    arguments.no_file("sudoku-count")?;
    let shape = chosen_shape(arguments)?;
    let explain = arguments.has(EXPLAIN);
    let mut tasks = [DISTINCT, ESTIMATE, FEWEST_CLUES].into_iter().filter(|&it| arguments.has(it));
    let text = match (tasks.next(), tasks.next()) {
        (Some(one), Some(other)) => refuse(&format!("combine {} with {}", one.form, other.form))?,
        (Some(DISTINCT), _) => distinct(shape, explain)?,
        (Some(ESTIMATE), _) => rough(shape, explain),
        (Some(_), _) => fewest_clues(shape, explain)?,
        (None, _) => total(shape, explain)?,
    };
    streams::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn chosen_shape(arguments: &Arguments) -> Result<Shape, Failure> {
    let Some(typed) = arguments.value(SIZE) else { return Ok(Shape::CLASSIC) };
    let size = typed.to_string_lossy().parse().ok();
    let shape = Shape::ALL.into_iter().find(|shape| Some(shape.size()) == size);
    shape.map_or_else(|| refuse(&format!("do size {typed:?}")), Ok)
}

fn refuse<T>(task: &str) -> Result<T, Failure> {
    usage(format!("sudoku-count cannot {task}: {ABILITIES}"))
}

fn total(shape: Shape, explain: bool) -> Result<String, Failure> {
    match shape {
        Shape::CLASSIC if explain => Ok(explain::derivation::page(&derive())),
        Shape { rows: 2, columns } if explain => {
            Ok(explain::other_sizes::two_bands(shape, &two_bands::count(columns)))
        }
        _ => match shape.total() {
            Some(total) => Ok(format!("{total}\n")),
            None => refuse(&format!("count size {} exactly", shape.size())),
        },
    }
}

fn distinct(shape: Shape, explain: bool) -> Result<String, Failure> {
    match Burnside::new(shape) {
        Some(burnside) if explain => Ok(explain::distinct::page(shape, &burnside)),
        Some(burnside) => Ok(format!("{}\n", burnside.distinct())),
        None => refuse(&format!("do --distinct at size {}", shape.size())),
    }
}

fn rough(shape: Shape, explain: bool) -> String {
    let estimate = estimate(shape);
    if explain {
        explain::other_sizes::estimate(shape, &estimate, shape.total())
    } else {
        format!("{:.4e}\n", estimate.grids)
    }
}

fn fewest_clues(shape: Shape, explain: bool) -> Result<String, Failure> {
    const REACH: &str = "--fewest-clues needs --size 4 or --size 6";
    match fewest::prove(shape) {
        Some(proof) if explain => Ok(clues::explain::fewest(shape, &proof)),
        Some(proof) => Ok(format!("{}\n", proof.clues())),
        None if shape == Shape::CLASSIC => usage(format!(
            "{REACH}: for size 9 it is {FEWEST}, which took McGuire, Tugemann and Civario a \
             supercomputer to prove"
        )),
        None => usage(REACH),
    }
}
