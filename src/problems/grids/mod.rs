//! A grid of sudoku-check, as the practice tools see it.

mod explain;
mod families;

use std::collections::BTreeMap;

use crate::portable::error::Error;
use crate::portable::grid::{self, Spare};
use crate::portable::scanner::Scanner;
use crate::practice::{Case, Family, Look};

/// Row after row. 0 stands for an integer outside 1 to 9.
type Cells = [u8; 81];

#[derive(Clone)]
pub struct Sudoku {
    cells: Cells,
    /// The integer in each cell that holds 0.
    strays: BTreeMap<usize, String>,
}

impl From<Cells> for Sudoku {
    fn from(cells: Cells) -> Self {
        Sudoku { cells, strays: BTreeMap::new() }
    }
}

#[derive(Clone, Copy)]
enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    const ALL: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

    /// Which of the nine units of this kind has that cell.
    fn of(self, cell: usize) -> usize {
        match self {
            Unit::Row => cell / 9,
            Unit::Column => cell % 9,
            Unit::Box => cell / 27 * 3 + cell % 9 / 3,
        }
    }

    /// For each unit of this kind, the numbers that it repeats: bit n stands for n.
    fn repeats(self, cells: &Cells) -> [u16; 9] {
        let (mut seen, mut repeated) = ([0; 9], [0; 9]);
        for (cell, number) in cells.iter().enumerate() {
            repeated[self.of(cell)] |= seen[self.of(cell)] & 1 << number;
            seen[self.of(cell)] |= 1 << number;
        }
        repeated
    }
}

impl Case for Sudoku {
    const NOUN: [&str; 2] = ["grid", "grids"];
    const PUBLIC: &[&str] = &[include_str!("../../../samples/sudoku-check/figure.inp")];
    const FAMILIES: &[Family<Self>] = families::ALL;

    fn read_each(
        input: &mut Scanner,
        mut visit: impl FnMut(&Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut spare = Spare::default();
        for case in grid::read_cases(input, "grid")? {
            let mut strays = BTreeMap::new();
            let grid = grid::read_grid::<81>(input, case, &mut spare, |cell, written| {
                strays.insert(cell, without_padding(&String::from_utf8_lossy(written)));
            })?;
            visit(&Sudoku { cells: std::array::from_fn(|cell| grid.digit(cell) - b'0'), strays })?;
        }
        Ok(())
    }

    fn header(count: u64) -> String {
        format!("{count}\n")
    }

    fn layout(&self, _is_first: bool) -> String {
        let mut text = String::from("\n");
        for (cell, number) in self.cells.iter().enumerate() {
            match self.strays.get(&cell) {
                // Nine or 81 digits would read as a row or a grid. With a sign they are one cell.
                Some(stray) if cell % 9 == 0 && is_compact(stray) => text += &format!("+{stray}"),
                Some(stray) => text += stray,
                None => text.push(char::from(b'0' + number)),
            }
            text.push(if cell % 9 == 8 { '\n' } else { ' ' });
        }
        text
    }

    fn explain(&self, number: u64, look: Look) -> String {
        explain::explain(self, number, look)
    }
}

fn is_compact(integer: &str) -> bool {
    matches!(integer.len(), 9 | 81) && !integer.starts_with('-')
}

/// Drops a plus sign and leading zeros from an integer of any length.
fn without_padding(integer: &str) -> String {
    match integer.trim_start_matches(['+', '-', '0']) {
        "" => "0".to_string(),
        digits if integer.starts_with('-') => format!("-{digits}"),
        digits => digits.to_string(),
    }
}
