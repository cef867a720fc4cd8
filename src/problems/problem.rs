//! What a problem provides.

use crate::random::Random;
use crate::text::words::Ink;
use crate::text::{CaseName, Error, Format, Output};

pub struct About {
    /// The subcommand, and the folder under samples/.
    pub name: &'static str,
    pub jutge_id: &'static str,
    pub summary: &'static str,
    /// The input and the output: in a line, and in full with an example.
    pub in_short: &'static str,
    pub details: &'static str,
    /// What a case is called, singular and plural.
    pub nouns: [&'static str; 2],
}

/// An option, such as `--lang en`, and the version of the problem that it chooses.
pub struct Choice<P> {
    pub form: &'static str,
    pub help: &'static str,
    pub version: P,
}

/// Makes one case, or a few that belong in a row, to set one kind of trap.
pub type Family<Case> = fn(&mut Random) -> Vec<Case>;

/// A run of the fixed suite.
pub struct Trap<Case> {
    /// Completes "the trap with".
    pub kind: &'static str,
    pub cases: Vec<Case>,
}

/// A value of the type is one version of the problem: it holds the options.
pub trait Problem: Copy + Default + PartialEq + 'static {
    const ABOUT: About;
    /// At most one of them may be given.
    const CHOICES: &[Choice<Self>] = &[];
    /// The inputs that the statement shows.
    const PUBLIC: &[&str];
    /// What `--generate` draws from. Once released, the bytes for a seed must not change.
    const FAMILIES: &[Family<Self::Case>];
    /// A function that the statement tells solutions to have.
    const REQUIRED_FUNCTION: Option<&str> = None;

    type Input: Format;
    type Case: Default;

    /// Reads the next case over the one before. False if there is none.
    fn read(input: &mut Self::Input, case: &mut Self::Case) -> Result<bool, Error>;

    /// What comes before the answers, if the input begins with a count.
    fn output_header(_count: u64) -> String {
        String::new()
    }

    fn answer(self, case: &Self::Case, name: CaseName, out: &mut Output) -> Result<(), Error>;

    /// The text of solution.rs, and that of submit.rs with this version's options in it.
    fn sources(self) -> (&'static str, String);

    /// Why the answer is what it is. Cases are numbered from 1.
    fn explain(self, case: &Self::Case, number: u64, ink: Ink) -> String;

    /// What comes before `count` cases in the judge's input.
    fn input_header(_count: u64) -> String {
        String::new()
    }

    /// In the judge's layout, with whatever parts it from the text before.
    fn write_case(case: &Self::Case, number: u64, out: &mut Output) -> Result<(), Error>;

    /// Cases that catch each kind of slip whatever the seed. `--judge` always runs them.
    fn traps() -> Vec<Trap<Self::Case>> {
        Vec::new()
    }

    /// Strictly simpler cases, the boldest first, for shrinking a failure.
    fn simpler(_case: &Self::Case) -> impl Iterator<Item = Self::Case> {
        std::iter::empty()
    }
}
