//! The first step of judging: runs a program on the tests, and records each result.

use std::time::Duration;

use super::Verdict;
use super::progress::Status;
use super::results::Results;
use super::run::SetupError;
use super::run::program::Program;
use super::suite::Suite;
use super::trial::Trial;
use crate::problems::Problem;

/// Which tests to run.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Only those that could change the verdict, or show that an answer is wrong.
    Needed,
    All,
}

pub fn examine<P: Problem>(
    program: &Program,
    suite: &Suite<P>,
    extent: Extent,
    time_limit: Duration,
    say: Status,
) -> Result<Results<P>, SetupError> {
    let mut results = Results::new();
    let mut worst = Verdict::Accepted;
    let mut are_answers_right = true;
    for (test, number) in suite.with_heavy_ones_last().zip(1_u64..) {
        let test = test?;
        if extent == Extent::Needed && test.origin.is_heavy && !are_answers_right {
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
        are_answers_right &= trial.has_right_answers;
        results.add(trial);
        if extent == Extent::Needed && is_decided {
            break;
        }
    }
    Ok(results)
}
