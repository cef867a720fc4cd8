//! Jutge P76807, "Sudoku", by Jordi Petit: fill in the empty cells of a puzzle.
//!
//! Backtracking: for each number that an empty cell could take, copy the board, write the number
//! in the copy, and solve the rest of that. Choosing the cell that has the fewest candidates keeps
//! the search small.

/// 0 is an empty cell, and the others are from 1 to 9.
pub type Grid = [[u8; 9]; 9];

/// The solutions of a puzzle, but no more than two: enough to tell whether there is just one.
pub fn solutions(puzzle: &Grid) -> Vec<Grid> {
    let mut board = Board::default();
    let mut found = Vec::new();
    for (i, row) in puzzle.iter().enumerate() {
        for (j, &clue) in row.iter().enumerate().filter(|&(_, &clue)| clue != 0) {
            if !has(board.candidates(i, j), clue) {
                return found;
            }
            board = board.with(i, j, clue);
        }
    }
    search(&board, &mut found);
    found
}

/// Adds to `found` the ways to finish the board, until it has two.
fn search(board: &Board, found: &mut Vec<Grid>) {
    let (i, j) = match board.cell_with_fewest_candidates() {
        Some(cell) => cell,
        None => return found.push(board.grid),
    };
    for number in 1..=9 {
        if found.len() < 2 && has(board.candidates(i, j), number) {
            search(&board.with(i, j, number), found);
        }
    }
}

/// A set of numbers: bit n says whether n is in it.
type Set = u16;
const ONE_TO_NINE: Set = 0b11_1111_1110;

fn has(set: Set, number: u8) -> bool {
    set & (1 << number) != 0
}

/// A grid that is partly filled, and the numbers that each row, column and box has so far.
#[derive(Clone, Copy, Default)]
struct Board {
    grid: Grid,
    rows: [Set; 9],
    columns: [Set; 9],
    boxes: [[Set; 3]; 3],
}

impl Board {
    /// The numbers that cell (i, j) could take without repeating one.
    fn candidates(&self, i: usize, j: usize) -> Set {
        ONE_TO_NINE & !(self.rows[i] | self.columns[j] | self.boxes[i / 3][j / 3])
    }

    /// A copy of the board with `number` in cell (i, j).
    fn with(mut self, i: usize, j: usize, number: u8) -> Board {
        self.grid[i][j] = number;
        self.rows[i] |= 1 << number;
        self.columns[j] |= 1 << number;
        self.boxes[i / 3][j / 3] |= 1 << number;
        self
    }

    /// None if no cell is empty.
    fn cell_with_fewest_candidates(&self) -> Option<(usize, usize)> {
        let cells = (0..81).map(|cell| (cell / 9, cell % 9));
        let empty = cells.filter(|&(i, j)| self.grid[i][j] == 0);
        empty.min_by_key(|&(i, j)| self.candidates(i, j).count_ones())
    }
}
