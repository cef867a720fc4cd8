//! Input made of integers, whose cases run to its end.

use std::fmt::Display;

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
    pub case: CaseName,
}

impl Format for Integers {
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
        self.case = CaseName { noun, number: self.case.number + 1, count: None };
        Ok(self.has_value()?
            || titles::skip(&mut self.scanner, noun, Scanner::find_word, square_finder)?)
    }

    /// Says that the last integer was the size of a square matrix, whose shape is to be checked.
    #[inline]
    pub fn expect_square(&mut self, size: usize) {
        self.shape.mark_header("size");
        self.shape.begin(self.case, size, size);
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

    /// Makes `row` the next `len` integers. If there are fewer, it is false, and
    /// [`Self::missing`] says why.
    #[inline]
    pub fn fill(&mut self, row: &mut Vec<i64>, len: usize) -> Result<bool, Error> {
        row.clear();
        while row.len() < len && self.has_value()? {
            row.extend_from_slice(self.take(len - row.len()));
        }
        Ok(row.len() == len)
    }

    /// The error for a case that has only `index` of its `total` values, and lacks `cell`.
    #[cold]
    pub fn missing(&self, cell: impl Display, index: usize, total: usize) -> Error {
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
    #[inline]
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
