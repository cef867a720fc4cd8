//! Gathers matrices from runs of integers, as a judge does: value after value.

use super::Matrix;
use super::parse::{Run, Runs, words};
use crate::text::lines::Part;
use crate::text::shape::{self, CaseLines, LineContents};
use crate::text::titles::{Prose, SkippedProse};
use crate::text::warnings::Warnings;
use crate::text::word::{Unexpected, integer, is_integer, quoted};
use crate::text::{CaseName, Event, Input, Listener, TextError};

const MAX_SIZE: i64 = 10_000;

pub fn read(input: Input, listener: Listener<Matrix>) -> Result<(), TextError> {
    let mut runs = Runs::new(input.source);
    let mut gatherer = MatrixGatherer {
        listener,
        warnings: Warnings::new(input.warn),
        prose: SkippedProse::default(),
        case: CaseName::first("matrix"),
        matrix: Matrix::default(),
        open: None,
    };
    let result = gatherer.take_all(&mut runs);
    if matches!(result, Err(TextError::Input { .. })) && !input.is_typed {
        gatherer.look_for_second_line(&mut runs)?;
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
    /// The warning for a line that does not fit the lines before it, which had `filled` cells.
    #[cold]
    fn complaint(&self, line: &LineContents, filled: usize, size: usize, case: CaseName) -> String {
        match (self.lines.line_of_lone_value(filled), self.shares_size_line) {
            (Some(first), true) => shape::second_number_is_cell(first, "size", case),
            (Some(first), false) => shape::lone_value(first, size, case),
            (None, true) => self.lines.complaint(line, case) + " (a matrix begins with its size)",
            (None, false) => self.lines.complaint(line, case),
        }
    }
}

/// The first line of a run whose shape has not been checked.
#[derive(Default)]
struct NextLine {
    /// Its place among the run's lines, and that of its first value among the run's values.
    index: usize,
    start: usize,
}

impl NextLine {
    fn has(&self, values: usize, run: &Run) -> bool {
        run.line_ends.get(self.index) == Some(&(self.start + values))
    }

    /// Moves past this line, which has that many values.
    fn pass(&mut self, values: usize) {
        self.index += 1;
        self.start += values;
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
    fn take_all(&mut self, runs: &mut Runs) -> Result<(), TextError> {
        while runs.wait_for_more()? {
            while let Some(run) = runs.next()? {
                self.take_run(&run)?;
            }
            (self.listener)(Event::Pause)?;
        }
        match self.open {
            Some(open) => Err(self.ends_early(open, self.warnings.latest_data_line())),
            None if self.case.number == 1 => self.prose.refuse_if_any(self.case.noun),
            None => Ok(()),
        }
    }

    fn take_run(&mut self, run: &Run) -> Result<(), TextError> {
        if run.values.is_empty() && run.rest.is_empty() {
            return Ok(());
        }
        if let Some(prose) = self.prose_of(run) {
            return self.skip(run, prose);
        }
        self.warnings.note_data(run.line_of(0));
        let taken = self.take_values(run);
        self.warnings.note_data(run.last_line());
        taken?;
        if run.rest.is_empty() { Ok(()) } else { Err(self.bad_word(run)) }
    }

    fn prose_of(&self, run: &Run) -> Option<Prose> {
        if run.part == Part::LaterPiece {
            return self.prose.continued_by(run.rest_as_line());
        }
        let may_be_prose = run.values.is_empty() && self.open.is_none();
        if may_be_prose { Prose::starting_with(run.rest) } else { None }
    }

    fn skip(&mut self, run: &Run, prose: Prose) -> Result<(), TextError> {
        self.prose.add(run.rest_as_line(), prose)?;
        if prose == Prose::Title && (run.values.len() >= 3 || has_three_integers(run.rest)) {
            let message = format!(
                "skipping {} as a title, though it has three integers in a row: give a matrix \
                 its own lines, or begin this one with #",
                quoted(run.rest)
            );
            self.warnings.doubtful(run.number, &message);
        }
        Ok(())
    }

    /// Fills one matrix after another, and gives each to the listener.
    fn take_values(&mut self, run: &Run) -> Result<(), TextError> {
        let mut taken = 0;
        let mut next_line = NextLine::default();
        while taken < run.values.len() {
            let mut open = match self.open.take() {
                Some(open) => open,
                None => {
                    taken += 1;
                    self.begin(run, taken - 1)?
                }
            };
            if !self.warnings.has_warned_of_shape() {
                self.judge_shape(&mut open, run, taken, &mut next_line);
            }
            taken += self.fill(&mut open, &run.values[taken..])?;
            if open.row < self.matrix.size {
                self.open = Some(open);
            } else {
                (self.listener)(Event::Case(&mut self.matrix, self.case))?;
                self.case.number += 1;
            }
        }
        Ok(())
    }

    /// Begins a matrix whose size is the run's value with that index.
    #[inline]
    fn begin(&mut self, run: &Run, index: usize) -> Result<OpenMatrix, TextError> {
        let size = run.values[index];
        if !(0..=MAX_SIZE).contains(&size) {
            let written = size.to_string();
            let word = Unexpected { line: run.line_of(index), word: written.as_bytes() };
            return Err(word.instead_of_natural(self.case, "size", MAX_SIZE));
        }
        let size = size as usize;
        self.matrix.size = size;
        let lines = CaseLines::new(size, size);
        Ok(OpenMatrix { row: 0, column: 0, lines, shares_size_line: false })
    }

    /// Checks each line of the run that begins in the open matrix. The next cell of that matrix is
    /// the run's value with the index `taken`.
    #[inline]
    fn judge_shape(&mut self, open: &mut OpenMatrix, run: &Run, taken: usize, next: &mut NextLine) {
        let size = self.matrix.size;
        let filled = open.row * size + open.column;
        let end_of_matrix = taken + size * size - filled;
        while next.start < end_of_matrix && next.index < run.line_ends.len() {
            let number = run.number + next.index as u64;
            let values = run.line_ends[next.index] - next.start;
            let mut line = LineContents { number, header: None, values };
            if next.start < taken && values > 0 {
                line.header = Some("size");
                line.values -= 1;
                open.shares_size_line = line.values > 0;
            }
            if values > 0 && !open.lines.accept(&line) {
                let above = filled + next.start.saturating_sub(taken);
                self.warnings.note_data(number);
                self.warnings.misshapen(|| open.complaint(&line, above, size, self.case));
            }
            next.pass(values);
            // Most lines are like the first, and this passes them much faster than the loop above.
            let per_line = open.lines.per_line();
            while next.start < end_of_matrix && next.has(per_line, run) {
                next.pass(per_line);
            }
        }
    }

    /// Copies values until the matrix is full, and returns how many it took. Rows are allocated
    /// one by one, so memory follows the data and not a declared size.
    #[inline]
    fn fill(&mut self, open: &mut OpenMatrix, values: &[i64]) -> Result<usize, TextError> {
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
                row.try_reserve_exact(size + FEW).map_err(no_memory)?;
            }
            let len = rest.len().min(size - open.column);
            append(row, rest, len);
            rest = &rest[len..];
            open.column += len;
            if open.column == size {
                open.row += 1;
                open.column = 0;
            }
        }
        Ok(values.len() - rest.len())
    }

    /// After an error, reads on to see whether the input has a second line of data. If so, the
    /// warning about the shape of the first line is given, and it often explains the error.
    fn look_for_second_line(&mut self, runs: &mut Runs) -> Result<(), TextError> {
        while self.warnings.is_holding() {
            match runs.next()? {
                Some(run) if run.values.is_empty() => {}
                Some(run) => self.warnings.note_data(run.last_line()),
                None => {
                    (self.listener)(Event::Pause)?;
                    if !runs.wait_for_more()? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn bad_word(&self, run: &Run) -> TextError {
        let word = words(run.rest).next().unwrap_or_default();
        let unexpected = Unexpected { line: run.number, word };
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

/// Copying this many values and dropping the excess is quicker than a call to `memcpy`.
const FEW: usize = 8;

/// Adds the first `len` of the values to the row.
#[inline]
fn append(row: &mut Vec<i64>, values: &[i64], len: usize) {
    let new_len = row.len() + len;
    match values.first_chunk::<FEW>() {
        Some(few) if len <= FEW => row.extend_from_slice(few),
        _ => row.extend_from_slice(&values[..len]),
    }
    row.truncate(new_len);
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
