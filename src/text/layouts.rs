//! The fast paths for Sudoku. Each fills `cells` and says whether the text starts in its layout.
//! Their loops have no early exit, so they become vector instructions.

use super::cells::is_cell;

/// A dot comes just before the digits in ASCII, so it gives 0.
#[inline]
pub fn value(cell: u8) -> u8 {
    cell.saturating_sub(b'0')
}

/// Rows of digits with single spaces, each with its line end.
#[inline(always)]
pub fn judges(text: &[u8], cells: &mut [u8]) -> bool {
    let (Some(text), mut misfits) = (text.get(..2 * cells.len()), 0) else { return false };
    let pairs = text.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    for ((pair, zero), cell) in pairs.zip(&ZEROS).zip(cells) {
        // A wrong byte after the cell makes the difference large.
        let value = pair.wrapping_sub(*zero);
        (*cell, misfits) = (value as u8, misfits | value.saturating_sub(9));
    }
    misfits == 0
}

/// Each cell of a grid of zeros, with the byte that follows it.
const ZEROS: [u16; 81] = {
    let (mut pairs, mut row) = ([u16::from_le_bytes(*b"0 "); 81], 0);
    while row < 9 {
        pairs[9 * row + 8] = u16::from_le_bytes(*b"0\n");
        row += 1;
    }
    pairs
};

/// All the cells, and then a space or a line end.
#[inline(always)]
pub fn one_word(text: &[u8], cells: &mut [u8]) -> bool {
    if !matches!(text.get(cells.len()), Some(b' ' | b'\n')) || text[1] == b' ' {
        return false;
    }
    let mut all_fit = true;
    for (cell, &byte) in cells.iter_mut().zip(text) {
        (*cell, all_fit) = (value(byte), all_fit & is_cell(byte));
    }
    all_fit
}

/// Nine cells with single spaces, and then a space or a line end.
#[inline(always)]
pub fn spaced_row(text: &[u8], cells: &mut [u8]) -> bool {
    let Some(text @ [.., b' ' | b'\n']) = text.first_chunk::<18>() else { return false };
    for (j, cell) in cells.iter_mut().enumerate() {
        *cell = value(text[2 * j]);
    }
    let fits = |i: usize| (i % 2 != 1) & is_cell(text[i]) | (i % 2 == 1) & (text[i] == b' ');
    (0..16).fold(is_cell(text[16]), |all, i| all & fits(i))
}
