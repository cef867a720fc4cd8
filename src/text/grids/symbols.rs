//! The bytes that stand for cells, and the words and fields that they make.

/// What a byte is, as a set of these bits. The classes of a word are the union of its bytes'.
type Classes = u8;
const GAP: Classes = 1;
const ENDS_WORD: Classes = 2;
const NOT_CELL: Classes = 4;
const STAR: Classes = 8;
const DASH: Classes = 16;

/// A `#` begins a new word even with no gap before it.
const fn classes_of(byte: u8) -> Classes {
    match byte {
        b'0'..=b'9' | b'.' | b'_' | b'x' | b'X' => 0,
        b'*' => STAR,
        b'-' => DASH,
        b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'' | b'[' | b']' => {
            GAP | ENDS_WORD | NOT_CELL
        }
        b'#' => ENDS_WORD | NOT_CELL,
        _ => NOT_CELL,
    }
}

/// [`classes_of`] as a table, which needs no branches.
const CLASSES: [Classes; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = classes_of(byte as u8);
        byte += 1;
    }
    table
};

fn is_in(class: Classes, byte: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// Whether the byte is a digit, or a mark for an empty cell.
pub fn is_cell(byte: u8) -> bool {
    !is_in(NOT_CELL, byte)
}

/// The number in a cell, or 0 if it is empty.
pub fn cell_value(cell: u8) -> u8 {
    if cell.is_ascii_digit() { cell - b'0' } else { 0 }
}

#[derive(Clone, Copy, Default)]
pub struct Word<'a> {
    /// What stands between this word and the one before.
    pub gap: &'a [u8],
    pub text: &'a [u8],
    /// Where it begins in its line.
    pub start: usize,
    classes: Classes,
}

impl Word<'_> {
    pub fn is_all_cells(self) -> bool {
        self.classes & NOT_CELL == 0
    }

    /// Whether it is exactly that many cells.
    pub fn is_cells(self, count: usize) -> bool {
        self.text.len() == count && self.is_all_cells()
    }

    pub fn marks(self) -> Marks {
        Marks(self.classes & (STAR | DASH))
    }

    /// Whether it could be part of a ruled line. The decoder has turned box-drawing into `=`.
    pub fn is_strokes(self) -> bool {
        let is_stroke = |c: char| matches!(c, '-' | '+' | '=' | '*' | '–' | '—');
        !self.text[0].is_ascii_alphanumeric()
            && str::from_utf8(self.text).is_ok_and(|text| text.chars().all(is_stroke))
    }
}

/// The words of a line.
#[derive(Clone)]
pub struct Words<'a> {
    line: &'a [u8],
    next: usize,
}

pub fn words(line: &[u8]) -> Words<'_> {
    Words { line, next: 0 }
}

/// The first word, which is empty if there is none.
pub fn first_word(line: &[u8]) -> Word<'_> {
    words(line).next().unwrap_or_default()
}

impl Words<'_> {
    /// Takes the next words while each is a digit between spaces, as on most lines, and tells
    /// how many there were. This is several times as quick as taking them one by one.
    #[inline]
    pub fn take_spaced_digits(&mut self, cells: &mut Vec<u8>) -> usize {
        let mut rest = &self.line[self.next..];
        let before = cells.len();
        loop {
            match rest {
                [b' ', digit @ b'0'..=b'9', b' ', ..] => {
                    cells.push(cell_value(*digit));
                    rest = &rest[2..];
                }
                [b' ', b' ', ..] => rest = &rest[1..],
                _ => break,
            }
        }
        self.next = self.line.len() - rest.len();
        cells.len() - before
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Word<'a>> {
        let Words { line, next: gap_start } = *self;
        let start = gap_start + line[gap_start..].iter().position(|&byte| !is_in(GAP, byte))?;
        let mut classes = CLASSES[usize::from(line[start])];
        let mut end = start + 1;
        while end < line.len() && !is_in(ENDS_WORD, line[end]) {
            classes |= CLASSES[usize::from(line[end])];
            end += 1;
        }
        self.next = end;
        Some(Word { gap: &line[gap_start..start], text: &line[start..end], start, classes })
    }
}

/// A word's parts between colons, which separate the fields of a record and nothing else.
pub fn between_colons(word: Word<'_>) -> impl Iterator<Item = Word<'_>> {
    let mut next_start = word.start;
    word.text.split(|&byte| byte == b':').map(move |part| {
        let start = next_start;
        next_start += part.len() + 1;
        Word { start, ..first_word(part) }
    })
}

/// Whether the text has a comma, a semicolon or a tab, which may separate the fields of a table.
pub fn has_separator(text: &[u8]) -> bool {
    has_comma_or_semicolon(text) || text.contains(&b'\t')
}

/// Whether the text has a separator that a judge's input never has.
pub fn has_comma_or_semicolon(text: &[u8]) -> bool {
    text.contains(&b',') || text.contains(&b';')
}

/// A set of the marks for an empty cell that can mean something else too: `*`, `-` and a blank.
#[derive(Clone, Copy, Default)]
pub struct Marks(Classes);

impl Marks {
    pub const BLANK_FIELD: Marks = Marks(GAP);

    pub fn add(&mut self, others: Marks) {
        self.0 |= others.0;
    }

    pub fn include(self, others: Marks) -> bool {
        others.0 & !self.0 == 0
    }
}
