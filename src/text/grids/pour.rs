//! Fills one case after another with the cells of parsed lines, and gives each to the listener.

use super::complaints::{self, Position};
use super::lookalikes::{has_run_of_cells, is_pencil_mark};
use super::open_case::OpenCase;
use super::parse::{Kind, ParsedLine};
use super::symbols::{Marks, first_word};
use super::{Entry, Wanted, layouts};
use crate::text::lines::{Line, Lines, Part};
use crate::text::shape::{CaseLines, LineContents};
use crate::text::titles::{self, Prose, SkippedProse};
use crate::text::warnings::Warnings;
use crate::text::{CaseName, Event, Listener, TextError};

pub struct Cases<'a> {
    wanted: Wanted,
    listener: Listener<'a, Entry>,
    warnings: Warnings<'a>,
    pub prose: SkippedProse,
    /// The case that is open, or else the one that comes next.
    case: CaseName,
    open: OpenCase,
    shape: CaseLines,
    /// Which of `*`, `-` and a blank field the input has used for an empty cell so far.
    marks: Marks,
    /// The rows of blank fields between the last case and this one.
    blank_rows: usize,
    count_line: Option<u64>,
    /// A count with cells on its line may really be part of a row. So the listener gets it only
    /// once the first case has been read without an error.
    untold_count: Option<u64>,
    has_left_over: bool,
}

impl<'a> Cases<'a> {
    pub fn new(wanted: Wanted, listener: Listener<'a, Entry>, warnings: Warnings<'a>) -> Self {
        Cases {
            wanted,
            listener,
            warnings,
            prose: SkippedProse::default(),
            case: CaseName::first(wanted.noun()),
            open: OpenCase::default(),
            shape: CaseLines::default(),
            marks: Marks::default(),
            blank_rows: 0,
            count_line: None,
            untold_count: None,
            has_left_over: false,
        }
    }

    /// Whether there is a count, and that many cases have been read.
    pub fn has_all(&self) -> bool {
        self.case.count.is_some_and(|count| self.case.number > count)
    }

    /// Whether data has turned up after the last counted case. That ends the reading.
    pub fn has_left_over(&self) -> bool {
        self.has_left_over
    }

    /// `rest` is what follows the count on its line.
    pub fn set_count(&mut self, count: u64, rest: &ParsedLine) -> Result<(), TextError> {
        self.warnings.note_data(rest.number);
        self.case.count = Some(count);
        self.count_line = Some(rest.number);
        self.blank_rows = 0;
        if rest.kind == Kind::Cells && count > 0 {
            self.untold_count = Some(count);
            return Ok(());
        }
        (self.listener)(Event::Count(count))
    }

    pub fn pause(&mut self) -> Result<(), TextError> {
        (self.listener)(Event::Pause)
    }

    /// Whether the line is data, or is to be skipped. Some kinds of line can be either, and the
    /// lines before them decide.
    pub fn sift(&mut self, line: &mut ParsedLine) -> Result<bool, TextError> {
        let is_in_case = self.open.filled > 0;
        let is_in_row = !self.open.filled.is_multiple_of(9);
        if let Some(prose) = self.prose.continued_by(line.as_line()) {
            self.skip(line.as_line(), prose)?;
            return Ok(false);
        }
        Ok(match line.kind {
            Kind::Nothing => false,
            // A title within a case counts as data, so that it gets the error for a bad cell.
            Kind::Prose(Prose::Title) if is_in_case => true,
            Kind::Prose(prose) => {
                self.skip(line.as_line(), prose)?;
                false
            }
            Kind::RulingOrRow => self.marks.include(line.marks),
            // Nobody draws a line in the middle of a row, so there it is an empty cell.
            Kind::RulingOrCell => is_in_row,
            Kind::GapOrRow if is_in_case => self.marks.has_blank_field(),
            Kind::GapOrRow => {
                self.blank_rows += usize::from(line.cells.len() == 9);
                false
            }
            Kind::IntegerOrRow if is_in_row || (is_in_case && self.shape.has_a_value_a_line()) => {
                line.take_as_integer();
                true
            }
            Kind::IntegerOrRow | Kind::Cells | Kind::Record | Kind::NoGrid(_) | Kind::Markup => {
                true
            }
        })
    }

    fn skip(&mut self, line: Line, prose: Prose) -> Result<(), TextError> {
        match self.prose.add(line, prose) {
            // A judge never reads this far, so nothing here is an error.
            Err(_) if self.has_all() => self.leave_over(line.number),
            result => result?,
        }
        if prose == Prose::Title && has_run_of_cells(line.text) {
            self.warnings.doubtful(line.number, &complaints::skipped_cells(line.text, self.wanted));
        }
        Ok(())
    }

