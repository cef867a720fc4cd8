//! Reading the input: src/text.

mod grids;
mod integers;
mod shape;
mod spacing;
