//! Puts cases together from lines whose kind is known, and hands each to the listener.

use super::cells::{Item, Items};
use super::complaints::{self, Position};
use super::line::{self, Context, EmptyMarks, Kind, Record};
use super::open_case::{OpenCase, digit, is_pencil_mark};
use super::words::{cell_value, words};
use super::{Entry, NoGrid, Wanted, layouts};
use crate::text::lines::{Line, Lines, Part, Span};
use crate::text::shape::LineContents;
use crate::text::titles::{self, Prose, SkippedProse};
use crate::text::warnings::Warnings;
use crate::text::{CaseName, Error, Event, Listener};

pub struct Assembler<'a> {
    wanted: Wanted,
    listener: Listener<'a, Entry>,
    pub warnings: Warnings<'a>,
    pub prose: SkippedProse,
    /// The case that is open, or else the one that comes next.
    case: CaseName,
    open: OpenCase,
    marks: EmptyMarks,
    /// The lines of blank fields since the last case.
    blank_rows: usize,
    /// The first line was read as a row, but may have been meant as a count and eight cells.
    opens_with_nine_values: bool,
    has_left_over: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(wanted: Wanted, listener: Listener<'a, Entry>, warnings: Warnings<'a>) -> Self {
        Assembler {
            wanted,
            listener,
            warnings,
            prose: SkippedProse::default(),
            case: CaseName::first(wanted.noun()),
            open: OpenCase::default(),
            marks: EmptyMarks::default(),
            blank_rows: 0,
            opens_with_nine_values: false,
            has_left_over: false,
        }
    }

    pub fn context(&self, is_first: bool) -> Context {
        let total = self.wanted.cells();
        Context { total, filled: self.open.filled, is_first, marks: self.marks }
    }

    /// Whether there is a count, and that many cases have been read.
    pub fn has_all(&self) -> bool {
        self.case.count.is_some_and(|count| self.case.number > count)
    }

    /// Whether data has turned up after the last counted case. That ends the reading.
    pub fn has_left_over(&self) -> bool {
        self.has_left_over
    }

    pub fn set_count(&mut self, count: u64, line: u64) -> Result<(), Error> {
        self.warnings.note_data(line);
        self.case.count = Some(count);
        self.blank_rows = 0;
        (self.listener)(Event::Count(count))
    }

    pub fn pause(&mut self) -> Result<(), Error> {
        (self.listener)(Event::Pause)
    }

    /// Takes all the next cases that are in a fast layout, which is always a good shape.
    pub fn take_fast_layouts(&mut self, lines: &mut Lines) -> Result<(), Error> {
        if self.open.filled > 0 {
            return Ok(());
        }
        self.open.clear_extras();
        let taken = match self.wanted {
            Wanted::Bands => self.take_fast::<3>(lines.ahead())?,
            Wanted::Solutions | Wanted::Puzzles => self.take_fast::<9>(lines.ahead())?,
        };
        if taken.lines > 0 {
            lines.skip(taken);
            self.warnings.note_data(lines.next_number() - 1);
        }
        Ok(())
    }

    fn take_fast<const ROWS: usize>(&mut self, text: &[u8]) -> Result<Span, Error> {
        let mut taken = Span::default();
        while !self.has_all() {
            let rows = self.open.entry.grid.first_chunk_mut::<ROWS>().expect("there are nine");
            let Some(span) = layouts::read(&text[taken.bytes..], rows) else { break };
            taken.bytes += span.bytes;
            taken.lines += span.lines;
            self.hand_on()?;
        }
        Ok(taken)
    }

    pub fn take(&mut self, line: Line, kind: Kind) -> Result<(), Error> {
        match kind {
            _ if self.has_left_over => Ok(()),
            Kind::Nothing => Ok(()),
            Kind::BlankFields => {
                self.blank_rows += 1;
                Ok(())
            }
            Kind::Prose(Prose::Title) if self.open.filled > 0 => self.take_cells(line, None),
            Kind::Prose(prose) => self.skip(line, prose),
            Kind::Cells => self.take_cells(line, None),
            Kind::Fields => self.take_fields(line),
            _ if self.has_all() => self.leave_over(line.number),
            Kind::Markup => Err(complaints::not_sudoku(line, Some("JSON or XML"), self.wanted)),
            Kind::NoGrid(no_grid) => self.take_no_grid(line, no_grid),
            Kind::Record(record) => self.take_record(line, &record),
        }
    }

    fn skip(&mut self, line: Line, prose: Prose) -> Result<(), Error> {
        match self.prose.add(line, prose) {
            // A judge never reads this far, so nothing here is an error.
            Err(_) if self.has_all() => return self.leave_over(line.number),
            result => result?,
        }
        if prose == Prose::Title && line::has_run_of_cells(line.text) {
            self.warnings.skipped(line.number, &complaints::skipped_cells(line.text, self.wanted));
        }
        Ok(())
    }

    fn take_no_grid(&mut self, line: Line, no_grid: NoGrid) -> Result<(), Error> {
        self.begin_whole_case(line, &format!("\"{no_grid}\""))?;
        self.open.entry.no_grid = Some(no_grid);
        self.hand_on()
    }

    fn take_record(&mut self, line: Line, record: &Record) -> Result<(), Error> {
        titles::check_encoding(line)?;
        if let Some(field) = record.damaged {
            self.warnings.skipped(line.number, &complaints::damaged_field(field, self.wanted));
        }
        match record.puzzle_and_solution().filter(|_| self.case.count.is_none()) {
            Some((puzzle, _)) if self.wanted == Wanted::Puzzles => {
                self.take_word(line, puzzle, None)
            }
            Some((puzzle, solution)) => self.take_word(line, solution, Some(puzzle)),
            None => record.grids.iter().try_for_each(|grid| self.take_word(line, grid, None)),
        }
    }

    /// Takes a case in one word, which may claim to solve a `puzzle`.
    fn take_word(&mut self, line: Line, word: &[u8], puzzle: Option<&[u8]>) -> Result<(), Error> {
        if self.has_all() {
            return self.leave_over(line.number);
        }
        self.begin_whole_case(line, "a whole case in one word")?;
        self.push_symbols(word);
        if let Some(puzzle) = puzzle {
            let clues = self.open.entry.clues.insert(Default::default());
            for (clue, &symbol) in clues.as_flattened_mut().iter_mut().zip(puzzle) {
                *clue = cell_value(symbol);
            }
        }
        self.hand_on()
    }

    /// Begins a case that is all on this line. It is `found` in error if another is still open.
    fn begin_whole_case(&mut self, line: Line, found: &str) -> Result<(), Error> {
        self.warnings.note_data(line.number);
        if self.open.filled > 0 {
            return Err(self.position().cut_short(line.number, found, self.likely_cause()));
        }
        self.begin(line.number);
        Ok(())
    }

    /// Writes a 0 in each blank field, and then reads the line as cells.
    fn take_fields(&mut self, line: Line) -> Result<(), Error> {
        let cells = line::fields(line.text).map(|field| words(field).next().unwrap_or(b"0"));
        let text = Vec::from_iter(cells).join(&b' ');
        let is_last_row = self.open.filled + 9 == self.wanted.cells();
        if is_last_row && self.open.spare_blank_rows > 0 && words(line.text).next().is_none() {
            self.warnings.skipped(line.number, &complaints::doubtful_blank_row(self.case));
        }
        self.marks.blank_field = true;
        self.take_cells(Line { text: &text, ..line }, None)
    }

    /// Reads a line word by word, as a judge does, and then judges its shape.
    pub fn take_cells(&mut self, line: Line, header: Option<&'static str>) -> Result<(), Error> {
        let total = self.wanted.cells();
        let is_first = self.warnings.latest_data_line().is_none();
        if is_first {
            self.opens_with_nine_values = words(line.text).filter_map(digit).count() == 9;
        }
        self.warnings.note_data(line.number);
        let first_case = self.case;
        let mut contents = LineContents { number: line.number, header, values: 0 };
        let mut is_left_over = false;
        let follows_single_values = self.open.filled > 0 && self.open.lines.has_a_value_a_line();
        let items = Items::new(line, self.open.filled, total);
        for item in items.after_single_values(follows_single_values) {
            if let Some((text, prose)) = self.remark(item, line.number) {
                self.skip(Line { text, ..line }, prose)?;
                break;
            }
            contents.values += self.values_for_shape(item, contents.values);
            is_left_over = self.has_all();
            if !is_left_over {
                self.take_item(item, line)?;
            }
        }
        let is_judged = line.part == Part::Whole && contents.values > 0;
        let had_case = first_case.number < self.case.number || self.open.filled > 0;
        if is_judged && had_case && !self.open.lines.accept(&contents) {
            self.warnings.misshapen(|| self.open.lines.complaint(&contents, first_case));
        }
        if is_left_over { self.leave_over(line.number) } else { Ok(()) }
    }

    /// The rest of the line, if it is prose that follows a case which is all on this line.
    fn remark<'t>(&self, item: Item<'t>, line: u64) -> Option<(&'t [u8], Prose)> {
        let Item::Other { word, rest } = item else { return None };
        let follows_case = self.open.filled == 0 && self.open.first_line == line;
        Some((rest, Prose::of_remark(word).filter(|_| follows_case)?))
    }

    /// After a row in one word that lacks a digit, each later row would pass for one large value.
    /// So such a word counts as the nine values that it looks like.
    fn values_for_shape(&self, item: Item, values_before: usize) -> usize {
        match item {
            Item::Integer(word) if values_before == 0 && self.open.ends_with_stray() => {
                if word.len() == 9 && word[0].is_ascii_digit() { 9 } else { 1 }
            }
            _ => item.cells(),
        }
    }

    fn take_item(&mut self, item: Item, line: Line) -> Result<(), Error> {
        if self.open.filled == 0 {
            self.begin(line.number);
        }
        match item {
            Item::Symbols { text, .. } => self.push_symbols(text),
            Item::Integer(word) => self.push_integer(word, line)?,
            Item::Other { word, .. } => return Err(self.position().bad_cell(line.number, word)),
        }
        if self.open.filled == self.wanted.cells() { self.hand_on() } else { Ok(()) }
    }

    fn push_symbols(&mut self, text: &[u8]) {
        self.marks.star |= text.contains(&b'*');
        self.marks.dash |= text.contains(&b'-');
        self.open.push_symbols(text);
    }

    fn push_integer(&mut self, word: &[u8], line: Line) -> Result<(), Error> {
        let may_be_cut_row = line.part != Part::Whole && word.len() == 3;
        if may_be_cut_row && self.open.filled.is_multiple_of(9) && line.text.contains(&b'|') {
            return Err(complaints::row_in_long_line(line.number));
        }
        // A judge's input has a count, so there any integer is a cell.
        let may_be_pencilled = self.case.count.is_none();
        let wanted = self.wanted;
        let pencilled = || complaints::not_sudoku(line, Some("pencil marks"), wanted);
        if wanted == Wanted::Puzzles && digit(word).is_none() {
            let is_in_row = words(line.text).count() == 9;
            if may_be_pencilled && is_in_row && is_pencil_mark(word) {
                return Err(pencilled());
            }
            return Err(self.position().bad_cell(line.number, word));
        }
        self.open.push_integer(word);
        if may_be_pencilled && self.open.has_pencil_marks() { Err(pencilled()) } else { Ok(()) }
    }

    fn begin(&mut self, line: u64) {
        self.open.begin(line, self.wanted.rows());
        let follows_data = self.case.number > 1 || self.case.count.is_some();
        self.open.spare_blank_rows = self.blank_rows.saturating_sub(usize::from(follows_data));
    }

    #[inline]
    fn hand_on(&mut self) -> Result<(), Error> {
        (self.listener)(Event::Case(&mut self.open.entry, self.case))?;
        self.case.number += 1;
        self.open.filled = 0;
        self.blank_rows = 0;
        Ok(())
    }

    fn leave_over(&mut self, line: u64) -> Result<(), Error> {
        if !self.has_left_over {
            self.warnings.note_data(line);
            self.warnings.left_over(line);
        }
        self.has_left_over = true;
        Ok(())
    }

    /// Checks that the input has not ended too soon.
    pub fn end_input(&mut self) -> Result<(), Error> {
        let Some(line) = self.warnings.latest_data_line() else {
            self.prose.refuse_if_any(self.case.noun)?;
            return Err(complaints::empty_input(self.wanted));
        };
        let may_lack_blank_rows = self.open.filled > 0 && self.marks.blank_field;
        if may_lack_blank_rows && self.open.complete_with_blank_rows(self.wanted.cells()) {
            self.hand_on()?;
        }
        if self.open.filled > 0 || (self.case.count.is_some() && !self.has_all()) {
            let cause = self.likely_cause();
            return Err(self.position().cut_short(line, "the end of the input", cause));
        }
        Ok(())
    }

    fn position(&self) -> Position {
        Position { wanted: self.wanted, case: self.case, filled: self.open.filled }
    }

    /// Why the open case may be short, if the input shows a sign of that.
    fn likely_cause(&self) -> Option<String> {
        let strays = &self.open.entry.strays;
        let first_stray = strays.first().filter(|stray| stray.cell == 0 && self.open.filled > 0);
        let length =
            first_stray.and_then(|it| complaints::wrong_length(it.written.as_bytes(), self.wanted));
        if let Some(length) = length {
            Some(format!("line {} has {length}", self.open.first_line))
        } else if self.opens_with_nine_values && self.open.filled % 9 == 1 {
            Some("the first line was read as a row: a count needs a line of its own".into())
        } else if self.marks.blank_field && self.open.filled > 0 {
            Some("blank fields are a gap before a case: write 0 in an empty first row".into())
        } else {
            None
        }
    }
}
