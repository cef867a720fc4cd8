//! Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
//!
//! Nine cells repeat no number from 1 to 9 exactly when they hold all nine. So give each number
//! a bit, join the bits of each row, column and box, and see that no bit is missing.
//!
//! A word has room for four such sets. Three cells side by side in a box go into one word: a set
//! for each of their columns, and a fourth set for all three. Joining words downwards then
//! builds three columns and a box at once, and joining them across builds a row.

use super::error::Error;
use super::grid::{self, Grid, Spare};
use super::scanner::Scanner;
use super::writer::Writer;

/// The set of the numbers from 1 to 9, in each place that it has in a word.
const FULL_COLUMNS: u64 = 0x0000_03fe_03fe_03fe;
const FULL_FOURTH: u64 = 0x03fe_0000_0000_0000;

/// `WORDS[k][digit]` has that digit's number in column set k and in the fourth set.
static WORDS: [[u64; 256]; 3] = [words(0), words(1), words(2)];

const fn words(column: usize) -> [u64; 256] {
    let mut words = [0; 256];
    let mut number = 1;
    while number <= 9 {
        words[b'0' as usize + number] = (1 << (16 * column) | 1 << 48) << number;
        number += 1;
    }
    words
}

pub fn is_solution(grid: Grid<81>) -> bool {
    let mut in_every_row_and_box = FULL_FOURTH;
    let mut stacks = [0; 3];
    for band in 0..3 {
        let mut boxes = [0; 3];
        for line in 0..3 {
            let mut row = 0;
            for column in 0..9 {
                let digit = grid.digit(27 * band + 9 * line + column);
                let word = WORDS[column % 3][usize::from(digit)];
                row |= word;
                boxes[column / 3] |= word;
            }
            in_every_row_and_box &= row;
        }
        for (stack, word) in stacks.iter_mut().zip(&boxes) {
            in_every_row_and_box &= word;
            *stack |= word;
        }
    }
    let in_every_column = FULL_COLUMNS & stacks[0] & stacks[1] & stacks[2];
    in_every_row_and_box | in_every_column == FULL_FOURTH | FULL_COLUMNS
}

#[derive(Clone, Copy)]
pub enum Language {
    Catalan,
    English,
}

impl Language {
    pub fn answer(self, is_solution: bool) -> &'static str {
        match (is_solution, self) {
            (true, Language::Catalan) => "si\n",
            (true, Language::English) => "yes\n",
            (false, _) => "no\n",
        }
    }
}

pub fn solve(input: &mut Scanner, output: &Writer, language: Language) -> Result<(), Error> {
    let mut spare = Spare::default();
    for case in grid::read_cases(input, "grid")? {
        let grid = grid::read_grid(input, case, &mut spare, |_, _| ())?;
        output.text(language.answer(is_solution(grid)))?;
    }
    Ok(())
}
