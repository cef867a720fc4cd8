//! The results of one pass through the suite, and the choice of which failure to show.

use super::Verdict;
use super::ruling::{Remark, Scorecard};
use super::run::RunFailure;
use super::trial::Trial;
use crate::problems::Problem;

pub struct Pass<P: Problem> {
    /// The runs that were judged, and the cases in them.
    pub runs: u64,
    pub cases: u64,
    /// The heavy tests on which the program ran out of time, which does not count.
    too_slow_on: Vec<String>,
    /// A run has crashed or exceeded a limit. No later run could make the verdict worse.
    pub was_cut_short: bool,
    pub failures: Option<Failures<P>>,
    pub scorecard: Scorecard,
}

/// The failed runs that the author should hear of.
pub struct Failures<P: Problem> {
    /// The worst verdict of any run.
    pub verdict: Verdict,
    /// The same by Jutge's rules, which ignore an exit code.
    pub on_jutge: Verdict,
    /// The first run that is worse than PE, or else the first PE.
    pub shown: Trial<P>,
    /// A later run that got the worst verdict, if `shown` did not.
    pub worse: Option<Trial<P>>,
}

impl<P: Problem> Pass<P> {
    pub fn new() -> Self {
        Pass {
            runs: 0,
            cases: 0,
            too_slow_on: Vec::new(),
            was_cut_short: false,
            failures: None,
            scorecard: Scorecard::new(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.failures.as_ref().map_or(Verdict::Accepted, |failures| failures.verdict)
    }

    pub fn add(&mut self, trial: Trial<P>) {
        if trial.is_excused {
            self.too_slow_on.push(trial.test.origin.words.clone());
        } else {
            self.runs += 1;
            self.cases += trial.test.cases.len() as u64;
        }
        self.was_cut_short |= trial.is_cut_short();
        let verdict = trial.verdict();
        let on_jutge = trial.verdict_on_jutge();
        if let Some(file) = &trial.test.origin.file {
            self.scorecard.insert(file.clone(), verdict);
        }
        match &mut self.failures {
            None if verdict == Verdict::Accepted => {}
            None => self.failures = Some(Failures { verdict, on_jutge, shown: trial, worse: None }),
            Some(failures) => failures.add(trial),
        }
    }

    pub fn remark_on_time(&self) -> Option<Remark> {
        (!self.too_slow_on.is_empty()).then(|| Remark::TooSlowOn(self.too_slow_on.clone()))
    }
}

impl<P: Problem> Failures<P> {
    pub fn remark_on_jutge(&self) -> Option<Remark> {
        let last = self.worse.as_ref().unwrap_or(&self.shown);
        let may_be_crash = last.failure.is_some_and(RunFailure::may_be_abort);
        let differs = self.on_jutge != self.verdict && !may_be_crash;
        differs.then_some(Remark::JutgeWouldGive(self.on_jutge))
    }

    fn add(&mut self, trial: Trial<P>) {
        self.on_jutge = self.on_jutge.max(trial.verdict_on_jutge());
        if trial.verdict() <= self.verdict {
            return;
        }
        self.verdict = trial.verdict();
        if self.shown.verdict() == Verdict::PresentationError {
            self.shown = trial;
        } else {
            self.worse = Some(trial);
        }
    }
}
