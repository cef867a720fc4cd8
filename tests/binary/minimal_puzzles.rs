//! Minimal puzzles with known solutions. They are made with the oracle, and not with graella.

use crate::oracle;
use crate::random::Random;

#[derive(Clone)]
pub struct Puzzle {
    /// 0 is an empty cell.
    pub cells: Vec<i64>,
    pub solution: Vec<i64>,
}

impl Puzzle {
    pub fn minimal(has_empty_row: bool, random: &mut Random) -> Self {
        loop {
            let puzzle = Puzzle::dug(has_empty_row, random);
            if puzzle.cells.chunks(9).any(|row| row == [0; 9]) == has_empty_row {
                return puzzle;
            }
        }
    }

    /// Removes each clue that is not needed, beginning with the whole first row if that is wanted.
    fn dug(has_empty_row: bool, random: &mut Random) -> Self {
        let solution = random.solution();
        let mut cells = solution.clone();
        if has_empty_row {
            cells[..9].fill(0);
        }
        for cell in random.permutation(81) {
            let clue = std::mem::take(&mut cells[cell]);
            if clue != 0 && oracle::solutions(&cells).len() > 1 {
                cells[cell] = clue;
            }
        }
        Puzzle { cells, solution }
    }

    /// The same puzzle with its rows, its columns and its digits in another order. This is far
    /// quicker than making a new one.
    pub fn shuffled(&self, random: &mut Random) -> Self {
        let rows = random.order_of_lines();
        let columns = random.order_of_lines();
        let digits = random.permutation(9);
        let shuffle = |grid: &[i64]| {
            let moved = (0..81).map(|cell| grid[9 * rows[cell / 9] + columns[cell % 9]]);
            moved
                .map(|old| if old == 0 { 0 } else { digits[old as usize - 1] as i64 + 1 })
                .collect()
        };
        Puzzle { cells: shuffle(&self.cells), solution: shuffle(&self.solution) }
    }
}
