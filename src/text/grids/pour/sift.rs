//! Decides which lines are data, and warns of those that are skipped but may matter.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::complaints;
use crate::text::grids::lookalikes::has_run_of_cells;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::grids::table::Role;
use crate::text::lines::Line;
use crate::text::titles::{self, Prose};

impl Cases<'_> {
    /// Whether the line is data, or is to be skipped. Some kinds of line can be either, and the
    /// lines before them decide.
    pub fn sift(&mut self, line: &mut ParsedLine) -> Result<bool, TextError> {
        let is_in_case = self.open.filled > 0;
        let is_in_row = !self.open.filled.is_multiple_of(9);
        if let Some(prose) = self.prose.continued_by(line.as_line()) {
            self.skip(line.as_line(), prose)?;
            return Ok(false);
        }
        if self.skip_for_table(line)? {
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
            Kind::GapOrRow if is_in_case => self.marks.has_blank_field(),
            Kind::GapOrRow => {
                self.blank_rows += usize::from(line.cells.len() == 9);
                false
            }
            Kind::IntegerOrRow if is_in_row || (is_in_case && self.shape.has_a_value_a_line()) => {
                line.take_as_integer();
                true
            }
            Kind::IntegerOrRow | Kind::Cells | Kind::Record | Kind::NoGrid(_) | Kind::Markup => {
                true
            }
        };
        Ok(is_data)
    }

    /// Skips the line if it is a table's heading, or a row with no grid. Such a row needs a warning,
    /// or the later answers would seem to belong to the wrong rows.
    fn skip_for_table(&mut self, line: &mut ParsedLine) -> Result<bool, TextError> {
        if self.open.filled > 0 || self.has_all() {
            return Ok(false);
        }
        match self.table.role_of(line) {
            Role::Ordinary => return Ok(false),
            Role::RowWithoutLabel => {
                self.warnings.doubtful(line.number, &complaints::row_without_label(self.wanted));
                return Ok(false);
            }
            Role::Heading => self.skip(line.as_line(), Prose::Title)?,
            Role::RowWithoutGrid => {
                titles::check_encoding(line.as_line())?;
                let message = complaints::row_without_grid(line.as_line().text, self.wanted);
                self.warnings.doubtful(line.number, &message);
            }
        }
        Ok(true)
    }

    pub(super) fn skip(&mut self, line: Line, prose: Prose) -> Result<(), TextError> {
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
