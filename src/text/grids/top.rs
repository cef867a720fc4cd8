//! Finds the top of a table: its titles, its header, and where its rows begin.
//!
//! The first rows may have no grid, and such a row looks like a title (`Anna,`) or like a count
//! (`1,`). So we look ahead for the first record, before any line is read as data.

use super::columns::{Columns, is_name};
use super::count;
use super::lookalikes::has_rounded_grid;
use super::parse::{Kind, ParsedLine};
use super::rows::{Layout, lacks_grid, may_be_row};
use super::symbols::{SEPARATORS, first_word, has_separator, words};
use crate::text::TextError;
use crate::text::lines::{Lines, Span};

/// Looking ahead ends after this many lines with no grid, which keeps the memory small.
const MOST_LINES_AHEAD: usize = 1000;

/// A line above the first record. It may be a title, a count, the header or a row.
struct LineAbove {
    number: u64,
    text: Vec<u8>,
}

/// The table that the next lines belong to, if they do. `total` is the cells of a whole case.
pub fn find(lines: &mut Lines, total: usize) -> Result<Option<Layout>, TextError> {
    let mut passed = Span::default();
    let mut line = ParsedLine::new(total);
    let mut above = Vec::new();
    let mut cells = 0;
    let mut has_text = false;
    while above.len() < MOST_LINES_AHEAD {
        let Some(text) = lines.peek(&mut passed)? else { break };
        line.parse(text);
        line.find_label();
        if !may_be_above_record(&line) {
            if matches!(line.kind, Kind::Nothing | Kind::GapOrRow | Kind::Prose(_)) {
                continue;
            }
            return Ok(with_first_record(&line, &above));
        }
        above.push(LineAbove { number: line.number, text: line.as_line().text.into() });
        match line.kind {
            _ if is_long_row(&line) => {}
            Kind::Cells if line.rest().is_empty() => cells += line.cells.len(),
            Kind::Cells | Kind::Prose(_) => has_text = true,
            _ => {}
        }
        // Short lines such as `"53..7....",` have made a whole case, whose answer must not wait.
        if cells >= total {
            return Ok(None);
        }
    }
    Ok(with_no_record(&above, has_text))
}

/// Whether the line may be a row with no grid, a header, a count with a separator, or a title.
fn may_be_above_record(line: &ParsedLine) -> bool {
    if may_be_row(line, SEPARATORS) {
        return lacks_grid(line) || is_long_row(line);
    }
    // A title such as `1r ESO` begins with a digit, and is an error unless a header follows it.
    lacks_grid(line) && !line.rest().is_empty() && line.kind == Kind::Cells
}

/// Whether the line may be a label and separate cells, of which some are wrong or missing.
fn is_long_row(line: &ParsedLine) -> bool {
    let cells = words(line.as_line().text).filter(|word| word.is_cells(1)).count();
    line.kind == Kind::Cells && cells > 2 * 9 && !line.is_whole_cases()
}

/// The table's rows begin after its header. If it has none, they begin at the first line that has
/// columns, which a title such as `Exam, group 1` has not.
fn with_first_record(record: &ParsedLine, above: &[LineAbove]) -> Option<Layout> {
    let layout = Layout::beginning_with(record)?;
    let columns = Columns::of(record);
    // A line with a rounded grid is surely a row, so the header cannot be that line or a later one.
    let mut before_rows = above.iter().take_while(|line| !has_rounded_grid(&line.text));
    let header = before_rows.find(|line| columns.is_header(&line.text)).map(|line| line.number);
    let mut before_header = above.iter().filter(|line| header.is_none_or(|it| line.number < it));
    if before_header.any(|line| count::is_above_table(&line.text, record, header.is_some())) {
        // The count is read first, and then we are asked again.
        return None;
    }
    let first_with_columns = above.iter().find(|line| columns.are_in(&line.text));
    let first_row = match header {
        Some(header) => header + 1,
        None => first_with_columns.map_or(record.number, |line| line.number),
    };
    Some(Layout { header, first_row, ..layout })
}

/// A table in which no row has a grid, unless the lines are just a count or the start of a grid.
/// `has_text` says whether some line has anything other than cells.
fn with_no_record(above: &[LineAbove], has_text: bool) -> Option<Layout> {
    // A line with no separator is not a row, and with no header below it, it is not a title either.
    if !above.iter().all(|line| has_separator(&line.text)) {
        return None;
    }
    let has_labels = above.iter().filter(|line| count::is_lone_number(&line.text)).count() > 1;
    let first = above.first().filter(|_| has_text || has_labels)?;
    // A first line that begins with a name is probably the header.
    let first_row = first.number + u64::from(is_name(first_word(&first.text).text));
    let separators = SEPARATORS.into();
    Some(Layout { header: None, first_row, separators, has_separate_cells: false })
}
