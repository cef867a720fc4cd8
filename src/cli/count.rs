//! The subcommand `sudoku-count`.

use std::process::ExitCode;

use super::arguments::{Arguments, Flag};
use super::error::{CommandError, usage};
use super::modes::{self, Mode};
use super::streams;
use super::subcommand::{CommandResult, Subcommand};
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

enum Request {
    Total,
    Distinct,
    Estimate,
    FewestClues,
}

const MODES: [Mode<Request>; 3] = [
    Mode { flag: DISTINCT, settings: &[], parse: |_| Ok(Request::Distinct) },
    Mode { flag: ESTIMATE, settings: &[], parse: |_| Ok(Request::Estimate) },
    Mode { flag: FEWEST_CLUES, settings: &[], parse: |_| Ok(Request::FewestClues) },
];

fn run(arguments: &Arguments) -> CommandResult {
    arguments.no_file("sudoku-count")?;
    let shape = chosen_shape(arguments)?;
    let explain = arguments.has(EXPLAIN);
    let text = match modes::parse(arguments, &MODES, |_| Ok(Request::Total))? {
        Request::Total => total(shape, explain)?,
        Request::Distinct => distinct(shape, explain)?,
        Request::Estimate => rough(shape, explain),
        Request::FewestClues => fewest_clues(shape, explain)?,
    };
    streams::print(&text)?;
    Ok(ExitCode::SUCCESS)
}

fn chosen_shape(arguments: &Arguments) -> Result<Shape, CommandError> {
    let Some(typed) = arguments.value(SIZE) else { return Ok(Shape::CLASSIC) };
    let size = typed.to_string_lossy().parse().ok();
    let shape = Shape::ALL.into_iter().find(|shape| Some(shape.size()) == size);
    shape.map_or_else(|| refuse(&format!("do size {typed:?}")), Ok)
}

fn refuse<T>(task: &str) -> Result<T, CommandError> {
    usage(format!("sudoku-count cannot {task}: {ABILITIES}"))
}

fn total(shape: Shape, explain: bool) -> Result<String, CommandError> {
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

fn distinct(shape: Shape, explain: bool) -> Result<String, CommandError> {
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

fn fewest_clues(shape: Shape, explain: bool) -> Result<String, CommandError> {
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
