//! Judges a program: runs it on each input, and shrinks the one that earns the worst verdict.

mod difference;
mod guard;
mod process;
mod report;
pub mod shrink;
mod tap;
mod trial;
mod verdict;

use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{io, iter};

use crate::problems::Problem;
use crate::problems::cases::{self, Recipe};
use crate::text::words::{self, Ink};
use crate::text::{Format, Output, Streams};
use process::Mishap;
pub use process::{Program, RunError};
use trial::Trial;
use verdict::Verdict;

const CASES_PER_RUN: usize = 200;
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// A flood must get its verdict within a second of the time limit.
const SHRINK_TIME_FOR_FLOODS: Duration = Duration::from_millis(500);

/// The cases of a run, and where they come from.
pub type Batch<P> = (String, Vec<Rc<<P as Problem>::Case>>);

pub fn usual_batches<P: Problem>(recipe: Recipe) -> impl Iterator<Item = Batch<P>> {
    let public = P::PUBLIC.iter().map(|text| {
        let (source, output) = (Box::new(text.as_bytes()), Output::new(io::sink()));
        let streams = Streams { source, is_typed: false, output, warn: Box::new(|_| ()) };
        let cases = P::Input::run(streams, cases::read_all::<P>).expect("it is a tested sample");
        ("a public case".into(), cases)
    });
    let mut generated = cases::generate::<P>(recipe).map(Rc::new);
    public.chain(iter::from_fn(move || {
        let batch: Vec<_> = generated.by_ref().take(CASES_PER_RUN).collect();
        (!batch.is_empty()).then(|| (format!("the cases of seed {}", recipe.seed), batch))
    }))
}

pub struct Judge<'a, P> {
    pub problem: P,
    pub program: Program<'a>,
    pub time_limit: Duration,
}

pub struct Judgement {
    /// Its last line begins with the verdict.
    pub report: String,
    pub failing_input: Option<Arc<Vec<u8>>>,
}

impl<P: Problem> Judge<'_, P> {
    pub fn judge(
        &self,
        batches: impl Iterator<Item = Batch<P>>,
        ink: Ink,
    ) -> Result<Judgement, RunError> {
        let (mut runs, mut cases, mut worst) = (0, 0, None::<(String, Trial<P>)>);
        for (origin, batch) in batches {
            runs += 1;
            cases += batch.len() as u64;
            let trial = Trial::new(self.problem, &self.program, batch, self.time_limit)?;
            let verdict = trial.verdict;
            if verdict > worst.as_ref().map_or(Verdict::Accepted, |(_, worst)| worst.verdict) {
                worst = Some((origin, trial));
            }
            if verdict == Verdict::ExecutionError {
                break;
            }
        }
        let Some((origin, trial)) = worst else {
            let (cases, runs) =
                (words::count(cases, P::ABOUT.nouns), words::count(runs, ["run", "runs"]));
            let report = format!("{} on {cases} in {runs}\n", Verdict::Accepted);
            return Ok(Judgement { report, failing_input: None });
        };
        let trial = self.shrunk(trial);
        let report = report::failure(self.problem, &origin, &trial, ink);
        Ok(Judgement { report, failing_input: Some(trial.input) })
    }

    fn shrunk(&self, mut smallest: Trial<P>) -> Trial<P> {
        let budget = match smallest.run.mishap {
            Some(Mishap::TooSlow(_)) => return smallest,
            Some(Mishap::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
            _ => SHRINK_TIME,
        };
        let kind = |trial: &Trial<P>| (trial.verdict, trial.run.mishap.as_ref().map(discriminant));
        let (started, original) = (Instant::now(), smallest.cases.clone());
        shrink::shrink::<P>(&original, |candidate| {
            let limit = budget.checked_sub(started.elapsed())?.min(self.time_limit);
            // If the program no longer starts, the verdict that it has earned still stands.
            let trial = Trial::new(self.problem, &self.program, candidate.to_vec(), limit).ok()?;
            let fails = kind(&trial) == kind(&smallest);
            if fails {
                smallest = trial;
            }
            Some(fails)
        });
        smallest
    }
}
