//! Counts the essentially different grids (Russell and Jarvis).
//!
//! Two grids are essentially the same if rearranging and relabelling turns one into the other.
//! Burnside's lemma says that the number of different ones is the average, over all the
//! rearrangements, of how many grids each leaves unchanged. Grids are taken up to relabelling
//! throughout, so the identity fixes the total divided by the number of relabellings.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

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
        let classes = symmetry::classes(shape);
        let fixed = on_all_cores(&classes[1..], |class| patterns.fixed_by(class).into());
        let terms = classes.into_iter().zip([all_grids].into_iter().chain(fixed));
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

/// The classes are independent and of very unequal cost, so each thread takes the next that is free.
fn on_all_cores(
    classes: &[SymmetryClass],
    count: impl Fn(&SymmetryClass) -> u128 + Sync,
) -> Vec<u128> {
    let (next, counts) = (AtomicUsize::new(0), vec![OnceLock::new(); classes.len()]);
    let work = || {
        let claims = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in claims.take_while(|&index| index < classes.len()) {
            counts[index].get_or_init(|| count(&classes[index]));
        }
    };
    thread::scope(|scope| {
        // If a thread is refused, the others do its share.
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    counts.into_iter().filter_map(OnceLock::into_inner).collect()
}
