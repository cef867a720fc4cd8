//! Cuts a line of a table into fields, and says what each field holds.

use std::ops::Range;

use super::quotes;
use super::separator::Separator;
use crate::text::english::Noun;
use crate::text::grids::decimals::{is_decimal, whole_digit};
use crate::text::grids::symbols::{Word, cell_value, first_word, words};
use crate::text::titles::Prose;
use crate::text::word::{integer, is_integer, natural, quoted};

/// Whether the word begins with a letter, and is not cells with `x` for an empty one. No run of
/// cells is two long, so `X1` is a name. That is what R calls a column.
fn is_name(word: Word) -> bool {
    let is_cells = word.is_all_cells() && word.text.len() != 2;
    !is_cells && Prose::of_remark(word.text) == Some(Prose::Title)
}

/// Whether the field is that many cells, written singly, in threes or in rows.
fn is_run_of_cells(field: &[u8], count: usize) -> bool {
    let is_part = |word: Word| [1, 3, 9].iter().any(|&len| word.is_cells(len));
    let cells: usize = words(field).map(|word| word.text.len()).sum();
    cells == count && words(field).all(is_part)
}

/// What a field holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    /// Nothing, or the word for a missing value that R, pandas or numpy writes.
    Blank,
    /// A digit, perhaps as `7.0`, or 0 for a mark such as `.`.
    Cell(u8),
    /// An integer outside 0 to 9.
    Number,
    /// All the cells of a case, in one word or as a list.
    Grid,
    Text,
}

impl Value {
    /// `total` is the number of cells in a case.
    fn of(field: &[u8], is_last: bool, total: usize) -> Self {
        if let [digit @ b'0'..=b'9'] = field {
            return Value::Cell(digit - b'0');
        }
        let mut later = words(field);
        let Some(word) = later.next() else { return Value::Blank };
        let next = later.next();
        if next.is_none() && matches!(word.text, b"NA" | b"nan" | b"NaN") {
            return Value::Blank;
        }
        if let Some(digit) = whole_digit(field) {
            return Value::Cell(digit);
        }
        let has_remark = is_last && next.is_some_and(|it| Prose::of_remark(it.text).is_some());
        if next.is_none() || has_remark {
            match integer(word.text) {
                _ if word.is_cells(1) => return Value::Cell(cell_value(word.text[0])),
                _ if word.is_cells(total) => return Value::Grid,
                Some(digit @ 0..=9) => return Value::Cell(digit as u8),
                _ if is_integer(word.text) => return Value::Number,
                _ => {}
            }
        }
        if is_run_of_cells(field, total) { Value::Grid } else { Value::Text }
    }

    pub fn is_cell(self) -> bool {
        matches!(self, Value::Cell(_))
    }

    /// Whether it cannot stand in the place of one cell.
    pub fn is_text(self) -> bool {
        matches!(self, Value::Text | Value::Grid)
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Value::Cell(_) | Value::Number)
    }
}

/// A line may have very many fields, so this is kept small.
#[derive(Clone, Copy)]
struct Field {
    value: Value,
    /// Where it ends in the line. The next field begins after the separator that is there.
    end: u32,
}

/// A line of a table. It has at least one field, and its columns are counted from 0.
pub struct Row<'a> {
    pub line: u64,
    pub text: &'a [u8],
    fields: Vec<Field>,
}

impl<'a> Row<'a> {
    /// `total` is the number of cells in a case.
    pub fn new(line: u64, text: &'a [u8], separator: Separator, total: usize) -> Self {
        // In a list such as `[1, 2],` the last comma does not begin another field.
        let len = match text.trim_ascii_end() {
            [list @ .., b']', b','] => list.len(),
            _ => text.len(),
        };
        let are_quotes_paired = quotes::are_paired(text);
        let separators = text.iter().filter(|&&byte| byte == separator.byte()).count();
        let mut fields = Vec::with_capacity(1 + separators);
        let mut start = 0;
        let mut is_quoted = false;
        for end in 0..=len {
            if end < len && (is_quoted || text[end] != separator.byte()) {
                is_quoted ^= are_quotes_paired && text[end] == b'"';
                continue;
            }
            let value = Value::of(&text[start..end], end == len, total);
            fields.push(Field { value, end: end as u32 });
            start = end + 1;
        }
        let mut row = Row { line, text, fields };
        row.join_packed_rows(total / 9);
        row
    }

    /// If the line ends with a whole case whose rows are a field each, as in
    /// `Ana,964852317,382716459,...`, makes those fields one.
    fn join_packed_rows(&mut self, rows: usize) {
        let is_packed_row = |&column: &usize| {
            first_word(self.field(column)).is_cells(9) || is_run_of_cells(self.field(column), 9)
        };
        if (0..self.len()).rev().take_while(is_packed_row).count() == rows {
            let first = self.len() - rows;
            self.fields.truncate(first);
            self.fields.push(Field { value: Value::Grid, end: self.text.len() as u32 });
        }
    }

