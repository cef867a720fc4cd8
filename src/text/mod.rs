//! Bytes to cases, and text for people.
//!
//! Input flows one way. [`decode`] makes plain text of the bytes, [`lines`] numbers its lines, and
//! [`grids`] or [`integers`] gathers cases from them. A reader knows nothing of the output: it
//! tells a [`Listener`] of each case, and of each time that it is about to wait for more input.

mod decode;
pub mod english;
mod error;
pub mod grids;
pub mod integers;
mod lines;
pub mod output;
pub mod screen;
mod shape;
#[cfg(test)]
mod testing;
mod titles;
mod warnings;
mod word;

use std::io::Read;

pub use error::{CaseName, Error, can_allocate};

/// Where text comes from, and where the warnings about it go.
pub struct Input<'a> {
    pub source: &'a mut dyn Read,
    pub warn: &'a mut dyn FnMut(&str),
    /// Someone is typing, so nothing is read just to see what follows.
    pub is_typed: bool,
    /// The output repeats the count, so no case is told until the reader is sure of that.
    pub repeats_count: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read, warn: &'a mut dyn FnMut(&str)) -> Self {
        Input { source, warn, is_typed: false, repeats_count: false }
    }
}

/// What a reader has to tell.
pub enum Event<'a, Case> {
    /// The input gives the number of its cases.
    Count(u64),
    /// The next case. The reader uses its memory again, unless the listener takes it.
    Case(&'a mut Case, CaseName),
    /// The reader is about to wait for more input, so now is the time to show the answers.
    Pause,
}

pub type Listener<'a, Case> = &'a mut dyn FnMut(Event<Case>) -> Result<(), Error>;

/// A kind of input.
pub struct Format<Case> {
    pub read: fn(Input, Listener<Case>) -> Result<(), Error>,
    /// The forms that it accepts, for `--help`.
    pub help: &'static str,
}
