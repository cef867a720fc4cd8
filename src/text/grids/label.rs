//! Finds the end of the label in a row whose grid is separate cells, as in `7,Ana,5,3,0,0,...`.

use super::symbols::{SEPARATORS, first_word, words};

/// The bytes of the label, with the separator after it. The first field is always part of it, and so
/// is each next one that cannot begin a grid. None if the line cannot have a label.
pub fn len_before_cells(line: &[u8]) -> Option<usize> {
    let first = first_word(line);
    // What is inside the brackets of a list is a cell.
    if first.gap.contains(&b'[') {
        return None;
    }
    let mut fields = line[first.start..].split_inclusive(|byte| SEPARATORS.contains(byte));
    let mut len = first.start + fields.next()?.len();
    for field in fields {
        if may_begin_grid(field) {
            return Some(len);
        }
        len += field.len();
    }
    None
}

/// Whether the field is blank, or begins with a cell or a row. A word such as `9.0` is not three
/// cells here: it is a mark, or a number that a spreadsheet has written with a point.
fn may_begin_grid(field: &[u8]) -> bool {
    let word = first_word(field);
    word.is_all_cells() && matches!(word.text.len(), 0 | 1 | 9)
}

/// Whether a blank field stands between two words, as in `5,,3`.
pub fn has_blank_between_words(line: &[u8]) -> bool {
    words(line).any(|word| word.gap.iter().filter(|&&byte| byte == b',').count() > 1)
}
