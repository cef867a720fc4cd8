//! Generates input from a problem's families.

use super::case::Case;
use super::random::Random;
use crate::portable::error::Error;
use crate::portable::writer::Writer;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub seed: u64,
    pub cases: u64,
}

/// Deals the families in shuffled rounds, so that even a short input has them all.
pub fn cases<C: Case>(recipe: Recipe) -> impl Iterator<Item = C> {
    let mut random = Random::new(recipe.seed);
    let round = move || -> Vec<C> {
        let families = random.shuffled(C::FAMILIES.to_vec());
        families.iter().flat_map(|family| family(&mut random)).collect()
    };
    (0..recipe.cases).zip(std::iter::repeat_with(round).flatten()).map(|(_, case)| case)
}

pub fn write<C: Case>(output: &Writer, recipe: Recipe) -> Result<(), Error> {
    output.text(&C::header(recipe.cases))?;
    cases::<C>(recipe)
        .enumerate()
        .try_for_each(|(index, case)| output.text(&case.layout(index == 0)))
}
