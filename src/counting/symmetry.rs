//! The conjugacy classes of the rearrangements of a whole grid.
//!
//! A rearrangement moves the rows and the columns, and transposes the grid or not. One that does
//! not is known, up to conjugacy, by a pair of classes of line moves. With square boxes the pair
//! is unordered, since transposing swaps it. One that does transpose is conjugate to a plain
//! transposition followed by a move of the rows alone, and is known by that move's class. For
//! 9x9 grids that makes 253 + 22 = 275 classes.

use super::line_moves::{self, BlockCycle, LineClass};
use super::permutation::{Permutation, compose, identity, on_cells, transposition};
use super::shape::Shape;

pub struct SymmetryClass {
    pub transposes: bool,
    pub rows: Vec<BlockCycle>,
    pub columns: Vec<BlockCycle>,
    pub size: u64,
    /// One member, as a permutation of the cells.
    pub member: Permutation,
    /// Some rearrangements that commute with that member.
    pub commuting: Vec<Permutation>,
}

/// All the classes. The first is that of the identity.
pub fn classes(shape: Shape) -> Vec<SymmetryClass> {
    let size = shape.size();
    let is_square = shape.rows == shape.columns;
    let row_classes = line_moves::classes(shape.columns, shape.rows);
    let column_classes =
        if is_square { &row_classes } else { &line_moves::classes(shape.rows, shape.columns) };
    let mut classes = Vec::new();
    for (i, rows) in row_classes.iter().enumerate() {
        for (j, columns) in column_classes.iter().enumerate() {
            if !is_square || j <= i {
                let orders = if is_square && j < i { 2 } else { 1 };
                classes.push(upright(rows, columns, orders));
            }
        }
    }
    if is_square {
        let line_moves: u64 = row_classes.iter().map(|class| class.size).sum();
        classes.extend(row_classes.iter().map(|rows| SymmetryClass {
            transposes: true,
            rows: rows.cycles.clone(),
            columns: Vec::new(),
            size: line_moves * rows.size,
            member: compose(&transposition(size), &on_cells(&rows.member, &identity(size))),
            commuting: rows.commuting.iter().map(|lines| on_cells(lines, lines)).collect(),
        }));
    }
    classes
}

/// A class that does not transpose. `orders` is 2 if it also has the moves with the pair swapped.
fn upright(rows: &LineClass, columns: &LineClass, orders: u64) -> SymmetryClass {
    let still = identity(rows.member.len());
    let of_rows = rows.commuting.iter().map(|lines| on_cells(lines, &still));
    let of_columns = columns.commuting.iter().map(|lines| on_cells(&still, lines));
    SymmetryClass {
        transposes: false,
        rows: rows.cycles.clone(),
        columns: columns.cycles.clone(),
        size: orders * rows.size * columns.size,
        member: on_cells(&rows.member, &columns.member),
        commuting: of_rows.chain(of_columns).collect(),
    }
}
