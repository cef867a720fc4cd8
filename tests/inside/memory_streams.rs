//! Runs a problem in memory, with its input arriving in pieces.

use std::cell::RefCell;
use std::io::{self, Cursor, Read, Write};
use std::rc::Rc;

use crate::problems::{Problem, cases};
use crate::text::{Error, Format, Output, Streams};

/// Gives `size` bytes at a time, and is interrupted before each piece.
struct Pieces {
    rest: Cursor<Vec<u8>>,
    size: usize,
    is_interrupted: bool,
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        (&mut self.rest).take(self.size as u64).read(buffer)
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Transcript {
    pub output: String,
    pub warnings: Vec<String>,
    pub error: Option<String>,
}

struct Recorder(Rc<RefCell<Transcript>>);

impl Write for Recorder {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().output += str::from_utf8(bytes).unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn record<F: Format>(
    input: &[u8],
    size: usize,
    work: impl FnOnce(&mut F) -> Result<(), Error>,
) -> Transcript {
    let transcript = Rc::new(RefCell::new(Transcript::default()));
    let warned = Rc::clone(&transcript);
    let streams = Streams {
        source: Box::new(Pieces { rest: Cursor::new(input.to_vec()), size, is_interrupted: false }),
        is_typed: false,
        output: Output::new(Recorder(Rc::clone(&transcript))),
        warn: Box::new(move |warning| warned.borrow_mut().warnings.push(warning.into())),
    };
    let error = F::run(streams, work).err().map(|error| error.to_string());
    Transcript { error, ..transcript.take() }
}

pub fn answer<P: Problem>(input: &[u8], size: usize) -> Transcript {
    record(input, size, |input| cases::answer_each(P::default(), input))
}
