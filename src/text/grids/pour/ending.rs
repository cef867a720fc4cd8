//! Handles a case or an input that ends too soon, and finds the likeliest cause for the message.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::complaints;
use crate::text::grids::parse::ParsedLine;

impl Cases<'_> {
    /// Fails if a case is half read. `found` describes the row or the case that interrupts it.
    pub(super) fn refuse_within_case(
        &self,
        line: &ParsedLine,
        found: &str,
    ) -> Result<(), TextError> {
        if self.open.filled == 0 {
            return Ok(());
        }
        let note = if self.has_spare_number() { complaints::NO_SIZE } else { "" };
        Err(self.cut_short(line.number, found, note))
    }

    /// Checks that the input has not ended too soon.
    pub fn end_input(&mut self) -> Result<(), TextError> {
        if self.open.filled == 0 && (self.case.count.is_none() || self.has_all()) {
            return Ok(());
        }
        let note = match self.count_line {
            Some(line) if self.untold_count.is_none() => format!("line {line} gave the count"),
            None if self.has_spare_number() => complaints::COUNT_NEEDS_OWN_LINE.into(),
            _ => String::new(),
        };
        Err(self.cut_short(self.warnings.latest_data_line(), "the end of the input", &note))
    }

    /// Whether the open case has just one value, which was probably not meant as a cell.
    fn has_spare_number(&self) -> bool {
        self.open.filled == 1
    }

    fn cut_short(&self, line: u64, found: &str, note: &str) -> TextError {
        match self.open.damaged_word(self.wanted.cells()) {
            Some(word) => complaints::damaged_word(word, self.wanted),
            None => self.position().cut_short(line, found, note),
        }
    }

    /// Ends the warnings. If a doubtful count may have caused the error, adds that to its message.
    pub fn finish(&mut self, result: Result<(), TextError>) -> Result<(), TextError> {
        self.warnings.finish();
        match (result, self.count_line) {
            (Err(error), Some(line)) if self.untold_count.is_some() => {
                Err(error.with_advice(&complaints::count_shares_line(line)))
            }
            (result, _) => result,
        }
    }
}
