//! What a program got on each test that it was run on.

use super::Verdict;
use super::test::Origin;
use super::trial::{TestResult, Trial};
use crate::problems::Problem;

/// The records are in the order of the runs, so those of heavy tests come last.
pub struct Results<P: Problem> {
    pub records: Vec<Record<P>>,
}

/// What is remembered of a trial.
pub struct Record<P: Problem> {
    pub origin: Origin,
    pub cases: u64,
    pub result: TestResult,
    pub result_on_jutge: TestResult,
    pub has_right_answers: bool,
    pub answers_one_case_more: bool,
    /// The trial itself, if it is the first of its kind and is not AC. There may be too many trials
    /// to keep them all, and a report shows only the first of a kind.
    pub example: Option<Trial<P>>,
}

impl<P: Problem> Record<P> {
    pub fn is_finished(&self) -> bool {
        matches!(self.result, TestResult::Finished(_))
    }
}

impl<P: Problem> Results<P> {
    pub fn new() -> Self {
        Results { records: Vec::new() }
    }

    pub fn add(&mut self, trial: Trial<P>) {
        let result = trial.result();
        let result_on_jutge = trial.result_on_jutge();
        let has_right_answers = trial.has_right_answers;
        let is_alike = |record: &Record<P>| {
            record.result == result
                && record.result_on_jutge == result_on_jutge
                && record.has_right_answers == has_right_answers
        };
        let is_example =
            result != TestResult::Finished(Verdict::Accepted) && !self.records.iter().any(is_alike);
        self.records.push(Record {
            origin: trial.test.origin.clone(),
            cases: trial.test.cases.len() as u64,
            result,
            result_on_jutge,
            has_right_answers,
            answers_one_case_more: trial.answers_one_case_more(),
            example: is_example.then_some(trial),
        });
    }

    /// The first trial that went wrong. Running out of time on a heavy test is not going wrong.
    pub fn first_failure(&self) -> Option<&Trial<P>> {
        self.records.iter().find(|record| record.result.is_failure())?.example.as_ref()
    }
}
