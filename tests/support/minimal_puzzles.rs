//! Minimal puzzles with known solutions. They are made with the oracle, and not with graella.

use super::oracle;
use super::random::Random;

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

/// What may happen to a row of a puzzle in a spreadsheet.
#[derive(Clone, Copy, PartialEq)]
pub enum Slip {
    RowDropped,
    RowDoubled,
    /// LibreOffice does not save the last row of a sheet if it is empty.
    LastRowNotSaved,
}

impl Slip {
    /// The index of the puzzle that it happens to.
    pub fn place_among(self, puzzles: usize, random: &mut Random) -> usize {
        if self == Slip::LastRowNotSaved { puzzles - 1 } else { random.below(puzzles) }
    }

    /// A shuffled one of the `models`, with eight rows or ten. Only the first model has an empty row.
    pub fn damaged_puzzle(self, models: &[Puzzle], random: &mut Random) -> Puzzle {
        if self == Slip::LastRowNotSaved {
            let mut shuffles = std::iter::repeat_with(|| models[0].shuffled(random));
            let mut puzzle = shuffles.find(|it| it.cells.ends_with(&[0; 9])).unwrap();
            puzzle.cells.truncate(72);
            return puzzle;
        }
        // A doubled row would leave a sound sheet if the first row could pass for a gap or the count.
        let mut shuffles = std::iter::repeat_with(|| random.pick(&models[1..]).shuffled(random));
        let has_two_clues = |row: &[i64]| row.iter().filter(|&&cell| cell > 0).count() > 1;
        let mut puzzle = shuffles.find(|it| has_two_clues(&it.cells[..9])).unwrap();
        let start = 9 * random.below(9);
        let row = start..start + 9;
        let times = if self == Slip::RowDoubled { 2 } else { 0 };
        let copies = puzzle.cells[row.clone()].repeat(times);
        puzzle.cells.splice(row, copies);
        puzzle
    }
}
