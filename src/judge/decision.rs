//! The second step of judging: gives the verdict and the scorecard, from the results alone.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::Verdict;
use super::results::{Record, Results};
use super::trial::TestResult;
use crate::problems::Problem;

/// A program's score on each private test, by the test's file.
pub type Scorecard = BTreeMap<PathBuf, Score>;

#[derive(Clone, Copy)]
pub struct Score {
    pub verdict: Verdict,
    /// The program gave the right answers, whatever their format and its exit code.
    pub is_solved: bool,
}

/// The records that the verdict depends on. A heavy test counts only if no test before it has
/// failed, because otherwise it could hide a simple mistake behind a crash.
pub fn counted<P: Problem>(results: &Results<P>) -> &[Record<P>] {
    counted_by(results, |record| record.result)
}

fn counted_by<P: Problem>(
    results: &Results<P>,
    result: fn(&Record<P>) -> TestResult,
) -> &[Record<P>] {
    let mut has_failed = false;
    for (index, record) in results.records.iter().enumerate() {
        if record.origin.is_heavy && has_failed {
            return &results.records[..index];
        }
        has_failed |= result(record).is_failure();
    }
    &results.records
}

pub fn verdict<P: Problem>(results: &Results<P>) -> Verdict {
    worst_of(counted(results).iter().map(|record| record.result))
}

pub fn verdict_on_jutge<P: Problem>(results: &Results<P>) -> Verdict {
    let on_jutge = |record: &Record<P>| record.result_on_jutge;
    worst_of(counted_by(results, on_jutge).iter().map(on_jutge))
}

/// The worst verdict counts. A program that has finished no test has not earned an AC.
fn worst_of(results: impl Iterator<Item = TestResult>) -> Verdict {
    let earned = results.filter_map(|result| match result {
        TestResult::Unfinished { so_far: Verdict::Accepted } => None,
        TestResult::Unfinished { so_far } => Some(so_far),
        TestResult::Finished(verdict) => Some(verdict),
    });
    earned.max().unwrap_or(Verdict::ExecutionError)
}

/// Whether every answer is right, whatever its format and the program's exit code.
pub fn solves_all<P: Problem>(results: &Results<P>) -> bool {
    results.records.iter().all(|record| is_solved(record, results))
}

/// An unfinished test is solved only if some tests were finished, and they are all solved.
fn is_solved<P: Problem>(record: &Record<P>, results: &Results<P>) -> bool {
    let finished = || results.records.iter().filter(|other| other.is_finished());
    let solves_others = || finished().count() > 0 && finished().all(|it| it.has_right_answers);
    record.has_right_answers && (record.is_finished() || solves_others())
}

/// A test that the program did not finish is never better than the program's verdict. So it is AC
/// for a right but slow program, and EE for one that never ends.
pub fn scorecard<P: Problem>(results: &Results<P>) -> Scorecard {
    let overall = verdict(results);
    let mut scorecard = Scorecard::new();
    for record in &results.records {
        let Some(file) = &record.origin.file else { continue };
        let verdict = match record.result {
            TestResult::Finished(verdict) => verdict,
            TestResult::Unfinished { so_far } => so_far.max(overall),
        };
        scorecard.insert(file.clone(), Score { verdict, is_solved: is_solved(record, results) });
    }
    scorecard
}

#[cfg(test)]
mod tests {
    use super::TestResult::{Finished, Unfinished};
    use super::Verdict::*;
    use super::*;
    use crate::judge::test::Origin;
    use crate::problems::SudokuCheck;

    const SLOW: TestResult = Unfinished { so_far: Accepted };
    const SLOW_AND_WRONG: TestResult = Unfinished { so_far: WrongAnswer };

    /// Here a WA stands for a wrong answer, and an IC for a wrong format.
    fn results(light: &[Verdict], heavy: &[TestResult]) -> Results<SudokuCheck> {
        let mut results = Results::new();
        let all = light.iter().copied().map(Finished).chain(heavy.iter().copied());
        for (index, result) in all.enumerate() {
            let mut origin = Origin::new("", "");
            origin.file = Some(index.to_string().into());
            origin.is_heavy = index >= light.len();
            results.records.push(Record {
                origin,
                cases: 1,
                result,
                result_on_jutge: result,
                has_right_answers: result.verdict_so_far() < WrongAnswer,
                answers_one_case_more: false,
                example: None,
            });
        }
        results
    }

    /// The verdict, a colon, and the scorecard.
    fn decided(light: &[Verdict], heavy: &[TestResult]) -> String {
        let results = results(light, heavy);
        let columns = Vec::from_iter(scorecard(&results).values().map(|it| it.verdict.code()));
        format!("{}: {}", verdict(&results).code(), columns.join(" "))
    }

    #[test]
    fn an_unfinished_test_is_solved_only_if_all_the_finished_ones_are() {
        let solved = |light: &[Verdict], heavy: &[TestResult]| {
            Vec::from_iter(scorecard(&results(light, heavy)).values().map(|it| it.is_solved))
        };
        assert_eq!(solved(&[InvalidCharacter], &[SLOW, SLOW_AND_WRONG]), [true, true, false]);
        assert_eq!(solved(&[Accepted, WrongAnswer], &[SLOW]), [true, false, false]);
        assert_eq!(solved(&[Accepted], &[SLOW, Finished(ExecutionError)]), [true, false, false]);
        assert_eq!(solved(&[], &[SLOW]), [false]);
    }

    #[test]
    fn an_unfinished_test_is_never_better_than_the_verdict() {
        assert_eq!(decided(&[Accepted], &[SLOW, SLOW]), "AC: AC AC AC");
        assert_eq!(decided(&[PresentationError], &[SLOW]), "PE: PE PE");
        assert_eq!(decided(&[ExecutionError], &[SLOW, SLOW_AND_WRONG]), "EE: EE EE EE");
        assert_eq!(decided(&[Accepted], &[SLOW, SLOW_AND_WRONG]), "WA: AC WA WA");
        assert_eq!(decided(&[PresentationError], &[SLOW_AND_WRONG]), "PE: PE WA");
    }

    #[test]
    fn with_no_finished_test_there_is_no_ac() {
        assert_eq!(decided(&[], &[SLOW, SLOW]), "EE: EE EE");
        assert_eq!(decided(&[], &[SLOW_AND_WRONG]), "WA: WA");
        assert_eq!(decided(&[], &[SLOW, Finished(Accepted)]), "AC: AC AC");
    }

    #[test]
    fn a_heavy_test_counts_only_if_nothing_has_failed_before_it() {
        let crash = Finished(ExecutionError);
        assert_eq!(decided(&[WrongAnswer, Accepted], &[crash]), "WA: WA AC EE");
        assert_eq!(decided(&[Accepted], &[Finished(WrongAnswer), crash]), "WA: AC WA EE");
        assert_eq!(decided(&[Accepted], &[SLOW, crash]), "EE: AC EE EE");
        assert_eq!(decided(&[WrongAnswer, ExecutionError], &[]), "EE: WA EE");
    }
}
