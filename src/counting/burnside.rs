//! Counts the essentially different grids (Russell and Jarvis).
//!
//! Two grids are essentially the same if rearranging and relabelling turns one into the other.
//! Burnside's lemma says that the number of different ones is the average, over all the
//! rearrangements, of how many grids each leaves unchanged. Grids are taken up to relabelling
//! throughout, so the identity fixes the total divided by the number of relabellings.

use super::fixed_grids::Patterns;
use super::permutation::factorial;
use super::shape::Shape;
use super::symmetry::{self, SymmetryClass};

pub struct Burnside {
    /// The first is the identity's.
    pub terms: Vec<Term>,
}

pub struct Term {
    pub class: SymmetryClass,
    /// By each member.
    pub fixed: u128,
}

impl Burnside {
    /// None if a side of the boxes is longer than 3.
    pub fn new(shape: Shape) -> Option<Self> {
        if shape.columns > 3 {
            return None;
        }
        let (all_grids, patterns) =
            (shape.total()? / factorial(shape.size()), Patterns::new(shape));
        let term = |(index, class)| {
            let fixed = if index == 0 { all_grids } else { patterns.fixed_by(&class).into() };
            Term { class, fixed }
        };
        Some(Burnside {
            terms: symmetry::classes(shape).into_iter().enumerate().map(term).collect(),
        })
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
