//! The cases that a program is judged on, run by run.

use std::iter;
use std::rc::Rc;

use crate::problems::cases::{self, Recipe};
use crate::problems::{Problem, Trap};
use crate::text::Input;

const GENERATED_PER_RUN: usize = 200;

/// The cases of one run.
pub struct Batch<P: Problem> {
    /// Where they come from, such as "a public case".
    pub origin: String,
    pub cases: Vec<Rc<P::Case>>,
}

pub struct Suite<P: Problem> {
    fixed: Vec<Rc<Batch<P>>>,
    recipe: Recipe,
}

impl<P: Problem> Suite<P> {
    /// The public cases, the traps, and the cases of `recipe`.
    pub fn usual(recipe: Recipe) -> Self {
        let public = P::PUBLIC.iter().map(|text| {
            let cases = cases::read_all::<P>(Input::new(&mut text.as_bytes(), &mut |_| ()))
                .expect("it is a tested sample");
            Batch { origin: "a public case".into(), cases }
        });
        let traps = P::traps().into_iter().map(|Trap { kind, cases, .. }| Batch {
            origin: format!("the trap with {kind}"),
            cases: cases.into_iter().map(Rc::new).collect(),
        });
        Suite { fixed: public.chain(traps).map(Rc::new).collect(), recipe }
    }

    /// Only the user's own cases.
    pub fn given(cases: Vec<Rc<P::Case>>) -> Self {
        let batch = Batch { origin: "your input".into(), cases };
        Suite { fixed: vec![Rc::new(batch)], recipe: Recipe { seed: 0, cases: 0 } }
    }

    /// Generated cases are made as they are needed, so there may be any number.
    pub fn batches(&self) -> impl Iterator<Item = Rc<Batch<P>>> {
        let mut generated = cases::Generator::<P>::new(self.recipe);
        self.fixed.iter().cloned().chain(iter::from_fn(move || {
            let cases: Vec<_> = generated.by_ref().take(GENERATED_PER_RUN).collect();
            let origin = format!("the cases of seed {}", self.recipe.seed);
            (!cases.is_empty()).then(|| Rc::new(Batch { origin, cases }))
        }))
    }
}
