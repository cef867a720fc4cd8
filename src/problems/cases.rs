//! Many cases of any problem: answering, reading, generating and writing them.

use std::borrow::Borrow;
use std::io::Write;
use std::sync::Arc;

use super::Problem;
use crate::answering::Answering;
use crate::random::Random;
use crate::text::output::capture;
use crate::text::screen::Ink;
use crate::text::{CaseName, Event, Input, TextError, can_allocate};

pub fn answer_each<P: Problem>(
    problem: P,
    input: Input,
    out: impl Write + Send,
) -> Result<(), TextError> {
    let input = Input { repeats_count: P::REPEATS_COUNT, ..input };
    let answering = Answering { format: P::FORMAT, input, out };
    let mut workspace = P::Workspace::default();
    match P::CASES_PER_TASK {
        None => {
            answering.in_turn(|case, name, out| problem.answer(case, name, &mut workspace, out))
        }
        Some(per_task) => answering.in_parallel(per_task, |case, name, out| {
            problem.answer(case, name, &mut P::Workspace::default(), out)
        }),
    }
}

pub fn explain_each<P: Problem>(
    problem: P,
    ink: Ink,
    input: Input,
    out: impl Write,
) -> Result<(), TextError> {
    Answering { format: P::FORMAT, input, out }.in_turn(|case, name, out| {
        Ok(out.write_all(problem.explain(case, name.number, ink).as_bytes())?)
    })
}

/// All the cases of an input, as a judge would give them to a program.
pub fn read_all<P: Problem>(input: Input) -> Result<Vec<Arc<P::Case>>, TextError> {
    let mut cases = Vec::new();
    (P::FORMAT.read)(input, &mut |event| {
        let Event::Case(case, name) = event else { return Ok(()) };
        // `Arc::new` would abort if its memory were refused.
        if cases.try_reserve(1).is_err() || !can_allocate(1 << 16) {
            return Err(TextError::Memory { case: None, needed_for: "all the cases at once" });
        }
        P::fit_to_judge(case, name)?;
        cases.push(Arc::new(std::mem::take(case)));
        Ok(())
    })?;
    Ok(cases)
}

/// The output for `cases`, when they are given in the judge's layout.
pub fn answers<P: Problem>(problem: P, cases: &[Arc<P::Case>]) -> Result<Vec<u8>, TextError> {
    let count = cases.len() as u64;
    let mut workspace = P::Workspace::default();
    capture(|out| {
        if P::REPEATS_COUNT {
            writeln!(out, "{count}")?;
        }
        for (case, number) in cases.iter().zip(1..) {
            let name = CaseName { noun: P::NOUN.one, number, count: Some(count) };
            problem.answer(case, name, &mut workspace, out)?;
        }
        Ok(())
    })
}

/// Writes a whole input in the judge's layout.
pub fn write_input<P: Problem>(
    count: u64,
    cases: impl Iterator<Item = impl Borrow<P::Case>>,
    out: &mut impl Write,
) -> Result<(), TextError> {
    out.write_all(P::input_header(count).as_bytes())?;
    for (case, number) in cases.zip(1..) {
        P::write_case(case.borrow(), number, out)?;
    }
    Ok(())
}

/// What `--seed` and `--cases` ask for.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    pub cases: u64,
}

/// Deals the families in shuffled rounds, so that even a short input has them all.
pub struct Generator<P: Problem> {
    random: Random,
    cases_left: u64,
    /// What is left of the current round, with the next case last.
    round: Vec<P::Case>,
}

impl<P: Problem> Generator<P> {
    pub fn new(recipe: Recipe) -> Self {
        Generator { random: Random::new(recipe.seed), cases_left: recipe.cases, round: Vec::new() }
    }
}

impl<P: Problem> Iterator for Generator<P> {
    type Item = P::Case;

    fn next(&mut self) -> Option<P::Case> {
        self.cases_left = self.cases_left.checked_sub(1)?;
        if self.round.is_empty() {
            for family in self.random.shuffled(P::FAMILIES.to_vec()) {
                self.round.extend(family(&mut self.random));
            }
            self.round.reverse();
        }
        self.round.pop()
    }
}
