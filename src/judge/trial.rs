//! One run of a program on a test, and what it earned.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use super::difference::Difference;
use super::run::exception::Exception;
use super::run::program::Program;
use super::run::{Run, RunFailure, SetupError};
use super::test::{Origin, Test};
use super::verdict::{Verdict, unify_line_ends, whole_lines};
use crate::problems::Problem;
use crate::problems::answers::{self, Sentences};

/// An input of up to this many bytes has some 25 grids, or one matrix of size 45.
const SMALL_INPUT: usize = 4 << 10;

/// What a program gets on one test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TestResult {
    Finished(Verdict),
    /// It ran out of time on a heavy test, as a right program may. `so_far` is WA if it had printed
    /// a wrong line by then, and otherwise AC.
    Unfinished {
        so_far: Verdict,
    },
}

impl TestResult {
    /// `end` is how the run ended, if it ended badly.
    fn of<P: Problem>(end: Option<RunFailure>, stdout: &[u8], test: &Test<P>) -> Self {
        match end {
            Some(RunFailure::TooSlow { .. }) if test.origin.is_heavy => {
                let so_far = Verdict::of_unfinished_output(stdout, &test.expected);
                TestResult::Unfinished { so_far }
            }
            Some(_) => TestResult::Finished(Verdict::ExecutionError),
            None => TestResult::Finished(Verdict::of_output(stdout, &test.expected)),
        }
    }

    pub fn verdict_so_far(self) -> Verdict {
        let (TestResult::Finished(verdict) | TestResult::Unfinished { so_far: verdict }) = self;
        verdict
    }

    pub fn is_failure(self) -> bool {
        self.verdict_so_far() != Verdict::Accepted
    }
}

#[derive(Clone)]
pub struct Trial<P: Problem> {
    pub test: Arc<Test<P>>,
    /// The output, with every line end as LF.
    pub stdout: Arc<Vec<u8>>,
    pub stderr: String,
    /// How the run ended, if it ended badly.
    end: Option<RunFailure>,
    /// The exception that made it end with an error code, if one did.
    pub exception: Option<Exception>,
    result: TestResult,
    /// What Jutge would give, which ignores the exit code of a program that ends by itself.
    result_on_jutge: TestResult,
    /// Its answers are right, whatever their format, and Jutge would look at them. On an unfinished
    /// test, it means that the answers so far are right.
    pub has_right_answers: bool,
    /// This is decided once, so that all that we say about the output agrees.
    sentences: Sentences,
}

/// The answers that the test expects.
fn wanted<P: Problem>(test: &Test<P>) -> Vec<String> {
    answers::of_output::<P>(&test.expected, Sentences::Count)
}

/// Whether the output has the right answers, and whether its sentences count among them.
fn read_answers<P: Problem>(
    result: TestResult,
    stdout: &[u8],
    test: &Test<P>,
) -> (bool, Sentences) {
    if !result.is_failure() || result == TestResult::Finished(Verdict::PresentationError) {
        return (true, Sentences::Count);
    }
    let wanted = wanted(test);
    if let TestResult::Finished(Verdict::InvalidCharacter | Verdict::WrongAnswer) = result {
        let sentences = Sentences::of_whole_output::<P>(stdout, &wanted);
        return (answers::of_output::<P>(stdout, sentences) == wanted, sentences);
    }
    let so_far = whole_lines(stdout);
    let sentences = Sentences::of_stopped_output::<P>(so_far, &wanted);
    let is_excused = matches!(result, TestResult::Unfinished { .. });
    (is_excused && wanted.starts_with(&answers::of_output::<P>(so_far, sentences)), sentences)
}

impl<P: Problem> Trial<P> {
    pub fn new(
        program: &Program,
        test: Arc<Test<P>>,
        time_limit: Duration,
    ) -> Result<Self, SetupError> {
        let run = program.run(&test.input, time_limit, test.output_limit())?;
        Ok(Trial::of_run(run, program, test))
    }

