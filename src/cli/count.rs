//! `sudoku-count`.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::failure::{Failure, usage};
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::counting::burnside::Burnside;
use crate::counting::derivation::derive;
use crate::counting::estimate::estimate;
use crate::counting::shape::Shape;
use crate::counting::{explain, two_bands};
use crate::problems::About;

const SIZE: Flag = Flag { form: "--size N", help: "Count N x N grids (default 9)" };
const DISTINCT: Flag = Flag { form: "--distinct", help: "Count essentially different grids" };
const ESTIMATE: Flag = Flag { form: "--estimate", help: "Give a heuristic estimate" };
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

  size         4    6    8    9    12   16
  boxes        2x2  2x3  2x4  3x3  3x4  4x4
  exact        yes  yes  yes  yes
  --distinct   yes  yes       yes
  --estimate   yes  yes  yes  yes  yes  yes

Example:
  $ graella sudoku-count --size 4",
};

pub fn subcommand() -> Subcommand {
    Subcommand {
        about: ABOUT,
        usages: vec!["[--size N] [--distinct | --estimate] [--explain]"],
        reads: None,
        flags: vec![SIZE, DISTINCT, ESTIMATE, EXPLAIN],
        run,
    }
}

fn run(arguments: &Arguments) -> Outcome {
    arguments.no_file("sudoku-count")?;
    let (shape, explain) = (chosen_shape(arguments)?, arguments.has(EXPLAIN));
    let size = shape.size();
    let text = match (arguments.has(DISTINCT), arguments.has(ESTIMATE)) {
        (false, false) => total(shape, explain).ok_or_else(|| format!("count size {size} exactly")),
        (true, false) => {
            distinct(shape, explain).ok_or_else(|| format!("do --distinct at size {size}"))
        }
        (false, true) => Ok(rough(shape, explain)),
        (true, true) => Err("combine --distinct with --estimate".to_string()),
    };
    streams::print(&text.or_else(|task| refuse(&task))?)?;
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

fn total(shape: Shape, explain: bool) -> Option<String> {
    Some(match shape {
        Shape::CLASSIC if explain => explain::derivation::page(&derive()),
        Shape { rows: 2, columns } if explain => {
            explain::other_sizes::two_bands(shape, &two_bands::count(columns))
        }
        _ => format!("{}\n", shape.total()?),
    })
}

fn distinct(shape: Shape, explain: bool) -> Option<String> {
    let burnside = Burnside::new(shape)?;
    Some(match explain {
        true => explain::distinct::page(shape, &burnside),
        false => format!("{}\n", burnside.distinct()),
    })
}

fn rough(shape: Shape, explain: bool) -> String {
    let estimate = estimate(shape);
    match explain {
        true => explain::other_sizes::estimate(shape, &estimate, shape.total()),
        false => format!("{:.4e}\n", estimate.grids),
    }
}
