//! One test: the cases for one run of a program, with their input and their expected output.

use std::path::PathBuf;
use std::sync::Arc;

use crate::problems::{Problem, cases};
use crate::text::TextError;
use crate::text::output::capture;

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
    /// The cases in the judge's layout.
    pub input: Arc<Vec<u8>>,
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
        Ok(Arc::new(Test { origin, version, cases, input: Arc::new(input), expected }))
    }

    /// The same cases, with the output that another version of the problem expects.
    pub fn under(&self, version: P) -> Result<Arc<Self>, TextError> {
        Ok(Arc::new(Test {
            origin: self.origin.clone(),
            version,
            cases: self.cases.clone(),
            input: Arc::clone(&self.input),
            expected: cases::answers(version, &self.cases)?,
        }))
    }
}
