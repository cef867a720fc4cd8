//! The third step of judging: chooses the failures to show, and the remarks on the runs. The verdict
//! and the scorecard are settled by then.
//!
//! A program that is written for another version of the problem gets a hint, such as "right with
//! --lang en". If it fails that version too, it is shown its real mistake, and not only the wrong
//! word.

use super::examination::{Alternative, Examination};
use super::results::{Record, Results};
use super::ruling::{Diagnosis, Finding, Outcome, Remark};
use super::run::RunFailure;
use super::trial::{TestResult, Trial};
use super::versions::Distance;
use super::{Verdict, decision};
use crate::problems::Problem;

pub struct Explanation<P: Problem> {
    pub outcome: Outcome<P>,
    pub remarks: Vec<Remark>,
}

pub fn explain<P: Problem>(examination: &Examination<P>, verdict: Verdict) -> Explanation<P> {
    let chosen = &examination.chosen;
    let mut remarks = Vec::from_iter(remark_on_time(chosen));
    if verdict == Verdict::Accepted {
        return Explanation { outcome: accepted(chosen), remarks };
    }
    let mut diagnosis = diagnose(chosen);
    remarks.extend(remark_on_jutge(chosen, &diagnosis));
    if let Some(Alternative { other, results }) = better_fit(examination) {
        let how = other.how.clone();
        let verdict_there = decision::verdict(results);
        if verdict_there == Verdict::Accepted {
            let outcome = Outcome::RightForOtherVersion { how, example: diagnosis.first.trial };
            return Explanation { outcome, remarks: Vec::from_iter(remark_on_time(results)) };
        }
        // A failure that is worse than the verdict, on a heavy test, would not explain the verdict.
        if verdict_there <= verdict {
            diagnosis = diagnose(results);
            remarks.push(Remark::ComparedWithOtherVersion(how));
        }
    }
    Explanation { outcome: Outcome::Failed(Box::new(diagnosis)), remarks }
}

fn is_finished<P: Problem>(record: &Record<P>) -> bool {
    matches!(record.result, TestResult::Finished(_))
}

fn accepted<P: Problem>(results: &Results<P>) -> Outcome<P> {
    let finished = || results.records.iter().filter(|record| is_finished(record));
    let runs = finished().count() as u64;
    let cases = finished().map(|record| record.cases).sum();
    Outcome::Accepted { runs, cases }
}

/// The failures to show, for results whose verdict is not AC.
fn diagnose<P: Problem>(results: &Results<P>) -> Diagnosis<P> {
    let examples = || decision::counted(results).iter().filter_map(|it| it.example.as_ref());
    let failures = || examples().filter(|trial| trial.result().is_failure());
    let first = failures()
        .find(|trial| trial.verdict() > Verdict::PresentationError)
        .or(failures().next())
        // With no failure, the trouble is that the program has finished no test.
        .or(examples().next())
        .expect("a verdict other than AC has an example");
    let verdict = decision::verdict(results);
    let worst = failures().find(|trial| trial.verdict() == verdict);
    let worse = worst.filter(|trial| trial.verdict() > first.verdict());
    Diagnosis { first: Finding::of(first), worse: worse.map(Finding::of) }
}

/// The version whose answers are nearest to the first wrong output, unless that is the chosen one.
fn better_fit<'a, P: Problem>(examination: &'a Examination<P>) -> Option<&'a Alternative<'a, P>> {
    let trial = examination.chosen.first_failure().filter(|trial| !trial.is_cut_short())?;
    let distance_of = |trial: &Trial<P>| Distance::between(&trial.stdout, &trial.test.expected);
    let mut best = None;
    let mut least = distance_of(trial);
    for alternative in &examination.alternatives {
        let distance = distance_of(&trial.under(alternative.other.version).ok()?);
        if distance < least {
            least = distance;
            best = Some(alternative);
        }
    }
    best
}

fn remark_on_time<P: Problem>(results: &Results<P>) -> Option<Remark> {
    let counted = decision::counted(results);
    if !counted.iter().any(|record| is_finished(record) || record.result.is_failure()) {
        return Some(Remark::NothingFinished);
    }
    let unfinished = counted.iter().filter(|record| !is_finished(record));
    let tests: Vec<String> = unfinished.map(|record| record.origin.words.clone()).collect();
    (!tests.is_empty()).then_some(Remark::TooSlowOn(tests))
}

fn remark_on_jutge<P: Problem>(results: &Results<P>, diagnosis: &Diagnosis<P>) -> Option<Remark> {
    let on_jutge = decision::verdict_on_jutge(results);
    let may_be_crash = diagnosis.last().trial.failure().is_some_and(RunFailure::may_be_abort);
    let differs = on_jutge != decision::verdict(results) && !may_be_crash;
    differs.then_some(Remark::JutgeWouldGive(on_jutge))
}
