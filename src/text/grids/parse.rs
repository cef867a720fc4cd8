//! Turns one line of a Sudoku file into a value, knowing nothing of any other line.
//!
//! A quick first look finds the line's [`Spelling`]. One scan then reads its words in two ways at
//! once: as cells, until a word is not a cell, and as the fields of a record. The line's [`Kind`]
//! says which of the two readings is the right one.

use std::ops::Range;

use super::lookalikes::{has_unknown_mark, is_damaged_grid};
use super::spelling::Spelling;
use super::symbols::{Marks, Word, Words, between_colons, cell_value, first_word, words};
use super::{NoGrid, decimals};
use crate::text::lines::{Line, Part};
use crate::text::titles::Prose;
use crate::text::word::{integer, is_integer};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    /// A blank line, blank fields, or ruling.
    #[default]
    Nothing,
    Prose(Prose),
    /// JSON or XML.
    Markup,
    /// graella's own words in the place of a grid.
    NoGrid(NoGrid),
    /// Some fields are a whole case each, and those are the cells. The others are ignored.
    Record,
    /// Cells, and perhaps something else after them.
    Cells,
    /// As many `-` or `*` as a row or a case has cells.
    RulingOrRow,
    /// A lone `-` or `*`.
    RulingOrCell,
    /// A row of a table. The cells are those of its columns: one row of a case, or whole cases.
    TableRow,
    /// A lone word such as `-12345678`. The cells are those of the row.
    IntegerOrRow,
}

/// An integer outside 0 to 9. A line may have very many, so this is kept small.
#[derive(Clone, Copy)]
struct StrayPlace {
    cell: u32,
    start_in_text: u32,
}

/// One line. Parsing another into it uses its memory again.
#[derive(Default)]
pub struct ParsedLine {
    /// The cells of a whole case: 81, or 27 for a band.
    pub total: usize,
    pub number: u64,
    part: Part,
    text: Vec<u8>,
    pub kind: Kind,
    /// Numbers from 0 to 9, with 0 for an empty cell or a stray.
    pub cells: Vec<u8>,
    /// The marks that stand for some of those cells.
    pub marks: Marks,
    /// Some cells are written in a way that only a whole row can be, as in `53..7....`.
    pub has_rows: bool,
    strays: Vec<StrayPlace>,
    /// Where the first word or field that is no cell is.
    stop: Option<Range<usize>>,
    /// The cells of the fields that are whole cases, and the number of cells in the other fields.
    cells_of_cases: Vec<u8>,
    other_cells: usize,
    /// In a record, where its first case begins.
    label_len: usize,
    /// An ignored field with so many cells that it must be a damaged case. Usually this is empty.
    pub damaged_field: Vec<u8>,
}

impl ParsedLine {
    pub fn new(total: usize) -> Self {
        ParsedLine { total, ..ParsedLine::default() }
    }

