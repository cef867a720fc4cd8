//! Reading the input: src/text.

mod decode;
mod errors;
mod grids;
mod integers;
mod lines;
mod shape;
mod spacing;
mod titles;
