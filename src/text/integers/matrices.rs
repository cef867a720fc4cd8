//! Gathers matrices from lines of integers, as a judge does: value after value.

use super::Matrix;
use super::parse::{IntegerLine, IntegerLines, words};
use crate::text::lines::Part;
use crate::text::shape::{self, CaseLines, LineContents};
use crate::text::titles::{Prose, SkippedProse};
use crate::text::warnings::Warnings;
use crate::text::word::{Unexpected, integer, is_integer, quoted};
use crate::text::{CaseName, Event, Input, Listener, TextError};

const MAX_SIZE: i64 = 10_000;

pub fn read(input: Input, listener: Listener<Matrix>) -> Result<(), TextError> {
    let mut lines = IntegerLines::new(input.source);
    let mut gatherer = MatrixGatherer {
        listener,
        warnings: Warnings::new(input.warn),
        prose: SkippedProse::default(),
        case: CaseName::first("matrix"),
        matrix: Matrix::default(),
        open: None,
    };
    let result = gatherer.take_all(&mut lines);
    if matches!(result, Err(TextError::Input { .. })) && !input.is_typed {
        gatherer.look_for_second_line(&mut lines)?;
    }
    gatherer.warnings.finish();
    result
}

/// A matrix whose size has been read.
#[derive(Clone, Copy)]
struct OpenMatrix {
    /// The cell that the next value goes to.
    row: usize,
    column: usize,
    lines: CaseLines,
    /// Values followed the size on its line, so what was taken for a size may be a cell.
    shares_size_line: bool,
}

impl OpenMatrix {
    /// The warning for a line that does not fit the lines before it.
    #[cold]
    fn complaint(&self, line: &LineContents, size: usize, case: CaseName) -> String {
        match (self.lines.line_of_lone_value(self.row * size + self.column), self.shares_size_line)
        {
            (Some(first), true) => shape::second_number_is_cell(first, "size", case),
            (Some(first), false) => shape::lone_value(first, size, case),
            (None, true) => self.lines.complaint(line, case) + " (a matrix begins with its size)",
            (None, false) => self.lines.complaint(line, case),
        }
    }
}

struct MatrixGatherer<'a> {
    listener: Listener<'a, Matrix>,
    warnings: Warnings<'a>,
    prose: SkippedProse,
    /// The matrix that is open, or else the one that comes next.
    case: CaseName,
    matrix: Matrix,
    open: Option<OpenMatrix>,
}

