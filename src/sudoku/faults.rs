//! Words the rules that a grid, or its top rows, breaks.

use super::Unit;
use super::drawing::drawing;
use crate::text::Stray;
use crate::text::words::{self, Ink};

/// A broken rule, and the cells that break it.
pub struct Fault {
    words: String,
    cells: Vec<usize>,
}

/// A line for each.
pub fn listed(faults: &[Fault]) -> String {
    faults.iter().map(|fault| format!("  {}\n", fault.words)).collect()
}

/// The list, and the grid with their cells marked.
pub fn shown(faults: &[Fault], symbol: impl Fn(usize) -> char, ink: Ink) -> String {
    let is_marked = |cell| faults.iter().any(|fault| fault.cells.contains(&cell));
    listed(faults) + &drawing(symbol, is_marked, ink)
}

/// All that keeps the cells from being a solution.
pub fn all(cells: &[u8], strays: &[Stray]) -> Vec<Fault> {
    let stray = |Stray { cell, written }: &Stray| Fault {
        words: format!("{} has {written}, which is not from 1 to 9", place(*cell)),
        cells: vec![*cell],
    };
    let is_empty = |&cell: &usize| cells[cell] == 0 && strays.iter().all(|it| it.cell != cell);
    let empty: Vec<usize> = (0..cells.len()).filter(is_empty).collect();
    let emptiness = match empty[..] {
        [] => None,
        [cell] => Some(format!("{} is empty", place(cell))),
        _ => Some(format!("{} cells are empty", empty.len())),
    };
    let emptiness = emptiness.map(|words| Fault { words, cells: empty });
    strays.iter().map(stray).chain(emptiness).chain(repeats(cells)).collect()
}

pub fn repeats(cells: &[u8]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for unit in Unit::ALL {
        for (index, repeated) in unit.repeats(cells).into_iter().enumerate() {
            for number in (1..=9).filter(|number| repeated >> number & 1 == 1) {
                let holds = |&cell: &usize| unit.of(cell) == index && cells[cell] == number;
                faults.push(repetition(
                    unit,
                    index + 1,
                    number,
                    (0..cells.len()).filter(holds).collect(),
                ));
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
