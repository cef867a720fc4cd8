//! Skips the lines that people put before and between cases, and loses no case in doing so.

use super::Error;
use super::scanner::{Scanner, quoted};

/// Whether the text starts with `#`, or with that many letters.
pub fn is_prose(text: &[u8], letters: usize) -> bool {
    if text.first().is_none_or(|&byte| byte < b'A') {
        return text.starts_with(b"#");
    }
    let head = text.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    head.chars().take_while(|c| c.is_alphabetic()).take(letters).count() == letters
}

/// Moves to the next word that `find_data` finds outside a title. `case_finder` makes a test that
/// is shown each word of a title and then an empty one, and says when they have held a case.
pub fn skip<Test: FnMut(&[u8]) -> bool>(
    scanner: &mut Scanner,
    noun: &str,
    find_data: impl Fn(&mut Scanner) -> Result<bool, Error>,
    case_finder: impl Fn() -> Test,
) -> Result<bool, Error> {
    let mut first_title = None;
    while find_data(scanner)? {
        if !(scanner.starts_line() && is_prose(scanner.word(), 2)) {
            return Ok(true);
        }
        let (line, word) = (scanner.line, quoted(scanner.word()));
        let (is_comment, mut finds_case) = (scanner.word()[0] == b'#', case_finder());
        if (skip_line(scanner, &mut finds_case)? || finds_case(b"")) && !is_comment {
            scanner.mark_as_data(line);
            let message = format!(
                "{word} makes this line a title, but it also holds a whole {noun}: \
                 give that its own line, or begin this one with #"
            );
            return Err(Error::Input { line, message });
        }
        first_title.get_or_insert((line, word));
    }
    match first_title.filter(|_| scanner.last_line == 0) {
        None => Ok(false),
        Some((line, word)) => {
            let message = format!("expected a {noun}, found only titles, from {word} on");
            Err(Error::Input { line, message })
        }
    }
}

/// Skips the rest of a line, and tells whether any word of it passed `test`.
pub fn skip_line(
    scanner: &mut Scanner,
    mut test: impl FnMut(&[u8]) -> bool,
) -> Result<bool, Error> {
    let (line, mut has_passed) = (scanner.line, false);
    while scanner.find_word()? && scanner.line == line {
        if scanner.is_misencoded() {
            return Err(scanner.unexpected("a title or remark", "text", ""));
        }
        // A long word comes in pieces, which must not split a character.
        let piece = scanner.word().utf8_chunks().next().map_or(0, |it| it.valid().len()).max(1);
        has_passed |= test(&scanner.word()[..piece]);
        scanner.skip(piece);
    }
    Ok(has_passed)
}