    /// Takes a line of data.
    pub fn take(&mut self, line: &ParsedLine) -> Result<(), TextError> {
        self.warnings.note_data(line.number);
        self.marks.add(line.marks);
        match line.kind {
            _ if self.has_all() => self.leave_over(line.number),
            Kind::Markup => {
                return Err(complaints::not_sudoku(line.as_line(), "JSON or XML", self.wanted));
            }
            Kind::NoGrid(no_grid) => {
                self.refuse_within_case(line, &format!("\"{no_grid}\""))?;
                self.open.entry = Entry { no_grid: Some(no_grid), ..Entry::default() };
                self.hand_on()?;
            }
            Kind::Record => self.take_record(line)?,
            _ => self.take_cells(line)?,
        }
        Ok(())
    }

    /// Fails if a case is half read. `found` describes the whole case that has interrupted it.
    fn refuse_within_case(&self, line: &ParsedLine, found: &str) -> Result<(), TextError> {
        if self.open.filled == 0 {
            return Ok(());
        }
        Err(self.position().cut_short(line.number, found, ""))
    }

    fn take_record(&mut self, line: &ParsedLine) -> Result<(), TextError> {
        titles::check_encoding(line.as_line())?;
        if !line.damaged_field.is_empty() {
            let message = complaints::damaged_field(&line.damaged_field, self.wanted);
            self.warnings.doubtful(line.number, &message);
        }
        self.refuse_within_case(line, "a whole case in one word")?;
        let (one, other) = line.cells.split_at(line.total);
        if other.len() == line.total && self.case.count.is_none() {
            if self.take_if_pair(one, other)? {
                return Ok(());
            }
            if one.contains(&0) {
                self.warnings.doubtful(line.number, &complaints::two_unfinished(self.wanted));
            }
        }
        if !self.pour(line)? {
            self.leave_over(line.number);
        }
        Ok(())
    }

    /// If just one of the two is full, takes them as one case: a puzzle and its solution.
    #[inline]
    fn take_if_pair(&mut self, one: &[u8], other: &[u8]) -> Result<bool, TextError> {
        let is_full = |cells: &[u8]| cells.iter().fold(true, |all, &cell| all & (cell != 0));
        let (puzzle, solution) = match (is_full(one), is_full(other)) {
            (false, true) => (one, other),
            (true, false) => (other, one),
            _ => return Ok(false),
        };
        self.open.clear_extras();
        if self.wanted == Wanted::Puzzles {
            self.open.push(puzzle);
        } else {
            self.open.push(solution);
            let clues = self.open.entry.clues.insert(Default::default());
            clues.as_flattened_mut()[..puzzle.len()].copy_from_slice(puzzle);
        }
        self.hand_on()?;
        Ok(true)
    }

    /// Takes a line's cells in order, as a judge does, and warns if they are too many or too few.
    fn take_cells(&mut self, line: &ParsedLine) -> Result<(), TextError> {
        let is_whole = line.as_line().part == Part::Whole;
        if line.has_rows && is_whole && !self.open.filled.is_multiple_of(9) {
            return Err(self.position().cut_short(line.number, "a whole row", ""));
        }
        let first_case = self.case;
        if self.open.filled == 0 {
            self.shape = CaseLines::new(self.wanted.rows(), 9);
        }
        let is_last_row = self.open.filled + 9 == line.total;
        if line.kind == Kind::GapOrRow && is_last_row && self.spare_blank_rows() > 0 {
            self.warnings.doubtful(line.number, &complaints::doubtful_blank_row(self.case));
        }
        let is_all_taken = self.pour(line)? && self.take_rest(line)?;
        let header = (self.count_line == Some(line.number)).then_some("count");
        let contents = LineContents { number: line.number, header, values: line.cells.len() };
        if is_whole && !self.shape.accept(&contents) {
            self.warnings.misshapen(|| self.shape.complaint(&contents, first_case));
        }
        if !is_all_taken {
            self.leave_over(line.number);
        }
        Ok(())
    }

    /// Adds the line's cells to the open case, and to later ones as each fills up. Returns false if
    /// some cells are left after the last counted case.
    fn pour(&mut self, line: &ParsedLine) -> Result<bool, TextError> {
        let mut strays = line.strays().peekable();
        let mut start = 0;
        while start < line.cells.len() && !self.has_all() {
            if self.open.filled == 0 {
                self.open.clear_extras();
                self.open.first_line = line.number;
            }
            let end = line.cells.len().min(start + line.total - self.open.filled);
            while let Some((cell, word)) = strays.next_if(|&(cell, _)| cell < end) {
                self.take_stray(self.open.filled + cell - start, word, line)?;
            }
            self.open.push(&line.cells[start..end]);
            if self.open.filled == line.total {
                self.hand_on()?;
            }
            start = end;
        }
        Ok(start == line.cells.len())
    }

