//! `sudoku-clues`.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::arguments::{Arguments, Flag};
use super::failure::usage;
use super::streams;
use super::subcommand::{Outcome, Subcommand};
use crate::clues::{self, FEWEST, search};
use crate::problems::sudoku_solve::only_solution;
use crate::sudoku::{Grid, clue_count, one_line};
use crate::text::{Error, Format, Grids};

const AT_MOST: Flag =
    Flag { form: "--at-most N", help: "Find a puzzle of at most N clues for each grid" };
const SEED: Flag = Flag { form: "--seed N", help: "Search from this seed (default 1)" };
const TIME_LIMIT: Flag = Flag { form: "--time-limit SECONDS", help: "For each grid (default 10)" };

pub fn subcommand() -> Subcommand {
    Subcommand {
        name: "sudoku-clues",
        jutge_id: None,
        summary: "Tell whether a puzzle needs all its clues, or find one with few",
        in_short: "puzzles  ->  the number of clues, and minimal or redundant",
        forms: vec!["[FILE]", "--at-most N [--seed N] [--time-limit SECONDS] [FILE]"],
        details: "\
Input:  puzzles or full grids, with . or 0 for an empty cell.
Output: a line for each: the number of clues, then \"minimal\" if every one is
        needed, else \"redundant\"; or \"no solution\", or \"several solutions\".
        With --at-most, a puzzle with the same solution, as 81 characters, or
        \"not found\" when time is up. The exit code is then 1 unless every line
        is a puzzle. A puzzle that has few enough clues is printed as it is.

Example:
  $ echo 123456789 456789123 789123456 234567891 567891234 891234567 \\
      345678912 678912345 912345678 | graella sudoku-clues --at-most 21",
        reads: Some(Grids::<9>::HELP),
        flags: vec![AT_MOST, SEED, TIME_LIMIT],
        run,
    }
}

fn run(arguments: &Arguments) -> Outcome {
    let Some(most) =
        arguments.parsed(AT_MOST, "a whole number", |text| text.parse::<i64>().ok())?
    else {
        if let Some(flag) = [SEED, TIME_LIMIT].into_iter().find(|&flag| arguments.has(flag)) {
            return usage(format!("{} needs --at-most", flag.name()));
        }
        streams::process(arguments.file()?, describe_each)?;
        return Ok(ExitCode::SUCCESS);
    };
    if most < FEWEST as i64 {
        return usage(format!(
            "--at-most {most}: a puzzle with one solution has at least {FEWEST} clues, as McGuire, \
             Tugemann and Civario proved"
        ));
    }
    let (most, seed) = (most.min(81) as usize, arguments.seed(SEED)?);
    let time_limit = arguments.seconds(TIME_LIMIT)?.unwrap_or(Duration::from_secs(10));
    let find = |puzzle: &Grid| {
        let (grid, started) = (only_solution(puzzle)?, Instant::now());
        if clue_count(puzzle) <= most {
            return Ok(*puzzle);
        }
        search::puzzle_with(most, &grid, seed, || started.elapsed() < time_limit).ok_or("not found")
    };
    let has_found_all = streams::process(arguments.file()?, |input| find_each(input, find))?;
    Ok(ExitCode::from(u8::from(!has_found_all)))
}

fn describe_each(input: &mut Grids) -> Result<(), Error> {
    let mut puzzle = Grid::default();
    input.read_count()?;
    while input.next_puzzle(&mut puzzle)? {
        input.output().text(match only_solution(&puzzle) {
            Ok(_) if clues::is_minimal(&puzzle) => format!("{} minimal\n", clue_count(&puzzle)),
            Ok(_) => format!("{} redundant\n", clue_count(&puzzle)),
            Err(words) => format!("{words}\n"),
        })?;
    }
    Ok(())
}

/// Tells whether every line is a puzzle.
fn find_each(
    input: &mut Grids,
    find: impl Fn(&Grid) -> Result<Grid, &'static str>,
) -> Result<bool, Error> {
    let (mut given, mut has_found_all) = (Grid::default(), true);
    input.read_count()?;
    while input.next_puzzle(&mut given)? {
        let found = find(&given);
        has_found_all &= found.is_ok();
        match found {
            Ok(puzzle) => input.output().text(one_line(&puzzle))?,
            Err(words) => input.output().text(format!("{words}\n"))?,
        }
        // The next one may take seconds.
        input.output().flush()?;
    }
    Ok(has_found_all)
}
