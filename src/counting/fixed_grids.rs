//! Counts the grids that a rearrangement fixes, up to relabelling.
//!
//! The cells that hold one digit form a *pattern*: one cell in each row, column and box. Without
//! its labels, a grid is a set of disjoint patterns that cover the board, and a move fixes it if
//! it permutes those patterns. So the grid is made of whole orbits of patterns. An orbit that
//! never overlaps itself is a *piece*, and the fixed grids are the exact covers by pieces.
//!
//! A move that commutes with the rearrangement maps pieces to pieces, and covers to covers. So
//! pieces that such moves connect lie in equally many covers, and only one of them is counted.

use std::collections::HashMap;

use super::exact_cover::ExactCover;
use super::groups::Groups;
use super::shape::Shape;
use super::symmetry::SymmetryClass;
use crate::sudoku::cell_set::{CellSet, first_cells, set_of};

pub struct Patterns {
    all: Vec<CellSet>,
    board: CellSet,
}

impl Patterns {
    /// Lists all the patterns, building them a row at a time.
    pub fn new(shape: Shape) -> Self {
        let size = shape.size();
        let clash = |a: usize, b: usize| a % size == b % size || shape.box_of(a) == shape.box_of(b);
        let mut all: Vec<CellSet> = vec![0];
        for row in 0..size {
            let mut longer = Vec::new();
            for cell in row * size..(row + 1) * size {
                let rivals = set_of((0..row * size).filter(|&above| clash(cell, above)));
                let allowing = all.iter().filter(|&top| top & rivals == 0);
                longer.extend(allowing.map(|top| top | 1 << cell));
            }
            all = longer;
        }
        Patterns { all, board: first_cells(size * size) }
    }

    /// How many grids a member of the class leaves unchanged. This would be too slow for the
    /// identity of the larger grids.
    pub fn fixed_by(&self, class: &SymmetryClass) -> u64 {
        let member = CellMove::new(&class.member);
        let pieces = self.all.iter().filter_map(|&pattern| piece(pattern, &member));
        let mut cover = ExactCover::new(pieces.collect());
        let pieces = cover.pieces.clone();
        // For most classes, some cell is in no piece at all.
        if pieces.iter().fold(0, |reached, piece| reached | piece.cells) != self.board {
            return 0;
        }
        let index: HashMap<CellSet, usize> = pieces.iter().map(|p| p.cells).zip(0..).collect();
        let mut alike = Groups::of_one_each(pieces.len());
        for step in class.commuting.iter().map(|step| CellMove::new(step)) {
            for (number, piece) in pieces.iter().enumerate() {
                alike.join(number, index[&step.apply(piece.cells)]);
            }
        }
        // Counting each cover once for every cell of each of its pieces counts it once for every
        // cell of the board.
        let mut weights = vec![0; pieces.len()];
        for (number, piece) in pieces.iter().enumerate() {
            weights[alike.leader(number)] += piece.copies * u64::from(piece.cells.count_ones());
        }
        let covers =
            |leader: usize| weights[leader] * cover.count(self.board ^ pieces[leader].cells);
        alike.leaders().into_iter().map(covers).sum::<u64>() / u64::from(self.board.count_ones())
    }
}

/// The union of the orbit of `pattern`, if that is a piece and `pattern` is its lowest.
fn piece(pattern: CellSet, step: &CellMove) -> Option<CellSet> {
    let mut union = pattern;
    let mut image = step.apply(pattern);
    while image != pattern {
        if (image & union != 0) | (image < pattern) {
            return None;
        }
        union |= image;
        image = step.apply(image);
    }
    Some(union)
}

/// A permutation of the cells, ready to move many sets: for each nine cells, which are a row of
/// the usual grid, a table of where each subset of them goes.
struct CellMove([[CellSet; 512]; 9]);

impl CellMove {
    fn new(destinations: &[usize]) -> Self {
        let mut tables = [[0; 512]; 9];
        for (nine, images) in destinations.chunks(9).zip(&mut tables) {
            for (k, destination) in nine.iter().enumerate() {
                // The subsets with cell k are those without it, and one more cell.
                let (without, with) = images.split_at_mut(1 << k);
                for (rest, image) in without.iter().zip(with) {
                    *image = rest | 1 << destination;
                }
            }
        }
        CellMove(tables)
    }

    fn apply(&self, cells: CellSet) -> CellSet {
        (0..9).fold(0, |image, k| image | self.0[k][(cells >> (9 * k)) as usize % 512])
    }
}
