//! The fast paths for Sudoku. Each fills in cells, and says whether the text starts in its layout.
//! Their loops over cells have no early exit, so that many cells are handled at once.

use super::cells::is_cell;

/// A dot comes just before the digits in ASCII, so it gives 0.
#[inline]
pub fn value(cell: u8) -> u8 {
    cell.saturating_sub(b'0')
}

/// Rows of digits with single spaces, each with its line end.
#[inline(never)]
pub fn judges<const ROWS: usize>(text: &[u8], rows: &mut [[u8; 9]; ROWS]) -> bool {
    // Looking at one line end saves most of the time of a failure.
    let Some(text) = text.get(..18 * ROWS).filter(|text| text[35] == b'\n') else { return false };
    let mut misfits = 0;
    for (i, cell) in rows.as_flattened_mut().iter_mut().enumerate() {
        // A wrong byte after the cell makes the difference large.
        let value = u16::from_le_bytes([text[2 * i], text[2 * i + 1]]).wrapping_sub(ZEROS[i]);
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

/// All the cells, and then the byte `end`.
#[inline(never)]
pub fn one_word<const ROWS: usize>(text: &[u8], rows: &mut [[u8; 9]; ROWS], end: u8) -> bool {
    if text.get(9 * ROWS) != Some(&end) || text[1] == b' ' {
        return false;
    }
    let mut all_fit = true;
    for (i, cell) in rows.as_flattened_mut().iter_mut().enumerate() {
        (*cell, all_fit) = (value(text[i]), all_fit & is_cell(text[i]));
    }
    all_fit
}

/// Nine digits with single spaces, and then a space or a line end.
#[inline(always)]
pub fn spaced_row(text: &[u8], row: &mut [u8; 9]) -> bool {
    const EACH: u64 = 0x0001_0001_0001_0001;
    let Some(text @ [.., last, b' ' | b'\n']) = text.first_chunk::<18>() else { return false };
    let mut misfits = 0;
    for (eight, four) in text.chunks_exact(8).zip(row.chunks_exact_mut(4)) {
        // Four cells at once, each in 16 bits with its space. A digit leaves 0 to 9.
        let values =
            u64::from_le_bytes(eight.try_into().expect("there are eight")) ^ (EACH * 0x2030);
        misfits |= (values | values.wrapping_add(EACH * 6)) & (EACH * 0xfff0);
        let twos = (values | values >> 8) & 0x0000_ffff_0000_ffff;
        four.copy_from_slice(&((twos | twos >> 16) as u32).to_le_bytes());
    }
    row[8] = value(*last);
    misfits == 0 && is_cell(*last)
}

/// Such rows, one a line, with any spaces around them. Returns where the last cell ends.
#[inline(never)]
pub fn padded<const ROWS: usize>(text: &[u8], rows: &mut [[u8; 9]; ROWS]) -> Option<usize> {
    let past_spaces = |at: usize| Some(at + text.get(at..)?.iter().position(|&byte| byte != b' ')?);
    let (mut start, mut end) = (0, 0);
    for row in rows {
        start = past_spaces(start)?;
        end = start + 17;
        let line_end = past_spaces(end)?;
        (spaced_row(&text[start..], row) && text[line_end] == b'\n').then_some(())?;
        start = line_end + 1;
    }
    Some(end)
}
