//! Hands out the input as runs of integers. A *run* is one line, or several lines in a row.

use std::io::Read;

use super::batch::Batch;
use crate::text::TextError;
use crate::text::decode::Dialect;
use crate::text::lines::{Line, Lines, Part};
use crate::text::word::integer;

/// A line that is too long to come whole, or that has other text, is always a run of its own.
pub struct Run<'a> {
    /// The number of its first line.
    pub number: u64,
    pub part: Part,
    /// The integers that it begins with.
    pub values: &'a [i64],
    /// For each whole line with nothing but integers, how many values there are up to its end.
    pub line_ends: &'a [usize],
    /// The text from the first word that is not an integer. Usually it is empty.
    pub rest: &'a [u8],
}

impl<'a> Run<'a> {
    pub fn rest_as_line(&self) -> Line<'a> {
        Line { number: self.number, text: self.rest, part: self.part }
    }

    /// The number of the line that has the value with that index.
    pub fn line_of(&self, index: usize) -> u64 {
        self.number + self.line_ends.partition_point(|&end| end <= index) as u64
    }

    /// The number of its last line that is not blank.
    pub fn last_line(&self) -> u64 {
        self.line_of(self.values.len().saturating_sub(1))
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b' ').filter(|word| !word.is_empty())
}

pub struct Runs<'a> {
    lines: Lines<'a>,
    batch: Batch,
    /// A piece of a long line, with the line end that the batch needs after it.
    piece: Vec<u8>,
    /// The values of a line that the batch would not take, and their number.
    values: Vec<i64>,
    line_end: [usize; 1],
}

impl<'a> Runs<'a> {
    pub fn new(source: &'a mut dyn Read) -> Self {
        Runs {
            lines: Lines::new(source, Dialect::Integers),
            batch: Batch::default(),
            piece: Vec::new(),
            values: Vec::new(),
            line_end: [0],
        }
    }

    /// The next run, if it has arrived.
    pub fn next(&mut self) -> Result<Option<Run<'_>>, TextError> {
        let number = self.lines.next_number();
        let span = self.batch.parse(self.lines.ahead());
        if span.lines == 0 {
            return self.next_line();
        }
        self.lines.skip(span);
        let values = self.batch.values();
        let line_ends = self.batch.line_ends();
        Ok(Some(Run { number, part: Part::Whole, values, line_ends, rest: &[] }))
    }

    /// The general path, which takes any line, or any piece of one.
    fn next_line(&mut self) -> Result<Option<Run<'_>>, TextError> {
        let Some(Line { number, text, part }) = self.lines.next() else { return Ok(None) };
        let no_memory = |_| TextError::Memory { case: None, needed_for: "a line of the input" };
        let mut run = Run { number, part, values: &[], line_ends: &[], rest: &[] };
        if part != Part::Whole {
            self.piece.clear();
            self.piece.try_reserve(text.len() + 1).map_err(no_memory)?;
            self.piece.extend(text);
            self.piece.push(b'\n');
            if self.batch.parse(&self.piece).lines == 1 {
                run.values = self.batch.values();
                return Ok(Some(run));
            }
        }
        self.values.clear();
        self.values.try_reserve(text.len().div_ceil(2)).map_err(no_memory)?;
        run.rest = text.trim_ascii_start();
        while let Some(word) = words(run.rest).next() {
            let Some(value) = integer(word) else { break };
            self.values.push(value);
            run.rest = run.rest[word.len()..].trim_ascii_start();
        }
        run.values = &self.values;
        if part == Part::Whole && run.rest.is_empty() {
            self.line_end = [self.values.len()];
            run.line_ends = &self.line_end;
        }
        Ok(Some(run))
    }

    /// False if the input had ended already.
    pub fn wait_for_more(&mut self) -> Result<bool, TextError> {
        self.lines.wait_for_more()
    }
}
