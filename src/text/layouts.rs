//! The fast path for Sudoku. Its loops have no early exit, so they become vector instructions.

/// Reads rows in the judge's layout, each with its line end. Returns where the last cell ends.
#[inline]
pub fn spaced_rows<const ROWS: usize>(text: &[u8], rows: &mut [[u8; 9]; ROWS]) -> Option<usize> {
    let (text, mut misfits) = (text.get(..18 * ROWS)?, 0);
    let pairs = text.chunks_exact(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
    for ((pair, zero), cell) in pairs.zip(ZEROS).zip(rows.as_flattened_mut()) {
        // A wrong gap makes the difference large.
        let value = pair.wrapping_sub(zero);
        (*cell, misfits) = (value as u8, misfits | value.saturating_sub(9));
    }
    (misfits == 0).then_some(text.len() - 1)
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
