//! Decides which lines are data, and warns of those that are skipped but may matter.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::complaints;
use crate::text::grids::lookalikes::has_run_of_cells;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::lines::Line;
use crate::text::titles::Prose;

impl Cases<'_> {
    /// Whether the line is data, or is to be skipped. Some kinds of line can be either, and the
    /// lines before them decide.
    pub fn sift(&mut self, line: &mut ParsedLine) -> Result<bool, TextError> {
        let is_in_case = self.is_in_case();
        let is_in_row = !self.open.filled.is_multiple_of(9);
        if let Some(prose) = self.prose.continued_by(line.as_line()) {
            self.skip(line.as_line(), prose)?;
            return Ok(false);
        }
        let is_data = match line.kind {
            Kind::Nothing => false,
            // A title within a case counts as data, so that it gets the error for a bad cell.
            Kind::Prose(Prose::Title) if is_in_case => true,
            Kind::Prose(prose) => {
                self.skip(line.as_line(), prose)?;
                false
            }
            Kind::RulingOrRow => self.marks.include(line.marks),
            // Nobody draws a line in the middle of a row, so there it is an empty cell.
            Kind::RulingOrCell => is_in_row,
            Kind::IntegerOrRow if is_in_row || (is_in_case && self.shape.has_a_value_a_line()) => {
                line.take_as_integer();
                true
            }
            Kind::IntegerOrRow | Kind::Cells | Kind::Record | Kind::TableRow => true,
            Kind::NoGrid(_) | Kind::Markup => true,
        };
        Ok(is_data)
    }

    pub fn skip(&mut self, line: Line, prose: Prose) -> Result<(), TextError> {
        match self.prose.add(line, prose) {
            // A judge never reads this far, so nothing here is an error.
            Err(_) if self.has_all() => self.leave_over(line.number),
            result => result?,
        }
        if prose == Prose::Title && has_run_of_cells(line.text) {
            self.warnings.doubtful(line.number, &complaints::skipped_cells(line.text, self.wanted));
        }
        Ok(())
    }
}
