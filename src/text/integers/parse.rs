//! Hands out the input as lines of integers.

use std::io::Read;

use super::batch::Batch;
use super::{Matrix, small};
use crate::text::TextError;
use crate::text::decode::Dialect;
use crate::text::lines::{Line, Lines, Part};
use crate::text::word::integer;

pub struct IntegerLine<'a> {
    pub number: u64,
    pub part: Part,
    /// The integers that the line begins with.
    pub values: &'a [i64],
    /// The text from the first word that is not an integer. It is empty on a good line.
    pub rest: &'a [u8],
}

impl<'a> IntegerLine<'a> {
    pub fn rest_as_line(&self) -> Line<'a> {
        Line { number: self.number, text: self.rest, part: self.part }
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b' ').filter(|word| !word.is_empty())
}

pub struct IntegerLines<'a> {
    lines: Lines<'a>,
    batch: Batch,
    /// The values of a line that the batch would not take.
    values: Vec<i64>,
}

impl<'a> IntegerLines<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        IntegerLines {
            lines: Lines::new(source, Dialect::Integers),
            batch: Batch::default(),
            values: Vec::new(),
        }
    }

    /// The next line, if it has arrived.
    #[inline]
    pub fn next(&mut self) -> Result<Option<IntegerLine<'_>>, TextError> {
        if self.batch.lines_left() == 0 {
            let span = self.batch.parse(self.lines.ahead());
            self.lines.skip(span);
        }
        match self.batch.lines_left() {
            0 => self.next_word_by_word(),
            left => {
                let number = self.lines.next_number() - left as u64;
                let values = self.batch.next_line();
                Ok(Some(IntegerLine { number, part: Part::Whole, values, rest: &[] }))
            }
        }
    }

    /// Reads a whole matrix if [`small`] can, and returns the number of its last line.
    #[inline]
    pub fn next_small_matrix(&mut self, matrix: &mut Matrix) -> Option<u64> {
        let is_read = small::read(&mut self.batch, matrix);
        is_read.then(|| self.lines.next_number() - self.batch.lines_left() as u64 - 1)
    }

    /// The general path, which takes any line.
    fn next_word_by_word(&mut self) -> Result<Option<IntegerLine<'_>>, TextError> {
        let Some(Line { number, text, part }) = self.lines.next() else { return Ok(None) };
        self.values.clear();
        let most_values = text.len().div_ceil(2);
        if self.values.try_reserve(most_values).is_err() {
            return Err(TextError::Memory { case: None, needed_for: "a line of the input" });
        }
        let mut rest = text.trim_ascii_start();
        while let Some(word) = words(rest).next() {
            let Some(value) = integer(word) else { break };
            self.values.push(value);
            rest = rest[word.len()..].trim_ascii_start();
        }
        Ok(Some(IntegerLine { number, part, values: &self.values, rest }))
    }

    /// False if the input had ended already.
    pub fn wait_for_more(&mut self) -> Result<bool, TextError> {
        self.lines.wait_for_more()
    }
}
