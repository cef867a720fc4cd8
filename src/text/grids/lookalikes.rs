//! Recognises text that is not read as cells but looks like them, so that none is lost in silence.

use super::symbols::{cell_value, is_cell, words};

/// Whether the word is digits from 1 to 9 in rising order, as the candidates of a cell are.
pub fn is_pencil_mark(word: &[u8]) -> bool {
    word.iter().all(|digit| (b'1'..=b'9').contains(digit)) && word.is_sorted_by(|a, b| a < b)
}

/// Whether the field has more cells in a run than a rating or a serial number would. The digits of
/// any script count, since a grid that is written in them cannot be read either.
pub fn is_damaged_grid(field: &[u8], total: usize) -> bool {
    const LONGEST_NUMBER: usize = 24;
    let longest = LONGEST_NUMBER.min(total / 2);
    if field.len() <= longest {
        return false;
    }
    let is_like_cell = |c: char| c.is_numeric() || u8::try_from(c).is_ok_and(is_cell);
    let text = String::from_utf8_lossy(field);
    text.split(|c| !is_like_cell(c)).any(|run| run.chars().count() > longest)
}

/// Whether the field is 81 characters that would be cells, but for one other sign, such as `?`.
pub fn has_unknown_mark(field: &[u8]) -> bool {
    if field.len() < 81 || !field.iter().any(u8::is_ascii_digit) {
        return false;
    }
    let text = String::from_utf8_lossy(field);
    let mut signs = text.chars().filter(|&c| !u8::try_from(c).is_ok_and(is_cell));
    text.chars().count() == 81 && signs.next().is_some_and(|first| signs.all(|it| it == first))
}

/// Whether the field has an unknown mark, or else over half of a puzzle's cells and nothing else,
/// and some cell is empty.
pub fn is_like_puzzle(field: &[u8]) -> bool {
    let has_empty_cell = field.iter().any(|&cell| cell_value(cell) == 0);
    let is_all_cells = field.iter().all(|&byte| is_cell(byte));
    has_unknown_mark(field) || (field.len() > 81 / 2 && is_all_cells && has_empty_cell)
}

/// Whether the line has a number such as `9.64852E+80`, which is what a spreadsheet makes of a grid.
pub fn has_rounded_grid(line: &[u8]) -> bool {
    // numpy writes a single digit with the exponent `e+00`.
    let is_exponent = |text: &[u8]| {
        matches!(text, [b'0'..=b'9', b'E' | b'e', b'+', b'0'..=b'9', _]) && !text.ends_with(b"00")
    };
    line.windows(5).any(is_exponent)
}

/// Whether a title has nine cells in a run, in any way that a row can be written.
pub fn has_run_of_cells(title: &[u8]) -> bool {
    // The cells in the latest words that could be single cells, or threes, of one row.
    let mut run = 0;
    for word in words(title).map(|word| word.text) {
        let is_like_grid = word.iter().filter(|&&byte| is_cell(byte)).count() >= 18;
        if is_like_grid && word.iter().any(u8::is_ascii_digit) {
            return true;
        }
        for (index, cells) in word.split(|&byte| !is_cell(byte)).enumerate() {
            let is_part_of_row = matches!(cells.len(), 1 | 3 | 9);
            if index > 0 || !is_part_of_row {
                run = 0;
            }
            if is_part_of_row {
                run += cells.len();
            }
            // Dashes and stars are left out here, so that a date or some ruling stays quiet.
            let surely_cells = cells.iter().filter(|cell| !b"-*".contains(cell)).count();
            if run >= 9 || surely_cells >= 9 {
                return true;
            }
        }
    }
    false
}
