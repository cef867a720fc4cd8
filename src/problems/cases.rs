//! Many cases of any problem: reading, generating and writing them.

use std::borrow::Borrow;
use std::iter::repeat_with;
use std::rc::Rc;

use super::Problem;
use crate::random::Random;
use crate::text::words::Ink;
use crate::text::{CaseName, Error, Format, Output, has_room};

fn name<P: Problem>(number: u64, count: Option<u64>) -> CaseName {
    CaseName { noun: P::ABOUT.nouns[0], number, count }
}

fn for_each<P: Problem>(
    input: &mut P::Input,
    mut visit: impl FnMut(&mut P::Case, u64, &mut Output) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut case, mut number) = (P::Case::default(), 0);
    while P::read(input, &mut case)? {
        number += 1;
        visit(&mut case, number, input.output())?;
    }
    Ok(())
}

pub fn answer_each<P: Problem>(problem: P, input: &mut P::Input) -> Result<(), Error> {
    let count = input.read_count()?;
    input.output().text(count.map(P::output_header).unwrap_or_default())?;
    for_each::<P>(input, |case, number, out| problem.answer(case, name::<P>(number, count), out))
}

pub fn explain_each<P: Problem>(problem: P, input: &mut P::Input, ink: Ink) -> Result<(), Error> {
    input.read_count()?;
    for_each::<P>(input, |case, number, out| out.text(problem.explain(case, number, ink)))
}

pub fn read_all<P: Problem>(input: &mut P::Input) -> Result<Vec<Rc<P::Case>>, Error> {
    let mut cases = Vec::new();
    input.read_count()?;
    for_each::<P>(input, |case, _, _| {
        // `Rc::new` would abort if its memory were refused.
        if cases.try_reserve(1).is_err() || !has_room(1 << 16) {
            return Err(Error::Memory { case: None, needed_for: "all the cases at once" });
        }
        cases.push(Rc::new(std::mem::take(case)));
        Ok(())
    })?;
    Ok(cases)
}

/// The output for `cases`, as the judge would give them.
pub fn answers<P: Problem>(problem: P, cases: &[Rc<P::Case>]) -> Result<Vec<u8>, Error> {
    let count = Some(cases.len() as u64);
    Output::capture(|out| {
        out.text(P::output_header(cases.len() as u64))?;
        let mut numbered = cases.iter().zip(1..);
        numbered.try_for_each(|(case, n)| problem.answer(case, name::<P>(n, count), out))
    })
}

/// A whole input in the judge's layout.
pub fn write_input<P: Problem>(
    count: u64,
    cases: impl Iterator<Item = impl Borrow<P::Case>>,
    out: &mut Output,
) -> Result<(), Error> {
    out.text(P::input_header(count))?;
    cases.zip(1..).try_for_each(|(case, number)| P::write_case(case.borrow(), number, out))
}

#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    pub cases: u64,
}

/// Deals the families in shuffled rounds, so that even a short input has them all.
pub fn generate<P: Problem>(recipe: Recipe) -> impl Iterator<Item = P::Case> {
    let mut random = Random::new(recipe.seed);
    let round = move || -> Vec<P::Case> {
        let families = random.shuffled(P::FAMILIES.to_vec());
        families.iter().flat_map(|family| family(&mut random)).collect()
    };
    (0..recipe.cases).zip(repeat_with(round).flatten()).map(|(_, case)| case)
}
