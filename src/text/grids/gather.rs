//! The loop over the lines of a Sudoku file. It sorts them, and takes the count off the first.

use super::assemble::Assembler;
use super::complaints;
use super::count::{self, Doubt, Opening};
use super::line::{self, Kind};
use super::words::words;
use super::{Entry, Wanted};
use crate::text::decode::Dialect;
use crate::text::lines::{Line, Lines, Part};
use crate::text::warnings::Warnings;
use crate::text::{Error, Input, Listener};

pub fn read(wanted: Wanted, input: Input, listener: Listener<Entry>) -> Result<(), Error> {
    let mut lines = Lines::new(input.source, Dialect::Grids);
    let mut gatherer = GridGatherer {
        wanted,
        is_typed: input.is_typed,
        repeats_count: input.repeats_count,
        stage: Stage::BeforeData,
        cases: Assembler::new(wanted, listener, Warnings::new(input.warn)),
    };
    let result = gatherer.take_all(&mut lines);
    gatherer.cases.warnings.finish();
    result
}

enum Stage {
    BeforeData,
    /// The first line of data waits for a later one to say whether it begins with a count.
    InDoubt(FirstLine),
    Cases,
}

struct FirstLine {
    doubt: Doubt,
    number: u64,
    text: Vec<u8>,
    /// Its cases are the same with a count or without, so they have been handed on already.
    is_answered: bool,
}

struct GridGatherer<'a> {
    wanted: Wanted,
    is_typed: bool,
    repeats_count: bool,
    stage: Stage,
    cases: Assembler<'a>,
}

impl GridGatherer<'_> {
    fn take_all(&mut self, lines: &mut Lines) -> Result<(), Error> {
        while !self.has_read_enough() {
            if let Stage::Cases = self.stage {
                self.cases.take_fast_layouts(lines)?;
            }
            if let Some(line) = lines.next() {
                self.take_line(line)?;
                continue;
            }
            self.cases.pause()?;
            if !lines.wait_for_more()? {
                self.settle_doubt(true)?;
                return self.cases.end_input();
            }
        }
        Ok(())
    }

    /// After the last counted case, the reading goes on only to warn of any data that follows.
    fn has_read_enough(&self) -> bool {
        self.cases.has_left_over() || (self.is_typed && self.cases.has_all())
    }

    fn take_line(&mut self, line: Line) -> Result<(), Error> {
        let kind = self.kind_of(line);
        if let Stage::InDoubt(first) = &self.stage {
            if let Some(is_count) = first.doubt.is_count_given(line, &kind, self.wanted.cells()) {
                self.settle_doubt(is_count)?;
            }
        }
        let is_data = !matches!(kind, Kind::Nothing | Kind::BlankFields | Kind::Prose(_));
        if !(is_data && matches!(self.stage, Stage::BeforeData)) {
            return self.cases.take(line, kind);
        }
        self.stage = Stage::Cases;
        match count::opening(line, &kind, self.wanted.cells()) {
            Opening::NoCount => self.cases.take(line, kind),
            Opening::Count => self.take_count_and_rest(line, kind),
            // Whoever types a count and a grid expects the answer now.
            Opening::InDoubt(Doubt::NumberedRecord) if self.is_typed => {
                self.take_count_and_rest(line, kind)
            }
            Opening::InDoubt(doubt) => self.hold(line, kind, doubt),
        }
    }

    fn kind_of<'t>(&self, line: Line<'t>) -> Kind<'t> {
        if let Some(prose) = self.cases.prose.continued_by(line) {
            return Kind::Prose(prose);
        }
        let is_first = matches!(self.stage, Stage::BeforeData);
        match line.part {
            Part::Whole => line::kind_of(line.text, self.cases.context(is_first)),
            part => line::kind_of_piece(line.text, part),
        }
    }

    fn hold(&mut self, line: Line, kind: Kind, doubt: Doubt) -> Result<(), Error> {
        let is_answered = match &kind {
            Kind::Record(record) if !self.repeats_count => {
                let has_room = record.number_before >= Some(record.grids.len() as u64);
                has_room && record.puzzle_and_solution().is_none()
            }
            _ => false,
        };
        let text = line.text.to_vec();
        self.stage = Stage::InDoubt(FirstLine { doubt, number: line.number, text, is_answered });
        if is_answered { self.cases.take(line, kind) } else { Ok(()) }
    }

    /// Reads the line that was held, if there is one, now that its first word is understood.
    fn settle_doubt(&mut self, is_count: bool) -> Result<(), Error> {
        let Stage::InDoubt(first) = std::mem::replace(&mut self.stage, Stage::Cases) else {
            return Ok(());
        };
        let line = Line { number: first.number, text: &first.text, part: Part::Whole };
        let kind = self.kind_of(line);
        match (is_count, first.is_answered) {
            (true, true) => self.take_count(line, &kind).map(|_rest| ()),
            (true, false) => self.take_count_and_rest(line, kind),
            (false, true) => Ok(()),
            (false, false) => self.cases.take(line, kind),
        }
    }

    /// Returns the text after the count.
    fn take_count<'t>(&mut self, line: Line<'t>, kind: &Kind) -> Result<&'t [u8], Error> {
        let start = &line.text[words(line.text).gap().len()..];
        let word = words(start).next().unwrap_or_default();
        // Colons separate the fields of a record, and nothing else.
        let is_record = matches!(kind, Kind::Record(_));
        let word = word.split(|&byte| is_record && byte == b':').next().unwrap_or(word);
        match line::natural(word) {
            Some(count) => self.cases.set_count(count, line.number)?,
            None => return Err(complaints::bad_opening(line, word, self.wanted)),
        }
        Ok(&start[word.len()..])
    }

    fn take_count_and_rest(&mut self, line: Line, kind: Kind) -> Result<(), Error> {
        let rest = Line { text: self.take_count(line, &kind)?, ..line };
        match kind {
            Kind::Record(_) => self.cases.take(line, kind),
            _ => self.cases.take_cells(rest, Some("count")),
        }
    }
}
