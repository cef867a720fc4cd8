//! The text of the errors and the warnings about a Sudoku file.

use super::decimals::is_decimal;
use super::lookalikes::has_rounded_grid;
use super::short_rows::ShortRow;
use super::symbols::first_word;
use super::{Stray, Wanted};
use crate::text::english::Noun;
use crate::text::lines::Line;
use crate::text::word::{Unexpected, integer, is_misencoded, quoted};
use crate::text::{CaseName, TextError, shape};

const EMPTY_CELL: Noun = Noun::new("empty cell", "empty cells");

/// Where the reading is: in which case, and after how many of its cells.
#[derive(Clone, Copy)]
pub struct Position {
    pub wanted: Wanted,
    pub case: CaseName,
    pub filled: usize,
    /// The line on which that case begins, if it has any cells.
    pub first_line: u64,
}

impl Position {
    pub fn bad_cell(self, line: u64, word: &[u8]) -> TextError {
        let place = format!("{}, {}", self.case, place_of_cell(self.filled));
        let expected = match self.wanted {
            Wanted::Puzzles => "a digit or a dot",
            Wanted::Solutions | Wanted::Bands => "an integer or a dot",
        };
        Unexpected { line, word }.instead_of(place, expected, &why_no_cell(word, self.wanted))
    }

    /// Says that something else was `found` before the case was whole, and adds any `note`.
    pub fn cut_short(self, line: u64, found: &str, note: &str) -> TextError {
        let Position { wanted, case, filled, first_line } = self;
        let total = wanted.cells();
        let place = match filled {
            0 => format!("{case} is missing"),
            _ => format!("{case} ends after {filled} of {total} values from line {first_line} on"),
        };
        let next = place_of_cell(filled);
        let message = format!("{place}: expected {next}, found {found}{}", in_brackets(note));
        TextError::Input { line, message }
    }
}

fn place_of_cell(cell: usize) -> String {
    format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}

fn in_brackets(note: &str) -> String {
    if note.is_empty() { String::new() } else { format!(" ({note})") }
}

pub const NO_DECIMALS: &str = "a cell is a whole number such as 5, with no decimals";

/// Says so if the word is a decimal, or many cells that are neither a row nor a case. Otherwise the
/// text is empty.
fn why_no_cell(word: &[u8], wanted: Wanted) -> String {
    let cells = word.len();
    if cells <= 4 && is_decimal(word) {
        return NO_DECIMALS.into();
    }
    if cells <= 4 || !first_word(word).is_cells(cells) {
        return String::new();
    }
    let total = wanted.cells();
    let noun = wanted.noun();
    format!("{cells} cells in one word: a word is one cell, a row of 9 or a {noun} of {total}")
}

/// The error for a line in some other format. `what` names that format, or is empty.
pub fn not_sudoku(line: Line, what: &str, wanted: Wanted) -> TextError {
    let message = format!(
        "cannot read {}{}: a {} is {} cells, each a digit or a dot, in {} rows such as 53..7.... \
         or on one line",
        quoted(line.text.trim_ascii()),
        in_brackets(what),
        wanted.noun(),
        wanted.cells(),
        wanted.rows(),
    );
    TextError::Input { line: line.number, message }
}

fn place_of_count(wanted: Wanted) -> String {
    format!("the number of {}s (or a whole first row)", wanted.noun())
}

/// Refuses a first line that is no row or case, and whose first word is no count either.
pub fn bad_opening(line: Line, word: &[u8], wanted: Wanted) -> TextError {
    if integer(word).is_some() || is_misencoded(word) {
        let unexpected = Unexpected { line: line.number, word };
        return unexpected.instead_of_natural(place_of_count(wanted), "count", i64::MAX);
    }
    not_sudoku(line, &why_no_cell(word, wanted), wanted)
}

pub fn empty_input(wanted: Wanted) -> TextError {
    let message =
        format!("{}: expected a count, found the end of the input", place_of_count(wanted));
    TextError::Input { line: 1, message }
}

