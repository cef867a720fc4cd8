//! The prose that people put before and between cases: titles, comments and remarks.

use super::TextError;
use super::lines::{Line, Part};
use super::word::{Unexpected, is_misencoded, quoted};

/// Whether the word begins with at least that many letters, of any alphabet.
fn starts_with_letters(word: &[u8], letters: usize) -> bool {
    let text = word.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    text.chars().take(letters).filter(|c| c.is_alphabetic()).count() == letters
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prose {
    /// It begins with `#`, and is skipped whatever it holds.
    Comment,
    /// It begins with letters, and deserves a warning if it seems to hold data too.
    Title,
}

impl Prose {
    /// Whether a line that starts with this word is a comment, a title or neither.
    pub fn starting_with(word: &[u8]) -> Option<Self> {
        Self::with_letters(word, 2)
    }

    /// The same for a remark that follows a case on its line. One letter is enough there.
    pub fn of_remark(word: &[u8]) -> Option<Self> {
        Self::with_letters(word, 1)
    }

    fn with_letters(word: &[u8], letters: usize) -> Option<Self> {
        if word.starts_with(b"#") {
            Some(Prose::Comment)
        } else {
            starts_with_letters(word, letters).then_some(Prose::Title)
        }
    }
}

/// Fails if the line is not UTF-8, because the data around it may then be misread too.
pub fn check_encoding(line: Line) -> Result<(), TextError> {
    if !is_misencoded(line.text) {
        return Ok(());
    }
    let mut words = line.text.split(u8::is_ascii_whitespace);
    let word = words.find(|word| is_misencoded(word)).unwrap_or(line.text);
    Err(Unexpected { line: line.number, word }.instead_of("a title or remark", "text", ""))
}

/// What a reader must remember of the prose that it has skipped.
#[derive(Default)]
pub struct SkippedProse {
    /// The number and the quoted start of the first such line.
    first: Option<(u64, String)>,
    /// The number and the kind of the latest such line. If it is long, more pieces of it follow.
    latest: Option<(u64, Prose)>,
}

impl SkippedProse {
    pub fn add(&mut self, line: Line, prose: Prose) -> Result<(), TextError> {
        self.first.get_or_insert_with(|| (line.number, quoted(line.text.trim_ascii())));
        self.latest = Some((line.number, prose));
        check_encoding(line)
    }

    pub fn latest_line(&self) -> Option<u64> {
        self.latest.map(|(number, _)| number)
    }

    /// If `line` is a later piece of a long title or comment, says which of the two.
    pub fn continued_by(&self, line: Line) -> Option<Prose> {
        let (number, prose) = self.latest?;
        (line.part == Part::LaterPiece && line.number == number).then_some(prose)
    }

    /// Call this if the input had no data. It fails if there was prose, which is probably a mistake.
    pub fn refuse_if_any(&self, noun: &str) -> Result<(), TextError> {
        let Some((line, start)) = &self.first else { return Ok(()) };
        let message = format!("expected a {noun}, found only titles, from {start} on");
        Err(TextError::Input { line: *line, message })
    }
}
