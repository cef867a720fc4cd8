//! Runs one program through the suite, and decides what the outcome is.
//!
//! A program may be written for another version of the problem, such as the one that answers `yes`
//! in place of `si`. So at the first failure we ask, once, whether another version fits that output
//! better. If one does, the suite is run again under it. The program then either gets a hint such
//! as "right with --lang en", or is shown its real mistake and not only the wrong word.

use std::sync::Arc;

use super::pass::{Failures, Pass};
use super::ruling::{Diagnosis, Finding, Outcome, Remark, Ruling, Scorecard};
use super::run::crash::{self, Crash};
use super::run::program::Program;
use super::run::source::Source;
use super::run::{RunFailure, SetupError, build};
use super::test::Test;
use super::trial::Trial;
use super::versions::OtherVersion;
use super::{Judge, Purpose, Status, Verdict, investigate};
use crate::problems::{Problem, cases};

pub struct Examination<'a, P: Problem> {
    pub judge: &'a Judge<P>,
    pub program: &'a Program,
    /// What the program was built from, unless it is a command.
    pub source: Option<&'a Source>,
    pub say: Status<'a>,
}

impl<P: Problem> Examination<'_, P> {
    pub fn rule(&self) -> Result<Ruling<P>, SetupError> {
        let mut ruling = self.find_verdict()?;
        if self.judge.purpose == Purpose::Grading {
            self.complete(&mut ruling.scorecard)?;
        }
        Ok(ruling)
    }

    /// Runs the private tests that have no verdict yet. They do not change the program's verdict,
    /// which must be the one that `--judge` gives.
    fn complete(&self, scorecard: &mut Scorecard) -> Result<(), SetupError> {
        let Judge { suite, time_limit, .. } = self.judge;
        for file in suite.files() {
            if !scorecard.contains_key(file) {
                let trial = Trial::new(self.program, suite.test_in(file)?, *time_limit)?;
                scorecard.insert(file.clone(), trial.verdict());
            }
        }
        Ok(())
    }

    fn find_verdict(&self) -> Result<Ruling<P>, SetupError> {
        let mut tests = self.judge.suite.with_heavy_ones_last();
        let mut pass = Pass::new();
        for test in tests.by_ref() {
            self.run(test?, &mut pass)?;
            if pass.failures.is_some() {
                break;
            }
        }
        let first_failure = pass.failures.as_ref().map(|failures| &failures.shown);
        // A broken installation makes every program end with an error code.
        let bad_end = first_failure.and_then(|it| it.failure);
        if let (Some(source), Some(RunFailure::ExitCode(_))) = (self.source, bad_end) {
            build::check_tools(source, self.program)?;
        }
        if let Some(other) = first_failure.and_then(|it| self.judge.versions.better_fit(it)) {
            let failures = pass.failures.expect("a run has failed");
            return self.rule_under(other, failures, pass.scorecard);
        }
        self.finish(tests, &mut pass)?;
        let mut remarks = Vec::from_iter(pass.remark_on_time());
        remarks.extend(pass.failures.as_ref().and_then(Failures::remark_on_jutge));
        let outcome = match pass.failures {
            None => Outcome::Accepted { runs: pass.runs, cases: pass.cases },
            Some(failures) => Outcome::Failed(self.diagnose(failures)),
        };
        Ok(Ruling { outcome, remarks, scorecard: pass.scorecard })
    }

    /// Runs the whole suite under the other version. `first` and `scorecard` are what the program
    /// has earned so far under the chosen one.
    fn rule_under(
        &self,
        other: &OtherVersion<P>,
        first: Failures<P>,
        scorecard: Scorecard,
    ) -> Result<Ruling<P>, SetupError> {
        let tests = self.judge.suite.with_heavy_ones_last();
        let mut pass = Pass::new();
        self.finish(tests.map(|test| Ok(test?.under(other.version)?)), &mut pass)?;
        let mut remarks = Vec::from_iter(pass.remark_on_time());
        let Some(second) = pass.failures else {
            let example = self.shrunk(first.shown);
            let outcome = Outcome::RightForOtherVersion { how: other.how.clone(), example };
            return Ok(Ruling { outcome, remarks, scorecard });
        };
        // A program that mixes the two versions must not be shown a run that is right as it stands.
        let is_right_as_chosen = second.shown.failure.is_none()
            && second.shown.stdout == self.chosen_answers(&second.shown)?;
        let failures = Failures {
            verdict: first.verdict.max(second.verdict),
            on_jutge: first.on_jutge.max(second.on_jutge),
            shown: if is_right_as_chosen { first.shown } else { second.shown },
            worse: second.worse,
        };
        remarks.extend(failures.remark_on_jutge());
        let diagnosis = self.diagnose(failures);
        let shown = &diagnosis.first.trial;
        if shown.test.expected != self.chosen_answers(shown)? {
            remarks.push(Remark::ComparedWithOtherVersion(other.how.clone()));
        }
        Ok(Ruling { outcome: Outcome::Failed(diagnosis), remarks, scorecard })
    }

    fn chosen_answers(&self, trial: &Trial<P>) -> Result<Vec<u8>, SetupError> {
        Ok(cases::answers(self.judge.versions.chosen, &trial.test.cases)?)
    }

    fn run(&self, test: Arc<Test<P>>, pass: &mut Pass<P>) -> Result<(), SetupError> {
        (self.say)(format!("run {}, {} so far", pass.runs + 1, pass.verdict().code()));
        pass.add(Trial::new(self.program, test, self.judge.time_limit)?);
        Ok(())
    }

    /// Runs the tests that are left, for as long as they could tell the author something new.
    fn finish(
        &self,
        tests: impl Iterator<Item = Result<Arc<Test<P>>, SetupError>>,
        pass: &mut Pass<P>,
    ) -> Result<(), SetupError> {
        for test in tests {
            let test = test?;
            // After a failure, a heavy test could only hide a simple mistake behind a crash.
            let is_pointless = test.origin.is_heavy && pass.verdict() != Verdict::Accepted;
            if pass.was_cut_short || is_pointless {
                break;
            }
            self.run(test, pass)?;
        }
        Ok(())
    }

    fn shrunk(&self, failure: Trial<P>) -> Trial<P> {
        if self.judge.purpose == Purpose::Grading {
            return failure;
        }
        (self.say)(format!("{} so far, looking for a small case", failure.verdict().code()));
        investigate::shrunk(self.program, failure, self.judge.time_limit)
    }

    fn diagnose(&self, failures: Failures<P>) -> Box<Diagnosis<P>> {
        let first = self.look_into(failures.shown);
        let worse = failures.worse.map(|trial| self.look_into(trial));
        Box::new(Diagnosis { verdict: failures.verdict, first, worse })
    }

    fn look_into(&self, trial: Trial<P>) -> Finding<P> {
        if self.judge.purpose == Purpose::Grading {
            return Finding { trial, needs_both_cases: false, crash: None };
        }
        let trial = self.shrunk(trial);
        let needs_both_cases =
            investigate::needs_both_cases(self.program, &trial, self.judge.time_limit);
        let crash = self.crash_in(&trial);
        Finding { trial, needs_both_cases, crash }
    }

    fn crash_in(&self, trial: &Trial<P>) -> Option<Crash> {
        let source = self.source.filter(|source| source.language.is_c_or_cpp)?;
        let failure = trial.failure.filter(|failure| failure.is_crash())?;
        (self.say)("EE, looking for the line of the crash".into());
        crash::locate(source, failure, &trial.test.input, self.judge.time_limit)
    }
}
