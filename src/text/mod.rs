//! Bytes to numbers and back. A caller asks [`Integers`] or [`Grids`] for what comes next, and
//! writes to an [`Output`]. Every fast path lies behind those three.

pub mod batch;
mod cells;
mod decode;
mod error;
mod grids;
mod integers;
mod layouts;
mod output;
mod scanner;
mod shape;
mod titles;
pub mod words;

use std::io::Read;

pub use error::{CaseName, Error, has_room};
pub use grids::{Grids, Stray};
pub use integers::Integers;
pub use output::Output;

pub type Warn = Box<dyn FnMut(&str)>;

/// Where text comes from and goes to.
pub struct Streams {
    pub source: Box<dyn Read>,
    /// Someone is typing, so nothing is read just to see whether it deserves a warning.
    pub is_typed: bool,
    pub output: Output,
    pub warn: Warn,
}

/// A kind of input.
pub trait Format: Sized {
    /// What it accepts, for `--help`.
    const HELP: &str;

    fn new(streams: Streams) -> Self;

    /// The input owns the output, to flush it before each wait: whoever types a case sees its
    /// answer.
    fn output(&mut self) -> &mut Output;

    /// The number of cases, if the input begins with it.
    fn read_count(&mut self) -> Result<Option<u64>, Error> {
        Ok(None)
    }

    /// Gives any warning that is still due, once the reading has stopped.
    fn finish(&mut self, has_failed: bool) -> Result<(), Error>;

    /// Does `work`, and loses none of its output to a later error.
    fn run<T>(
        streams: Streams,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut input = Self::new(streams);
        let result = work(&mut input);
        input.output().flush()?;
        let finished = input.finish(result.is_err());
        result.and_then(|value| finished.map(|()| value))
    }
}
