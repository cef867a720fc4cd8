//! More runs of a program that has failed, to make the failure easier to understand. They never
//! change the verdict.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::progress::Status;
use super::ruling::{Finding, Outcome};
use super::run::RunFailure;
use super::run::crash::{self, Crash};
use super::run::program::Program;
use super::run::source::Source;
use super::shrink;
use super::test::Layout;
use super::trial::Trial;
use crate::problems::Problem;
use crate::text::can_allocate;

const SHRINK_TIME: Duration = Duration::from_secs(5);
/// Each run of a program that prints without end is slow, and its verdict should not wait long.
const SHRINK_TIME_FOR_FLOODS: Duration = Duration::from_millis(500);

pub struct Investigation<'a> {
    pub program: &'a Program,
    /// What the program was built from, unless it is a command.
    pub source: Option<&'a Source>,
    pub time_limit: Duration,
    pub say: Status<'a>,
}

impl Investigation<'_> {
    /// Makes each failing input small, and adds what can be found out about it.
    pub fn look_into<P: Problem>(&self, outcome: &mut Outcome<P>) {
        match outcome {
            Outcome::Accepted { .. } | Outcome::NotBuilt(_) => {}
            Outcome::WrongFormat { example, .. } => self.narrow_down(example),
            Outcome::Failed(diagnosis) => {
                self.complete(&mut diagnosis.first);
                if let Some(worse) = &mut diagnosis.worse {
                    self.complete(worse);
                }
            }
        }
    }

    fn complete<P: Problem>(&self, finding: &mut Finding<P>) {
        self.narrow_down(finding);
        finding.needs_both_cases = needs_both_cases(self.program, &finding.trial, self.time_limit);
        finding.crash = self.crash_in(&finding.trial);
    }

    /// Shrinks the input, and finds out whether its spacing is the cause of the failure.
    fn narrow_down<P: Problem>(&self, finding: &mut Finding<P>) {
        let Investigation { program, time_limit, .. } = *self;
        let trial = &mut finding.trial;
        (self.say)(format!("{} so far, looking for a small case", trial.verdict().code()));
        // A shrunk input has the usual spacing, so it would hide what a loose file has shown.
        let is_loose = trial.test.layout == Layout::Loose;
        if is_loose && trial.does_better_in_plain_spacing(program, time_limit) {
            finding.trips_on_spacing = true;
            return;
        }
        *trial = shrunk(program, trial.clone(), time_limit);
        finding.trips_on_spacing =
            !trial.is_runaway() && trial.does_better_in_plain_spacing(program, time_limit);
    }

    fn crash_in<P: Problem>(&self, trial: &Trial<P>) -> Option<Crash> {
        let source = self.source.filter(|source| source.language.is_c_or_cpp)?;
        let failure = trial.failure().filter(|failure| failure.is_crash())?;
        (self.say)("EE, looking for the line of the crash".into());
        crash::locate(source, failure, &trial.test.input, self.time_limit)
    }
}

/// The smallest failure of the same kind that can be found, as time and memory allow.
fn shrunk<P: Problem>(program: &Program, failure: Trial<P>, time_limit: Duration) -> Trial<P> {
    let budget = match failure.failure() {
        // Every try would be slow, and would fill the memory or the disk again.
        Some(it) if it.is_runaway() => return failure,
        Some(RunFailure::TooMuchOutput(_)) => SHRINK_TIME_FOR_FLOODS,
        // A longer time limit means a slow program or a busy machine, and then each try is slow too.
        _ => SHRINK_TIME.max(time_limit),
    };
    // Making a simpler case would abort graella if its memory were refused.
    let can_go_on = |trial: &Trial<P>| can_allocate((1 << 20) + 16 * trial.test.input.len());
    if !can_go_on(&failure) {
        return failure;
    }
    let started = Instant::now();
    let original = Arc::clone(&failure.test);
    let mut smallest = failure;
    shrink::shrink::<P>(&original.cases, |cases| {
        let limit = budget.checked_sub(started.elapsed())?.min(time_limit);
        // If the program no longer starts, the verdict that it has earned still stands.
        let trial = smallest.repeated_on(cases, program, limit)?;
        let fails = trial.fails_like(&smallest);
        if fails {
            smallest = trial;
        }
        can_go_on(&smallest).then_some(fails)
    });
    smallest
}

/// Whether the failing input has two cases, and the program is right on each of them alone.
fn needs_both_cases<P: Problem>(program: &Program, trial: &Trial<P>, limit: Duration) -> bool {
    let is_right_alone = |case| {
        let alone = trial.repeated_on(case, program, limit);
        alone.is_some_and(|alone| alone.has_right_answers && !alone.fails_like(trial))
    };
    let cases = &trial.test.cases;
    cases.len() == 2 && !trial.is_runaway() && cases.chunks(1).all(is_right_alone)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use crate::judge::test::{Origin, Test};
    use crate::problems::SudokuCheck;
    use crate::text::grids::Entry;

    /// The program prints `no` once. That is right for an empty grid alone, and for nothing else.
    #[test]
    fn both_cases_are_needed_only_if_each_is_right_alone() {
        let program = Program::command("echo".as_ref(), &["no".into()]).ok().unwrap();
        let limit = Duration::from_secs(60);
        let needs_both = |second: Entry| {
            let cases = vec![Arc::default(), Arc::new(second)];
            let test = Test::new(Origin::new("", ""), SudokuCheck::Catalan, cases).unwrap();
            needs_both_cases(&program, &Trial::new(&program, test, limit).ok().unwrap(), limit)
        };
        let row_from = |first: u8| std::array::from_fn(|column| (first + column as u8) % 9 + 1);
        let solved = [0, 3, 6, 1, 4, 7, 2, 5, 8].map(row_from);
        assert!(needs_both(Entry::default()));
        assert!(!needs_both(solved.into()));
    }
}
