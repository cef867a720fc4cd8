//! What the rows of a table look like.

use super::parse::{Kind, ParsedLine};
use super::spelling::is_short;
use super::symbols::{SEPARATORS, first_word, words};
use crate::text::lines::Part;
use crate::text::titles::Prose;

/// Where a table begins, and how its rows are written.
pub struct Layout {
    /// The number of the header's line, if there is a header.
    pub header: Option<u64>,
    /// The number of the line at which the rows begin.
    pub first_row: u64,
    /// Those of [`SEPARATORS`] that its first record has.
    pub separators: Vec<u8>,
    /// That record has its grid as separate cells, and not in one word.
    pub has_separate_cells: bool,
}

impl Layout {
    /// The table that begins with this line, if it is a record with a separator.
    pub fn beginning_with(line: &ParsedLine) -> Option<Self> {
        if line.kind != Kind::Record {
            return None;
        }
        // A tab at either end is only an indent, or a stray key.
        let text = line.as_line().text.trim_ascii();
        let separators: Vec<u8> =
            SEPARATORS.iter().copied().filter(|it| text.contains(it)).collect();
        if separators.is_empty() {
            return None;
        }
        let has_separate_cells = line.has_separate_cells;
        Some(Layout { header: None, first_row: line.number, separators, has_separate_cells })
    }
}

/// Whether the line has one of the separators, and some text. Without any text it is blank.
pub fn may_be_row(line: &ParsedLine, separators: &[u8]) -> bool {
    let text = line.as_line().text;
    let has_separator = text.iter().any(|byte| separators.contains(byte));
    line.as_line().part == Part::Whole && has_separator && words(text).next().is_some()
}

/// Whether the line is not a grid, the start of one, or a comment.
pub fn lacks_grid(line: &ParsedLine) -> bool {
    match line.kind {
        Kind::Prose(Prose::Title) | Kind::Nothing | Kind::RulingOrCell => true,
        Kind::Cells => !may_begin_grid(line),
        _ => false,
    }
}

/// Whether the line has nine cells or more, or is such a line with a typing mistake.
fn may_begin_grid(line: &ParsedLine) -> bool {
    let text = line.as_line().text;
    // A first word of nine digits may be a student's number, so it counts as just one cell.
    let needed = if first_word(text).is_cells(9) { 9 + 8 } else { 9 };
    let has_nine_short_words = words(text).all(is_short) && words(text).count() >= 9;
    line.cells.len() >= needed || line.marks.has_blank_field() || has_nine_short_words
}
