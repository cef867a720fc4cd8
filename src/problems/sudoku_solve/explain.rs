//! Draws a puzzle's solution, two that differ, or the clues that clash.

use crate::sudoku::cell_set::difference;
use crate::sudoku::drawing::drawing;
use crate::sudoku::solver::solutions;
use crate::sudoku::{Grid, clue_count, faults};
use crate::text::english::Noun;
use crate::text::screen::Ink;

pub fn explain(puzzle: &Grid, ink: Ink) -> String {
    let cells = puzzle.as_flattened();
    match solutions(puzzle)[..] {
        [grid] => {
            let count = Noun::new("clue", "clues").count(clue_count(puzzle) as u64);
            let clues = difference(cells, &[0; 81]);
            let solution = drawing(grid.as_flattened(), clues, ink);
            format!("one solution, from {count}, in brackets\n{solution}")
        }
        [one, other, ..] => {
            let differing = difference(one.as_flattened(), other.as_flattened());
            let one = drawing(one.as_flattened(), differing, ink);
            let other = drawing(other.as_flattened(), differing, ink);
            format!("several solutions\n  these two differ in the cells in brackets\n{one}{other}")
        }
        [] => {
            let clashes = faults::repeats(cells);
            let reasons = match clashes[..] {
                [] => "  no clues clash, but every way to go on does\n".to_string(),
                _ => faults::listed(&clashes),
            };
            format!("no solution\n{reasons}{}", drawing(cells, faults::offenders(&clashes), ink))
        }
    }
}
