//! Input made of integers, whose cases run to its end.

use super::batch::{Batch, CAPACITY};
use super::decode::Dialect;
use super::scanner::{self, BadInteger, Scanner};
use super::shape::Shape;
use super::{CaseName, Error, Format, Output, Streams, titles};

pub struct Integers {
    scanner: Scanner,
    shape: Shape,
    batch: Batch,
    /// The batch's values from `next` to `end` are unread, and stand on `line`, which is the
    /// last of its first `lines_begun` lines.
    next: usize,
    end: usize,
    line: u64,
    lines_begun: usize,
    case: CaseName,
}

impl Format for Integers {
    const HELP: &str = "\
Integers have up to 64 bits, and may be written +5, 007 or with U+2212 as the
minus. Spaces or semicolons separate them; a comma could be a decimal mark, so
it is an error. Before and between cases, a line that starts with # or with two
letters is a title, and is skipped. A matrix should have a row on each line, a
value on each line, or one line. The first line that does not gets a warning,
unless it is the only line.";

    fn new(Streams { source, is_typed, output, warn }: Streams) -> Self {
        let scanner = Scanner::new(source, Dialect::Integers, output);
        let case = CaseName { noun: "case", number: 0, count: None };
        let (shape, batch) = (Shape::new(warn, is_typed), Batch::new());
        Integers { scanner, shape, batch, next: 0, end: 0, line: 0, lines_begun: 0, case }
    }

    fn output(&mut self) -> &mut Output {
        &mut self.scanner.output
    }

    fn finish(&mut self, _has_failed: bool) -> Result<(), Error> {
        while self.shape.overfull_line().is_some() && self.has_value()? {
            self.take(CAPACITY);
        }
        // With values still at hand, the scanner is ahead of the shape.
        let is_at_hand = self.batch.line_ends.last().is_some_and(|&end| self.next < end);
        if is_at_hand { Ok(()) } else { self.shape.finish(&mut self.scanner) }
    }
}

impl Integers {
    /// Moves on to the next case, which messages will call a `noun`. False if there is none.
    #[inline]
    pub fn next_case(&mut self, noun: &'static str) -> Result<bool, Error> {
        (self.case.noun, self.case.number) = (noun, self.case.number + 1);
        Ok(self.has_value()?
            || titles::skip(&mut self.scanner, noun, Scanner::find_word, square_finder)?)
    }

    /// The next integer, as a `noun` such as "size", from 0 to `max`.
    #[inline]
    pub fn natural(&mut self, noun: &str, max: i64) -> Result<u64, Error> {
        if !self.has_value()? {
            return Err(self.scanner.not_natural(self.case, noun, max));
        }
        let value = self.take(1)[0];
        if !(0..=max).contains(&value) {
            let (word, reason) = (value.to_string(), scanner::out_of_range(value < 0, noun, max));
            let expected = format!("a {noun}");
            return Err(scanner::mismatch(
                self.line,
                self.case,
                expected,
                word.as_bytes(),
                &reason,
            ));
        }
        Ok(value as u64)
    }

    /// Reads a square matrix, whose size was the last integer, into the first of `rows`. Rows are
    /// allocated one by one, so memory follows the data and not a declared size.
    #[inline]
    pub fn square(&mut self, size: usize, rows: &mut Vec<Vec<i64>>) -> Result<(), Error> {
        self.shape.mark_header("size");
        if rows.get_mut(..size).is_some_and(|rows| self.take_small_square(rows)) {
            return Ok(());
        }
        self.shape.begin(self.case, size, size);
        for i in 0..size {
            if i == rows.len() {
                rows.try_reserve(1).map_err(|_| self.case.lacks_memory_for("its values"))?;
                rows.push(Vec::new());
            }
            let row = &mut rows[i];
            row.clear();
            row.try_reserve_exact(size).map_err(|_| self.case.lacks_memory_for("its values"))?;
            while row.len() < size {
                if !self.has_value()? {
                    return Err(self.missing(i, row.len(), size));
                }
                row.extend_from_slice(self.take(size - row.len()));
            }
        }
        Ok(())
    }

    /// The fast path, for a matrix that lies in the batch with a row on each line. Copying a fixed
    /// number of values and dropping the excess needs no call to `memcpy`.
    #[inline]
    fn take_small_square(&mut self, rows: &mut [Vec<i64>]) -> bool {
        let (size, mut next) = (rows.len(), self.next);
        // One more line end shows that the last row's line is over.
        let Some(ends) = self.batch.line_ends.get(self.lines_begun..=self.lines_begun + size)
        else {
            return false;
        };
        if !(1..=8).contains(&size) || next != self.end || !self.shape.has_only_header() {
            return false;
        }
        for (row, &end) in rows.iter_mut().zip(ends) {
            let (true, Some(eight)) =
                (end == next + size, self.batch.values[next..].first_chunk::<8>())
            else {
                return false;
            };
            row.clear();
            row.extend_from_slice(eight);
            row.truncate(size);
            next = end;
        }
        (self.next, self.end) = (next, next);
        (self.line, self.lines_begun) = (self.line + size as u64, self.lines_begun + size);
        true
    }

    /// The error for a matrix that lacks cell (i, j).
    #[cold]
    fn missing(&self, i: usize, j: usize, size: usize) -> Error {
        let (cell, index, total) = (format!("cell ({i}, {j})"), i * size + j, size * size);
        let Integers { scanner, case, .. } = self;
        if scanner.word().is_empty() {
            let place = format!("{case} ends after {index} of {total} values");
            return scanner.unexpected(place, cell, "");
        }
        let reason = match scanner.integer() {
            Err(BadInteger::OutOfRange) => "out of range: values go from -2^63 to 2^63 - 1",
            _ => "",
        };
        scanner.unexpected(format!("{case}, {cell}"), "an integer", reason)
    }

    /// Up to `most` of the values that are at hand.
    #[inline(always)]
    fn take(&mut self, most: usize) -> &[i64] {
        let start = self.next;
        self.next = self.end.min(start + most);
        self.shape.count(self.line, self.next - start);
        &self.batch.values[start..self.next]
    }

    /// Brings a value to hand. If none comes next, the scanner is left on what does.
    #[inline]
    fn has_value(&mut self) -> Result<bool, Error> {
        while self.next == self.end {
            if let Some(&end) = self.batch.line_ends.get(self.lines_begun) {
                (self.end, self.line) = (end, self.line + 1);
                self.lines_begun += 1;
            } else if !self.next_batch()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    #[inline(never)]
    fn next_batch(&mut self) -> Result<bool, Error> {
        let Integers { scanner, batch, .. } = self;
        scanner.find_word()?;
        let Ok(first) = scanner.integer() else { return Ok(false) };
        (self.next, self.end, self.line, self.lines_begun) = (0, 0, scanner.line - 1, 0);
        match batch.parse(scanner.unread()) {
            0 => {
                (batch.values[0], batch.line_ends[0]) = (first, 1);
                scanner.take_word();
            }
            len => scanner.take(len, batch.line_ends.len() as u64 - 1),
        }
        Ok(true)
    }
}

/// Finds a size of 2 or more with just its values after it. Fewer numbers are normal in a title.
fn square_finder() -> impl FnMut(&[u8]) -> bool {
    let (mut size, mut values) = (None::<i64>, 0);
    move |word| {
        match (String::from_utf8_lossy(word).parse().ok(), size) {
            (Some(_), Some(_)) => values += 1,
            (None, Some(n @ 2..)) if n.checked_mul(n) == Some(values) => return true,
            (first, _) => (size, values) = (first, 0),
        }
        false
    }
}
