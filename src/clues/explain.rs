//! The `--explain` pages about clues.

use super::fewest::Proof;
use super::spare_clues;
use crate::counting::shape::Shape;
use crate::sudoku::cell_set::set_of;
use crate::sudoku::drawing::{drawing, drawing_of_symbols, symbol};
use crate::sudoku::{Grid, clue_count};
use crate::text::screen::Ink;

/// Draws a puzzle that has one solution, with its spare clues marked.
pub fn spare(puzzle: &Grid, ink: Ink) -> String {
    let spare = set_of(spare_clues(puzzle));
    let verdict = match spare {
        0 => "minimal\n  every clue is needed",
        _ => "redundant\n  each clue in brackets could go on its own",
    };
    format!("{} {verdict}\n{}", clue_count(puzzle), drawing(puzzle.as_flattened(), spare, ink))
}

pub fn fewest(shape: Shape, proof: &Proof) -> String {
    let size = shape.size();
    let classes = proof.classes;
    let clues = proof.clues();
    let mut table = String::new();
    for (sets, round) in proof.sets_by_round.iter().zip(1..) {
        let outcome = if round == clues { "found" } else { "none" };
        table += &format!("   {round:5}  {sets:10}  {outcome}\n");
    }
    let symbols: Vec<char> = proof.puzzle.iter().copied().map(symbol).collect();
    let drawing = drawing_of_symbols(&symbols, shape.columns, 0, Ink::Plain);
    format!(
        "\
The fewest clues of a {size}x{size} Sudoku, after McGuire, Tugemann and Civario

1. Rearranging and relabelling a grid keep the clues that it needs, so take one
   grid of each class, as --distinct counts them.
   -> {classes} classes

2. The cells in which another grid differs are an unavoidable set: a puzzle
   must have a clue in each. To choose k clues, take the known set that has no
   clue and the fewest live cells, and try each of those cells, which is then
   dead for the later branches.

3. When every known set has a clue, ask a plain solver for another grid. If
   there is one, shrink the difference to a minimal set, and learn it. If there
   is none, the puzzle is found.

   clues  sets known  puzzle
{table}
So the fewest is {clues}, as in this puzzle:
{drawing}"
    )
}
