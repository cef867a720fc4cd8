//! Counts the essentially different grids (Russell and Jarvis).
//!
//! Two grids are essentially the same if rearranging and relabelling turns one into the other.
//! Burnside's lemma says that the number of different ones is the average, over all the
//! rearrangements, of how many grids each leaves unchanged. Grids are taken up to relabelling
//! throughout, so the identity fixes the total divided by the number of relabellings.

use std::convert::Infallible;

use super::fixed_grids::Patterns;
use super::permutation::factorial;
use super::shape::Shape;
use super::symmetry::{self, SymmetryClass};
use crate::parallel;

pub struct Burnside {
    /// A term for each class of rearrangements. The first is that of the identity.
    pub terms: Vec<Term>,
}

pub struct Term {
    pub class: SymmetryClass,
    /// How many grids each member of the class leaves unchanged.
    pub fixed: u128,
}

impl Burnside {
    /// None if a side of the boxes is longer than 3.
    pub fn new(shape: Shape) -> Option<Self> {
        if shape.columns > 3 {
            return None;
        }
        let patterns = Patterns::new(shape);
        let classes = symmetry::classes(shape);
        let mut fixed = vec![shape.total()? / factorial(shape.size())];
        let Ok(()) = parallel::in_order(
            &classes[1..],
            |class| patterns.fixed_by(class),
            |count| {
                fixed.push(count.into());
                Ok::<(), Infallible>(())
            },
        );
        let terms = classes.into_iter().zip(fixed);
        Some(Burnside { terms: terms.map(|(class, fixed)| Term { class, fixed }).collect() })
    }

    pub fn rearrangements(&self) -> u128 {
        self.terms.iter().map(|term| u128::from(term.class.size)).sum()
    }

    /// The fixed grids of every rearrangement, added up.
    pub fn sum(&self) -> u128 {
        self.terms.iter().map(|term| u128::from(term.class.size) * term.fixed).sum()
    }

    pub fn distinct(&self) -> u128 {
        self.sum() / self.rearrangements()
    }
}
