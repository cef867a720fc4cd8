//! The ways in which people write Sudoku cells, beyond one integer a word.

use super::Error;
use super::scanner::Scanner;
use super::titles::is_prose;

/// How much of the input's start is looked at, to see whether it has a count.
const LOOK_AHEAD: usize = 1 << 16;

pub fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

/// The decoder has turned box-drawing characters into `|` and `=`.
fn is_ruling(text: &[u8]) -> bool {
    text.iter().all(|byte| b"-+=*| ".contains(byte))
}

fn ends_word(byte: u8) -> bool {
    b" |#".contains(&byte)
}

fn span(text: &[u8], belongs: impl Fn(u8) -> bool) -> usize {
    text.iter().take_while(|&&byte| belongs(byte)).count()
}

fn gap(text: &[u8]) -> usize {
    span(text, |byte| byte == b' ' || byte == b'|')
}

/// Moves to the next word that is not on a line of ruling.
pub fn find_data(scanner: &mut Scanner) -> Result<bool, Error> {
    while scanner.find_word()? {
        if !(scanner.starts_line() && is_ruling(scanner.word())) {
            return Ok(true);
        }
        let line = scanner.line_ahead(0, LOOK_AHEAD)?.unwrap_or_default();
        if !is_ruling(line) {
            return Ok(true);
        }
        let len = line.len();
        scanner.skip(len);
    }
    Ok(false)
}

/// Some cells, and the bytes that they take.
pub struct Piece {
    pub cells: usize,
    pub len: usize,
}

/// What `text` starts with, if it is a row or case without spaces that can stand at that `index`
/// of a case of `total` cells. A row may be three threes with bars between them.
pub fn packed(text: &[u8], index: usize, total: usize) -> Option<Piece> {
    let mut len = span(text, is_cell);
    let cells = if len == total { total } else { 9 };
    if len == 3 {
        for _ in 0..2 {
            let between = &text[len..][..gap(&text[len..])];
            len += between.len();
            if !between.contains(&b'|') || span(&text[len..], is_cell) != 3 {
                return None;
            }
            len += 3;
        }
    } else if len != 9 && !(index == 0 && len == total) {
        return None;
    }
    let is_whole = text.get(len).is_none_or(|&byte| ends_word(byte));
    (is_whole && index.is_multiple_of(9)).then_some(Piece { cells, len })
}

/// How many cells each word of a line holds, up to a remark, or to just past one case.
fn widths(mut line: &[u8], total: usize) -> Vec<usize> {
    let (mut widths, mut index) = (Vec::new(), 0);
    loop {
        line = &line[gap(line)..];
        if line.is_empty() || is_prose(line, 1) || index > total {
            return widths;
        }
        let single = Piece { cells: 1, len: span(line, |byte| !ends_word(byte)) };
        let Piece { cells, len } = packed(line, index, total).unwrap_or(single);
        widths.push(cells);
        (line, index) = (&line[len..], index + cells);
    }
}

/// Whether the word that the scanner is on, the first of the data, begins a case and is no count.
pub fn begins_with_case(scanner: &mut Scanner, total: usize) -> Result<bool, Error> {
    let (word_len, is_digits) =
        (scanner.word().len(), scanner.word().iter().all(u8::is_ascii_digit));
    let line = scanner.line_ahead(0, LOOK_AHEAD)?.unwrap_or_default();
    let rest = &line[word_len..];
    Ok(match widths(line, total)[..] {
        [first, ..] if first == total => true,
        [9] if word_len == 9 && is_digits => {
            let next = line.len() + 1;
            next_line_is_packed_row(scanner, next, total)?
        }
        // `8` and eight packed cases are nine words, but no row.
        [1, ..] if packed(&rest[gap(rest)..], 0, total).is_some() => false,
        ref all => [9, total].contains(&all.iter().sum()),
    })
}

fn next_line_is_packed_row(
    scanner: &mut Scanner,
    mut offset: usize,
    total: usize,
) -> Result<bool, Error> {
    while offset < LOOK_AHEAD {
        match scanner.line_ahead(offset, LOOK_AHEAD)? {
            Some(line) if is_ruling(line) => offset += line.len() + 1,
            line => return Ok(line.is_some_and(|line| widths(line, total) == [9])),
        }
    }
    Ok(false)
}
