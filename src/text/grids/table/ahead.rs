//! Looks at the lines that follow, without taking them from the input.

use super::row::Row;
use super::separator::Separator;
use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::lines::{Lines, Span};
use crate::text::titles::Prose;

pub struct Ahead<'a, 'input> {
    pub lines: &'a mut Lines<'input>,
    pub wanted: Wanted,
    /// Someone who types a grid expects its answer at once, so we wait for no line after it.
    pub is_typed: bool,
}

/// How many rows stand between a line and the next gap. That tells whether the line is a row too.
#[derive(Clone, Copy, PartialEq)]
pub enum RowsBelow {
    /// They make whole grids, so the line is not a row.
    WholeGrids,
    /// They are one short, so the line is the first row of a grid.
    OneShort,
    /// They are one short, unless the line of blank fields that ends them is an empty last row.
    OneShortBeforeBlanks,
    /// They fit neither reading, or they are too many to look at.
    Unclear,
}

impl Ahead<'_, '_> {
    /// Parses the line after those in `passed` into `line`. False if no more can be seen.
    pub fn peek(&mut self, passed: &mut Span, line: &mut ParsedLine) -> Result<bool, TextError> {
        let Some(text) = self.lines.peek(passed)? else { return Ok(false) };
        line.parse(text);
        Ok(true)
    }

    /// Counts the rows below `doubtful`, which is the latest line or one that is still to come.
    pub fn rows_below(
        &mut self,
        doubtful: &Row,
        separator: Separator,
    ) -> Result<RowsBelow, TextError> {
        if self.is_typed {
            return Ok(RowsBelow::Unclear);
        }
        let height = self.wanted.rows();
        let mut line = ParsedLine::new(self.wanted.cells());
        let mut passed = Span::default();
        let mut rows = 0;
        let mut has_cells = false;
        let mut has_blanks = false;
        let mut ends_at_blanks = false;
        loop {
            if !self.peek(&mut passed, &mut line)? {
                if !self.lines.has_ended() {
                    return Ok(RowsBelow::Unclear);
                }
                break;
            }
            let text = line.as_line().text;
            if line.number <= doubtful.line || line.kind == Kind::Prose(Prose::Comment) {
                continue;
            }
            if !separator.is_in(text) || matches!(line.kind, Kind::NoGrid(_)) {
                break;
            }
            let row = Row::new(line.number, text, separator, line.total);
            // Blanks, a title or the same header again are a gap, once a grid could have ended.
            let is_repeated = row.cells() > 1 && text.trim_ascii() == doubtful.text.trim_ascii();
            let may_be_gap = row.filled() == 0 || row.is_like_title() || is_repeated;
            if may_be_gap && rows + 1 >= height {
                ends_at_blanks = has_blanks && row.filled() == 0;
                break;
            }
            rows += 1;
            has_cells |= row.is_like_cells();
            has_blanks |= row.filled() < 9;
        }
        Ok(match rows % height {
            _ if !has_cells => RowsBelow::Unclear,
            0 => RowsBelow::WholeGrids,
            rest if rest + 1 < height => RowsBelow::Unclear,
            _ if ends_at_blanks => RowsBelow::OneShortBeforeBlanks,
            _ => RowsBelow::OneShort,
        })
    }
}