pub fn skipped_cells(prose: &[u8], wanted: Wanted) -> String {
    format!(
        "skipping {} as a title, though it has a run of cells: give a {} its own lines, or begin \
         the title with #",
        quoted(prose.trim_ascii()),
        wanted.noun()
    )
}

pub fn damaged_field(field: &[u8], wanted: Wanted) -> String {
    format!("ignoring the field {}, which is not {} cells", quoted(field), wanted.cells())
}

/// The warning for a solution that has this `field` in the place of its puzzle.
pub fn damaged_puzzle(field: &[u8]) -> String {
    let puzzle = quoted(field);
    let cells = field.len();
    let fault = if field.is_empty() {
        "the solution has no puzzle beside it".into()
    } else if first_word(field).is_cells(cells) {
        format!("the puzzle {puzzle} has {cells} cells and not 81")
    } else {
        format!("the puzzle {puzzle} is not 81 cells, each a digit or a dot")
    };
    let cause = if has_rounded_grid(field) {
        ROUNDED
    } else if (1..81).contains(&cells) && field.iter().all(u8::is_ascii_digit) {
        " (its leading zeros may have been lost, so read and save its column as text)"
    } else {
        ""
    };
    format!("{fault}, so this row gets no answer{cause}")
}

pub const ROUNDED: &str =
    " (a spreadsheet rounds a long number, unless its column is formatted as text)";

/// The error for digits that are too many or too few to be a packed row or case.
pub fn damaged_word(word: &Stray, wanted: Wanted) -> TextError {
    let message = format!(
        "{} has {} cells, but a {} needs {} and a row needs 9",
        quoted(word.written.as_bytes()),
        word.written.len(),
        wanted.noun(),
        wanted.cells(),
    );
    TextError::Input { line: word.line, message }
}

pub fn short_row(ShortRow { short, full }: &ShortRow, wanted: Wanted) -> String {
    let has = wanted.name().count(short.grids as u64);
    let mut message =
        format!("the table's row has {has}, but the row on line {} has {}", full.line, full.grids);
    if full.line > short.line + 1 {
        message += ", and any rows between them are short too";
    }
    message
}

/// The error for a line with commas or semicolons whose cells would run on into the next line.
pub fn not_whole_rows(line: Line, cells: usize) -> TextError {
    let message = format!(
        "{} has {cells} cells, but a line with commas or semicolons must have whole rows of 9",
        quoted(line.text.trim_ascii())
    );
    TextError::Input { line: line.number, message }
}

pub fn unfinished(case: CaseName, empty_cells: usize) -> String {
    format!("{case} has {}, so it is not a finished grid", EMPTY_CELL.count(empty_cells as u64))
}

pub fn out_of_range(case: CaseName, stray: &Stray) -> String {
    let number = quoted(stray.written.as_bytes());
    let place = place_of_cell(stray.cell);
    format!("{case} has {number} in {place}, but a finished grid has only the numbers 1 to 9")
}

pub fn unfinished_band(line: u64, case: CaseName, empty_cells: usize) -> TextError {
    let message = format!(
        "{case} has {}, but graella can count the grids only for a band with all its 27 numbers",
        EMPTY_CELL.count(empty_cells as u64)
    );
    TextError::Input { line, message }
}

/// The warning for a case that begins with a single value on `line`, and goes on with longer lines.
pub fn lone_value(line: u64, count_line: Option<u64>, case: CaseName) -> String {
    if count_line == Some(line) {
        shape::second_number_is_cell(line, "count", case)
    } else {
        format!("{} ({NO_SIZE})", shape::lone_value(line, 9, case))
    }
}

pub const NO_SIZE: &str = "graella expects no size before a grid";

pub const COUNT_NEEDS_OWN_LINE: &str =
    "if the first number of the input is a count, it needs a line of its own";

pub fn count_shares_line(line: u64) -> String {
    format!(
        "line {line} was read as beginning with a count: a count is best on a line of its own, \
         and a space cannot stand for an empty cell"
    )
}
