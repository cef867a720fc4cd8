//! The mathematics of counting Sudoku grids, and in [`explain`] the pages that tell it. No count
//! is stored: each is worked out on request.
//!
//! A *band* is a row of boxes, and a *stack* is a column of boxes. Digits run from 0 here.
//!
//! | To count | read |
//! |---|---|
//! | all 9x9 grids | [`band`], [`columns`], [`column_classes`], [`completions`] |
//! | them as Felgenhauer and Jarvis did | [`derivation`] |
//! | essentially different grids | [`line_moves`], [`symmetry`], [`fixed_grids`], [`burnside`] |
//! | grids of size 4, 6 and 8 | [`two_bands`] |
//! | larger grids, roughly | [`estimate`] |

pub mod band;
pub mod burnside;
mod column_classes;
mod columns;
pub mod completions;
pub mod derivation;
pub mod estimate;
mod exact_cover;
pub mod explain;
mod fixed_grids;
mod groups;
mod line_moves;
pub mod permutation;
pub mod shape;
mod symmetry;
pub mod two_bands;

#[cfg(test)]
mod tests;
