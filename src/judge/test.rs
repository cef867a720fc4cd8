//! One test: the cases for one run of a program, with their input and their expected output.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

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
    /// They come from the user's own text, which was not in the judge's layout.
    pub is_rewritten: bool,
}

impl Origin {
    pub fn new(words: impl Into<String>, label: impl Into<String>) -> Self {
        Origin {
            words: words.into(),
            label: label.into(),
            file: None,
            is_heavy: false,
            is_shrunk: false,
            is_rewritten: false,
        }
    }
}

pub struct Test<P: Problem> {
    pub origin: Origin,
    /// The version of the problem that `expected` is for.
    pub version: P,
    pub cases: Vec<Arc<P::Case>>,
    /// The cases in the judge's layout.
    pub input: Vec<u8>,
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
        Ok(Arc::new(Test { origin, version, cases, input, expected }))
    }

    /// A test of the cases in the user's own input.
    pub fn read(origin: Origin, version: P, input: Input) -> Result<Arc<Self>, TextError> {
        let mut original =
            Fingerprinted { source: input.source, fingerprint: DefaultHasher::new() };
        let cases =
            cases::read_all::<P>(Input { source: &mut original, warn: input.warn, ..input })?;
        let mut test = Test::new(origin, version, cases)?;
        let mut rewritten = DefaultHasher::new();
        rewritten.write(&test.input);
        let is_rewritten = rewritten.finish() != original.fingerprint.finish();
        Arc::get_mut(&mut test).expect("it is new").origin.is_rewritten = is_rewritten;
        Ok(test)
    }

    /// This leaves room for debugging output, which deserves a WA that shows it.
    pub fn output_limit(&self) -> usize {
        (1 << 20) + 2 * self.expected.len() + 8 * self.input.len()
    }
}

/// Passes a text on, and keeps only its hash, which is enough to tell it from another text.
struct Fingerprinted<'a> {
    source: &'a mut dyn Read,
    fingerprint: DefaultHasher,
}

impl Read for Fingerprinted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.fingerprint.write(&buffer[..count]);
        Ok(count)
    }
}
