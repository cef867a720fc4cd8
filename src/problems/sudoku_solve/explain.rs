//! Draws a puzzle's solution, two that differ, or the clues that clash.

use super::solution::{Grid, solutions};
use crate::sudoku::drawing::{drawing, symbol};
use crate::sudoku::{clue_count, faults};
use crate::text::words::{self, Ink};

pub fn explain(puzzle: &Grid, ink: Ink) -> String {
    let clues = puzzle.as_flattened();
    let draw = |grid: &Grid, is_marked: &dyn Fn(usize) -> bool| {
        drawing(|cell| symbol(grid.as_flattened()[cell]), is_marked, ink)
    };
    match solutions(puzzle)[..] {
        [grid] => {
            let count = words::count(clue_count(puzzle) as u64, ["clue", "clues"]);
            format!(
                "one solution, from {count}, in brackets\n{}",
                draw(&grid, &|cell| clues[cell] != 0)
            )
        }
        [one, other, ..] => {
            let differs = |cell: usize| one.as_flattened()[cell] != other.as_flattened()[cell];
            let [one, other] = [one, other].map(|grid| draw(&grid, &differs));
            format!("several solutions\n  these two differ in the cells in brackets\n{one}{other}")
        }
        [] => match &faults::repeats(clues)[..] {
            [] => format!(
                "no solution\n  no clues clash, but every way to go on does\n{}",
                draw(puzzle, &|_| false)
            ),
            clashes => {
                format!("no solution\n{}", faults::shown(clashes, |cell| symbol(clues[cell]), ink))
            }
        },
    }
}
