//! Judges a program: builds it, runs it on a suite, and shrinks the failure most worth showing.

mod difference;
pub mod files;
mod progress;
mod report;
pub mod run;
mod shrink;
pub mod suite;
mod test;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::problems::Problem;
use crate::text::has_room;
use progress::Progress;
use run::build::{Refusal, Source};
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
    /// The compiler's warnings for which P1++ would refuse it.
    warnings: Vec<String>,
    /// The function that the statement requires, if the source lacks it.
    pub missing_function: Option<&'static str>,
}

struct Findings<P: Problem> {
    problem: P,
    /// The runs that were judged, and the cases in them.
    runs: u64,
    cases: u64,
    /// The worst of any run.
    verdict: Verdict,
    /// The same by Jutge's rules, which overlook an exit code.
    on_jutge: Verdict,
    /// The other versions of the problem for which every run was right.
    right_for: Vec<P>,
    /// The origins of the heavy tests on which it ran out of time, which does not count.
    too_slow_on: Vec<String>,
    failure: Option<Trial<P>>,
    /// The failure has two cases, and the program is right on each of them alone.
    needs_both_cases: bool,
}

pub struct Judge<P: Problem> {
    pub problem: P,
    pub suite: Suite<P>,
    pub time_limit: Duration,
    /// Whether to spend time on making a failure small.
    pub shrinks: bool,
}

impl<P: Problem> Judge<P> {
    pub fn rule(&mut self, candidate: &Candidate) -> Result<Ruling<P>, Obstacle> {
        let progress = Progress::start();
        let source = match candidate {
            Candidate::Source(source) => source,
            Candidate::Command(program) => {
                let result = Ok(self.examine(program, &progress)?);
                return Ok(Ruling { result, warnings: Vec::new(), missing_function: None });
            }
        };
        let text = source.text()?;
        let is_missing = |name: &&str| !source.language.has_name(&text, name);
        let missing_function = P::REQUIRED_FUNCTION.filter(is_missing);
        progress.say("building".into());
        let build = source.build(&text)?;
        let result = match build.program {
            Ok(program) => Ok(self.examine(&program, &progress)?),
            Err(refusal) => Err(refusal),
        };
        Ok(Ruling { result, warnings: build.warnings, missing_function })
    }

    fn examine(&mut self, program: &Program, progress: &Progress) -> Result<Findings<P>, Obstacle> {
        let mut found = Findings::new(self.problem);
        for (test, number) in self.suite.tests().zip(1..) {
            progress.say(format!("run {number}, {} so far", found.verdict.code()));
            let trial = Trial::new(self.problem, program, test?, self.time_limit)?;
            let is_cut_short = trial.is_cut_short();
            found.add(trial);
            if is_cut_short {
                break;
            }
        }
        if let Some(failure) = found.failure.as_mut().filter(|_| self.shrinks) {
            progress.say(format!("{} so far, looking for a small case", found.verdict.code()));
            self.shrink(program, failure);
            found.needs_both_cases = self.needs_both_cases(program, failure);
        }
        Ok(found)
    }

    /// Replaces the failure with a small one of the same kind, as time and memory allow.
    fn shrink(&self, program: &Program, smallest: &mut Trial<P>) {
        let budget = match smallest.mishap {
            Some(Mishap::TooSlow(_)) => return,
            Some(Mishap::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
            _ => SHRINK_TIME,
        };
        // Making a simpler case would abort if its memory were refused.
        let can_go_on = |trial: &Trial<P>| has_room((1 << 20) + 16 * trial.test.input.len());
        if !can_go_on(smallest) {
            return;
        }
        let started = Instant::now();
        let original = Rc::clone(&smallest.test);
        shrink::shrink::<P>(&original.cases, |cases| {
            let limit = budget.checked_sub(started.elapsed())?.min(self.time_limit);
            // If the program no longer starts, the verdict that it has earned still stands.
            let trial = smallest.repeated_on(cases, program, limit)?;
            let fails = trial.symptom() == smallest.symptom();
            if fails {
                *smallest = trial;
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
        let cases = &failure.test.cases;
        cases.len() == 2 && is_real_fault && cases.chunks(1).all(passes_alone)
    }
}

impl<P: Problem> Findings<P> {
    fn new(problem: P) -> Self {
        Findings {
            problem,
            runs: 0,
            cases: 0,
            verdict: Verdict::Accepted,
            on_jutge: Verdict::Accepted,
            right_for: test::other_versions(problem),
            too_slow_on: Vec::new(),
            failure: None,
            needs_both_cases: false,
        }
    }

    fn add(&mut self, trial: Trial<P>) {
        if trial.is_excused {
            self.too_slow_on.push(trial.test.origin.words.clone());
        } else {
            self.runs += 1;
            self.cases += trial.test.cases.len() as u64;
        }
        let verdict = trial.verdict();
        let on_jutge = if trial.is_cut_short() { verdict } else { trial.own.verdict };
        self.verdict = self.verdict.max(verdict);
        self.on_jutge = self.on_jutge.max(on_jutge);
        self.right_for.retain(|&version| trial.is_right_for(version));
        let is_graver = self.failure.as_ref().is_none_or(|old| trial.gravity() > old.gravity());
        if verdict != Verdict::Accepted && is_graver {
            self.failure = Some(trial);
        }
    }
}
