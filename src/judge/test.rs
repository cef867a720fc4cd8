//! One test: the cases for one run of a program, with their input and their expected output.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use super::verdict::words;
use crate::problems::{Problem, cases};
use crate::text::output::capture;
use crate::text::{Input, TextError};

/// Where the cases of a test come from.
#[derive(Clone)]
pub struct Origin {
    /// For a report, such as "a public case".
    pub words: String,
    /// For a file's name, such as "public".
    pub label: String,
    /// The `.inp` file that they were read from, if they are a private test.
    pub file: Option<PathBuf>,
    /// A right program may run out of time on these cases.
    pub is_heavy: bool,
    /// They are what is left of the original cases after shrinking.
    pub is_shrunk: bool,
}

/// How the input of a test is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// As graella writes it: a row on each line, and one space between numbers.
    Usual,
    /// As the user's file has it, which is with other spaces and line ends.
    Loose,
    /// As graella writes it, because the user's file was not one that a judge could give.
    Rewritten,
}

impl Origin {
    pub fn new(words: impl Into<String>, label: impl Into<String>) -> Self {
        Origin {
            words: words.into(),
            label: label.into(),
            file: None,
            is_heavy: false,
            is_shrunk: false,
        }
    }
}

pub struct Test<P: Problem> {
    pub origin: Origin,
    /// The version of the problem that `expected` is for.
    pub version: P,
    pub cases: Vec<Arc<P::Case>>,
    /// The cases as a program reads them.
    pub input: Vec<u8>,
    pub layout: Layout,
    pub expected: Vec<u8>,
}

impl<P: Problem> Test<P> {
    pub fn new(
        origin: Origin,
        version: P,
        cases: Vec<Arc<P::Case>>,
    ) -> Result<Arc<Self>, TextError> {
        let each = cases.iter().map(Arc::as_ref);
        let input = capture(|out| cases::write_input::<P>(cases.len() as u64, each, out))?;
        let expected = cases::answers(version, &cases)?;
        Ok(Arc::new(Test { origin, version, cases, input, layout: Layout::Usual, expected }))
    }

    /// A test of the cases in the user's own input. If a judge could give that very text, the
    /// program reads it byte for byte.
    pub fn read(origin: Origin, version: P, input: Input) -> Result<Arc<Self>, TextError> {
        let mut recorder = Recorder { source: input.source, text: Vec::new() };
        let cases =
            cases::read_all::<P>(Input { source: &mut recorder, warn: input.warn, ..input })?;
        let original = recorder.text;
        let mut shared = Test::new(origin, version, cases)?;
        let test = Arc::get_mut(&mut shared).expect("it is new");
        if !keeps_jutges_rules(&original) || !words(&original).eq(words(&test.input)) {
            test.layout = Layout::Rewritten;
        } else if original != test.input {
            test.layout = Layout::Loose;
            test.input = original;
        }
        Ok(shared)
    }

    /// This leaves room for debugging output, which deserves a WA that shows it.
    pub fn output_limit(&self) -> usize {
        (1 << 20) + 2 * self.expected.len() + 8 * self.input.len()
    }
}

/// The rules in Jutge's FAQ: an input has only printable ASCII and Unix line ends, every line ends
/// with one, and no line ends in a space.
fn keeps_jutges_rules(text: &[u8]) -> bool {
    let is_allowed = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    let ends_well = |line: &[u8]| line.ends_with(b"\n") && !line.ends_with(b" \n");
    text.iter().all(is_allowed) && text.split_inclusive(|&byte| byte == b'\n').all(ends_well)
}

/// Passes a text on, and keeps a copy of it.
struct Recorder<'a> {
    source: &'a mut dyn Read,
    text: Vec<u8>,
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        if self.text.try_reserve(count).is_err() {
            return Err(io::Error::other("not enough memory for all of it at once"));
        }
        self.text.extend(&buffer[..count]);
        Ok(count)
    }
}
