//! Says which rules a grid breaks, and draws it.

use super::Attempt;
use crate::sudoku::Unit;
use crate::text::Stray;
use crate::text::words::{self, Ink};

/// A broken rule, and the cells that break it.
struct Fault {
    words: String,
    cells: Vec<usize>,
}

pub fn explain(case: &Attempt, ink: Ink) -> String {
    let faults = faults(case);
    let list: String = faults.iter().map(|fault| format!("  {}\n", fault.words)).collect();
    list + &drawing(case, &faults, ink)
}

fn faults(case: &Attempt) -> Vec<Fault> {
    let cells = case.grid.as_flattened();
    let stray = |Stray { cell, written }: &Stray| Fault {
        words: format!("{} has {written}, which is not from 1 to 9", place(*cell)),
        cells: vec![*cell],
    };
    let mut faults: Vec<Fault> = case.strays.iter().map(stray).collect();
    let empty: Vec<usize> = (0..81).filter(|&cell| case.is_empty(cell)).collect();
    match empty[..] {
        [] => {}
        [cell] => faults.push(Fault { words: format!("{} is empty", place(cell)), cells: empty }),
        _ => faults.push(Fault { words: format!("{} cells are empty", empty.len()), cells: empty }),
    }
    for unit in Unit::ALL {
        for (index, repeated) in unit.repeats(cells).into_iter().enumerate() {
            for number in (1..=9).filter(|number| repeated >> number & 1 == 1) {
                let holds = |&cell: &usize| unit.of(cell) == index && cells[cell] == number;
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

fn drawing(case: &Attempt, faults: &[Fault], ink: Ink) -> String {
    const RULE: &str = "    +---------+---------+---------+\n";
    let mut text = format!("      1  2  3   4  5  6   7  8  9\n{RULE}");
    for row in 0..9 {
        text += &format!("  {} |", row + 1);
        for (cell, &number) in case.grid.as_flattened().iter().enumerate().skip(9 * row).take(9) {
            let number = usize::from(number);
            let is_marked = faults.iter().any(|fault| fault.cells.contains(&cell));
            text += &ink.cell(
                if case.is_empty(cell) { "." } else { &"?123456789"[number..=number] },
                is_marked,
            );
            text += if cell % 3 == 2 { "|" } else { "" };
        }
        text += "\n";
        text += if row % 3 == 2 { RULE } else { "" };
    }
    text
}
