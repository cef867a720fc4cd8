//! Reading Sudoku grids: src/text/grids.

mod forms;
mod records;
mod table;
mod unfinished;
