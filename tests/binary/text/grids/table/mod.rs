//! Reading spreadsheets: src/text/grids/table.

mod columns;
mod data_frames;
mod gaps;
mod header;
mod judges_input;
mod missing_grids;
mod no_cells;
mod pairs;
mod random_sheets;
mod saved_files;
mod separator;