impl MatrixGatherer<'_> {
    fn take_all(&mut self, lines: &mut IntegerLines) -> Result<(), TextError> {
        while lines.wait_for_more()? {
            while let Some(line) = lines.next()? {
                self.take_line(&line)?;
                self.take_small_matrices(lines)?;
            }
            (self.listener)(Event::Pause)?;
        }
        match self.open {
            Some(open) => Err(self.ends_early(open, self.warnings.latest_data_line())),
            None if self.case.number == 1 => self.prose.refuse_if_any(self.case.noun),
            None => Ok(()),
        }
    }

    #[inline]
    fn take_small_matrices(&mut self, lines: &mut IntegerLines) -> Result<(), TextError> {
        while self.open.is_none() {
            let Some(last_line) = lines.next_small_matrix(&mut self.matrix) else { break };
            self.warnings.note_data(last_line);
            self.hand_on()?;
        }
        Ok(())
    }

    #[inline]
    fn hand_on(&mut self) -> Result<(), TextError> {
        (self.listener)(Event::Case(&mut self.matrix, self.case))?;
        self.case.number += 1;
        Ok(())
    }

    #[inline]
    fn take_line(&mut self, line: &IntegerLine) -> Result<(), TextError> {
        if line.values.is_empty() && line.rest.is_empty() {
            return Ok(());
        }
        if let Some(prose) = self.prose_of(line) {
            return self.skip(line, prose);
        }
        self.warnings.note_data(line.number);
        let mut is_to_be_judged = line.part == Part::Whole && line.rest.is_empty();
        let mut values = line.values;
        while let [first, after_first @ ..] = values {
            let mut header = None;
            let mut open = match self.open {
                Some(open) => open,
                None => {
                    header = Some("size");
                    values = after_first;
                    self.begin(*first, line.number, !values.is_empty())?
                }
            };
            if is_to_be_judged {
                let contents = LineContents { number: line.number, header, values: values.len() };
                self.judge_shape(&mut open, &contents);
                is_to_be_judged = false;
            }
            values = self.fill(&mut open, values)?;
            self.open = (open.row < self.matrix.size).then_some(open);
            if self.open.is_none() {
                self.hand_on()?;
            }
        }
        if line.rest.is_empty() { Ok(()) } else { Err(self.bad_word(line)) }
    }

    #[inline]
    fn prose_of(&self, line: &IntegerLine) -> Option<Prose> {
        if line.part == Part::LaterPiece {
            return self.prose.continued_by(line.rest_as_line());
        }
        let may_be_prose = line.values.is_empty() && self.open.is_none();
        if may_be_prose { Prose::starting_with(line.rest) } else { None }
    }

    fn skip(&mut self, line: &IntegerLine, prose: Prose) -> Result<(), TextError> {
        self.prose.add(line.rest_as_line(), prose)?;
        if prose == Prose::Title && (line.values.len() >= 3 || has_three_integers(line.rest)) {
            let message = format!(
                "skipping {} as a title, though it has three integers in a row: give a matrix \
                 its own lines, or begin this one with #",
                quoted(line.rest)
            );
            self.warnings.doubtful(line.number, &message);
        }
        Ok(())
    }

    #[inline]
    fn begin(&mut self, size: i64, line: u64, shares_line: bool) -> Result<OpenMatrix, TextError> {
        if !(0..=MAX_SIZE).contains(&size) {
            let written = size.to_string();
            let word = Unexpected { line, word: written.as_bytes() };
            return Err(word.instead_of_natural(self.case, "size", MAX_SIZE));
        }
        let size = size as usize;
        self.matrix.size = size;
        let lines = CaseLines::new(size, size);
        Ok(OpenMatrix { row: 0, column: 0, lines, shares_size_line: shares_line })
    }

    #[inline]
    fn judge_shape(&mut self, open: &mut OpenMatrix, line: &LineContents) {
        if !open.lines.accept(line) {
            self.warnings.misshapen(|| open.complaint(line, self.matrix.size, self.case));
        }
    }

    /// Copies values until the matrix is full, and returns those that are left. Rows are allocated
    /// one by one, so memory follows the data and not a declared size.
    #[inline]
    fn fill<'v>(
        &mut self,
        open: &mut OpenMatrix,
        values: &'v [i64],
    ) -> Result<&'v [i64], TextError> {
        let Matrix { size, ref mut storage } = self.matrix;
        let no_memory = |_| self.case.lacks_memory_for("its values");
        let mut rest = values;
        while open.row < size && !rest.is_empty() {
            if open.row == storage.len() {
                storage.try_reserve(1).map_err(no_memory)?;
                storage.push(Vec::new());
            }
            let row = &mut storage[open.row];
            if open.column == 0 {
                row.clear();
                row.try_reserve_exact(size).map_err(no_memory)?;
            }
            let len = rest.len().min(size - open.column);
            row.extend_from_slice(&rest[..len]);
            rest = &rest[len..];
            open.column += len;
            if open.column == size {
                open.row += 1;
                open.column = 0;
            }
        }
        Ok(rest)
    }

    /// After an error, reads on to see whether the input has a second line of data. If so, the
    /// warning about the shape of the first line is given, and it often explains the error.
    fn look_for_second_line(&mut self, lines: &mut IntegerLines) -> Result<(), TextError> {
        while self.warnings.is_holding() {
            match lines.next()? {
                Some(line) if line.values.is_empty() => {}
                Some(line) => self.warnings.note_data(line.number),
                None => {
                    (self.listener)(Event::Pause)?;
                    if !lines.wait_for_more()? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn bad_word(&self, line: &IntegerLine) -> TextError {
        let word = words(line.rest).next().unwrap_or_default();
        let unexpected = Unexpected { line: line.number, word };
        let Some(OpenMatrix { row, column, .. }) = self.open else {
            return unexpected.instead_of_natural(self.case, "size", MAX_SIZE);
        };
        let too_large = "out of range: values go from -2^63 to 2^63 - 1";
        let reason = if is_integer(word) { too_large } else { "" };
        unexpected.instead_of(
            format!("{}, cell ({row}, {column})", self.case),
            "an integer",
            reason,
        )
    }

    #[cold]
    fn ends_early(&self, OpenMatrix { row, column, .. }: OpenMatrix, line: u64) -> TextError {
        let size = self.matrix.size;
        let message = format!(
            "{} ends after {} of {} values: expected cell ({row}, {column}), found the end of the \
             input",
            self.case,
            row * size + column,
            size * size
        );
        TextError::Input { line, message }
    }
}

/// Whether three words in a row are integers. A colon may join the first to the word before it.
fn has_three_integers(title: &[u8]) -> bool {
    let mut run = 0;
    for word in title.split(|&byte| byte == b':').flat_map(words) {
        run = if integer(word).is_some() { run + 1 } else { 0 };
        if run == 3 {
            return true;
        }
    }
    false
}
