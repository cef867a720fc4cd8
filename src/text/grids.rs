//! Sudoku input: a count, then that many grids, or bands if `ROWS` is 3.

use super::decode::Dialect;
use super::scanner::{BadInteger, Scanner};
use super::{CaseName, Error, Format, Output, Streams, layouts};

/// An integer outside 0 to 9. Its cell, numbered row after row, is left at 0.
pub struct Stray {
    pub cell: usize,
    pub written: String,
}

impl Stray {
    /// Nine or 81 digits at the start of a row would read as many cells. With a sign they are one.
    pub fn as_one_cell(&self) -> String {
        let digits = self.written.trim_start_matches(['+', '-', '0']);
        let is_packed = self.cell.is_multiple_of(9) && matches!(digits.len(), 9 | 81);
        let plus = if is_packed { "+" } else { "" };
        format!("{}{digits}", if self.written.starts_with('-') { "-" } else { plus })
    }
}

pub struct Grids<const ROWS: usize = 9> {
    scanner: Scanner,
    is_typed: bool,
    warn: Box<dyn FnMut(&str)>,
    case: CaseName,
}

impl<const ROWS: usize> Format for Grids<ROWS> {
    fn new(Streams { source, is_typed, output, warn }: Streams) -> Self {
        let case =
            CaseName { noun: if ROWS == 9 { "grid" } else { "band" }, number: 0, count: None };
        Grids { scanner: Scanner::new(source, Dialect::Grids, output), is_typed, warn, case }
    }

    fn output(&mut self) -> &mut Output {
        &mut self.scanner.output
    }

    fn read_count(&mut self) -> Result<Option<u64>, Error> {
        self.scanner.find_word()?;
        let Ok(count @ 0..) = self.scanner.integer() else {
            let place = format!("the number of {}s", self.case.noun);
            return Err(self.scanner.not_natural(place, "count", i64::MAX));
        };
        self.scanner.take_word();
        self.case.count = Some(count as u64);
        Ok(self.case.count)
    }

    fn finish(&mut self, has_failed: bool) -> Result<(), Error> {
        if !has_failed && !self.is_typed && self.scanner.find_word()? {
            (self.warn)(&format!("line {}: ignoring data after the last case", self.scanner.line));
        }
        Ok(())
    }
}

impl<const ROWS: usize> Grids<ROWS> {
    /// Reads the next case. False if there is none.
    #[inline]
    pub fn next(
        &mut self,
        rows: &mut [[u8; 9]; ROWS],
        strays: &mut Vec<Stray>,
    ) -> Result<bool, Error> {
        if Some(self.case.number) == self.case.count {
            return Ok(false);
        }
        self.case.number += 1;
        strays.clear();
        self.scanner.skip_gap();
        match layouts::spaced_rows(self.scanner.unread(), rows) {
            Some(len) => self.scanner.take(len, ROWS as u64 - 1),
            None => self.read_cells(rows.as_flattened_mut(), strays)?,
        }
        Ok(true)
    }

    fn read_cells(&mut self, cells: &mut [u8], strays: &mut Vec<Stray>) -> Result<(), Error> {
        let mut cell = 0;
        while cell < cells.len() {
            self.scanner.find_word()?;
            let word = self.scanner.word();
            let fits = (cell % 9 == 0 && word.len() == 9) || (cell == 0 && word.len() == 9 * ROWS);
            if fits && word.iter().all(u8::is_ascii_digit) {
                cells[cell..].iter_mut().zip(word).for_each(|(cell, digit)| *cell = digit - b'0');
                cell += word.len();
            } else {
                cells[cell] = match self.scanner.integer() {
                    Ok(digit @ 0..=9) => digit as u8,
                    Ok(_) | Err(BadInteger::OutOfRange) => {
                        strays.push(Stray { cell, written: String::from_utf8_lossy(word).into() });
                        0
                    }
                    Err(BadInteger::Malformed) => return Err(self.bad_cell(cell)),
                };
                cell += 1;
            }
            self.scanner.take_word();
        }
        Ok(())
    }

    #[cold]
    fn bad_cell(&self, index: usize) -> Error {
        let Grids { scanner, case, .. } = self;
        let cell = format!("row {}, column {}", index / 9 + 1, index % 9 + 1);
        if !scanner.word().is_empty() {
            scanner.unexpected(format!("{case}, {cell}"), "an integer", "")
        } else if index == 0 {
            scanner.unexpected(format!("{case} is missing"), cell, "")
        } else {
            scanner.unexpected(
                format!("{case} ends after {index} of {} values", 9 * ROWS),
                cell,
                "",
            )
        }
    }
}
