//! Known grids as a spreadsheet saves them.

use super::run::{Outcome, graella};

pub const SEPARATORS: [&str; 3] = [",", ";", "\t"];

/// A solution.
pub const S: &str =
    "964852317382716459157934286793561824248397561516428793631275948829143675475689132";

/// A puzzle whose solution is `S`.
pub const P: &str =
    ".....23.7.....645.1..93........618...48...56...642........75..8.291.....4.56.....";

/// A line with no clue.
pub const BLANK: &str = ",,,,,,,,\n";

/// A row on each line, with a blank field for each dot.
pub fn csv_rows(grid: &str) -> Vec<String> {
    let cells = Vec::from_iter(grid.chars().map(String::from));
    cells.chunks(9).map(|row| row.join(",").replace('.', "") + "\n").collect()
}

pub fn table(grid: &str) -> String {
    csv_rows(grid).concat()
}

/// `S` with no 5, and with that row empty, counted from 0. It has one solution.
pub fn with_empty_row(row: usize) -> String {
    let mut grid = S.replacen('5', ".", 3);
    grid.replace_range(9 * row..9 * row + 9, ".........");
    grid
}

pub fn solve(text: impl AsRef<[u8]>) -> Outcome {
    graella("sudoku-solve", text)
}

pub fn solved(times: usize) -> String {
    format!("{S}\n").repeat(times)
}

/// Another solution.
pub const T: &str =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

/// `P` with 0 for an empty cell.
pub const ZEROS: &str =
    "000002307000006450100930000000061800048000560006420000000075008029100000405600000";

/// Writes out the grids `S` and `T`, the puzzle `P` of `S`, and `U`, which is `S` with one empty
/// cell. `between` goes between the cells of a grid, and a `/` stands between lines.
pub fn with_grids(text: &str, between: &str) -> String {
    let mut text = text.replace(" / ", "\n") + "\n";
    for (name, grid) in [('S', S), ('T', T), ('P', ZEROS), ('U', &S.replacen('6', "0", 1))] {
        text = text.replace(name, &Vec::from_iter(grid.chars().map(String::from)).join(between));
    }
    text
}

pub fn check_table(text: &str, between: &str) -> Outcome {
    graella("sudoku-check", with_grids(text, between))
}

/// Such as `c1,c2,...,c81`.
pub fn column_names(prefix: &str, count: usize, between: &str) -> String {
    Vec::from_iter((1..=count).map(|column| format!("{prefix}{column}"))).join(between)
}