    fn take_stray(&mut self, cell: usize, word: &[u8], line: &ParsedLine) -> Result<(), TextError> {
        self.open.push_stray(cell, word);
        let is_refused = self.wanted == Wanted::Puzzles;
        let is_pencilled = self.open.has_pencil_marks()
            || (is_refused && line.cells.len() == 9 && is_pencil_mark(word));
        // A file with a count may be a judge's input, in which any integer is a cell.
        if is_pencilled && self.case.count.is_none() {
            return Err(complaints::not_sudoku(line.as_line(), "pencil marks", self.wanted));
        }
        if is_refused {
            return Err(Position { filled: cell, ..self.position() }.bad_cell(line.number, word));
        }
        Ok(())
    }

    /// Handles any text after a line's cells. A remark is allowed if a whole case is on the line.
    /// Other text is an error or, after the last counted case, makes this return false.
    fn take_rest(&mut self, line: &ParsedLine) -> Result<bool, TextError> {
        if line.rest().is_empty() {
            return Ok(true);
        }
        let word = first_word(line.rest()).text;
        let follows_case = self.open.filled == 0 && self.open.first_line == line.number;
        match Prose::of_remark(word) {
            Some(prose) if follows_case => {
                self.skip(Line { text: line.rest(), ..line.as_line() }, prose)?;
            }
            _ if self.has_all() => return Ok(false),
            _ => return Err(self.position().bad_cell(line.number, word)),
        }
        Ok(true)
    }

    /// Takes cases for as long as they are in a fast layout. Their shape needs no check.
    #[inline]
    pub fn take_fast_layouts(&mut self, lines: &mut Lines) -> Result<(), TextError> {
        match self.wanted {
            _ if self.open.filled > 0 => Ok(()),
            Wanted::Bands => self.take_fast::<3>(lines),
            Wanted::Solutions | Wanted::Puzzles => self.take_fast::<9>(lines),
        }
    }

    fn take_fast<const ROWS: usize>(&mut self, lines: &mut Lines) -> Result<(), TextError> {
        let mut pair = [[[0; 9]; ROWS]; 2];
        while !self.has_all() {
            lines.skip_blank_lines();
            let text = lines.ahead();
            self.open.clear_extras();
            let rows = self.open.entry.grid.first_chunk_mut::<ROWS>().expect("there are nine");
            if let Some(span) = layouts::one_case(text, rows) {
                lines.skip(span);
                self.hand_on()?;
            } else {
                let Some(span) = layouts::two_words(text, &mut pair) else { break };
                let [one, other] = pair.each_ref().map(|rows| rows.as_flattened());
                if self.case.count.is_some() || !self.take_if_pair(one, other)? {
                    break;
                }
                lines.skip(span);
            }
            self.warnings.note_data(lines.next_number() - 1);
        }
        Ok(())
    }

    #[inline]
    fn hand_on(&mut self) -> Result<(), TextError> {
        if let Some(count) = self.untold_count.take() {
            (self.listener)(Event::Count(count))?;
        }
        (self.listener)(Event::Case(&mut self.open.entry, self.case))?;
        self.case.number += 1;
        self.open.filled = 0;
        self.blank_rows = 0;
        Ok(())
    }

    fn leave_over(&mut self, line: u64) {
        if !self.has_left_over {
            self.warnings.note_data(line);
            self.warnings.left_over(line);
        }
        self.has_left_over = true;
    }

    /// How many lines of blank fields before the open case could be its empty first rows. One line
    /// is not counted if it is needed as the gap after earlier data.
    fn spare_blank_rows(&self) -> usize {
        let follows_data = self.case.number > 1 || self.case.count.is_some();
        self.blank_rows.saturating_sub(usize::from(follows_data))
    }

    /// Checks that the input has not ended too soon. Spare blank rows may complete its last case.
    pub fn end_input(&mut self) -> Result<(), TextError> {
        let missing = self.wanted.cells() - self.open.filled;
        let is_in_fields = self.open.filled > 0 && self.marks.has_blank_field();
        if is_in_fields && missing.is_multiple_of(9) && missing / 9 <= self.spare_blank_rows() {
            self.open.pad_at_top(missing);
            self.hand_on()?;
        }
        if self.open.filled == 0 && (self.case.count.is_none() || self.has_all()) {
            return Ok(());
        }
        let note = match self.count_line {
            _ if is_in_fields => complaints::EMPTY_FIRST_ROW.into(),
            Some(line) if self.untold_count.is_none() => format!("line {line} gave the count"),
            _ => String::new(),
        };
        let line = self.warnings.latest_data_line();
        Err(self.position().cut_short(line, "the end of the input", &note))
    }

    /// Ends the warnings. If a doubtful count may have caused the error, adds that to its message.
    pub fn finish(&mut self, result: Result<(), TextError>) -> Result<(), TextError> {
        self.warnings.finish();
        match (result, self.count_line) {
            (Err(error), Some(line)) if self.untold_count.is_some() => {
                Err(error.with_advice(&complaints::count_shares_line(line)))
            }
            (result, _) => result,
        }
    }

    fn position(&self) -> Position {
        let OpenCase { filled, first_line, .. } = self.open;
        Position { wanted: self.wanted, case: self.case, filled, first_line }
    }
}
