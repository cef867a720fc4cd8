//! The fast path for Sudoku: a whole case at once, in the layouts that large files have.
//!
//! The loops over cells have no early exit, so that vector instructions handle many at once. They
//! fill in the rows as they go, and say only at the end whether the text was in their layout.

use crate::text::lines::Span;

/// The bytes of a row with a separator or a line end after each cell.
const ROW_BYTES: usize = 18;

/// Reads the case that `text` starts with, if it is in a fast layout.
#[inline(always)]
pub fn one_case<const ROWS: usize>(
    text: &[u8],
    with_separators: bool,
    rows: &mut [[u8; 9]; ROWS],
) -> Option<Span> {
    let indent = indent(text);
    let text = &text[indent..];
    let case = match *text.get(1)? {
        b' ' => a_row_a_line(text, &SPACED, rows)?,
        b',' | b';' | b'\t' if !with_separators => return None,
        b',' => a_row_a_line(text, &WITH_COMMAS, rows)?,
        b';' => a_row_a_line(text, &WITH_SEMICOLONS, rows)?,
        b'\t' => a_row_a_line(text, &WITH_TABS, rows)?,
        _ if text.get(9) == Some(&b'\n') => packed_rows(text, rows)?,
        _ => Span { bytes: one_word(text, b'\n', rows)?, lines: 1 },
    };
    Some(Span { bytes: indent + case.bytes, lines: case.lines })
}

/// Reads a line of two cases, each in one word, with a comma or a semicolon between them.
#[inline]
pub fn two_words<const ROWS: usize>(text: &[u8], pair: &mut [[[u8; 9]; ROWS]; 2]) -> Option<Span> {
    let mut bytes = indent(text);
    let separator = *text.get(bytes + 9 * ROWS).filter(|byte| matches!(byte, b',' | b';'))?;
    bytes += one_word(&text[bytes..], separator, &mut pair[0])?;
    bytes += one_word(&text[bytes..], b'\n', &mut pair[1])?;
    Some(Span { bytes, lines: 1 })
}

/// The spaces at the start. The decoder leaves one there after each CRLF.
#[inline(always)]
fn indent(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}

/// For each cell of a grid, a dot and the byte that must follow the cell, as one number.
type Pattern = [u16; 81];
const SPACED: Pattern = pattern(b' ');
const WITH_COMMAS: Pattern = pattern(b',');
const WITH_SEMICOLONS: Pattern = pattern(b';');
const WITH_TABS: Pattern = pattern(b'\t');

const fn pattern(separator: u8) -> Pattern {
    let mut pairs = [u16::from_le_bytes([b'.', separator]); 81];
    let mut row = 0;
    while row < 9 {
        pairs[9 * row + 8] = u16::from_le_bytes(*b".\n");
        row += 1;
    }
    pairs
}

/// All the cells as one word, and then the byte `end`. Returns how many bytes that is.
#[inline(never)]
fn one_word<const ROWS: usize>(text: &[u8], end: u8, rows: &mut [[u8; 9]; ROWS]) -> Option<usize> {
    let word = text.get(..=9 * ROWS)?.strip_suffix(&[end])?;
    let mut all_fit = true;
    for (cell, &byte) in rows.as_flattened_mut().iter_mut().zip(word) {
        // A dot comes before the digits in ASCII, so it gives 0.
        *cell = byte.saturating_sub(b'0');
        all_fit &= byte.is_ascii_digit() | (byte == b'.');
    }
    all_fit.then_some(word.len() + 1)
}

/// A row on each line, as one word.
#[inline(never)]
fn packed_rows<const ROWS: usize>(text: &[u8], rows: &mut [[u8; 9]; ROWS]) -> Option<Span> {
    let mut bytes = 0;
    for row in rows {
        bytes += indent(&text[bytes..]);
        bytes += one_word(&text[bytes..], b'\n', std::array::from_mut(row))?;
    }
    Some(Span { bytes, lines: ROWS as u64 })
}

/// A row on each line, with one separator between cells. Spaces around the rows, which is what
/// the decoder makes of CRLF, are first trimmed in a copy.
#[inline(always)]
fn a_row_a_line<const ROWS: usize>(
    text: &[u8],
    pattern: &Pattern,
    rows: &mut [[u8; 9]; ROWS],
) -> Option<Span> {
    let lines = ROWS as u64;
    let bytes = ROWS * ROW_BYTES;
    if text.get(2 * ROW_BYTES - 1) == Some(&b'\n') {
        return tight_rows(text.get(..bytes)?, pattern, rows).then_some(Span { bytes, lines });
    }
    let mut trimmed = [[b'\n'; ROW_BYTES]; ROWS];
    let bytes = trim_rows(text, &mut trimmed)?;
    tight_rows(trimmed.as_flattened(), pattern, rows).then_some(Span { bytes, lines })
}

/// Copies a row from each line, and returns the bytes that the lines take.
#[inline(never)]
fn trim_rows<const ROWS: usize>(text: &[u8], rows: &mut [[u8; ROW_BYTES]; ROWS]) -> Option<usize> {
    let past_spaces = |at: usize| Some(at + text.get(at..)?.iter().position(|&byte| byte != b' ')?);
    let mut line_start = 0;
    for row in rows {
        let start = past_spaces(line_start)?;
        let line_end = past_spaces(start + ROW_BYTES - 1)?;
        row[..ROW_BYTES - 1].copy_from_slice(&text[start..start + ROW_BYTES - 1]);
        row[ROW_BYTES - 1] = text[line_end];
        line_start = line_end + 1;
    }
    Some(line_start)
}

/// Whether the text is cells, each followed by its separator and by nothing else.
#[inline(never)]
fn tight_rows<const ROWS: usize>(
    text: &[u8],
    pattern: &Pattern,
    rows: &mut [[u8; 9]; ROWS],
) -> bool {
    let text = &text[..ROWS * ROW_BYTES];
    let mut misfits = 0;
    for (i, cell) in rows.as_flattened_mut().iter_mut().enumerate() {
        // ASCII has a dot, a slash and then the digits. So a dot leaves 0, a digit 2 to 11, and a
        // wrong separator a large number.
        let past_dot = u16::from_le_bytes([text[2 * i], text[2 * i + 1]]).wrapping_sub(pattern[i]);
        *cell = past_dot.saturating_sub(2) as u8;
        // Swapping the dot's 0 with the slash's 1 puts all that fits between 1 and 11.
        misfits |= (past_dot ^ 1).wrapping_sub(1).saturating_sub(10);
    }
    misfits == 0
}
