//! Judges a program. README.md in this folder has the rules as a user sees them.
//!
//! 1. [`run`] builds the program.
//! 2. An [`examination`] runs it on each [`mod@test`] of a [`suite`]. Each run is a [`trial`], and
//!    a [`pass`] keeps their results.
//! 3. If a run fails, [`investigate`] makes its input small.
//! 4. An [`inspection`] of the source adds remarks.
//! 5. The result is a [`ruling`], which [`report`] words in full and [`summary`] in a line.

mod difference;
mod examination;
pub mod files;
mod inspection;
mod investigate;
mod pass;
pub mod progress;
mod report;
mod ruling;
pub mod run;
mod shrink;
pub mod suite;
mod summary;
mod test;
mod trial;
mod verdict;
pub mod versions;

use std::ffi::OsString;
use std::time::Duration;

use crate::problems::Problem;
use examination::Examination;
use inspection::Inspection;
pub use ruling::Scorecard;
use ruling::{Outcome, Remark, Ruling};
use run::build::{self, CompileError};
use run::program::Program;
use run::source::Source;
use run::{SetupError, unset};
use suite::Suite;
pub use verdict::Verdict;
use versions::Versions;

/// What is to be judged.
pub enum Candidate {
    Source(Source),
    Command { name: OsString, arguments: Vec<OsString> },
}

/// A callback that receives progress messages.
type Status<'a> = &'a dyn Fn(String);

pub struct Judge<P: Problem> {
    pub versions: Versions<P>,
    /// The tests, with the answers of the chosen version.
    pub suite: Suite<P>,
    pub time_limit: Duration,
    pub purpose: Purpose,
}

/// What the judge spends more time on, once it knows the verdict.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Helping the author: it makes a failure small, and looks for the line that is to blame.
    Explaining,
    /// Giving partial marks: it runs the private tests that the verdict did not need.
    Grading,
}

impl<P: Problem> Judge<P> {
    pub fn rule(&self, candidate: &Candidate, say: Status) -> Result<Ruling<P>, SetupError> {
        match candidate {
            Candidate::Source(source) => self.rule_on_source(source, say),
            Candidate::Command { name, arguments } => {
                let program = Program::command(name, arguments)?;
                Examination { judge: self, program: &program, source: None, say }.rule()
            }
        }
    }

    fn rule_on_source(&self, source: &Source, say: Status) -> Result<Ruling<P>, SetupError> {
        let text = source.text()?;
        say("building".into());
        let inspection = Inspection::new(&text, source.language, P::REQUIRED_FUNCTION);
        let build = build::build(source, &text, &inspection.probes())?;
        let mut ruling = match build.program {
            Ok(program) => {
                Examination { judge: self, program: &program, source: Some(source), say }.rule()?
            }
            Err(error) => self.not_built(error),
        };
        let has_failed = matches!(ruling.outcome, Outcome::Failed(_));
        if has_failed && self.purpose == Purpose::Explaining && source.language.is_c_or_cpp {
            ruling.remarks.extend(unset::variables(source, &text).into_iter().map(Remark::Unset));
        }
        let verdict = ruling.outcome.verdict();
        ruling.remarks.extend(inspection.remarks(verdict, &build.failed_probes));
        ruling.remarks.extend(build.warnings.map(Remark::Warnings));
        Ok(ruling)
    }

    fn not_built(&self, error: CompileError) -> Ruling<P> {
        let files = self.suite.files().iter();
        let scorecard = files.map(|file| (file.clone(), Verdict::CompilationError)).collect();
        Ruling { outcome: Outcome::NotBuilt(error), remarks: Vec::new(), scorecard }
    }
}
