//! The third step of judging: chooses the failures to show, and the remarks on the runs. The verdict
//! and the scorecard are settled by then.
//!
//! A wrong answer matters more to a student than a wrong format. So if there is one, that is what
//! the report shows, and the format gets only a remark.

use super::results::{Record, Results};
use super::ruling::{Diagnosis, Finding, Outcome, Remark};
use super::trial::Trial;
use super::versions::OtherVersion;
use super::{Verdict, decision, summary};
use crate::problems::{Problem, cases};

pub struct Explanation<P: Problem> {
    pub outcome: Outcome<P>,
    pub remarks: Vec<Remark>,
}

/// `others` are the versions of the problem that the user did not choose.
pub fn explain<P: Problem>(results: &Results<P>, others: &[OtherVersion<P>]) -> Explanation<P> {
    let verdict = decision::verdict(results);
    if verdict == Verdict::Accepted {
        let remarks = Vec::from_iter(remark_on_time(&results.records));
        return Explanation { outcome: accepted(results), remarks };
    }
    if decision::solves_all(results) && failures(results).all(Trial::is_right_but_for_format) {
        let example = failures(results).find(|trial| trial.verdict() == verdict);
        let example = example.expect("a verdict other than AC has an example");
        let how = version_that_fits(example, others);
        let example = Finding::of(example);
        let remarks = Vec::from_iter(remark_on_time(&results.records));
        return Explanation { outcome: Outcome::WrongFormat { example, how }, remarks };
    }
    let on_jutge = decision::verdict_on_jutge(results);
    let diagnosis = diagnose(results, verdict);
    let mut remarks = Vec::from_iter(remark_on_loop(results));
    remarks.extend(remark_on_time(decision::counted(results)));
    if on_jutge != verdict {
        remarks.push(Remark::JutgeWouldGive(on_jutge));
    }
    remarks.extend(remark_on_format(results, others));
    Explanation { outcome: Outcome::Failed(Box::new(diagnosis)), remarks }
}

fn examples<P: Problem>(results: &Results<P>) -> impl Iterator<Item = &Trial<P>> {
    results.records.iter().filter_map(|record| record.example.as_ref())
}

fn failures<P: Problem>(results: &Results<P>) -> impl Iterator<Item = &Trial<P>> {
    examples(results).filter(|trial| trial.result().is_failure())
}

fn accepted<P: Problem>(results: &Results<P>) -> Outcome<P> {
    let finished = || results.records.iter().filter(|record| record.is_finished());
    let runs = finished().count() as u64;
    let cases = finished().map(|record| record.cases).sum();
    Outcome::Accepted { runs, cases }
}

/// The failures to show, for a program that has more than its format wrong.
fn diagnose<P: Problem>(results: &Results<P>, verdict: Verdict) -> Diagnosis<P> {
    // A wrong answer or a crash comes first, then a wrong format, and last a mere exit code.
    let first = failures(results)
        .min_by_key(|trial| (trial.has_right_answers, !trial.result_on_jutge().is_failure()))
        // With no failure, the trouble is that the program has finished no test.
        .or(examples(results).next())
        .expect("a verdict other than AC has an example");
    // A crash and an exit code both get EE, but Jutge minds only the crash.
    let severity = |trial: &Trial<P>| (trial.verdict(), trial.is_cut_short());
    let serious = failures(results).filter(|trial| !trial.is_right_but_for_format());
    let worst = serious.filter(|it| it.verdict() == verdict).min_by_key(|it| !it.is_cut_short());
    let worse = worst.filter(|trial| severity(trial) > severity(first));
    Diagnosis { first: Finding::of(first), worse: worse.map(Finding::of) }
}

/// A loop that runs once too often does so on every input. If only some outputs have an extra
/// answer, the cause is another, such as printing `no` twice for a wrong grid.
fn remark_on_loop<P: Problem>(results: &Results<P>) -> Option<Remark> {
    let has_whole_output = |record: &&Record<P>| {
        record.is_finished() && record.result_on_jutge.verdict_so_far() != Verdict::ExecutionError
    };
    let runs = || results.records.iter().filter(has_whole_output).filter(|record| record.cases > 0);
    let is_always = runs().count() > 0 && runs().all(|record| record.answers_one_case_more);
    is_always.then(|| Remark::OneCaseMore { has_count: !P::input_header(0).is_empty() })
}

/// For a program that fails in another way, and also prints right answers in a wrong format.
fn remark_on_format<P: Problem>(
    results: &Results<P>,
    others: &[OtherVersion<P>],
) -> Option<Remark> {
    let mut misprinted = failures(results)
        .filter(|trial| trial.has_right_answers && trial.result_on_jutge().is_failure());
    if decision::solves_all(results) {
        let trial = misprinted.next()?;
        let words = summary::wrong_format(trial, version_that_fits(trial, others).as_deref());
        return Some(Remark::WrongFormat { words, place: summary::wrong_line(trial) });
    }
    // With no cases there are no answers, so even a program that solves nothing has them right.
    let trial = misprinted.find(|trial| !trial.test.cases.is_empty())?;
    let words = if failures(results).any(Trial::has_wrong_answer) {
        "its format is wrong too"
    } else {
        "its format is wrong"
    };
    Some(Remark::WrongFormat { words: words.into(), place: summary::wrong_line(trial) })
}

/// How to choose the version of the problem that expects just this output, if one does.
fn version_that_fits<P: Problem>(trial: &Trial<P>, others: &[OtherVersion<P>]) -> Option<String> {
    let fits = |other: &&OtherVersion<P>| {
        cases::answers(other.version, &trial.test.cases).is_ok_and(|it| it == *trial.stdout)
    };
    others.iter().find(fits).map(|other| other.how.clone())
}

fn remark_on_time<P: Problem>(records: &[Record<P>]) -> Option<Remark> {
    if !records.iter().any(|record| record.is_finished() || record.result.is_failure()) {
        return Some(Remark::NothingFinished);
    }
    let unfinished = records.iter().filter(|record| !record.is_finished());
    let tests: Vec<String> = unfinished.map(|record| record.origin.words.clone()).collect();
    (!tests.is_empty()).then_some(Remark::TooSlowOn(tests))
}
