//! Judges a program: builds it, runs it on a [`suite`], and shrinks the failure that its
//! [`findings`] choose to show. [`class`] finds the programs of many students.

pub mod class;
mod dataset;
mod difference;
pub mod files;
mod findings;
pub mod progress;
mod report;
pub mod run;
mod shrink;
pub mod suite;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::problems::Problem;
use crate::text::can_allocate;
use findings::Findings;
use run::build::{Refusal, Source, Warnings};
use run::crash::{self, Crash};
use run::program::Program;
use run::{Mishap, Obstacle};
use suite::Suite;
use trial::Trial;
pub use verdict::Verdict;

const SHRINK_TIME: Duration = Duration::from_secs(5);
/// A flood must get its verdict within a second of the time limit.
const SHRINK_TIME_FOR_FLOODS: Duration = Duration::from_millis(500);

/// What is to be judged.
pub enum Candidate {
    Source(Source),
    Command(Program),
}

impl Candidate {
    /// A lone source file is built first, and anything else runs as it is.
    pub fn new(name: OsString, arguments: Vec<OsString>) -> Self {
        match Source::to_be_built(Path::new(&name)) {
            Some(source) if arguments.is_empty() => Candidate::Source(source),
            _ => Candidate::Command(Program { name, arguments, built: None }),
        }
    }
}

/// All that is to be said of a candidate.
pub struct Ruling<P: Problem> {
    /// What its runs showed, or why it could not be built.
    result: Result<Findings<P>, Refusal>,
    warnings: Warnings,
    /// The function that the statement requires, if the source lacks it.
    pub missing_function: Option<&'static str>,
    /// The two names by which a source that fails uses one stream, such as `printf` and `cout`.
    mixed_streams: Option<[&'static str; 2]>,
    /// The failure has two cases, and the program is right on each of them alone.
    needs_both_cases: bool,
    /// Where it crashed on the run that earned the verdict.
    crash: Option<Crash>,
}

impl<P: Problem> Ruling<P> {
    fn new(result: Result<Findings<P>, Refusal>) -> Self {
        Ruling {
            result,
            warnings: Warnings::default(),
            missing_function: None,
            mixed_streams: None,
            needs_both_cases: false,
            crash: None,
        }
    }
}

/// Takes word of how the judging goes.
type Status<'a> = &'a dyn Fn(String);

pub struct Judge<P: Problem> {
    pub problem: P,
    pub suite: Suite<P>,
    pub time_limit: Duration,
    /// Whether to spend time on making a failure small, and on finding the line of a crash.
    pub investigates: bool,
}

impl<P: Problem> Judge<P> {
    pub fn rule(&self, candidate: &Candidate, say: Status) -> Result<Ruling<P>, Obstacle> {
        let source = match candidate {
            Candidate::Source(source) => source,
            Candidate::Command(program) => return self.examine(program, say),
        };
        let text = source.text()?;
        say("building".into());
        let build = source.build(&text)?;
        let mut ruling = match build.program {
            Ok(program) => self.examine(&program, say)?,
            Err(refusal) => Ruling::new(Err(refusal)),
        };
        ruling.warnings = build.warnings;
        let is_missing = |name: &&str| !source.language.has_name(&text, name);
        ruling.missing_function = P::REQUIRED_FUNCTION.filter(is_missing);
        let Ok(found @ Findings { failure: Some(failure), .. }) = &ruling.result else {
            return Ok(ruling);
        };
        ruling.mixed_streams = source.language.mixed_streams(&text);
        let worst = found.worse_run().unwrap_or(failure);
        let has_crashed = worst.mishap.is_some_and(Mishap::is_crash);
        if has_crashed && self.investigates && source.language.can_be_traced {
            say("EE, looking for the line of the crash".into());
            ruling.crash = crash::locate(source, &text, &worst.dataset.input, self.time_limit);
        }
        Ok(ruling)
    }

    fn examine(&self, program: &Program, say: Status) -> Result<Ruling<P>, Obstacle> {
        let mut found = Findings::new(self.problem);
        for (dataset, number) in self.suite.with_heavy_ones_last().zip(1..) {
            let dataset = dataset?;
            // A heavy run could only bury a simple mistake under a flood or a time-out.
            if dataset.origin.is_heavy && !found.has_passed_so_far() {
                break;
            }
            say(format!("run {number}, {} so far", found.verdict().code()));
            let trial = Trial::new(self.problem, program, dataset, self.time_limit)?;
            let is_cut_short = trial.is_cut_short();
            found.add(trial);
            if is_cut_short {
                break;
            }
        }
        let verdict = found.verdict();
        let mut needs_both_cases = false;
        if let Some(failure) = found.failure.as_mut().filter(|_| self.investigates) {
            say(format!("{} so far, looking for a small case", verdict.code()));
            self.shrink(program, failure);
            needs_both_cases = self.needs_both_cases(program, failure);
        }
        Ok(Ruling { needs_both_cases, ..Ruling::new(Ok(found)) })
    }

    /// Replaces the failure with a small one of the same kind, as time and memory allow.
    fn shrink(&self, program: &Program, smallest: &mut Rc<Trial<P>>) {
        let budget = match smallest.mishap {
            Some(Mishap::TooSlow(_)) => return,
            Some(Mishap::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
            _ => SHRINK_TIME,
        };
        // Making a simpler case would abort if its memory were refused.
        let can_go_on = |trial: &Trial<P>| can_allocate((1 << 20) + 16 * trial.dataset.input.len());
        if !can_go_on(smallest) {
            return;
        }
        let started = Instant::now();
        let original = Arc::clone(&smallest.dataset);
        let symptom = smallest.symptom();
        shrink::shrink::<P>(&original.cases, |cases| {
            let limit = budget.checked_sub(started.elapsed())?.min(self.time_limit);
            // If the program no longer starts, the verdict that it has earned still stands.
            let trial = smallest.repeated_on(cases, program, limit)?;
            let fails = trial.symptom() == symptom;
            if fails {
                *smallest = Rc::new(trial);
            }
            can_go_on(smallest).then_some(fails)
        });
    }

    fn needs_both_cases(&self, program: &Program, failure: &Trial<P>) -> bool {
        let passes_alone = |case| {
            let trial = failure.repeated_on(case, program, self.time_limit);
            trial
                .is_some_and(|trial| trial.mishap.is_none() && trial.at_best() == Verdict::Accepted)
        };
        // A time-out is not shrunk, and a fault that an option mends has no need of two cases.
        let is_real_fault = match failure.mishap {
            Some(mishap) => !matches!(mishap, Mishap::TooSlow(_)),
            None => failure.at_best() != Verdict::Accepted,
        };
        let cases = &failure.dataset.cases;
        cases.len() == 2 && is_real_fault && cases.chunks(1).all(passes_alone)
    }
}
