//! One run of a program on a test, and what it earned.

use std::cmp::Reverse;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;
use std::time::Duration;

use super::difference::common_len;
use super::run::program::Program;
use super::run::{Mishap, Obstacle, Run};
use super::test::{Test, other_versions};
use super::verdict::{Verdict, unify_line_ends};
use crate::problems::Problem;

pub struct Trial<P: Problem> {
    pub test: Rc<Test<P>>,
    /// The output, with every line end as LF.
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// How the run ended badly, if it did and that counts.
    pub mishap: Option<Mishap>,
    /// It ran out of time on a heavy test, so only what it printed until then is judged.
    pub is_excused: bool,
    /// The output against the chosen version's answers.
    pub own: Comparison<P>,
    /// The same against the other versions', as far as there was memory for their answers.
    others: Vec<Comparison<P>>,
}

#[derive(Clone, Copy)]
pub struct Comparison<P> {
    pub version: P,
    /// What the output alone earns, however the program ended.
    pub verdict: Verdict,
    /// How many bytes are right before the first that is wrong.
    right_bytes: usize,
}

/// How much a failure is worth showing. The fields are in their order of importance, so a fault
/// that no option mends comes before one that an option does.
#[derive(PartialEq, PartialOrd)]
pub struct Gravity {
    is_cut_short: bool,
    has_mishap: bool,
    at_best: Verdict,
    as_chosen: Verdict,
}

/// What two runs have in common if they fail in the same way.
#[derive(PartialEq)]
pub enum Symptom {
    BadEnd(Discriminant<Mishap>),
    Output { as_chosen: Verdict, at_best: Verdict },
}

impl<P: Problem> Trial<P> {
    pub fn new(
        problem: P,
        program: &Program,
        test: Rc<Test<P>>,
        time_limit: Duration,
    ) -> Result<Self, Obstacle> {
        let expected = test.expected(problem)?;
        // This leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * expected.len() + 8 * test.input.len();
        let Run { mishap, mut stdout, stderr } =
            program.run(&test.input, time_limit, output_limit)?;
        unify_line_ends(&mut stdout);
        let is_excused = test.origin.is_heavy && matches!(mishap, Some(Mishap::TooSlow(_)));
        let judge = if is_excused { Verdict::of_unfinished_output } else { Verdict::of_output };
        let compare = |version: P, expected: &[u8]| Comparison {
            version,
            verdict: judge(&stdout, expected),
            right_bytes: common_len(&stdout, expected),
        };
        let own = compare(problem, expected);
        let others = other_versions(problem).into_iter();
        let others = others.filter_map(|it| Some(compare(it, test.expected(it).ok()?))).collect();
        let stderr = program.in_own_terms(&stderr);
        let mishap = mishap.filter(|_| !is_excused);
        Ok(Trial { test, stdout, stderr, mishap, is_excused, own, others })
    }

    /// A trial like this one, on other cases. None if it could not be held.
    pub fn repeated_on(
        &self,
        cases: &[Rc<P::Case>],
        program: &Program,
        time_limit: Duration,
    ) -> Option<Self> {
        let test = Test::new(self.test.origin.clone(), cases.to_vec()).ok()?;
        Trial::new(self.own.version, program, test, time_limit).ok()
    }

    pub fn verdict(&self) -> Verdict {
        if self.mishap.is_some() { Verdict::ExecutionError } else { self.own.verdict }
    }

    /// Whether a signal, a check or a limit ended it. Jutge gives EE only for such an end.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.mishap, None | Some(Mishap::ExitCode(_)))
    }

    /// The version that the output comes closest to. A tie goes to the chosen one, and so does an
    /// output that was cut short.
    pub fn closest(&self) -> Comparison<P> {
        let rivals = self.others.iter().copied().filter(|_| !self.is_cut_short());
        let distance = |it: &Comparison<P>| (it.verdict, Reverse(it.right_bytes));
        [self.own].into_iter().chain(rivals).min_by_key(distance).unwrap_or(self.own)
    }

    /// What the output earns under the options that suit it best.
    pub fn at_best(&self) -> Verdict {
        self.closest().verdict
    }

    /// Whether the run would be accepted under that other version.
    pub fn is_right_for(&self, version: P) -> bool {
        let accepts = |it: &Comparison<P>| it.version == version && it.verdict == Verdict::Accepted;
        self.mishap.is_none() && self.others.iter().any(accepts)
    }

    pub fn gravity(&self) -> Gravity {
        Gravity {
            is_cut_short: self.is_cut_short(),
            has_mishap: self.mishap.is_some(),
            at_best: self.at_best(),
            as_chosen: self.own.verdict,
        }
    }

    pub fn symptom(&self) -> Symptom {
        match &self.mishap {
            Some(mishap) => Symptom::BadEnd(discriminant(mishap)),
            None => Symptom::Output { as_chosen: self.own.verdict, at_best: self.at_best() },
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::judge::test::Origin;
    use crate::judge::{Findings, Ruling};
    use crate::problems::SudokuCheck;

    /// Rules on a shell script that is given two grids, for each of which the answer is `no`.
    fn ruling(script: &str, is_heavy: bool, time_limit: Duration) -> Ruling<SudokuCheck> {
        let arguments = vec!["-c".into(), script.into()];
        let program = Program { name: "sh".into(), arguments, built: None };
        let origin = Origin { is_heavy, ..Origin::new("the load", "") };
        let test = Test::new(origin, vec![Rc::default(), Rc::default()]).unwrap();
        let mut found = Findings::new(SudokuCheck::Catalan);
        found.add(Trial::new(found.problem, &program, test, time_limit).ok().unwrap());
        Ruling { result: Ok(found), warnings: Vec::new(), missing_function: None }
    }

    #[test]
    fn a_time_out_on_a_heavy_test_is_only_a_remark() {
        let stalls = |is_heavy| ruling("echo no; sleep 600", is_heavy, Duration::from_millis(50));
        assert_eq!(stalls(false).verdict(), Verdict::ExecutionError);
        let excused = stalls(true);
        let remark = "too much time on the load, which does not count (see --time-limit)";
        assert_eq!(excused.in_short(), remark);
        let line = excused.in_full(crate::text::screen::Ink::Plain);
        assert_eq!(line, format!("AC (Accepted) on 0 grids in 0 runs; {remark}\n"));
    }

    #[test]
    fn any_other_failure_on_a_heavy_test_counts() {
        let verdict = |script| ruling(script, true, Duration::from_secs(60)).verdict();
        assert_eq!(verdict("echo no"), Verdict::WrongAnswer);
        assert_eq!(verdict("kill -9 $$"), Verdict::ExecutionError);
    }
}
