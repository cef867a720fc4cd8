//! The subcommand `sudoku-clues`.

use std::ffi::OsStr;
use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::arguments::{Arguments, Flag};
use super::error::{CommandError, usage};
use super::modes::{self, Mode};
use super::streams;
use super::subcommand::{CommandResult, Subcommand, exit_code};
use crate::answering::Answering;
use crate::clues::{self, FEWEST, search};
use crate::problems::About;
use crate::sudoku::drawing::drawing;
use crate::sudoku::{Grid, clue_count, one_line, only_solution};
use crate::text::grids::{Entry, NoGrid, PUZZLES};
use crate::text::screen::Ink;

const AT_MOST: Flag =
    Flag { form: "--at-most N", help: "Find a puzzle of at most N clues for each grid" };
const MINIMIZE: Flag = Flag { form: "--minimize", help: "Remove clues until every one is needed" };
const EXPLAIN: Flag =
    Flag { form: "--explain", help: "Draw each puzzle, and mark the clues that could go" };
const SEED: Flag = Flag { form: "--seed N", help: "Search, or remove, from this seed (default 1)" };
const TIME_LIMIT: Flag = Flag { form: "--time-limit SECONDS", help: "For each grid (default 10)" };

const ABOUT: About = About {
    name: "sudoku-clues",
    jutge_id: None,
    summary: "Tell whether a puzzle needs all its clues, or find one with few",
    in_short: "puzzles  ->  the number of clues, and minimal or redundant",
    details: "\
Input:  puzzles or full grids, with . or 0 for an empty cell.
Output: a line for each: the number of clues, then \"minimal\" if every one is
        needed, else \"redundant\"; or \"no solution\", or \"several solutions\".
        With --minimize, a minimal puzzle made of some of the given clues, as
        81 characters. With --at-most, any puzzle with the same solution, or
        \"not found\" when time is up; one that has few enough clues is printed
        as it is. For both, the exit code is 1 unless every line is a puzzle.

Example:
  $ echo 123456789 456789123 789123456 234567891 567891234 891234567 \\
      345678912 678912345 912345678 | graella sudoku-clues --at-most 21",
};

pub fn subcommand() -> Subcommand {
    Subcommand {
        about: ABOUT,
        usages: vec![
            "[--explain] [FILE]",
            "--minimize [--seed N] [FILE]",
            "--at-most N [--seed N] [--time-limit SECONDS] [FILE]",
        ],
        reads: Some(PUZZLES.help),
        flags: vec![EXPLAIN, MINIMIZE, AT_MOST, SEED, TIME_LIMIT],
        run,
    }
}

/// How many puzzles a core takes at a time, unless each may need a long search.
const PUZZLES_PER_TASK: usize = 16;

enum Request {
    Describe,
    Explain,
    Minimize { seed: u64 },
    AtMost { most: usize, seed: u64, time_limit: Duration },
}

const MODES: [Mode<Request>; 3] = [
    Mode { flag: EXPLAIN, settings: &[], parse: |_| Ok(Request::Explain) },
    Mode { flag: AT_MOST, settings: &[SEED, TIME_LIMIT], parse: at_most },
    Mode { flag: MINIMIZE, settings: &[SEED], parse: minimize },
];

fn minimize(arguments: &Arguments) -> Result<Request, CommandError> {
    Ok(Request::Minimize { seed: arguments.seed(SEED)? })
}

fn at_most(arguments: &Arguments) -> Result<Request, CommandError> {
    let most = arguments.parsed(AT_MOST, "a whole number", |text| text.parse::<i64>().ok())?;
    let most = most.expect("the flag has chosen this mode");
    if most < FEWEST as i64 {
        return usage(format!(
            "--at-most {most}: a puzzle with one solution has at least {FEWEST} clues, as McGuire, \
             Tugemann and Civario proved"
        ));
    }
    let seed = arguments.seed(SEED)?;
    let time_limit = arguments.seconds(TIME_LIMIT)?.unwrap_or(Duration::from_secs(10));
    Ok(Request::AtMost { most: most.min(81) as usize, seed, time_limit })
}

fn run(arguments: &Arguments) -> CommandResult {
    let request = modes::parse(arguments, &MODES, |_| Ok(Request::Describe))?;
    let file = arguments.file()?;
    match request {
        Request::Describe => write_each(file, PUZZLES_PER_TASK, |puzzle, _| description(puzzle)),
        Request::Explain => {
            let ink = streams::ink();
            write_each(file, PUZZLES_PER_TASK, |puzzle, number| explanation(puzzle, number, ink))
        }
        Request::Minimize { seed } => {
            write_puzzles(file, PUZZLES_PER_TASK, |puzzle, _| Some(clues::minimized(*puzzle, seed)))
        }
        Request::AtMost { most, seed, time_limit } => write_puzzles(file, 1, |puzzle, solution| {
            if clue_count(puzzle) <= most {
                return Some(*puzzle);
            }
            let started = Instant::now();
            search::puzzle_with(most, solution, seed, || started.elapsed() < time_limit)
        }),
    }
}

fn description(puzzle: &Entry) -> String {
    if let Err(no_grid) = only_solution(puzzle) {
        return format!("{no_grid}\n");
    }
    let is_minimal = clues::spare_clues(&puzzle.grid).next().is_none();
    let verdict = if is_minimal { "minimal" } else { "redundant" };
    format!("{} {verdict}\n", clue_count(&puzzle.grid))
}

fn explanation(puzzle: &Entry, number: u64, ink: Ink) -> String {
    match only_solution(puzzle) {
        Ok(_) => format!("Puzzle {number}: {}", clues::explain::spare(&puzzle.grid, ink)),
        Err(no_grid) if puzzle.no_grid.is_some() => format!("Puzzle {number}: {no_grid}\n"),
        Err(no_grid) => {
            format!("Puzzle {number}: {no_grid}\n{}", drawing(puzzle.grid.as_flattened(), 0, ink))
        }
    }
}

/// For each puzzle, calls `make` with it and its solution, and writes the new puzzle. The exit code
/// is 0 only if every line of the output is a puzzle.
fn write_puzzles(
    file: Option<&OsStr>,
    per_task: usize,
    make: impl Fn(&Grid, &Grid) -> Option<Grid> + Sync,
) -> CommandResult {
    let are_all_puzzles = AtomicBool::new(true);
    write_each(file, per_task, |given, _| {
        let solution = only_solution(given);
        match solution.and_then(|grid| make(&given.grid, &grid).ok_or(NoGrid::NotFound)) {
            Ok(puzzle) => String::from_utf8_lossy(&one_line(&puzzle)).into(),
            Err(no_grid) => {
                are_all_puzzles.store(false, Ordering::Relaxed);
                format!("{no_grid}\n")
            }
        }
    })?;
    Ok(exit_code(are_all_puzzles.into_inner()))
}

/// Calls `answer` with each puzzle of the input and its number, and writes the result.
fn write_each(
    file: Option<&OsStr>,
    per_task: usize,
    answer: impl Fn(&Entry, u64) -> String + Sync,
) -> CommandResult {
    streams::read(file, |input| {
        let answering = Answering { format: PUZZLES, input, out: streams::stdout() };
        answering.in_parallel(per_task, |puzzle, name, out| {
            Ok(out.write_all(answer(puzzle, name.number).as_bytes())?)
        })
    })?;
    Ok(ExitCode::SUCCESS)
}
