//! Counts the ways to cover a set of cells with pieces that do not overlap.
//!
//! Some piece must cover the lowest free cell. Try each that does, drop the pieces that it
//! overlaps, and go on. What is left to count depends only on which cells are free, so each
//! result is remembered under that set.

use std::collections::HashMap;

use crate::sudoku::cell_set::{CellSet, each_cell};

#[derive(Clone, Copy)]
pub struct Piece {
    pub cells: CellSet,
    /// How many different pieces have just these cells.
    pub copies: u64,
}

pub struct ExactCover {
    /// The pieces, sorted by their lowest cell.
    pub pieces: Vec<Piece>,
    /// The number of covers of each set of free cells that has been met.
    known: HashMap<CellSet, u64>,
}

impl ExactCover {
    pub fn new(mut shapes: Vec<CellSet>) -> Self {
        shapes.sort_unstable_by_key(|&cells| (cells.trailing_zeros(), cells));
        let merge = |same: &[CellSet]| Piece { cells: same[0], copies: same.len() as u64 };
        ExactCover {
            pieces: shapes.chunk_by(CellSet::eq).map(merge).collect(),
            known: HashMap::new(),
        }
    }

    pub fn count(&mut self, free: CellSet) -> u64 {
        count(free, &self.pieces, &mut self.known)
    }
}

/// Counts the covers of `free`. `candidates` has every piece within it, and maybe others.
fn count(free: CellSet, candidates: &[Piece], known: &mut HashMap<CellSet, u64>) -> u64 {
    if free == 0 {
        return 1;
    }
    if let Some(&covers) = known.get(&free) {
        return covers;
    }
    let mut inside = Vec::with_capacity(candidates.len().min(1024));
    for some in candidates.chunks(64) {
        // Testing them all before taking any leaves no branch to mispredict.
        let fits = some.iter().rfold(0_u64, |fits, p| fits << 1 | u64::from(p.cells & !free == 0));
        inside.extend(each_cell(fits.into()).map(|k| some[k]));
    }
    let lowest = 1 << free.trailing_zeros();
    let (firsts, rest) = inside.split_at(inside.partition_point(|p| p.cells & lowest != 0));
    let covers = firsts.iter().map(|p| p.copies * count(free ^ p.cells, rest, known)).sum();
    known.insert(free, covers);
    covers
}