    fn of_run(run: Run, program: &Program, test: Arc<Test<P>>) -> Self {
        let Run { failure, mut stdout, stderr } = run;
        unify_line_ends(&mut stdout);
        let exception = match failure {
            Some(RunFailure::ExitCode(_)) => program.exception_in(&stderr),
            _ => None,
        };
        let stderr = program.with_own_name(&stderr);
        let result = TestResult::of(failure, &stdout, &test);
        let result_on_jutge = match failure {
            Some(end) if end.is_only_exit_code() => TestResult::of(None, &stdout, &test),
            _ => result,
        };
        let (has_right_answers, sentences) = read_answers(result_on_jutge, &stdout, &test);
        let stdout = Arc::new(stdout);
        Trial {
            test,
            stdout,
            stderr,
            end: failure,
            exception,
            result,
            result_on_jutge,
            has_right_answers,
            sentences,
        }
    }

    /// The first wrong answer in its output, or else the first difference in its format.
    pub fn difference(&self) -> Difference<'_> {
        let (expected, actual) = (&self.test.expected, &self.stdout);
        let in_text = || Difference::in_text(expected, actual);
        if self.has_right_answers {
            return in_text();
        }
        Difference::in_answers::<P>(expected, actual, self.sentences).unwrap_or_else(in_text)
    }

    /// A trial like this one, on fewer or simpler cases. None if the program could not be run.
    pub fn repeated_on(
        &self,
        cases: &[Arc<P::Case>],
        program: &Program,
        time_limit: Duration,
    ) -> Option<Self> {
        let origin = Origin { is_shrunk: true, ..self.test.origin.clone() };
        let test = Test::new(origin, self.test.version, cases.to_vec()).ok()?;
        Trial::new(program, test, time_limit).ok()
    }

    /// Whether the program does better on the same cases if they are spaced in a plainer way: as
    /// graella writes them, or like that but with no blank lines.
    pub fn does_better_in_plain_spacing(&self, program: &Program, time_limit: Duration) -> bool {
        let Test { origin, version, cases, .. } = &*self.test;
        let Ok(usual) = Test::new(origin.clone(), *version, cases.clone()) else { return false };
        let lines = usual.input.split_inclusive(|&byte| byte == b'\n');
        let without_blank_lines = lines.filter(|&line| line != b"\n").flatten().copied().collect();
        let is_better_on = |input: &Vec<u8>| {
            let Ok(run) = program.run(input, time_limit, usual.output_limit()) else {
                return false;
            };
            let other = Trial::of_run(run, program, Arc::clone(&usual));
            let mends_answers = other.has_right_answers && !self.has_right_answers;
            mends_answers || other.verdict() < self.verdict()
        };
        let inputs = [&usual.input, &without_blank_lines];
        inputs.into_iter().filter(|&input| *input != self.test.input).any(is_better_on)
    }

    pub fn result(&self) -> TestResult {
        self.result
    }

    pub fn result_on_jutge(&self) -> TestResult {
        self.result_on_jutge
    }

    /// The verdict that a report shows with this run. An unfinished run with no wrong line is shown
    /// only to a program that has finished no test, and that gets EE.
    pub fn verdict(&self) -> Verdict {
        match self.result {
            TestResult::Unfinished { so_far: Verdict::Accepted } => Verdict::ExecutionError,
            TestResult::Unfinished { so_far } => so_far,
            TestResult::Finished(verdict) => verdict,
        }
    }

    /// The bad end that is the reason for its [`Trial::verdict`], if that is EE.
    pub fn failure(&self) -> Option<RunFailure> {
        self.end.filter(|_| self.verdict() == Verdict::ExecutionError)
    }

    /// Whether it has EE because a signal, a check or a limit ended it.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.failure(), None | Some(RunFailure::ExitCode(_)))
    }

    /// Whether it has EE because it used up its time, its memory or its room for files.
    pub fn is_runaway(&self) -> bool {
        self.failure().is_some_and(RunFailure::is_runaway)
    }

    /// Whether it ran out of time on an input that even a slow program should finish.
    pub fn suggests_endless_loop(&self) -> bool {
        let is_small = self.test.input.len() <= SMALL_INPUT && !self.test.origin.is_heavy;
        is_small && matches!(self.failure(), Some(RunFailure::TooSlow { .. }))
    }

    /// Whether Jutge would look at its output, and find an answer that is wrong, missing or extra.
    pub fn has_wrong_answer(&self) -> bool {
        !self.has_right_answers && self.result_on_jutge.verdict_so_far() != Verdict::ExecutionError
    }

    /// Whether it has printed every right answer, and then those for one more case.
    pub fn answers_one_case_more(&self) -> bool {
        if !self.has_wrong_answer() {
            return false;
        }
        let given = answers::of_output::<P>(&self.stdout, self.sentences);
        given.strip_prefix(&wanted(&self.test)[..]).is_some_and(P::are_for_one_case)
    }

    /// Whether it has ended normally, with the right answers in whatever format.
    pub fn is_right_but_for_format(&self) -> bool {
        self.has_right_answers && self.failure().is_none()
    }

    /// Whether the two have the same verdict, here and on Jutge, and for EE the same kind of bad
    /// end. A wrong answer is never like a wrong format.
    pub fn fails_like(&self, other: &Self) -> bool {
        let on_jutge = |trial: &Self| trial.result_on_jutge.verdict_so_far();
        if self.has_right_answers != other.has_right_answers || on_jutge(self) != on_jutge(other) {
            return false;
        }
        match (self.failure(), other.failure()) {
            (Some(RunFailure::Check(one)), Some(RunFailure::Check(another))) => one == another,
            (Some(one), Some(another)) => discriminant(&one) == discriminant(&another),
            _ => self.verdict() == other.verdict(),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::TestResult::{Finished, Unfinished};
    use super::Verdict::{Accepted, ExecutionError, WrongAnswer};
    use super::*;
    use crate::problems::SudokuCheck;

    fn shell(script: &str) -> Program {
        Program::command("sh".as_ref(), &["-c".into(), script.into()]).ok().unwrap()
    }

    /// The answer for each of these grids is `no`.
    fn two_grids(is_heavy: bool) -> Arc<Test<SudokuCheck>> {
        let origin = Origin { is_heavy, ..Origin::new("the load", "") };
        Test::new(origin, SudokuCheck::Catalan, vec![Arc::default(); 2]).unwrap()
    }

    fn result_of(script: &str, is_heavy: bool, time_limit: Duration) -> TestResult {
        Trial::new(&shell(script), two_grids(is_heavy), time_limit).ok().unwrap().result()
    }

    #[test]
    fn a_time_out_leaves_only_a_heavy_test_unfinished() {
        let stalls = |heavy| result_of("echo no; sleep 600", heavy, Duration::from_millis(50));
        assert_eq!(stalls(false), Finished(ExecutionError));
        assert_eq!(stalls(true), Unfinished { so_far: Accepted });
    }

    #[test]
    fn any_other_failure_on_a_heavy_test_counts() {
        let result = |script| result_of(script, true, Duration::from_secs(60));
        assert_eq!(result("echo no"), Finished(WrongAnswer));
        assert_eq!(result("kill -9 $$"), Finished(ExecutionError));
    }

    #[test]
    fn on_a_heavy_test_only_the_limit_on_time_is_excused() {
        let too_slow = RunFailure::TooSlow { limit: Duration::ZERO, peak_mebibytes: None };
        for (failure, output, result) in [
            (too_slow, "no\n", Unfinished { so_far: Accepted }),
            (too_slow, "si\n", Unfinished { so_far: WrongAnswer }),
            (RunFailure::TooMuchMemory(1), "no\n", Finished(ExecutionError)),
            (RunFailure::FileTooLarge(1), "no\n", Finished(ExecutionError)),
            (RunFailure::TooMuchOutput(1), "no\n", Finished(ExecutionError)),
        ] {
            let run = Run { failure: Some(failure), stdout: output.into(), stderr: Vec::new() };
            let trial = Trial::of_run(run, &shell(""), two_grids(true));
            assert_eq!(trial.result(), result, "{failure}, after {output:?}");
        }
    }
}
