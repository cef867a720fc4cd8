//! Says which rules a grid breaks, and draws it.

use super::{Sudoku, Unit};
use crate::portable::sudoku_check::Language;
use crate::practice::{Look, words};

/// A broken rule, and the cells that break it.
struct Fault {
    words: String,
    cells: Vec<usize>,
}

pub fn explain(grid: &Sudoku, number: u64, look: Look) -> String {
    let faults = faults(grid);
    let language = if look.option == "--lang en" { Language::English } else { Language::Catalan };
    let mut text = format!("Grid {number}: {}", language.answer(faults.is_empty()));
    if !faults.is_empty() {
        text.extend(faults.iter().map(|fault| format!("  {}\n", fault.words)));
        text += &drawing(grid, &faults, look);
    }
    text
}

fn faults(grid: &Sudoku) -> Vec<Fault> {
    let stray = |(&cell, value): (&usize, &String)| Fault {
        words: format!("{} has {value}, which is not from 1 to 9", place(cell)),
        cells: vec![cell],
    };
    let mut faults: Vec<Fault> = grid.strays.iter().map(stray).collect();
    for unit in Unit::ALL {
        for (index, repeated) in unit.repeats(&grid.cells).into_iter().enumerate() {
            for number in (1..=9).filter(|number| repeated >> number & 1 == 1) {
                let holds = |&cell: &usize| unit.of(cell) == index && grid.cells[cell] == number;
                faults.push(repetition(unit, index + 1, number, (0..81).filter(holds).collect()));
            }
        }
    }
    faults
}

fn repetition(unit: Unit, which: usize, number: u8, cells: Vec<usize>) -> Fault {
    let lines = |across: Unit| words::list(cells.iter().map(|&cell| across.of(cell) + 1));
    let words = match unit {
        Unit::Row => format!("row {which} has {number} in columns {}", lines(Unit::Column)),
        Unit::Column => format!("column {which} has {number} in rows {}", lines(Unit::Row)),
        Unit::Box => {
            let places = words::list(cells.iter().map(|&cell| place(cell)));
            format!("box {which} has {number} at {places}")
        }
    };
    Fault { words, cells }
}

fn place(cell: usize) -> String {
    format!("row {} column {}", cell / 9 + 1, cell % 9 + 1)
}

fn drawing(grid: &Sudoku, faults: &[Fault], look: Look) -> String {
    const RULE: &str = "    +---------+---------+---------+\n";
    let mut text = format!("      1  2  3   4  5  6   7  8  9\n{RULE}");
    for row in 0..9 {
        text += &format!("  {} |", row + 1);
        for cell in 9 * row..9 * row + 9 {
            let number = usize::from(grid.cells[cell]);
            let is_marked = faults.iter().any(|fault| fault.cells.contains(&cell));
            text += &look.cell(&"?123456789"[number..=number], is_marked);
            text += if cell % 3 == 2 { "|" } else { "" };
        }
        text += "\n";
        text += if row % 3 == 2 { RULE } else { "" };
    }
    text
}
