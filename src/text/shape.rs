//! Warns when the lines of the input contradict the way that it is read.
//!
//! A judge reads words and ignores lines, so one missing value shifts every later case. A case
//! should have its lines to itself, with a row on each, a value on each, or everything on one. Its
//! size or the count may stand before it. Several cases may share a line if each is one word, and
//! anything goes if the input is one line. A line is judged when the next one begins.

use super::scanner::Scanner;
use super::{CaseName, Error, Warn, words};

/// How far a faulty line is followed, to count its values.
const LONGEST_LINE: usize = 1 << 20;

/// The case that is open at the start of a line.
#[derive(Clone, Copy)]
struct OpenCase {
    name: CaseName,
    width: usize,
    total: usize,
    /// How many values it has on earlier lines, and on each of those.
    earlier: usize,
    per_line: usize,
    first_line: u64,
}

#[derive(Default)]
struct Line {
    number: u64,
    /// "size" or "count", if it starts with one. That is not among its values.
    header: Option<&'static str>,
    values: usize,
    /// Those of its values that came in cases of one word.
    in_whole_words: usize,
}

pub struct Shape {
    /// Taken when it is used, so there is one warning in a run.
    warn: Option<Warn>,
    is_typed: bool,
    lines: u64,
    line: Line,
    case: Option<OpenCase>,
}

impl Shape {
    pub fn new(warn: Warn, is_typed: bool) -> Self {
        Shape { warn: Some(warn), is_typed, lines: 0, line: Line::default(), case: None }
    }

    /// Notes that some values were read from a line.
    #[inline(always)]
    pub fn count(&mut self, line: u64, values: usize) {
        if line != self.line.number {
            self.end_line();
            (self.line, self.lines) = (Line { number: line, ..Line::default() }, self.lines + 1);
        }
        self.line.values += values;
    }

    /// Notes that the values just counted were a case in one word.
    #[inline]
    pub fn mark_whole_word(&mut self, values: usize) {
        self.line.in_whole_words += values;
    }

    /// Notes that the value just counted was a `noun`, such as "size", and not part of a case.
    #[inline]
    pub fn mark_header(&mut self, noun: &'static str) {
        if self.line.values == 1 && self.line.header.is_none() {
            (self.line.header, self.line.values) = (Some(noun), 0);
        }
    }

    #[inline]
    pub fn has_only_header(&self) -> bool {
        self.line.values == 0
    }

    /// Notes that a case begins. In the middle of a line, it only adds to the case before.
    #[inline]
    pub fn begin(&mut self, name: CaseName, rows: usize, width: usize) {
        if self.line.values == 0 {
            let total = rows * width;
            self.case =
                Some(OpenCase { name, width, total, earlier: 0, per_line: 0, first_line: 0 });
        }
    }

    /// The case that the line would contradict if it ended here.
    #[inline]
    fn contradicted(&self) -> Option<&OpenCase> {
        let values = self.line.values;
        self.case.as_ref().filter(|case| match case.per_line {
            _ if values == self.line.in_whole_words => false,
            0 => {
                values > case.total || (values != case.width && values != 1 && values != case.total)
            }
            per_line => values != per_line,
        })
    }

    #[inline(always)]
    fn end_line(&mut self) {
        if self.contradicted().is_some() {
            self.complain();
        }
        let Some(case) = &mut self.case else { return };
        if case.earlier == 0 {
            (case.per_line, case.first_line) = (self.line.values, self.line.number);
        }
        case.earlier += self.line.values;
        if case.earlier >= case.total {
            self.case = None;
        }
    }

    #[cold]
    fn complain(&mut self) {
        let (Some(mut warn), Some(case)) = (self.warn.take(), self.case) else { return };
        let OpenCase { name, width, total, per_line, first_line, .. } = case;
        let Line { number, header, values, .. } = self.line;
        let after = header.map_or(String::new(), |noun| format!(" after the {noun}"));
        let expected = match per_line {
            _ if total == 0 => "has size 0".to_string(),
            0 if values > 2 * width => format!("has rows of {width}, and {total} in all"),
            1 if width > 1 => format!("has rows of {width}, but only 1 on line {first_line}"),
            _ => format!("has rows of {width}"),
        };
        let (values, name) =
            (words::count(values as u64, ["value", "values"]), name.without_count());
        warn(&format!("line {number} has {values}{after} where {name} {expected}"));
    }

    /// The line, if it has too many values already, and is worth following to its end.
    pub fn overfull_line(&self) -> Option<u64> {
        let case = self.contradicted().filter(|_| self.warn.is_some() && !self.is_typed)?;
        let most = if case.per_line == 0 { case.total } else { case.per_line };
        (most + 1..most + LONGEST_LINE).contains(&self.line.values).then_some(self.line.number)
    }

    /// Judges the last line, after the scanner has stopped on it or past it.
    pub fn finish(&mut self, scanner: &mut Scanner) -> Result<(), Error> {
        while let Some(line) = self.overfull_line() {
            if !scanner.find_word()? || scanner.line != line {
                break;
            }
            self.count(line, 1);
            scanner.take_word();
        }
        let reached = if scanner.word().is_empty() { scanner.last_line } else { scanner.line };
        if reached > self.line.number || scanner.is_exhausted() && self.lines > 1 {
            self.end_line();
        }
        Ok(())
    }

    /// Gives another warning, unless one about the shape has explained it already.
    pub fn warn(&mut self, message: &str) {
        if let Some(mut warn) = self.warn.take() {
            warn(message);
        }
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }
}
