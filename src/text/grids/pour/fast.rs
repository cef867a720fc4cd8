//! Takes cases through the fast paths, [`layouts`] and [`digit_lines`], without parsing their lines.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::pairing::Pairing;
use crate::text::grids::{Wanted, digit_lines, layouts};
use crate::text::lines::Lines;
use crate::text::shape::{CaseLines, LineContents};

impl Cases<'_> {
    /// Takes cases for as long as they are in a fast layout. Their shape needs no check.
    /// `with_separators` says whether that includes rows with commas or tabs.
    #[inline]
    pub fn take_fast_layouts(
        &mut self,
        lines: &mut Lines,
        with_separators: bool,
    ) -> Result<(), TextError> {
        match self.wanted {
            _ if self.is_in_case() => Ok(()),
            Wanted::Bands => self.take_fast::<3>(lines, with_separators),
            Wanted::Solutions | Wanted::Puzzles => self.take_fast::<9>(lines, with_separators),
        }
    }

    fn take_fast<const ROWS: usize>(
        &mut self,
        lines: &mut Lines,
        with_separators: bool,
    ) -> Result<(), TextError> {
        let mut pair = [[[0; 9]; ROWS]; 2];
        let needs_no_warning = self.wanted == Wanted::Puzzles || self.row_sizes.are(2);
        let takes_pairs = needs_no_warning && self.case.count.is_none();
        let puzzle_of_pair = self.pairing.and_then(Pairing::puzzle).filter(|_| takes_pairs);
        while !self.has_all() {
            lines.skip_blank_lines();
            let text = lines.ahead();
            self.open.clear_extras();
            let rows = self.open.entry.grid.first_chunk_mut::<ROWS>().expect("there are nine");
            if let Some(span) = layouts::one_case(text, with_separators, rows) {
                self.open.first_line = lines.next_number();
                lines.skip(span);
                self.warnings.note_data(lines.next_number() - 1);
                self.hand_on()?;
            } else if let Some(puzzle) = puzzle_of_pair {
                let Some(span) = layouts::two_words(text, &mut pair) else { break };
                self.open.first_line = lines.next_number();
                self.warnings.note_data(lines.next_number());
                lines.skip(span);
                self.hand_on_pair(pair.each_ref().map(|rows| rows.as_flattened()), puzzle)?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Takes lines of single digits, up to the one on which a case ends. It leaves a line that needs
    /// a warning about its shape to the general path. Returns false if it takes nothing.
    pub fn take_digit_lines(&mut self, lines: &mut Lines) -> Result<bool, TextError> {
        if self.has_all() || self.warnings.is_holding() {
            return Ok(false);
        }
        lines.skip_blank_lines();
        let first_line = lines.next_number();
        let total = self.wanted.cells();
        let missing = total - self.open.filled;
        if !self.is_in_case() {
            self.shape = CaseLines::new(self.wanted.rows(), 9);
        }
        let may_be_misshapen = self.warnings.has_warned_of_shape();
        let accepts = |lines_above, values| {
            let line = LineContents { number: first_line + lines_above, header: None, values };
            self.shape.accept(&line) | may_be_misshapen
        };
        // The last line may begin the next case, but must not finish it.
        let room = &mut [0; 2 * 81][..missing + total - 1];
        let taken = digit_lines::read(lines.ahead(), room, missing, accepts);
        if taken.cells == 0 {
            return Ok(false);
        }
        lines.skip(taken.span);
        let last_line = lines.next_number() - 1;
        self.warnings.note_data(last_line);
        let (of_this_case, of_next_case) = room[..taken.cells].split_at(missing.min(taken.cells));
        self.take_digits(of_this_case, first_line)?;
        if !of_next_case.is_empty() {
            self.take_digits(of_next_case, last_line)?;
        }
        Ok(true)
    }

    /// Adds cells that begin on that line, and all belong to one case.
    fn take_digits(&mut self, cells: &[u8], line: u64) -> Result<(), TextError> {
        if self.has_all() {
            self.leave_over(line);
            return Ok(());
        }
        self.open.begin_if_empty(line);
        self.open.push(cells);
        if self.open.filled == self.wanted.cells() { self.hand_on() } else { Ok(()) }
    }
}
