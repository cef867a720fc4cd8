//! Words the rules that a grid, or its top rows, breaks.

use super::Unit;
use super::cell_set::{CellSet, each_cell, set_of};
use crate::text::english;
use crate::text::grids::{Entry, Stray};

/// A broken rule, and the cells that break it.
pub struct Fault {
    words: String,
    cells: CellSet,
}

/// The faults in words, a line each.
pub fn listed(faults: &[Fault]) -> String {
    faults.iter().map(|fault| format!("  {}\n", fault.words)).collect()
}

/// The cells that have a part in any of the faults.
pub fn offenders(faults: &[Fault]) -> CellSet {
    faults.iter().fold(0, |cells, fault| cells | fault.cells)
}

/// All that keeps the first `rows` rows from being those of a solution.
pub fn all(entry: &Entry, rows: usize) -> Vec<Fault> {
    let cells = entry.grid[..rows].as_flattened();
    let mut faults: Vec<Fault> = entry.strays.iter().map(out_of_range).collect();
    let zeros = set_of((0..cells.len()).filter(|&cell| cells[cell] == 0));
    faults.extend(emptiness(zeros & !offenders(&faults)));
    faults.extend(repeats(cells));
    for cell in changed_clues(entry) {
        let clue = entry.clues.map_or(0, |clues| clues.as_flattened()[cell]);
        let words = format!("{} has {}, but the puzzle's clue is {clue}", place(cell), cells[cell]);
        faults.push(Fault { words, cells: 1 << cell });
    }
    faults
}

/// Whether there are no [`changed_clues`]. With no early exit, many cells are compared at once.
#[inline]
pub fn keeps_clues(entry: &Entry) -> bool {
    let Some(clues) = &entry.clues else { return true };
    let mut keeps_all = true;
    for (&clue, &cell) in clues.as_flattened().iter().zip(entry.grid.as_flattened()) {
        keeps_all &= (clue == 0) | (clue == cell);
    }
    keeps_all
}

/// The cells in which a solution differs from a clue of the puzzle that came with it.
fn changed_clues(entry: &Entry) -> impl Iterator<Item = usize> {
    let clues = entry.clues.as_ref().map_or(&[][..], |clues| clues.as_flattened());
    let cells = entry.grid.as_flattened();
    (0..clues.len()).filter(move |&cell| clues[cell] != 0 && clues[cell] != cells[cell])
}

fn out_of_range(Stray { cell, written, .. }: &Stray) -> Fault {
    let words = format!("{} has {written}, which is not from 1 to 9", place(*cell));
    Fault { words, cells: 1 << cell }
}

fn emptiness(empty: CellSet) -> Option<Fault> {
    let first = each_cell(empty).next()?;
    let words = match empty.count_ones() {
        1 => format!("{} is empty", place(first)),
        count => format!("{count} cells are empty"),
    };
    Some(Fault { words, cells: empty })
}

/// A fault for each number that a row, a column or a box repeats.
pub fn repeats(cells: &[u8]) -> Vec<Fault> {
    let mut faults = Vec::new();
    for unit in Unit::ALL {
        for (index, repeated) in unit.repeats(cells).into_iter().enumerate() {
            for number in (1..=9).filter(|number| repeated >> number & 1 == 1) {
                let holds = |&cell: &usize| unit.of(cell) == index && cells[cell] == number;
                let holders = set_of((0..cells.len()).filter(holds));
                faults.push(repetition(unit, index + 1, number, holders));
            }
        }
    }
    faults
}

fn repetition(unit: Unit, which: usize, number: u8, cells: CellSet) -> Fault {
    let lines = |across: Unit| english::list(each_cell(cells).map(|cell| across.of(cell) + 1));
    let words = match unit {
        Unit::Row => format!("row {which} has {number} in columns {}", lines(Unit::Column)),
        Unit::Column => format!("column {which} has {number} in rows {}", lines(Unit::Row)),
        Unit::Box => {
            let places = english::list(each_cell(cells).map(place));
            format!("box {which} has {number} at {places}")
        }
    };
    Fault { words, cells }
}

fn place(cell: usize) -> String {
    format!("row {} column {}", cell / 9 + 1, cell % 9 + 1)
}