    /// The number of fields.
    pub fn len(&self) -> usize {
        self.fields.len()
    }

    /// The same for a message, such as "8 fields".
    pub fn size(&self) -> String {
        Noun::new("field", "fields").count(self.len() as u64)
    }

    /// How a message names the row.
    pub fn name(&self) -> String {
        format!("the table's row {}", quoted(self.text.trim_ascii()))
    }

    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.fields.iter().map(|field| field.value)
    }

    /// A field past the end of the row is blank.
    pub fn value(&self, column: usize) -> Value {
        self.fields.get(column).map_or(Value::Blank, |field| field.value)
    }

    pub fn field(&self, column: usize) -> &'a [u8] {
        if column < self.len() { &self.text[self.place_of(column)] } else { &[] }
    }

    /// Where the field is in the line.
    fn place_of(&self, column: usize) -> Range<usize> {
        let start = self.fields[..column].last().map_or(0, |before| before.end as usize + 1);
        start..self.fields[column].end as usize
    }

    /// The same, without any spaces or quotes around the field's words.
    pub fn place_of_words(&self, column: usize) -> Range<usize> {
        let start = self.place_of(column).start;
        let first = first_word(self.field(column));
        let last = words(self.field(column)).last().unwrap_or_default();
        start + first.start..start + last.start + last.text.len()
    }

    /// The fields that are numbers such as `9.5` or `9,5`, without any quotes.
    pub fn decimals(&self) -> impl Iterator<Item = &'a [u8]> {
        let columns = (0..self.len()).filter(|&column| self.value(column) == Value::Text);
        let parts = columns.flat_map(|column| self.field(column).split(|&it| it == b'"'));
        parts.map(<[u8]>::trim_ascii).filter(|part| is_decimal(part))
    }

    /// Whether the field is a digit that is written like `7.0`.
    pub fn has_decimal_digit(&self, column: usize) -> bool {
        whole_digit(self.field(column)).is_some()
    }

    /// Whether a space follows each separator, as in `Exam, group 1`.
    pub fn is_spaced(&self) -> bool {
        (1..self.len()).all(|column| self.field(column).starts_with(b" "))
    }

    /// The field as a number that is not negative, if it is one.
    pub fn number(&self, column: usize) -> Option<u64> {
        let field = self.field(column);
        let number = whole_digit(field).map(u64::from).or(natural(first_word(field).text));
        number.filter(|_| self.value(column).is_numeric())
    }

    /// Whether a word of the field begins with a letter, as in `grid` or `1. Write the grid`.
    pub fn has_name(&self, column: usize) -> bool {
        self.value(column) != Value::Blank && words(self.field(column)).any(is_name)
    }

    fn count(&self, is_wanted: fn(Value) -> bool) -> usize {
        self.values().filter(|&value| is_wanted(value)).count()
    }

    pub fn cells(&self) -> usize {
        self.count(Value::is_cell)
    }

    /// The number of fields that are not blank.
    pub fn filled(&self) -> usize {
        self.count(|value| value != Value::Blank)
    }

    fn first_filled(&self) -> Option<usize> {
        self.values().position(|value| value != Value::Blank)
    }

    /// Whether the row is a number and then blank fields. A spreadsheet saves a count like that.
    pub fn is_lone_number(&self) -> bool {
        self.lone_number() == Some(0)
    }

    /// The column of the row's only field that is not blank, if that is a number.
    pub fn lone_number(&self) -> Option<usize> {
        let column = self.first_filled()?;
        let is_lone = self.filled() == 1 && !first_word(self.text).is_cells(9);
        self.number(column).and(is_lone.then_some(column))
    }

    /// Whether the row could be a title or a header of names. A spreadsheet saves the title
    /// `Grid 1` as `Grid,1,,,,,,,`.
    pub fn is_like_title(&self) -> bool {
        let Some(first) = self.first_filled() else { return false };
        match self.cells() {
            0 => (first..self.len()).any(|column| self.has_name(column)),
            1 => Prose::starting_with(first_word(self.field(first)).text).is_some(),
            _ => false,
        }
    }

    /// Whether the row is mostly cells and blanks, and long enough to be a grid's row that has
    /// lost a cell.
    pub fn is_like_cells(&self) -> bool {
        let others = self.filled() - self.cells();
        let is_mostly_cells = self.len() >= 8 && self.cells() > 0 && 2 * others < self.len();
        is_mostly_cells && !self.is_like_title() && !self.is_lone_number()
    }
}
