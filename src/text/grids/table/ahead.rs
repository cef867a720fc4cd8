//! Looks at the lines that follow, without taking them from the input.

use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::parse::ParsedLine;
use crate::text::lines::{Lines, Span};

pub struct Ahead<'a, 'input> {
    pub lines: &'a mut Lines<'input>,
    pub wanted: Wanted,
    /// Someone who types a grid expects its answer at once, so we wait for no line after it.
    pub is_typed: bool,
}

impl Ahead<'_, '_> {
    /// Parses the line after those in `passed` into `line`. False if no more can be seen.
    pub fn peek(&mut self, passed: &mut Span, line: &mut ParsedLine) -> Result<bool, TextError> {
        let Some(text) = self.lines.peek(passed)? else { return Ok(false) };
        line.parse(text);
        Ok(true)
    }
}
