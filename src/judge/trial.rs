//! One run of a program on some cases, and what it earned.

use std::mem::{Discriminant, discriminant};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::difference::common_len;
use super::obstacle::Obstacle;
use super::process::{Mishap, Run};
use super::program::Program;
use super::suite::Batch;
use super::verdict::{Verdict, unify_line_ends};
use crate::problems::{Problem, cases};
use crate::text::output::capture;

pub struct Trial<P: Problem> {
    pub batch: Rc<Batch<P>>,
    pub input: Arc<Vec<u8>>,
    pub expected: Vec<u8>,
    pub run: Run,
    /// What the output alone earns, however the program ended.
    pub on_output: Verdict,
    /// Another version of the problem, if the output comes closer to that one's.
    pub closer: Option<Closer<P>>,
}

pub struct Closer<P> {
    pub version: P,
    pub expected: Vec<u8>,
    pub on_output: Verdict,
}

impl<P: Problem> Trial<P> {
    pub fn new(
        problem: P,
        program: &Program,
        batch: Rc<Batch<P>>,
        limit: Duration,
    ) -> Result<Self, Obstacle> {
        let (count, each) = (batch.cases.len() as u64, batch.cases.iter().map(Rc::as_ref));
        let input = Arc::new(capture(|out| cases::write_input::<P>(count, each, out))?);
        let expected = cases::answers(problem, &batch.cases)?;
        // Leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * expected.len() + 8 * input.len();
        let mut run = program.run(&input, limit, output_limit)?;
        unify_line_ends(&mut run.stdout);
        let on_output = Verdict::of_output(&run.stdout, &expected);
        let mut trial = Trial { batch, input, expected, run, on_output, closer: None };
        if on_output != Verdict::Accepted && !trial.is_cut_short() {
            other_versions(problem).into_iter().for_each(|other| trial.compare_with(other));
        }
        Ok(trial)
    }

    /// If there is no memory for this, the verdict stands without it.
    fn compare_with(&mut self, version: P) {
        let Ok(expected) = cases::answers(version, &self.batch.cases) else { return };
        let actual = &self.run.stdout;
        let on_output = Verdict::of_output(actual, &expected);
        let best = self.closer.as_ref().map_or(&self.expected, |closer| &closer.expected);
        let agrees_further = common_len(&expected, actual) > common_len(best, actual);
        if on_output < self.at_best() || (on_output == self.at_best() && agrees_further) {
            self.closer = Some(Closer { version, expected, on_output });
        }
    }

    pub fn verdict(&self) -> Verdict {
        if self.run.mishap.is_some() { Verdict::ExecutionError } else { self.on_output }
    }

    /// By a signal or a limit. Jutge gives EE only for those.
    pub fn is_cut_short(&self) -> bool {
        !matches!(self.run.mishap, None | Some(Mishap::ExitCode(_)))
    }

    /// What the output earns under the options that suit it best.
    pub fn at_best(&self) -> Verdict {
        self.closer.as_ref().map_or(self.on_output, |closer| closer.on_output)
    }

    pub fn is_right_for(&self, version: P) -> bool {
        let is_expected =
            || cases::answers(version, &self.batch.cases).is_ok_and(|it| it == self.run.stdout);
        self.run.mishap.is_none() && is_expected()
    }

    /// Higher for a failure that is more worth showing. A fault that no option mends comes first.
    pub fn gravity(&self) -> impl PartialOrd + use<P> {
        (self.is_cut_short(), self.run.mishap.is_some(), self.at_best(), self.on_output)
    }

    /// Equal for two runs that fail in the same way.
    pub fn kind(&self) -> Result<[Verdict; 2], Discriminant<Mishap>> {
        self.run
            .mishap
            .as_ref()
            .map_or(Ok([self.on_output, self.at_best()]), |it| Err(discriminant(it)))
    }
}

pub fn other_versions<P: Problem>(problem: P) -> Vec<P> {
    let chosen = P::CHOICES.iter().map(|choice| choice.version).filter(|&it| it != P::default());
    chosen.chain([P::default()]).filter(|&version| version != problem).collect()
}
