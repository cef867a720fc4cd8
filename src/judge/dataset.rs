//! The data of one test: the cases of a run, with their input and their answers.

use std::sync::{Arc, OnceLock};

use crate::problems::{Problem, cases};
use crate::text::Error;
use crate::text::output::capture;

/// Where the cases of a test come from.
#[derive(Clone)]
pub struct Origin {
    /// For a report, such as "a public case".
    pub words: String,
    /// For a file's name, such as "public".
    pub label: String,
    /// A right program may run out of time on these cases.
    pub is_heavy: bool,
    /// They are from one file of many, which every failure must name.
    pub is_file: bool,
    /// They are what is left of the original cases after shrinking.
    pub is_shrunk: bool,
}

impl Origin {
    pub fn new(words: impl Into<String>, label: impl Into<String>) -> Self {
        Origin {
            words: words.into(),
            label: label.into(),
            is_heavy: false,
            is_file: false,
            is_shrunk: false,
        }
    }
}

pub struct Dataset<P: Problem> {
    pub origin: Origin,
    pub cases: Vec<Arc<P::Case>>,
    /// The cases in the judge's layout.
    pub input: Arc<Vec<u8>>,
    /// The output under each version of the problem, worked out when it is first asked for.
    answers: Vec<(P, OnceLock<Vec<u8>>)>,
}

impl<P: Problem> Dataset<P> {
    pub fn new(origin: Origin, cases: Vec<Arc<P::Case>>) -> Result<Arc<Self>, Error> {
        let each = cases.iter().map(Arc::as_ref);
        let input = capture(|out| cases::write_input::<P>(cases.len() as u64, each, out))?;
        let answers = versions().map(|version| (version, OnceLock::new())).collect();
        Ok(Arc::new(Dataset { origin, cases, input: Arc::new(input), answers }))
    }

    pub fn expected(&self, version: P) -> Result<&[u8], Error> {
        let mut all = self.answers.iter();
        let (_, known) = all.find(|(other, _)| *other == version).expect("all are listed");
        if let Some(answers) = known.get() {
            return Ok(answers);
        }
        let answers = cases::answers(version, &self.cases)?;
        Ok(known.get_or_init(|| answers))
    }
}

/// Every version of the problem, with the default one last.
fn versions<P: Problem>() -> impl Iterator<Item = P> {
    let chosen = P::CHOICES.iter().map(|choice| choice.version);
    chosen.filter(|&version| version != P::default()).chain([P::default()])
}

pub fn other_versions<P: Problem>(problem: P) -> Vec<P> {
    versions().filter(|&version| version != problem).collect()
}

/// How to get from one version to another, such as "with --lang en".
pub fn option_between<P: Problem>(from: P, to: P) -> String {
    let form = |version: P| P::CHOICES.iter().find(|it| it.version == version).map(|it| it.form);
    match form(to) {
        Some(form) => format!("with {form}"),
        None => format!("without {}", form(from).unwrap_or("options")),
    }
}
