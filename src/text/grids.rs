//! Sudoku input: grids, or bands if `ROWS` is 3, with or without a count before them.

use super::cells::{self, Piece, is_cell};
use super::decode::Dialect;
use super::scanner::{BadInteger, Scanner};
use super::shape::Shape;
use super::{CaseName, Error, Format, Output, Streams, layouts, titles};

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
    shape: Shape,
    case: CaseName,
    /// Where the last case began. If it ended there too, a remark may follow it.
    case_line: u64,
    refuses_strays: bool,
}

impl<const ROWS: usize> Format for Grids<ROWS> {
    const HELP: &str = "\
Sudoku files are read as they are published:
  - A row, or a whole case, may be written without spaces. . and 0 are empty
    cells. Commas, semicolons and bars separate cells, 123|456|789 is a row,
    and a line of only - + = * | or box-drawing characters is skipped.
  - There is no count if the first line of data is exactly one row or one case,
    or starts with a case in one word. Nine digits alone are a row if the next
    line is nine cells without spaces too, and otherwise a count.
  - Before and between cases, a line that starts with # or with two letters is
    a title, and is skipped. So is a remark after a case that is on one line.
  - A case should have a row on each line, a value on each line, or one line.
    The first line that does not gets a warning, unless it is the only line.
    So does data after the last counted case.";

    fn new(Streams { source, is_typed, output, warn }: Streams) -> Self {
        Grids {
            scanner: Scanner::new(source, Dialect::Grids, output),
            shape: Shape::new(warn, is_typed),
            case: CaseName {
                noun: if ROWS == 9 { "grid" } else { "band" },
                number: 0,
                count: None,
            },
            case_line: 0,
            refuses_strays: false,
        }
    }

    fn output(&mut self) -> &mut Output {
        &mut self.scanner.output
    }

    fn read_count(&mut self) -> Result<Option<u64>, Error> {
        if self.find_case()? && cells::begins_with_case(&mut self.scanner, Self::CELLS)? {
            return Ok(None);
        }
        let Ok(count @ 0..) = self.scanner.integer() else {
            let place = format!("the number of {}s (or a whole first row)", self.case.noun);
            return Err(self.scanner.not_natural(place, "count", i64::MAX));
        };
        self.shape.count(self.scanner.line, 1);
        self.shape.mark_header("count");
        self.scanner.take_word();
        self.case.count = Some(count as u64);
        Ok(self.case.count)
    }

    fn finish(&mut self, has_failed: bool) -> Result<(), Error> {
        if has_failed || self.shape.is_typed() {
            return self.shape.finish(&mut self.scanner);
        }
        // A judge never reads this far, so nothing here is an error.
        let line = match self.find_case() {
            Ok(false) => return self.shape.finish(&mut self.scanner),
            Ok(true) => self.scanner.line,
            Err(Error::Input { line, .. }) => line,
            Err(error) => return Err(error),
        };
        if self.scanner.integer().is_ok() {
            self.shape.count(self.scanner.line, 1);
            self.scanner.take_word();
        }
        self.shape.finish(&mut self.scanner)?;
        self.shape.warn(&format!("line {line}: ignoring data after the last case"));
        Ok(())
    }
}

impl<const ROWS: usize> Grids<ROWS> {
    const CELLS: usize = 9 * ROWS;

