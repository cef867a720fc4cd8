//! Judges a program: runs it on each input, and shrinks the one that earns the worst verdict.

use std::io;
use std::mem::discriminant;
use std::time::{Duration, Instant};

use super::case::{self, Case, Look};
use super::generate::{self, Recipe};
use super::process::{Mishap, Program, Run, RunError};
use super::verdict::Verdict;
use super::{report, shrink, words};
use crate::portable::program;
use crate::variant::Variant;

const CASES_PER_RUN: usize = 200;
const SHRINK_TIME: Duration = Duration::from_secs(5);
/// A flood must get its verdict within a second of the time limit.
const SHRINK_TIME_FOR_FLOODS: Duration = Duration::from_millis(500);

pub struct Judge<'a> {
    pub program: Program<'a>,
    pub time_limit: Duration,
    /// The user's own input, in the judge's layout. Without it, the public cases and `recipe`'s.
    pub given: Option<String>,
    pub recipe: Recipe,
    pub variant: &'a Variant,
    /// All of the problem's variants, in case the program implements another.
    pub variants: &'a [Variant],
    pub look: Look,
}

pub struct Judgement {
    /// Its last line begins with the verdict.
    pub report: String,
    pub failing_input: Option<String>,
}

/// One run, and what it earned.
pub struct Trial<C> {
    pub cases: Vec<C>,
    pub input: String,
    pub expected: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
}

pub fn judge<C: Case>(judge: &Judge) -> Result<Judgement, RunError> {
    let (mut runs, mut cases, mut worst) = (0, 0, None::<(String, Trial<C>)>);
    for (origin, batch) in judge.batches::<C>()? {
        runs += 1;
        cases += batch.len() as u64;
        let trial = judge.try_on(batch, judge.time_limit)?;
        let verdict = trial.verdict;
        if verdict > worst.as_ref().map_or(Verdict::Accepted, |(_, worst)| worst.verdict) {
            worst = Some((origin, trial));
        }
        if verdict == Verdict::ExecutionError {
            break;
        }
    }
    let Some((origin, trial)) = worst else {
        let (cases, runs) = (words::count(cases, C::NOUN), words::count(runs, ["run", "runs"]));
        let report = format!("{} on {cases} in {runs}\n", Verdict::Accepted);
        return Ok(Judgement { report, failing_input: None });
    };
    let trial = judge.shrunk(trial);
    let report = report::failure(judge, &origin, &trial);
    Ok(Judgement { report, failing_input: Some(trial.input) })
}

impl Judge<'_> {
    /// The cases of each run, and where they come from.
    fn batches<C: Case>(&self) -> Result<impl Iterator<Item = (String, Vec<C>)>, RunError> {
        let read = |origin: String, text: &str| {
            let cases = program::run(&mut text.as_bytes(), &mut io::sink(), |input, _| {
                case::read_all(input)
            });
            Ok((origin, cases.map_err(RunError::Reference)?))
        };
        let (fixed, recipe) = match &self.given {
            Some(text) => (vec![read("your input".into(), text)?], Recipe { seed: 0, cases: 0 }),
            None => {
                let public = C::PUBLIC.iter().map(|text| read("a public case".into(), text));
                (public.collect::<Result<_, _>>()?, self.recipe)
            }
        };
        let mut generated = generate::cases(recipe);
        let next_batch = move || {
            let batch: Vec<C> = generated.by_ref().take(CASES_PER_RUN).collect();
            (!batch.is_empty()).then(|| (format!("the cases of seed {}", recipe.seed), batch))
        };
        Ok(fixed.into_iter().chain(std::iter::from_fn(next_batch)))
    }

    fn try_on<C: Case>(&self, cases: Vec<C>, time_limit: Duration) -> Result<Trial<C>, RunError> {
        let input = case::layout(&cases);
        let expected = self.variant.answer(&input).map_err(RunError::Reference)?;
        // Leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * expected.len() + 8 * input.len();
        let run = self.program.run(&input, time_limit, output_limit).map_err(RunError::Program)?;
        Ok(Trial { verdict: Verdict::of(&run, &expected), cases, input, expected, run })
    }

    fn shrunk<C: Case>(&self, mut smallest: Trial<C>) -> Trial<C> {
        let budget = match smallest.run.mishap {
            Some(Mishap::TooSlow(_)) => return smallest,
            Some(Mishap::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
            _ => SHRINK_TIME,
        };
        let kind = |trial: &Trial<C>| (trial.verdict, trial.run.mishap.as_ref().map(discriminant));
        let (started, original) = (Instant::now(), smallest.cases.clone());
        shrink::shrink(&original, |candidate| {
            let left = budget.checked_sub(started.elapsed())?;
            // If the program no longer starts, the verdict that it has earned still stands.
            let trial = self.try_on(candidate.to_vec(), left.min(self.time_limit)).ok()?;
            let fails = kind(&trial) == kind(&smallest);
            if fails {
                smallest = trial;
            }
            Some(fails)
        });
        smallest
    }
}