    pub fn as_line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.text, part: self.part }
    }

    /// Each stray's place among the cells, and its word.
    pub fn strays(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let word_at = |start: u32| first_word(&self.text[start as usize..]).text;
        self.strays.iter().map(move |stray| (stray.cell as usize, word_at(stray.start_in_text)))
    }

    /// The text from the first word that is no cell. It is empty if there is no such word.
    pub fn rest(&self) -> &[u8] {
        self.stop.as_ref().map_or(&[], |stop| &self.text[stop.start..])
    }

    /// The word or the field with which [`ParsedLine::rest`] begins.
    pub fn first_of_rest(&self) -> &[u8] {
        self.stop.clone().map_or(&[], |stop| &self.text[stop])
    }

    /// Whether the line is exactly one whole case, in one word or in its own columns.
    pub fn has_one_grid(&self) -> bool {
        matches!(self.kind, Kind::Record | Kind::TableRow) && self.cells.len() == self.total
    }

    /// The same for two cases.
    pub fn has_two_grids(&self) -> bool {
        matches!(self.kind, Kind::Record | Kind::TableRow) && self.cells.len() == 2 * self.total
    }

    /// Whether the line's case with that index has no empty cell. A stray is not empty.
    pub fn has_full_grid(&self, index: usize) -> bool {
        let cells = &self.cells[index * self.total..][..self.total];
        let strays = self.strays().filter(|(cell, _)| cell / self.total == index).count();
        cells.iter().filter(|&&cell| cell == 0).count() == strays
    }

    /// What a record has before its first case.
    pub fn label(&self) -> &[u8] {
        &self.text[..self.label_len]
    }

    /// Makes the line a [`Kind::TableRow`] with no cells yet.
    pub fn begin_row(&mut self) {
        self.kind = Kind::TableRow;
        self.clear();
    }

    /// Adds a cell for the integer outside 0 to 9 that begins at `start` in the text.
    pub fn push_stray(&mut self, start: usize) {
        self.strays.push(StrayPlace { cell: self.cells.len() as u32, start_in_text: start as u32 });
        self.cells.push(0);
    }

    /// Notes that the text at `place` should be a cell, and is not.
    pub fn stop_at(&mut self, place: Range<usize>) {
        self.stop = Some(place);
    }

    pub fn parse(&mut self, line: Line) {
        self.begin(line);
        let mut later = words(line.text);
        let Some(first) = later.next() else {
            self.kind = Kind::Nothing;
            return;
        };
        self.scan(line, first, later.clone());
        self.kind = match line.part {
            Part::LaterPiece => Kind::Cells,
            Part::Whole if first.is_strokes() && later.clone().all(Word::is_strokes) => {
                self.kind_of_strokes()
            }
            _ => self.kind_of_words(first, later),
        };
        if self.kind == Kind::Record {
            std::mem::swap(&mut self.cells, &mut self.cells_of_cases);
            self.strays.clear();
            self.stop = None;
        }
    }

    /// Parses what follows the first word, which has turned out to be the count. That can only be
    /// cells.
    pub fn drop_count(&mut self) {
        let text = std::mem::take(&mut self.text);
        let count = first_word(&text);
        let end = count.start + count.text.len();
        self.parse(Line { number: self.number, text: &text[end..], part: self.part });
        if words(&self.text).next().is_some() {
            self.kind = Kind::Cells;
        }
    }

    /// Reads a [`Kind::IntegerOrRow`] as one integer, and no longer as a row.
    pub fn take_as_integer(&mut self) {
        self.clear();
        self.push_stray(0);
    }

    fn begin(&mut self, line: Line) {
        self.number = line.number;
        self.part = line.part;
        line.text.clone_into(&mut self.text);
        self.clear();
    }

    fn clear(&mut self) {
        self.cells.clear();
        self.marks = Marks::default();
        self.has_rows = false;
        self.strays.clear();
        self.stop = None;
        self.cells_of_cases.clear();
        self.other_cells = 0;
        self.label_len = 0;
        self.damaged_field.clear();
    }

    fn scan<'a>(&mut self, line: Line, first: Word<'a>, mut later: Words<'a>) {
        let spelling = Spelling::of(line, first, self.total);
        let may_be_record = line.part == Part::Whole && line.text.len() >= self.total;
        let mut next = Some(first);
        while let Some(word) = next {
            if self.stop.is_none() {
                self.stop = decimals::with_comma_at(line.text, word);
            }
            if self.stop.is_none() {
                self.take_as_cells(word, spelling, &later);
            }
            if may_be_record {
                // A comment may follow a case. Before any, a `#` is part of a label.
                if word.text[0] == b'#' && !self.cells_of_cases.is_empty() {
                    break;
                }
                self.take_as_fields(word);
            }
            if self.stop.is_none() && spelling == Spelling::Plain {
                self.other_cells += later.take_spaced_digits(&mut self.cells);
            }
            next = later.next();
        }
    }

    /// `later` has the words after this one.
    #[inline]
    fn take_as_cells(&mut self, word: Word, spelling: Spelling, later: &Words) {
        let len = word.text.len();
        let before = self.cells.len();
        let is_a_cell_a_byte = match len {
            1 => true,
            3 => spelling == Spelling::InThrees,
            9 => before.is_multiple_of(9) && !is_first_integer_of_row(word.text, later),
            _ => len == self.total && before.is_multiple_of(self.total),
        };
        if is_a_cell_a_byte && word.is_all_cells() {
            self.cells.extend(word.text.iter().map(|&cell| cell_value(cell)));
            self.marks.add(word.marks());
            self.has_rows |= len > 1;
        } else if let Some(digit @ 0..=9) = integer(word.text) {
            self.cells.push(digit as u8);
        } else if is_integer(word.text) {
            self.push_stray(word.start);
        } else {
            self.stop_at(word.start..word.start + len);
        }
    }

    fn take_as_fields(&mut self, word: Word) {
        if word.is_all_cells() {
            self.take_as_field(word);
        } else {
            between_colons(word).for_each(|part| self.take_as_field(part));
        }
    }

    #[inline(always)]
    fn take_as_field(&mut self, field: Word) {
        let len = field.text.len();
        if field.is_cells(self.total) {
            if self.cells_of_cases.is_empty() {
                self.label_len = field.start;
            }
            self.cells_of_cases.extend(field.text.iter().map(|&cell| cell_value(cell)));
            self.marks.add(field.marks());
        } else if matches!(len, 1 | 3 | 9) && field.is_all_cells() {
            self.other_cells += len;
        } else {
            self.other_cells += usize::from(is_integer(field.text));
            if is_damaged_grid(field.text, self.total) || has_unknown_mark(field.text) {
                field.text.clone_into(&mut self.damaged_field);
            }
        }
    }

    fn kind_of_strokes(&self) -> Kind {
        match self.cells.len() {
            _ if self.stop.is_some() => Kind::Nothing,
            1 => Kind::RulingOrCell,
            count if count == 9 || count == self.total => Kind::RulingOrRow,
            _ => Kind::Nothing,
        }
    }

    fn kind_of_words(&self, first: Word, mut later: Words) -> Kind {
        // A record's other fields are ignored, so it must not have enough of them to make a case.
        let is_record = !self.cells_of_cases.is_empty() && self.other_cells < self.total;
        let is_negative_row = first.is_cells(9) && is_negative_integer(first.text);
        match prose_of(first, &later) {
            Some(Prose::Comment) => Kind::Prose(Prose::Comment),
            _ if matches!(first.text[0], b'{' | b'<') => Kind::Markup,
            _ if is_record => Kind::Record,
            Some(title) => no_grid(&self.text).map_or(Kind::Prose(title), Kind::NoGrid),
            None if is_negative_row && later.next().is_none() => Kind::IntegerOrRow,
            None => Kind::Cells,
        }
    }
}

/// A word such as `-12345678` is a row with an empty cell, unless the rest of a row follows it.
fn is_first_integer_of_row(word: &[u8], later: &Words) -> bool {
    is_negative_integer(word) && later.clone().next().is_some_and(|next| !next.is_cells(9))
}

fn is_negative_integer(word: &[u8]) -> bool {
    word.starts_with(b"-") && is_integer(word)
}

/// A mistyped row, such as `xx3x2x6x` or `xx3 x2x 6x`, begins with two letters but is not a title.
fn prose_of(first: Word, later: &Words) -> Option<Prose> {
    let is_row = match first.text.len() {
        ..=2 => false,
        3 | 4 => first.is_all_cells() && later.clone().next().is_some_and(Word::is_all_cells),
        _ => first.is_all_cells(),
    };
    if is_row { None } else { Prose::starting_with(first.text) }
}

fn no_grid(text: &[u8]) -> Option<NoGrid> {
    let plain_words = |text| words(text).map(|word| word.text);
    let is_written = |it: &NoGrid| plain_words(text).eq(plain_words(it.words().as_bytes()));
    NoGrid::ALL.into_iter().find(is_written)
}
