//! Jutge P16893, "Es la solucio d'un Sudoku?" (is it the solution of a Sudoku?).
//!
//! Nine cells repeat no number from 1 to 9 exactly when they hold all nine. So give each number
//! a bit, join the bits of each row, column and box, and see that no bit is missing.

use super::error::Error;
use super::grid::{self, Row};
use super::scanner::Scanner;
use super::writer::Writer;

pub type Grid = [Row; 9];

/// Bits 1 to 9.
const ALL_NUMBERS: u32 = 0b11_1111_1110;

pub fn is_solution(grid: &Grid) -> bool {
    let mut everywhere = ALL_NUMBERS;
    let mut columns = [0; 9];
    for band in grid.chunks(3) {
        let mut boxes = [0; 3];
        for cells in band {
            let mut row = 0;
            for (column, &cell) in cells.iter().enumerate() {
                let bit = 1 << cell;
                row |= bit;
                columns[column] |= bit;
                boxes[column / 3] |= bit;
            }
            everywhere &= row;
        }
        everywhere &= boxes[0] & boxes[1] & boxes[2];
    }
    columns.iter().fold(everywhere, |all, column| all & column) == ALL_NUMBERS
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
    let mut grid = Grid::default();
    for case in grid::read_cases(input, "grid")? {
        grid::read_rows(input, case, &mut grid, |_, _| ())?;
        output.text(language.answer(is_solution(&grid)))?;
    }
    Ok(())
}
