//! What the runs of a program have shown so far, and which of them its author should see.

use std::rc::Rc;

use super::Verdict;
use super::dataset::other_versions;
use super::trial::Trial;
use crate::problems::Problem;

/// How much a failure is worth showing, from the least. Of equals, the first is shown.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gravity {
    NoFailure,
    /// The program may only be written for other options.
    RightUnderOption,
    Presentation,
    Worse,
}

pub struct Findings<P: Problem> {
    pub problem: P,
    /// The runs that were judged, and the cases in them.
    pub runs: u64,
    pub cases: u64,
    /// The worst verdict by Jutge's rules, which overlook an exit code.
    pub on_jutge: Verdict,
    /// The other versions of the problem for which every run was right.
    pub right_for: Vec<P>,
    /// The origins of the heavy tests on which it ran out of time, which does not count.
    pub too_slow_on: Vec<String>,
    /// The failure to show.
    pub failure: Option<Rc<Trial<P>>>,
    gravity: Gravity,
    /// The first failure with the worst verdict.
    worst: Option<Rc<Trial<P>>>,
}

impl<P: Problem> Findings<P> {
    pub fn new(problem: P) -> Self {
        Findings {
            problem,
            runs: 0,
            cases: 0,
            on_jutge: Verdict::Accepted,
            right_for: other_versions(problem),
            too_slow_on: Vec::new(),
            failure: None,
            gravity: Gravity::NoFailure,
            worst: None,
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.worst.as_ref().map_or(Verdict::Accepted, |trial| trial.verdict())
    }

    /// Whether every run was right, under the chosen options or under others.
    pub fn has_passed_so_far(&self) -> bool {
        self.failure.is_none() || !self.right_for.is_empty()
    }

    /// The run that earned the verdict, unless the failure that is shown earns it too.
    pub fn worse_run(&self) -> Option<&Trial<P>> {
        let shown = self.failure.as_ref()?.verdict();
        self.worst.as_deref().filter(|worst| worst.verdict() > shown)
    }

    pub fn add(&mut self, trial: Trial<P>) {
        if trial.is_excused {
            self.too_slow_on.push(trial.dataset.origin.words.clone());
        } else {
            self.runs += 1;
            self.cases += trial.dataset.cases.len() as u64;
        }
        let verdict = trial.verdict();
        let on_jutge = if trial.is_cut_short() { verdict } else { trial.of_output };
        self.on_jutge = self.on_jutge.max(on_jutge);
        self.right_for.retain(|&version| trial.is_right_for(version));
        let gravity = match verdict {
            Verdict::Accepted => Gravity::NoFailure,
            _ if !self.right_for.is_empty() => Gravity::RightUnderOption,
            Verdict::PresentationError => Gravity::Presentation,
            _ => Gravity::Worse,
        };
        let trial = Rc::new(trial);
        if verdict > self.verdict() {
            self.worst = Some(Rc::clone(&trial));
        }
        if gravity > self.gravity {
            self.gravity = gravity;
            self.failure = Some(trial);
        }
    }
}
