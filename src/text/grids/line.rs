//! Says what one line of a Sudoku file is.

use super::NoGrid;
use super::words::{is_cell, is_cells, is_gap, words};
use crate::text::lines::Part;
use crate::text::titles::Prose;
use crate::text::word::{integer, is_integer};

#[derive(Debug, PartialEq)]
pub enum Kind<'a> {
    /// A blank line, or ruling.
    Nothing,
    /// Nine blank fields that are not a row.
    BlankFields,
    Prose(Prose),
    /// graella's own words in the place of a grid.
    NoGrid(NoGrid),
    Record(Record<'a>),
    /// A row or a case as fields, some of them blank.
    Fields,
    /// Anything else, to be read word by word.
    Cells,
    /// JSON or XML.
    Markup,
}

/// A line with a whole case in one field.
#[derive(Debug, Default, PartialEq)]
pub struct Record<'a> {
    pub grids: Vec<&'a [u8]>,
    pub fields_before: usize,
    /// The one field before the first grid, if it is a number that could be a count.
    pub number_before: Option<u64>,
    /// An ignored field that has too many cells to be anything but a damaged grid.
    pub damaged: Option<&'a [u8]>,
}

impl<'a> Record<'a> {
    /// The two grids, if the first has an empty cell and the second has none.
    pub fn puzzle_and_solution(&self) -> Option<(&'a [u8], &'a [u8])> {
        let is_full = |grid: &[u8]| grid.iter().all(|cell| (b'1'..=b'9').contains(cell));
        match self.grids[..] {
            [puzzle, solution] if !is_full(puzzle) && is_full(solution) => Some((puzzle, solution)),
            _ => None,
        }
    }
}

/// The marks that also serve as ruling, and whether each has stood for a cell yet.
#[derive(Clone, Copy, Default)]
pub struct EmptyMarks {
    pub star: bool,
    pub dash: bool,
    pub blank_field: bool,
}

/// What the lines before have shown.
#[derive(Clone, Copy)]
pub struct Context {
    /// The cells of a whole case: 81, or 27 for a band.
    pub total: usize,
    /// The cells that the open case has so far.
    pub filled: usize,
    /// No data has come yet, so this line may be the count.
    pub is_first: bool,
    pub marks: EmptyMarks,
}

pub fn kind_of(text: &[u8], context: Context) -> Kind<'_> {
    let Some(first) = words(text).next() else {
        return kind_of_blank(text, context);
    };
    let prose = prose_starting_with(first);
    if prose == Some(Prose::Comment) {
        Kind::Prose(Prose::Comment)
    } else if matches!(first[0], b'{' | b'<') {
        Kind::Markup
    } else if is_ruling(text, context) {
        Kind::Nothing
    } else if let Some(record) = record(text, context) {
        Kind::Record(record)
    } else if let Some(prose) = prose {
        no_grid(text).map_or(Kind::Prose(prose), Kind::NoGrid)
    } else if has_blank_cells(text, context) {
        Kind::Fields
    } else {
        Kind::Cells
    }
}

/// A piece of a very long line is prose or cells, since the other kinds are seen in a whole line.
pub fn kind_of_piece(text: &[u8], part: Part) -> Kind<'_> {
    match words(text).next() {
        None => Kind::Nothing,
        Some(first) if part == Part::FirstPiece => {
            prose_starting_with(first).map_or(Kind::Cells, Kind::Prose)
        }
        Some(_) => Kind::Cells,
    }
}

/// A row such as `xx3x2x6xx` begins with two letters, but is no title.
fn prose_starting_with(word: &[u8]) -> Option<Prose> {
    let is_row = word.len() >= 3 && is_cells(word, word.len());
    if is_row { None } else { Prose::starting_with(word) }
}

/// The fields of a line. A comma after the last square bracket parts this line from the next.
pub fn fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let end = match text.trim_ascii_end() {
        [row @ .., b']', b','] => row.len(),
        _ => text.len(),
    };
    text[..end].split(|&byte| byte == b',')
}

/// Blank fields inside a case are a row even if they are not nine, so that the slip is named.
fn kind_of_blank(text: &[u8], context: Context) -> Kind<'_> {
    match fields(text).count() {
        2.. if context.filled > 0 && context.marks.blank_field => Kind::Fields,
        9 => Kind::BlankFields,
        _ => Kind::Nothing,
    }
}

