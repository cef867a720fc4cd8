//! Connects a solution to its input and output.

use std::io::{Read, Write};

use super::error::Error;
use super::scanner::Scanner;
use super::writer::Writer;

/// Runs `solve`. What it has written is flushed before every read, so that someone typing a
/// case sees its answer, and at the end, so that an error loses no earlier answer.
pub fn run<T>(
    source: &mut dyn Read,
    sink: &mut dyn Write,
    solve: impl FnOnce(&mut Scanner, &Writer) -> Result<T, Error>,
) -> Result<T, Error> {
    let output = Writer::new(sink);
    let flush = || output.flush();
    let result = solve(&mut Scanner::new(source, &flush), &output);
    output.flush()?;
    result
}
