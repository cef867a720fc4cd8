//! The Sudoku reader: what each line is, the fast layouts, and files of known cases.

mod fast_layouts;
mod kinds;
mod known_cases;
