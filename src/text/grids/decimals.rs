//! Recognises numbers such as `9.0` and `9,0`, which some programs write in place of `9`.
//!
//! In a table's field, such a number is that digit. Anywhere else it must be refused, because it
//! looks like cells: `9.0` like three, and `9,0` like two.

use std::ops::Range;

use super::symbols::Word;

/// Whether the text is digits, a point or a comma, and more digits.
pub fn is_decimal(text: &[u8]) -> bool {
    let are_digits = |part: &[u8]| !part.is_empty() && part.iter().all(u8::is_ascii_digit);
    let Some(mark) = text.iter().position(|byte| b".,".contains(byte)) else { return false };
    are_digits(&text[..mark]) && are_digits(&text[mark + 1..])
}

/// The digit, if the field of a table is one with decimals, as pandas or numpy saves it.
pub fn whole_digit(field: &[u8]) -> Option<u8> {
    let text = match field.trim_ascii() {
        [b'"', inside @ .., b'"'] => inside,
        text => text,
    };
    let (digit, decimals) = text.split_first()?;
    let is_whole = matches!(decimals, b".0" | b",0" | b".000000000000000000e+00");
    (digit.is_ascii_digit() && is_whole).then(|| digit - b'0')
}

/// Where the number is, if the `word` of this line begins a field with a decimal comma. Semicolons,
/// tabs or quotes set such a field apart, as in `9,0;6,0` and `"9,0","6,0"`.
#[inline]
pub fn with_comma_at(line: &[u8], word: Word) -> Option<Range<usize>> {
    // More digits than this may be a row of cells, with a comma before or after it.
    const LONGEST: usize = 8;
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|byte| b";\t\"".contains(byte));
    let is_not_space = |byte: &&u8| **byte != b' ';
    let after = line[word.start + word.text.len()..].strip_prefix(b",")?;
    let digits = after.iter().take(LONGEST).take_while(|byte| byte.is_ascii_digit()).count();
    let number = word.start..word.start + word.text.len() + 1 + digits;
    let begins_field = is_edge(line[..word.start].iter().rfind(is_not_space));
    let ends_field = is_edge(after[digits..].iter().find(is_not_space));
    (begins_field && ends_field && number.len() <= LONGEST && is_decimal(&line[number.clone()]))
        .then_some(number)
}
