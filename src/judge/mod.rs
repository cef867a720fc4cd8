//! Judges a program: builds it, runs it on a suite, and shrinks the failure most worth showing.

pub mod build;
mod difference;
mod guard;
mod obstacle;
mod process;
pub mod program;
mod progress;
mod report;
mod ruling;
pub mod shrink;
mod suite;
mod tap;
mod trial;
mod verdict;

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::problems::Problem;
use crate::text::has_room;
pub use obstacle::Obstacle;
use process::Mishap;
use program::Program;
use progress::Progress;
use suite::Batch;
pub use suite::Suite;
use trial::Trial;
pub use verdict::Verdict;

const SHRINK_TIME: Duration = Duration::from_secs(5);
/// A flood must get its verdict within a second of the time limit.
const SHRINK_TIME_FOR_FLOODS: Duration = Duration::from_millis(500);

pub struct Judge<P: Problem> {
    pub problem: P,
    pub suite: Suite<P>,
    pub time_limit: Duration,
    /// Whether to spend time on making a failure small.
    pub shrinks: bool,
}

pub struct Findings<P: Problem> {
    pub problem: P,
    pub runs: u64,
    pub cases: u64,
    /// The worst of any run: by our rules, and by Jutge's, which overlook an exit code.
    pub verdict: Verdict,
    pub on_jutge: Verdict,
    /// The other versions of the problem for which every run was right.
    pub right_for: Vec<P>,
    pub failure: Option<Trial<P>>,
}

impl<P: Problem> Judge<P> {
    fn examine(&self, program: &Program, progress: &Progress) -> Result<Findings<P>, Obstacle> {
        let mut found = Findings {
            problem: self.problem,
            runs: 0,
            cases: 0,
            verdict: Verdict::Accepted,
            on_jutge: Verdict::Accepted,
            right_for: trial::other_versions(self.problem),
            failure: None,
        };
        let mut batches = self.suite.batches().peekable();
        while let Some(batch) = batches.next() {
            (found.runs, found.cases) = (found.runs + 1, found.cases + batch.cases.len() as u64);
            progress.say(format!("run {}, {} so far", found.runs, found.verdict.code()));
            let trial = Trial::new(self.problem, program, batch, self.time_limit)?;
            let (verdict, is_cut_short) = (trial.verdict(), trial.is_cut_short());
            found.verdict = found.verdict.max(verdict);
            found.on_jutge =
                found.on_jutge.max(if is_cut_short { verdict } else { trial.on_output });
            if found.verdict == Verdict::Accepted && batches.peek().is_none() {
                break;
            }
            found.right_for.retain(|&version| trial.is_right_for(version));
            let is_graver =
                found.failure.as_ref().is_none_or(|old| trial.gravity() > old.gravity());
            if verdict != Verdict::Accepted && is_graver {
                found.failure = Some(trial);
            }
            if is_cut_short {
                break;
            }
        }
        Ok(found)
    }

    /// Replaces the failure with a small one of the same kind, as time and memory allow.
    fn shrink(&self, program: &Program, found: &mut Findings<P>, progress: &Progress) {
        let Some(smallest) = &mut found.failure else { return };
        let budget = match smallest.run.mishap {
            Some(Mishap::TooSlow(_)) => return,
            Some(Mishap::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
            _ => SHRINK_TIME,
        };
        progress.say(format!("{} so far, looking for a small case", found.verdict.code()));
        // Making a simpler case would abort if its memory were refused.
        let can_go_on = |trial: &Trial<P>| has_room((1 << 20) + 16 * trial.input.len());
        if !can_go_on(smallest) {
            return;
        }
        let (started, original) = (Instant::now(), Rc::clone(&smallest.batch));
        shrink::shrink::<P>(&original.cases, |cases| {
            let limit = budget.checked_sub(started.elapsed())?.min(self.time_limit);
            let batch = Rc::new(Batch { origin: original.origin.clone(), cases: cases.to_vec() });
            // If the program no longer starts, the verdict that it has earned still stands.
            let trial = Trial::new(self.problem, program, batch, limit).ok()?;
            let fails = trial.kind() == smallest.kind();
            if fails {
                *smallest = trial;
            }
            can_go_on(smallest).then_some(fails)
        });
    }
}
