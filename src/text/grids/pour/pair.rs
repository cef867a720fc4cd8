//! Takes a puzzle and its solution as one case.

use super::Cases;
use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::complaints::Position;
use crate::text::grids::lookalikes::is_like_puzzle;
use crate::text::grids::pairing::Pairing;
use crate::text::grids::parse::ParsedLine;

impl Cases<'_> {
    /// Whether a table has still to decide about its pairs. With a count, there are none.
    pub fn lacks_pairing(&self) -> bool {
        self.pairing.is_none() && self.case.count.is_none()
    }

    pub fn set_pairing(&mut self, pairing: Pairing) {
        self.pairing = Some(pairing);
    }

    /// Whether the line is a solution, and a puzzle that cannot be read. Checked alone,
    /// any right grid would get `si`.
    pub(super) fn has_damaged_puzzle(&self, line: &ParsedLine) -> bool {
        if !is_like_puzzle(&line.damaged_field) || self.wanted == Wanted::Bands {
            return false;
        }
        let may_be_pair = self.case.count.is_none() && self.pairing != Some(Pairing::Separate);
        may_be_pair && line.has_one_grid() && line.has_full_grid(0)
    }

    /// Returns false, and takes nothing, if the line is not a pair.
    pub(super) fn take_if_pair(&mut self, line: &ParsedLine) -> Result<bool, TextError> {
        if self.case.count.is_some() || !line.has_two_grids() {
            return Ok(false);
        }
        let of_line = || Pairing::of([line.has_full_grid(0), line.has_full_grid(1)]);
        let Some(puzzle) = self.pairing.unwrap_or_else(of_line).puzzle() else { return Ok(false) };
        self.open.begin_if_empty(line.number);
        for (place, word) in line.strays() {
            let cell = place % line.total;
            if place / line.total == puzzle {
                let position =
                    Position { wanted: Wanted::Puzzles, filled: cell, ..self.position() };
                return Err(position.bad_cell(line.number, word));
            } else if self.wanted != Wanted::Puzzles {
                self.open.push_stray(cell, word, line.number);
            }
        }
        let (first, second) = line.cells.split_at(line.total);
        self.hand_on_pair([first, second], puzzle)?;
        Ok(true)
    }

    /// `puzzle` says which of the `grids` is the puzzle.
    #[inline(always)]
    pub(super) fn hand_on_pair(
        &mut self,
        grids: [&[u8]; 2],
        puzzle: usize,
    ) -> Result<(), TextError> {
        let solution = grids[1 - puzzle];
        let puzzle = grids[puzzle];
        if self.wanted == Wanted::Puzzles {
            self.open.push(puzzle);
        } else {
            self.open.push(solution);
            let clues = self.open.entry.clues.insert(Default::default());
            clues.as_flattened_mut()[..puzzle.len()].copy_from_slice(puzzle);
        }
        self.hand_on()
    }
}
