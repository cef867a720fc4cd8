//! Takes whole cases that are in one of the fast [`layouts`], without parsing their lines.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::pairing::Pairing;
use crate::text::grids::{Wanted, layouts};
use crate::text::lines::Lines;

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
}
