//! One run of a program on a test, and what it earned.

use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

use super::run::exception::Exception;
use super::run::program::Program;
use super::run::{Run, RunFailure, SetupError, TimeLimit};
use super::test::{Origin, Test};
use super::verdict::{Verdict, unify_line_ends};
use crate::problems::Problem;

pub struct Trial<P: Problem> {
    pub test: Arc<Test<P>>,
    /// The output, with every line end as LF.
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// How the run ended badly, if it did and that counts.
    pub failure: Option<RunFailure>,
    /// The exception that made it end with an error code, if one did.
    pub exception: Option<Exception>,
    /// It ran out of time on a heavy test, so only what it printed until then is judged.
    pub is_excused: bool,
    /// What the output alone earns, however the program ended.
    of_output: Verdict,
}

impl<P: Problem> Trial<P> {
    pub fn new(
        program: &Program,
        test: Arc<Test<P>>,
        time_limit: Duration,
    ) -> Result<Self, SetupError> {
        // This leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * test.expected.len() + 8 * test.input.len();
        let time = TimeLimit { duration: time_limit, counts: !test.origin.is_heavy };
        let run = program.run(&test.input, time, output_limit)?;
        Ok(Trial::of_run(run, program, test))
    }

    fn of_run(run: Run, program: &Program, test: Arc<Test<P>>) -> Self {
        let Run { failure, mut stdout, stderr } = run;
        unify_line_ends(&mut stdout);
        let is_excused = test.origin.is_heavy && failure.is_some_and(RunFailure::is_time_out);
        let of_output = if is_excused {
            Verdict::of_unfinished_output(&stdout, &test.expected)
        } else {
            Verdict::of_output(&stdout, &test.expected)
        };
        let exception = match failure {
            Some(RunFailure::ExitCode(_)) => program.exception_in(&stderr),
            _ => None,
        };
        let stderr = program.with_own_name(&stderr);
        let failure = failure.filter(|_| !is_excused);
        Trial { test, stdout, stderr, failure, exception, is_excused, of_output }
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

    pub fn verdict(&self) -> Verdict {
        if self.failure.is_some() { Verdict::ExecutionError } else { self.of_output }
    }

    /// Jutge ignores the exit code of a program that ends by itself, and judges its output.
    pub fn verdict_on_jutge(&self) -> Verdict {
        if self.is_cut_short() { Verdict::ExecutionError } else { self.of_output }
    }

    /// Whether a signal, a check or a limit ended it.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.failure, None | Some(RunFailure::ExitCode(_)))
    }

    /// Whether the two have the same verdict and, if that is EE, the same kind of bad end.
    pub fn fails_like(&self, other: &Self) -> bool {
        match (self.failure, other.failure) {
            (Some(RunFailure::Check(one)), Some(RunFailure::Check(another))) => one == another,
            (Some(one), Some(another)) => discriminant(&one) == discriminant(&another),
            _ => self.verdict() == other.verdict(),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::judge::pass::Pass;
    use crate::problems::SudokuCheck;

    fn shell(script: &str) -> Program {
        Program::command("sh".as_ref(), &["-c".into(), script.into()]).ok().unwrap()
    }

    /// The answer for each of these grids is `no`.
    fn two_grids(is_heavy: bool) -> Arc<Test<SudokuCheck>> {
        let origin = Origin { is_heavy, ..Origin::new("the load", "") };
        Test::new(origin, SudokuCheck::Catalan, vec![Arc::default(); 2]).unwrap()
    }

    fn pass_of(script: &str, is_heavy: bool, time_limit: Duration) -> Pass<SudokuCheck> {
        let mut pass = Pass::new();
        pass.add(Trial::new(&shell(script), two_grids(is_heavy), time_limit).ok().unwrap());
        pass
    }

    #[test]
    fn a_time_out_on_a_heavy_test_is_only_a_remark() {
        let stalls = |is_heavy| pass_of("echo no; sleep 600", is_heavy, Duration::from_millis(50));
        assert_eq!(stalls(false).verdict(), Verdict::ExecutionError);
        let excused = stalls(true);
        assert_eq!((excused.verdict(), excused.runs, excused.cases), (Verdict::Accepted, 0, 0));
        let remark = "too much time on the load, which does not count (see --time-limit)";
        assert_eq!(excused.remark_on_time().unwrap().to_string(), remark);
    }

    #[test]
    fn any_other_failure_on_a_heavy_test_counts() {
        let verdict = |script| pass_of(script, true, Duration::from_secs(60)).verdict();
        assert_eq!(verdict("echo no"), Verdict::WrongAnswer);
        assert_eq!(verdict("kill -9 $$"), Verdict::ExecutionError);
    }

    #[test]
    fn on_a_heavy_test_only_the_limit_on_time_is_excused() {
        let too_slow = RunFailure::TooSlow { limit: Duration::ZERO, peak_mebibytes: None };
        for (failure, output, verdict) in [
            (too_slow, "no\n", Verdict::Accepted),
            (too_slow, "si\n", Verdict::WrongAnswer),
            (RunFailure::TooMuchMemory(1), "no\n", Verdict::ExecutionError),
            (RunFailure::FileTooLarge(1), "no\n", Verdict::ExecutionError),
            (RunFailure::TooMuchOutput(1), "no\n", Verdict::ExecutionError),
        ] {
            let run = Run { failure: Some(failure), stdout: output.into(), stderr: Vec::new() };
            let trial = Trial::of_run(run, &shell(""), two_grids(true));
            assert_eq!(trial.verdict(), verdict, "{failure}, after {output:?}");
        }
    }
}
