//! The first step of judging: runs a program on the tests, and records each result.
//!
//! A program may be written for another version of the problem, such as the one that answers `yes`
//! in place of `si`. The input is the same for every version. So each output is also compared with
//! the answers of the other versions, and no test has to be run twice.

use std::time::Duration;

use super::Verdict;
use super::progress::Status;
use super::results::Results;
use super::run::SetupError;
use super::run::program::Program;
use super::suite::Suite;
use super::trial::Trial;
use super::versions::{OtherVersion, Versions};
use crate::problems::Problem;

pub struct Examination<'a, P: Problem> {
    /// The results under the version that the user chose.
    pub chosen: Results<P>,
    /// The other versions that the program may be written for.
    pub alternatives: Vec<Alternative<'a, P>>,
}

pub struct Alternative<'a, P: Problem> {
    pub other: &'a OtherVersion<P>,
    pub results: Results<P>,
}

/// Which tests to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Only those that could change the verdict or its explanation.
    Needed,
    All,
}

impl<'a, P: Problem> Examination<'a, P> {
    pub fn new(versions: &'a Versions<P>) -> Self {
        let alternative = |other| Alternative { other, results: Results::new() };
        let alternatives = versions.others.iter().map(alternative).collect();
        Examination { chosen: Results::new(), alternatives }
    }

    pub fn run(
        &mut self,
        program: &Program,
        suite: &Suite<P>,
        extent: Extent,
        time_limit: Duration,
        say: Status,
    ) -> Result<(), SetupError> {
        let mut worst = Verdict::Accepted;
        for (test, number) in suite.with_heavy_ones_last().zip(1_u64..) {
            let test = test?;
            if extent == Extent::Needed && test.origin.is_heavy && self.fails_every_version() {
                break;
            }
            say(format!("run {number}, {} so far", worst.code()));
            let trial = Trial::new(program, test, time_limit)?;
            let has_failed = trial.result().is_failure();
            // After a crash or an exceeded limit, no run could make the verdict worse.
            let is_decided = has_failed && trial.is_cut_short();
            if has_failed {
                worst = worst.max(trial.verdict());
            }
            self.record(trial);
            if extent == Extent::Needed && is_decided {
                break;
            }
        }
        Ok(())
    }

    fn fails_every_version(&self) -> bool {
        let has_failed = |results: &Results<P>| results.first_failure().is_some();
        has_failed(&self.chosen) && self.alternatives.iter().all(|it| has_failed(&it.results))
    }

    fn record(&mut self, trial: Trial<P>) {
        for mut alternative in std::mem::take(&mut self.alternatives) {
            // If there is no memory for these answers, only a hint is lost.
            let Ok(compared) = trial.under(alternative.other.version) else { continue };
            // If only the chosen version accepts an output, the program is not for this one.
            let is_ruled_out = compared.result().is_failure() && !trial.result().is_failure();
            if !is_ruled_out {
                alternative.results.add(compared);
                self.alternatives.push(alternative);
            }
        }
        self.chosen.add(trial);
    }
}
