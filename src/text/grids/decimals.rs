//! Recognises numbers such as `9.0` and `9,0`, which some programs write in place of `9`.
//!
//! They must be refused, because they look like cells: `9.0` like three, and `9,0` like two.

use std::ops::Range;

/// Whether the text is digits, a point or a comma, and more digits.
pub fn is_decimal(text: &[u8]) -> bool {
    let are_digits = |part: &[u8]| !part.is_empty() && part.iter().all(u8::is_ascii_digit);
    let Some(mark) = text.iter().position(|byte| b".,".contains(byte)) else { return false };
    are_digits(&text[..mark]) && are_digits(&text[mark + 1..])
}

/// Where the line has its first field with a decimal comma. Semicolons, tabs or quotes set such a
/// field apart, as in `9,0;6,0` and `"9,0","6,0"`.
#[inline]
pub fn with_comma(line: &[u8]) -> Option<Range<usize>> {
    let ends_field = |byte: &u8| matches!(byte, b';' | b'\t' | b'"');
    if !line.contains(&b',') || !line.iter().any(ends_field) {
        return None;
    }
    let mut start = 0;
    for field in line.split(ends_field) {
        let number = field.trim_ascii();
        // A longer field may be rows of nine digits, with a comma between them.
        if number.len() < 9 && number.contains(&b',') && is_decimal(number) {
            let indent = field.len() - field.trim_ascii_start().len();
            return Some(start + indent..start + indent + number.len());
        }
        start += field.len() + 1;
    }
    None
}
