//! Reading Sudoku grids: src/text/grids.

mod count;
mod forms;
mod records;
mod table;
mod unfinished;
