//! Tools for people who write their own solution: explaining an answer, generating input, and
//! judging a program. They work for any problem whose cases implement [`Case`].

mod case;
mod difference;
mod generate;
mod guard;
mod judge;
mod process;
mod random;
mod report;
mod shrink;
mod tap;
mod verdict;
pub mod words;

pub use case::{Case, Family, Look};
pub use generate::Recipe;
pub use judge::{Judge, Judgement};
pub use process::{Program, RunError};
pub use random::Random;

use crate::portable::error::Error;
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

/// The tools for one problem, in a form that fits in the table of problems.
pub struct Practice {
    pub explain: fn(&mut Scanner, &Writer, Look) -> Result<(), Error>,
    pub generate: fn(&Writer, Recipe) -> Result<(), Error>,
    /// Reads cases, and writes them again in the judge's layout.
    pub rewrite: fn(&mut Scanner) -> Result<String, Error>,
    pub judge: fn(&Judge) -> Result<Judgement, RunError>,
}

impl Practice {
    pub const fn of<C: Case>() -> Self {
        Practice {
            explain: case::explain_all::<C>,
            generate: generate::write::<C>,
            rewrite: |input| Ok(case::layout(&case::read_all::<C>(input)?)),
            judge: judge::judge::<C>,
        }
    }
}