/// The decoder has turned box-drawing characters into `|` and `=`.
fn is_ruling(text: &[u8], context: Context) -> bool {
    let strokes = || text.iter().copied().filter(|&byte| !is_gap(byte));
    if !strokes().all(|byte| b"-+=*".contains(&byte)) {
        return false;
    }
    let has_stood_for_cell = |mark: u8| match mark {
        b'*' => context.marks.star,
        b'-' => context.marks.dash,
        _ => false,
    };
    let is_cells = match strokes().count() {
        // Nobody rules a line in the middle of a row.
        1 => !context.filled.is_multiple_of(9) && strokes().all(is_cell),
        count => [9, context.total].contains(&count) && strokes().all(has_stood_for_cell),
    };
    !is_cells
}

fn no_grid(text: &[u8]) -> Option<NoGrid> {
    NoGrid::ALL.into_iter().find(|no_grid| words(text).eq(words(no_grid.words().as_bytes())))
}

/// None if no field is a whole case. None too if the other fields could make one, or if the line
/// is a row of the open case, since then nothing on it may be ignored.
fn record(text: &[u8], context: Context) -> Option<Record<'_>> {
    if text.len() < context.total || (context.filled > 0 && words(text).count() == 9) {
        return None;
    }
    let mut record = Record::default();
    let mut other_cells = 0;
    let all_fields = words(text).flat_map(|word| word.split(|&byte| byte == b':'));
    for field in all_fields.filter(|field| !field.is_empty()) {
        if is_cells(field, context.total) {
            record.grids.push(field);
            continue;
        }
        if record.grids.is_empty() {
            record.fields_before += 1;
            record.number_before = natural(field).filter(|_| record.fields_before == 1);
        } else if field[0] == b'#' {
            break;
        }
        if is_cells(field, 9) || is_cells(field, 3) {
            other_cells += field.len();
        } else if is_cells(field, 1) || is_integer(field) {
            other_cells += 1;
        }
        if is_damaged_grid(field, context.total) {
            record.damaged = Some(field);
        }
    }
    (!record.grids.is_empty() && other_cells < context.total).then_some(record)
}

pub fn natural(word: &[u8]) -> Option<u64> {
    integer(word)?.try_into().ok()
}

/// Whether the field has more cells in a run than a rating or a serial number would. The digits of
/// any script count, since a grid that is written in them cannot be read either.
fn is_damaged_grid(field: &[u8], total: usize) -> bool {
    const LONGEST_NUMBER: usize = 24;
    let is_like_cell = |c: char| c.is_numeric() || u8::try_from(c).is_ok_and(is_cell);
    let text = String::from_utf8_lossy(field);
    let mut runs = text.split(|c| !is_like_cell(c));
    runs.any(|run| run.chars().count() > LONGEST_NUMBER.min(total / 2))
}

/// Whether the line is a row or a case in fields, each blank or one short word, with some blank.
fn has_blank_cells(text: &[u8], context: Context) -> bool {
    let count = fields(text).count();
    if (count != 9 && count != context.total) || !context.filled.is_multiple_of(9) {
        return false;
    }
    let mut blanks = 0;
    for field in fields(text) {
        let mut words = words(field);
        match (words.next(), words.next()) {
            (None, _) => blanks += 1,
            (Some(word), None) if word.len() <= 2 => {}
            _ => return false,
        }
    }
    let first_word = fields(text).next().and_then(|field| words(field).next());
    let is_padded_count = blanks == count - 1 && first_word.and_then(natural).is_some();
    blanks > 0 && !(context.is_first && is_padded_count)
}

/// Whether a title has nine cells in a run, in any way that a row can be written.
pub fn has_run_of_cells(title: &[u8]) -> bool {
    has_run_in_words(title) || has_run_in_fields(title)
}

/// One cell among blank fields is not enough, since a spreadsheet pads `Grid,1` in that way.
fn has_run_in_fields(title: &[u8]) -> bool {
    let later_words = || fields(title).skip(1).flat_map(words);
    let are_cells = later_words().all(|word| is_cells(word, 1));
    fields(title).count() >= 9 && are_cells && later_words().count() >= 2
}

fn has_run_in_words(title: &[u8]) -> bool {
    // The cells in the latest words that could be single cells, or threes, of one row.
    let mut run = 0;
    for word in words(title) {
        let is_like_grid = word.iter().filter(|&&byte| is_cell(byte)).count() >= 18;
        if is_like_grid && word.iter().any(u8::is_ascii_digit) {
            return true;
        }
        for (index, cells) in word.split(|&byte| !is_cell(byte)).enumerate() {
            let is_part_of_row = matches!(cells.len(), 1 | 3 | 9);
            if index > 0 || !is_part_of_row {
                run = 0;
            }
            if is_part_of_row {
                run += cells.len();
            }
            // Dashes and stars are left out here, so that a date or some ruling stays quiet.
            let surely_cells = cells.iter().filter(|cell| !b"-*".contains(cell)).count();
            if run >= 9 || surely_cells >= 9 {
                return true;
            }
        }
    }
    false
}
