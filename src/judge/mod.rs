//! Judges a program. README.md in this folder has the rules as a user sees them.
//!
//! [`run`] builds the program. Then there are three steps, and none can change an earlier one:
//!
//! 1. **Run.** An [`examination`] runs it on each [`mod@test`] of a [`suite`]. Each run is a
//!    [`trial`], and [`results`] keeps what each test got.
//! 2. **Decide.** [`decision`] turns the results into the verdict and the scorecard.
//! 3. **Explain.** [`explanation`] chooses the failures to show, and [`investigate`] makes their
//!    inputs small. An [`inspection`] of the source adds remarks.
//!
//! All that makes a [`ruling`], which [`report`] words in full and [`summary`] in a line.

mod decision;
mod difference;
mod examination;
mod explanation;
pub mod files;
mod inspection;
mod investigate;
pub mod progress;
mod report;
mod results;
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
pub use decision::{Score, Scorecard};
use examination::Extent;
use explanation::Explanation;
use inspection::Inspection;
use investigate::Investigation;
use progress::Status;
use ruling::{Outcome, Remark, Ruling};
use run::build::{self, CompileError};
use run::program::Program;
use run::source::Source;
use run::{RunFailure, SetupError, suspects};
use suite::Suite;
pub use verdict::Verdict;
use versions::Versions;

/// What is to be judged.
pub enum Candidate {
    Source(Source),
    Command { name: OsString, arguments: Vec<OsString> },
}

pub struct Judge<P: Problem> {
    pub versions: Versions<P>,
    /// The tests, with the answers of the chosen version.
    pub suite: Suite<P>,
    pub time_limit: Duration,
    pub purpose: Purpose,
}

/// What the judge spends more time on than the verdict needs.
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
                self.rule_on_program(&Program::command(name, arguments)?, None, say)
            }
        }
    }

    fn rule_on_source(&self, source: &Source, say: Status) -> Result<Ruling<P>, SetupError> {
        let text = source.text()?;
        say("building".into());
        let inspection = Inspection::new(&text, source.language, P::REQUIRED_FUNCTION);
        let build = build::build(source, &text, &inspection.probes())?;
        let mut ruling = match build.program {
            Ok(program) => self.rule_on_program(&program, Some(source), say)?,
            Err(error) => self.not_built(error),
        };
        ruling.remarks.extend(inspection.remarks(ruling.verdict, &build.failed_probes));
        let has_failed = matches!(ruling.outcome, Outcome::Failed(_));
        let mut suspects = Vec::new();
        if has_failed && self.purpose == Purpose::Explaining && source.language.is_c_or_cpp {
            suspects = suspects::warnings(source, &text);
        }
        // The two lists of warnings would mostly repeat each other, and the failure comes first.
        if suspects.is_empty() {
            ruling.remarks.extend(build.warnings.map(Remark::Warnings));
        } else {
            ruling.remarks.push(Remark::Suspects(suspects));
        }
        Ok(ruling)
    }

    /// `source` is what the program was built from, unless it is a command.
    fn rule_on_program(
        &self,
        program: &Program,
        source: Option<&Source>,
        say: Status,
    ) -> Result<Ruling<P>, SetupError> {
        let time_limit = self.time_limit;
        let needs_scorecard = self.purpose == Purpose::Grading && !self.suite.files().is_empty();
        let extent = if needs_scorecard { Extent::All } else { Extent::Needed };
        let results = examination::examine(program, &self.suite, extent, time_limit, say)?;
        // A broken installation makes every program end with an error code.
        let bad_end = results.first_failure().and_then(|trial| trial.failure());
        if let (Some(source), Some(RunFailure::ExitCode(_))) = (source, bad_end) {
            build::check_tools(source, program)?;
        }

        let verdict = decision::verdict(&results);
        let scorecard = decision::scorecard(&results);
        let solves_all = decision::solves_all(&results);

        let Explanation { mut outcome, remarks } =
            explanation::explain(&results, &self.versions.others);
        if self.purpose == Purpose::Explaining {
            Investigation { program, source, time_limit, say }.look_into(&mut outcome);
        }
        Ok(Ruling { verdict, scorecard, solves_all, outcome, remarks })
    }

    fn not_built(&self, error: CompileError) -> Ruling<P> {
        let verdict = Verdict::CompilationError;
        let score = Score { verdict, is_solved: false };
        let scorecard = self.suite.files().iter().map(|file| (file.clone(), score)).collect();
        Ruling {
            verdict,
            scorecard,
            solves_all: false,
            outcome: Outcome::NotBuilt(error),
            remarks: Vec::new(),
        }
    }
}
