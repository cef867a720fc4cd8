//! Reads the input into cases, and formats text for people. README.md lists the accepted forms.
//!
//! Input flows one way. [`decode`] makes plain text of the bytes, [`lines`] numbers its lines, and
//! [`grids`] or [`integers`] gathers cases from them. A reader knows nothing of the output: it
//! calls a [`Listener`] with each case, and each time that it is about to wait for more input.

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

pub use error::{CaseName, TextError, can_allocate};

/// Where text comes from, and where the warnings about it go.
pub struct Input<'a> {
    pub source: &'a mut dyn Read,
    pub warn: &'a mut dyn FnMut(&str),
    /// The input is a keyboard, so the reader must not wait for a line just to look ahead.
    pub is_typed: bool,
    /// The output begins with the count, so the reader must decide whether there is one before it
    /// passes on any case.
    pub repeats_count: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: &'a mut dyn Read, warn: &'a mut dyn FnMut(&str)) -> Self {
        Input { source, warn, is_typed: false, repeats_count: false }
    }
}

/// What a reader reports to its listener.
pub enum Event<'a, Case> {
    /// The input gives the number of its cases.
    Count(u64),
    /// The next case. The reader will overwrite it, so a listener that wants to keep it takes it.
    Case(&'a mut Case, CaseName),
    /// The reader is about to wait for more input, so now is the time to show the answers.
    Pause,
}

/// A callback that receives the events of a reader.
pub type Listener<'a, Case> = &'a mut dyn FnMut(Event<Case>) -> Result<(), TextError>;

/// A kind of input.
pub struct Format<Case> {
    pub read: fn(Input, Listener<Case>) -> Result<(), TextError>,
    /// The forms that it accepts, for `--help`.
    pub help: &'static str,
}
