//! What a problem provides.

use std::io::{self, Write};

use crate::random::Random;
use crate::submission::Submission;
use crate::text::english::Noun;
use crate::text::screen::Ink;
use crate::text::{CaseName, Format, TextError};

/// How a subcommand is named and described.
pub struct About {
    /// The subcommand, and the folder under samples/.
    pub name: &'static str,
    /// The problem's id on Jutge, which is another name for the subcommand.
    pub jutge_id: Option<&'static str>,
    pub summary: &'static str,
    /// The input and the output, in a line.
    pub in_short: &'static str,
    /// The input and the output in full, with an example.
    pub details: &'static str,
}

/// An option, such as `--lang en`, and the version of the problem that it chooses.
pub struct Choice<P> {
    pub form: &'static str,
    pub help: &'static str,
    pub version: P,
}

/// Makes one case, or a few that belong in a row, to set one kind of trap.
pub type Family<Case> = fn(&mut Random) -> Vec<Case>;

/// A fixed test, made to catch a typical mistake. Reports and the manual call it just a test.
pub struct Trap<Case> {
    /// What it tests, in words that complete "the test with".
    pub kind: &'static str,
    pub cases: Vec<Case>,
    /// It is so large or so hard that a right program may run out of time on it.
    pub is_heavy: bool,
}

impl<Case> Trap<Case> {
    pub fn new(kind: &'static str, cases: impl IntoIterator<Item = impl Into<Case>>) -> Self {
        Trap { kind, cases: cases.into_iter().map(Into::into).collect(), is_heavy: false }
    }

    pub fn empty(kind: &'static str) -> Self {
        Trap { kind, cases: Vec::new(), is_heavy: false }
    }

    pub fn heavy(kind: &'static str, cases: impl IntoIterator<Item = impl Into<Case>>) -> Self {
        Trap { is_heavy: true, ..Trap::new(kind, cases) }
    }
}

/// A function that the statement tells solutions to write and to use.
#[derive(Clone, Copy)]
pub struct RequiredFunction {
    pub name: &'static str,
    pub declarations: &'static [Declaration],
}

/// A C++ declaration that the statement gives.
pub struct Declaration {
    /// Such as "the struct Parella".
    pub what: &'static str,
    /// What the statement has, for a remark.
    pub in_statement: &'static str,
    /// C++ that builds after a program only if the program's declaration means the same.
    pub probe: &'static str,
}

/// A value of the type is one version of the problem: it holds the options.
pub trait Problem: Copy + Default + PartialEq + Send + Sync + 'static {
    const ABOUT: About;
    /// What a case is called.
    const NOUN: Noun;
    /// The options, of which at most one may be given.
    const CHOICES: &[Choice<Self>] = &[];
    /// How the cases are read.
    const FORMAT: Format<Self::Case>;
    /// Whether the output begins with the number of cases, when the input does.
    const REPEATS_COUNT: bool = false;
    /// If the cases take long enough to share among the cores: how many a core takes at a time.
    const CASES_PER_TASK: Option<usize> = None;
    /// The inputs that Jutge shows.
    const PUBLIC: &[&str];
    /// What `--generate` draws from. Once released, the bytes for a seed must not change.
    const FAMILIES: &[Family<Self::Case>];
    const REQUIRED_FUNCTION: Option<RequiredFunction> = None;
    /// The words, in lower case, that its [answers](super::answers) are made of. With none, no text
    /// counts as a sentence.
    const KEYWORDS: &[&str] = &[];

    type Case: Default + Send + Sync;
    /// Memory that one answer leaves for the next to use, or `()`.
    type Workspace: Default;

    fn answer(
        self,
        case: &Self::Case,
        name: CaseName,
        workspace: &mut Self::Workspace,
        out: &mut impl Write,
    ) -> Result<(), TextError>;

    /// Picks the [answers](super::answers) out of one line of a program's output, which is in lower
    /// case. A line gives the same ones in each usual format.
    fn answers_in(line: &str) -> Vec<String>;

    /// How many cases these answers begin. Only a problem with `KEYWORDS` is asked.
    fn cases_in(answers: &[String]) -> usize {
        answers.len()
    }

    /// Whether these answers are as many as one case gets, and of the right kind.
    fn are_for_one_case(answers: &[String]) -> bool {
        answers.len() == 1
    }

    /// The files that `--source` prints, and the values of this version's options in them.
    fn submission(self) -> Submission;

    /// Why the answer is what it is. Cases are numbered from 1.
    fn explain(self, case: &Self::Case, number: u64, ink: Ink) -> String;

    /// What comes before `count` cases in the judge's input.
    fn input_header(_count: u64) -> String {
        String::new()
    }

    /// Writes the case in the judge's layout, with whatever parts it from the text before.
    fn write_case(case: &Self::Case, number: u64, out: &mut impl Write) -> io::Result<()>;

    /// Drops from a user's case whatever [`Problem::write_case`] cannot write, so that a program is
    /// judged only on what it sees. Fails if that would leave nothing.
    fn fit_to_judge(_case: &mut Self::Case, _name: CaseName) -> Result<(), TextError> {
        Ok(())
    }

    /// Cases that catch each kind of mistake whatever the seed. `--judge` always runs them.
    fn traps() -> Vec<Trap<Self::Case>> {
        Vec::new()
    }

    /// Strictly simpler cases, the boldest first, for shrinking a failure.
    fn simpler(_case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        std::iter::empty()
    }
}
