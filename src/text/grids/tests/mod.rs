//! The Sudoku reader: what each line parses to, the fast layouts, and files of known cases.

mod fast_layouts;
mod known_cases;
mod parse_table;