    /// Reads the next case, with 0 for an empty cell. False if there is none.
    #[inline(always)]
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
        let scanner = &mut self.scanner;
        scanner.skip_gap();
        let (len, line_ends) = match scanner.starts_line() {
            true if layouts::judges(scanner.unread(), rows) => (2 * Self::CELLS - 1, ROWS - 1),
            true if layouts::one_word(scanner.unread(), rows, b'\n') => (Self::CELLS, 0),
            true => match layouts::padded(scanner.unread(), rows) {
                Some(len) => (len, ROWS - 1),
                None => return self.read_words(rows, strays),
            },
            false => return self.read_words(rows, strays),
        };
        // These lines are in good shape, but they end the one before.
        self.shape.count(scanner.line, 0);
        scanner.take(len, line_ends as u64);
        Ok(true)
    }

    /// The same, but an integer outside 0 to 9 is an error.
    pub fn next_puzzle(&mut self, rows: &mut [[u8; 9]; ROWS]) -> Result<bool, Error> {
        self.refuses_strays = true;
        self.next(rows, &mut Vec::new())
    }

    /// Passes over a remark, titles and ruling. False at the end of the input.
    fn find_case(&mut self) -> Result<bool, Error> {
        let scanner = &mut self.scanner;
        if scanner.find_word()?
            && scanner.line == self.case_line
            && titles::is_prose(scanner.word(), 1)
        {
            titles::skip_line(scanner, |_| false)?;
        }
        titles::skip(scanner, self.case.noun, cells::find_data, || {
            let mut run = 0;
            move |word: &[u8]| {
                word.iter().any(|&byte| {
                    let is_letter = byte.is_ascii_alphabetic() || !byte.is_ascii();
                    run = if is_letter { 0 } else { run + usize::from(is_cell(byte)) };
                    run >= Self::CELLS
                })
            }
        })
    }

    #[inline(never)]
    fn read_words(
        &mut self,
        rows: &mut [[u8; 9]; ROWS],
        strays: &mut Vec<Stray>,
    ) -> Result<bool, Error> {
        if self.find_case()? {
            self.case_line = self.scanner.line;
            self.shape.count(self.case_line, 0);
            self.shape.begin(self.case, ROWS, 9);
        } else if self.case.count.is_none() {
            return Ok(false);
        }
        let mut index = 0;
        while index < Self::CELLS {
            self.scanner.skip_gap();
            let text = self.scanner.unread();
            let Piece { cells, len } =
                if index % 9 == 0 && layouts::spaced_row(text, &mut rows[index / 9]) {
                    Piece { cells: 9, len: 17 }
                } else if index == 0 && layouts::one_word(text, rows, b' ') {
                    Piece { cells: Self::CELLS, len: Self::CELLS }
                } else {
                    self.read_word(rows.as_flattened_mut(), index, strays)?
                };
            self.shape.count(self.scanner.line, cells);
            self.shape.mark_whole_word(if cells == Self::CELLS { cells } else { 0 });
            self.scanner.take(len, 0);
            index += cells;
        }
        Ok(true)
    }

    /// Fills cells from `index` on with what the next word holds.
    fn read_word(
        &mut self,
        cells: &mut [u8],
        index: usize,
        strays: &mut Vec<Stray>,
    ) -> Result<Piece, Error> {
        let scanner = &mut self.scanner;
        cells::find_data(scanner)?;
        let text = match scanner.word().len() {
            3 if index.is_multiple_of(9) => scanner.line_ahead(0, 256)?.unwrap_or_default(),
            _ => scanner.word(),
        };
        if let Some(piece) = cells::packed(text, index, Self::CELLS) {
            let written = text[..piece.len].iter().filter(|&&byte| is_cell(byte));
            cells[index..]
                .iter_mut()
                .zip(written)
                .for_each(|(cell, &byte)| *cell = layouts::value(byte));
            return Ok(piece);
        }
        let word = scanner.word();
        cells[index] = match scanner.integer() {
            Ok(digit @ 0..=9) => digit as u8,
            Err(BadInteger::Malformed) if word == b"." => 0,
            Err(BadInteger::Malformed) => return Err(self.bad_cell(index)),
            _ if self.refuses_strays => return Err(self.bad_cell(index)),
            Ok(_) | Err(BadInteger::OutOfRange) => {
                // After a packed case that lacks a digit, the next would pass for a value a line.
                if scanner.starts_line() && strays.last().is_some_and(|last| last.cell + 1 == index)
                {
                    let hidden = cells::packed(word, 0, Self::CELLS).map_or(0, |it| it.cells - 1);
                    self.shape.count(scanner.line, hidden);
                }
                strays.push(Stray { cell: index, written: String::from_utf8_lossy(word).into() });
                0
            }
        };
        Ok(Piece { cells: 1, len: word.len() })
    }

    #[cold]
    fn bad_cell(&self, index: usize) -> Error {
        let (Grids { scanner, case, .. }, total) = (self, Self::CELLS);
        let cell = format!("row {}, column {}", index / 9 + 1, index % 9 + 1);
        let (place, expected) = match (scanner.word(), index) {
            (b"", 0) => (format!("{case} is missing"), &*cell),
            (b"", _) => (format!("{case} ends after {index} of {total} values"), &*cell),
            _ if self.refuses_strays => (format!("{case}, {cell}"), "a digit or a dot"),
            _ => (format!("{case}, {cell}"), "an integer or a dot"),
        };
        let reason = match scanner.word() {
            word if word.len() > 4 && word.iter().all(|&byte| is_cell(byte)) => {
                format!(
                    "{} cells in one word: it takes 9 to start a row, or {total} a {}",
                    word.len(),
                    case.noun
                )
            }
            _ => String::new(),
        };
        scanner.unexpected(place, expected, &reason)
    }
}
