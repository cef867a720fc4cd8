//! Words the errors and the warnings about a Sudoku file.

use super::Wanted;
use super::words::is_cells;
use crate::text::lines::Line;
use crate::text::word::{Unexpected, integer, is_misencoded, quoted};
use crate::text::{CaseName, Error};

/// Where the reading is: in which case, and after how many of its cells.
#[derive(Clone, Copy)]
pub struct Position {
    pub wanted: Wanted,
    pub case: CaseName,
    pub filled: usize,
}

impl Position {
    fn next_cell(self) -> String {
        format!("row {}, column {}", self.filled / 9 + 1, self.filled % 9 + 1)
    }

    pub fn bad_cell(self, line: u64, word: &[u8]) -> Error {
        let place = format!("{}, {}", self.case, self.next_cell());
        let expected = match self.wanted {
            Wanted::Puzzles => "a digit or a dot",
            Wanted::Solutions | Wanted::Bands => "an integer or a dot",
        };
        let reason = wrong_length(word, self.wanted).unwrap_or_default();
        Unexpected { line, word }.instead_of(place, expected, &reason)
    }

    /// Says that something else was `found` before the case was whole. `hint` may explain why.
    pub fn cut_short(self, line: u64, found: &str, hint: Option<String>) -> Error {
        let Position { wanted, case, filled } = self;
        let place = match filled {
            0 => format!("{case} is missing"),
            _ => format!("{case} ends after {filled} of {} values", wanted.cells()),
        };
        let mut message = format!("{place}: expected {}, found {found}", self.next_cell());
        if let Some(hint) = hint {
            message += &format!(" ({hint})");
        }
        Error::Input { line, message }
    }
}

/// What is wrong with a word that is many cells, but neither a row nor a case.
pub fn wrong_length(word: &[u8], wanted: Wanted) -> Option<String> {
    let cells = word.len();
    let total = wanted.cells();
    let noun = wanted.noun();
    (cells > 4 && is_cells(word, cells)).then(|| {
        format!("{cells} cells in one word: it takes 9 to start a row, or {total} a {noun}")
    })
}

/// Refuses a line of some other format, which is `what` if that is known.
pub fn not_sudoku(line: Line, what: Option<&str>, wanted: Wanted) -> Error {
    let start = quoted(line.text.trim_ascii());
    let what = what.map_or(String::new(), |what| format!(" ({what})"));
    let message = format!(
        "cannot read {start}{what}: a {} is {} cells, each a digit or a dot, in {} rows such as \
         53..7.... or on one line",
        wanted.noun(),
        wanted.cells(),
        wanted.rows(),
    );
    Error::Input { line: line.number, message }
}

fn place_of_count(wanted: Wanted) -> String {
    format!("the number of {}s (or a whole first row)", wanted.noun())
}

/// Refuses a first line that is no row or case, and whose first word is no count either.
pub fn bad_opening(line: Line, word: &[u8], wanted: Wanted) -> Error {
    if integer(word).is_some() || is_misencoded(word) {
        let unexpected = Unexpected { line: line.number, word };
        return unexpected.instead_of_natural(place_of_count(wanted), "count", i64::MAX);
    }
    not_sudoku(line, wrong_length(word, wanted).as_deref(), wanted)
}

pub fn empty_input(wanted: Wanted) -> Error {
    let message =
        format!("{}: expected a count, found the end of the input", place_of_count(wanted));
    Error::Input { line: 1, message }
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

pub fn doubtful_blank_row(case: CaseName) -> String {
    format!(
        "taking these blank fields for the last row of {}, and those before it for a gap: if its \
         first row is the empty one, write 0 in it",
        case.without_count()
    )
}

pub fn row_in_long_line(line: u64) -> Error {
    let message =
        "a row such as 123|456|789 cannot be read in a line of over 1 MiB: break the line";
    Error::Input { line, message: message.into() }
}
