//! Reads a Sudoku file: first its opening, and then one line of data after another.

use super::parse::{Kind, ParsedLine};
use super::pour::Cases;
use super::symbols::first_word;
use super::table::{Ahead, Table};
use super::{Entry, Wanted, complaints, count};
use crate::text::decode::Dialect;
use crate::text::lines::Lines;
use crate::text::warnings::Warnings;
use crate::text::word::natural;
use crate::text::{Input, Listener, TextError};

pub fn read(wanted: Wanted, input: Input, listener: Listener<Entry>) -> Result<(), TextError> {
    let mut gatherer = Gatherer {
        wanted,
        is_typed: input.is_typed,
        repeats_count: input.repeats_count,
        lines: Lines::new(input.source, Dialect::Grids),
        table: Table::NotBefore(1),
        cases: Cases::new(wanted, listener, Warnings::new(input.warn)),
    };
    let result = gatherer.read_all();
    let result = result.map_err(|error| gatherer.table.explain(error, &gatherer.cases));
    gatherer.cases.finish(result)
}

struct Gatherer<'a> {
    wanted: Wanted,
    is_typed: bool,
    repeats_count: bool,
    lines: Lines<'a>,
    table: Table,
    cases: Cases<'a>,
}

/// Whether the fast path may read whole cases before the next line is parsed.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    LineByLine,
    Fast,
}

impl Gatherer<'_> {
    fn read_all(&mut self) -> Result<(), TextError> {
        self.read_opening()?;
        let mut line = ParsedLine::new(self.wanted.cells());
        while self.pull(&mut line, Pace::Fast)? {
            self.cases.take(&line)?;
        }
        self.table.check_end(&self.cases, self.wanted)?;
        self.cases.end_input()
    }

    /// Takes the first line of data, and the second if only that can tell whether there is a count.
    fn read_opening(&mut self) -> Result<(), TextError> {
        let mut first = ParsedLine::new(self.wanted.cells());
        let mut next = ParsedLine::new(self.wanted.cells());
        if !self.pull(&mut first, Pace::LineByLine)? {
            self.table.refuse_if_any(self.wanted)?;
            self.cases.prose.refuse_if_any(self.wanted.noun())?;
            return Err(complaints::empty_input(self.wanted));
        }
        let is_in_doubt = count::is_in_doubt(&first, self.is_typed);
        // A program at the other end of a pipe may want this answer before it sends more.
        let goes_early =
            is_in_doubt && !self.repeats_count && count::is_one_case_either_way(&first);
        if goes_early {
            self.cases.take(&first)?;
        }
        let has_next = is_in_doubt && self.pull(&mut next, Pace::LineByLine)?;
        if count::has_count(&first, has_next.then_some(&next)) {
            self.take_count(&mut first)?;
        }
        if !goes_early && first.kind != Kind::Nothing {
            self.cases.take(&first)?;
        }
        if has_next {
            self.cases.take(&next)?;
        }
        Ok(())
    }

    /// Takes the count from the start of `first`, and leaves the rest of that line in it.
    fn take_count(&mut self, first: &mut ParsedLine) -> Result<(), TextError> {
        let word = first_word(first.as_line().text).text;
        let Some(count) = natural(word) else {
            return Err(complaints::bad_opening(first.as_line(), word, self.wanted));
        };
        // In a record the count was never among the cells, so there is nothing to remove.
        if first.kind != Kind::Record {
            first.drop_count();
        }
        self.cases.set_count(count, first)
    }

    /// Parses the next line of data into `line`, waiting for it if need be. False if there is none.
    fn pull(&mut self, line: &mut ParsedLine, pace: Pace) -> Result<bool, TextError> {
        loop {
            if pace == Pace::Fast {
                self.cases.take_fast_layouts(&mut self.lines, self.table.allows_plain_rows())?;
                if !self.table.is_found() && self.cases.take_digit_lines(&mut self.lines)? {
                    continue;
                }
            }
            // After the last counted case, the reading goes on only to warn of any data.
            if self.cases.has_left_over() || (self.is_typed && self.cases.has_all()) {
                return Ok(false);
            }
            if let Some(text) = self.lines.next() {
                line.parse(text);
                let Gatherer { wanted, is_typed, .. } = *self;
                let ahead = &mut Ahead { lines: &mut self.lines, wanted, is_typed };
                if self.table.pick_cells(line, &mut self.cases, ahead)? && self.cases.sift(line)? {
                    return Ok(true);
                }
            } else {
                self.cases.pause()?;
                if !self.lines.wait_for_more()? {
                    return Ok(false);
                }
            }
        }
    }
}
