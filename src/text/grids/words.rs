//! The words of a line of Sudoku, and the bytes that stand for cells.

/// Whether the byte separates words. The decoder has made commas of semicolons.
pub fn is_gap(byte: u8) -> bool {
    matches!(byte, b' ' | b',' | b'|' | b'"' | b'\'' | b'[' | b']')
}

/// Whether the byte is a digit, or a mark for an empty cell.
pub fn is_cell(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b'_' | b'x' | b'X' | b'*' | b'-')
}

/// The number in a cell, or 0 if it is empty.
pub fn cell_value(cell: u8) -> u8 {
    if cell.is_ascii_digit() { cell - b'0' } else { 0 }
}

/// Whether the word is exactly that many cells.
pub fn is_cells(word: &[u8], count: usize) -> bool {
    word.len() == count && word.iter().all(|&byte| is_cell(byte))
}

/// The words of a text. A `#` begins a new word even with no gap before it.
#[derive(Clone)]
pub struct Words<'a> {
    /// The text after the last word that was handed out.
    pub rest: &'a [u8],
}

pub fn words(text: &[u8]) -> Words<'_> {
    Words { rest: text }
}

impl<'a> Words<'a> {
    /// What stands before the next word.
    pub fn gap(&self) -> &'a [u8] {
        let len = self.rest.iter().take_while(|&&byte| is_gap(byte)).count();
        &self.rest[..len]
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let text = &self.rest[self.gap().len()..];
        let after_first = text.get(1..)?;
        let end = after_first.iter().position(|&byte| is_gap(byte) || byte == b'#');
        let (word, rest) = text.split_at(1 + end.unwrap_or(after_first.len()));
        self.rest = rest;
        Some(word)
    }
}
