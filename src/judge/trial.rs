//! One run of a program on a test, and what it earned.

use std::cmp::Reverse;
use std::mem::{Discriminant, discriminant};
use std::sync::Arc;
use std::time::Duration;

use super::dataset::{Dataset, Origin, other_versions};
use super::difference::common_len;
use super::run::program::Program;
use super::run::{Mishap, Obstacle, Run};
use super::verdict::{Verdict, unify_line_ends};
use crate::problems::Problem;

pub struct Trial<P: Problem> {
    pub dataset: Arc<Dataset<P>>,
    /// The output, with every line end as LF.
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// How the run ended badly, if it did and that counts.
    pub mishap: Option<Mishap>,
    /// It ran out of time on a heavy test, so only what it printed until then is judged.
    pub is_excused: bool,
    /// The version of the problem that the options chose.
    pub chosen: P,
    /// What the output alone earns under that version, however the program ended.
    pub of_output: Verdict,
}

/// An output against one version's answers.
#[derive(Clone, Copy)]
pub struct Comparison<P> {
    pub version: P,
    pub verdict: Verdict,
    /// How many bytes are right before the first that is wrong. Whitespace is not counted: the
    /// blank line before an extra answer would pass for a final one.
    right_bytes: usize,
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
        dataset: Arc<Dataset<P>>,
        time_limit: Duration,
    ) -> Result<Self, Obstacle> {
        let expected = dataset.expected(problem)?;
        // This leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * expected.len() + 8 * dataset.input.len();
        let Run { mishap, mut stdout, stderr } =
            program.run(&dataset.input, time_limit, output_limit)?;
        unify_line_ends(&mut stdout);
        let is_excused = dataset.origin.is_heavy && matches!(mishap, Some(Mishap::TooSlow(_)));
        let of_output = verdict_of(&stdout, expected, is_excused);
        let stderr = program.in_own_terms(&stderr);
        let mishap = mishap.filter(|_| !is_excused);
        Ok(Trial { dataset, stdout, stderr, mishap, is_excused, chosen: problem, of_output })
    }

    /// A trial like this one, on fewer or simpler cases. None if it could not be held.
    pub fn repeated_on(
        &self,
        cases: &[Arc<P::Case>],
        program: &Program,
        time_limit: Duration,
    ) -> Option<Self> {
        let origin = Origin { is_shrunk: true, ..self.dataset.origin.clone() };
        let dataset = Dataset::new(origin, cases.to_vec()).ok()?;
        Trial::new(self.chosen, program, dataset, time_limit).ok()
    }

    pub fn verdict(&self) -> Verdict {
        if self.mishap.is_some() { Verdict::ExecutionError } else { self.of_output }
    }

    /// Whether a signal, a check or a limit ended it. Jutge gives EE only for such an end.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.mishap, None | Some(Mishap::ExitCode(_)))
    }

    /// None if there is no memory for that version's answers.
    fn compared_with(&self, version: P) -> Option<Comparison<P>> {
        let expected = self.dataset.expected(version).ok()?;
        let verdict = verdict_of(&self.stdout, expected, self.is_excused);
        let right = &expected[..common_len(&self.stdout, expected)];
        let right_bytes = right.iter().filter(|byte| !byte.is_ascii_whitespace()).count();
        Some(Comparison { version, verdict, right_bytes })
    }

    /// The version that the output comes closest to. A tie goes to the chosen one, and so does an
    /// output that was cut short.
    pub fn closest(&self) -> Comparison<P> {
        let rivals = if self.is_cut_short() { Vec::new() } else { other_versions(self.chosen) };
        let all = [self.chosen].into_iter().chain(rivals).filter_map(|it| self.compared_with(it));
        let distance = |it: &Comparison<P>| (it.verdict, Reverse(it.right_bytes));
        all.min_by_key(distance).expect("the chosen version's answers are known")
    }

    /// What the output earns under the options that suit it best.
    pub fn at_best(&self) -> Verdict {
        self.closest().verdict
    }

    /// Whether the run would be accepted under that other version.
    pub fn is_right_for(&self, version: P) -> bool {
        let is_accepted = |it: Comparison<P>| it.verdict == Verdict::Accepted;
        self.mishap.is_none() && self.compared_with(version).is_some_and(is_accepted)
    }

    pub fn symptom(&self) -> Symptom {
        match &self.mishap {
            Some(mishap) => Symptom::BadEnd(discriminant(mishap)),
            None => Symptom::Output { as_chosen: self.of_output, at_best: self.at_best() },
        }
    }
}

fn verdict_of(output: &[u8], expected: &[u8], is_unfinished: bool) -> Verdict {
    if is_unfinished {
        Verdict::of_unfinished_output(output, expected)
    } else {
        Verdict::of_output(output, expected)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::judge::Ruling;
    use crate::judge::findings::Findings;
    use crate::problems::SudokuCheck;

    /// Rules on a shell script that is given two grids, for each of which the answer is `no`.
    fn ruling(script: &str, is_heavy: bool, time_limit: Duration) -> Ruling<SudokuCheck> {
        let arguments = vec!["-c".into(), script.into()];
        let program = Program { name: "sh".into(), arguments, built: None };
        let origin = Origin { is_heavy, ..Origin::new("the load", "") };
        let dataset = Dataset::new(origin, vec![Arc::default(), Arc::default()]).unwrap();
        let mut found = Findings::new(SudokuCheck::Catalan);
        found.add(Trial::new(found.problem, &program, dataset, time_limit).ok().unwrap());
        Ruling::new(Ok(found))
    }

    #[test]
    fn a_time_out_on_a_heavy_test_is_only_a_remark() {
        let stalls = |is_heavy| ruling("echo no; sleep 600", is_heavy, Duration::from_millis(50));
        assert_eq!(stalls(false).verdict(), Verdict::ExecutionError);
        let excused = stalls(true);
        let remark = "too much time on the load, which does not count (see --time-limit)";
        assert_eq!([excused.in_short(), excused.for_the_record()], [remark, ""]);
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
