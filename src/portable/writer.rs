//! Buffered output.

use std::cell::RefCell;
use std::fmt;
use std::io::Write;

use super::error::Error;

const FLUSH_AT: usize = 1 << 16;

/// Its methods take `&self` because the scanner shares it, to flush it before each read.
pub struct Writer<'a> {
    sink: RefCell<&'a mut dyn Write>,
    pending: RefCell<Vec<u8>>,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Writer { sink: RefCell::new(sink), pending: RefCell::default() }
    }

    /// Lets `write` append a small piece of output to the buffer.
    #[inline]
    pub fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> Result<(), Error> {
        write(&mut self.pending.borrow_mut());
        if self.pending.borrow().len() >= FLUSH_AT {
            self.flush()?;
        }
        Ok(())
    }

    #[inline]
    pub fn text(&self, text: &str) -> Result<(), Error> {
        self.append(|pending| pending.extend_from_slice(text.as_bytes()))
    }

    /// Makes `write!` and `writeln!` work.
    pub fn write_fmt(&self, text: fmt::Arguments) -> Result<(), Error> {
        self.append(|pending| drop(pending.write_fmt(text)))
    }

    pub fn flush(&self) -> Result<(), Error> {
        let (mut sink, mut pending) = (self.sink.borrow_mut(), self.pending.borrow_mut());
        let result = sink.write_all(&pending).and_then(|()| sink.flush());
        pending.clear();
        result.map_err(Error::Write)
    }
}

/// A text of up to 16 bytes that is formatted once and written often. Copying all 16 and
/// dropping the excess takes two instructions; copying an exact length takes a call.
#[derive(Clone, Copy)]
pub struct Snippet {
    bytes: [u8; 16],
    len: u8,
}

impl Snippet {
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; 16];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        let len = text.len() as u8;
        Snippet { bytes, len }
    }

    #[inline]
    pub fn append_to(&self, pending: &mut Vec<u8>) {
        let end = pending.len() + usize::from(self.len);
        pending.extend_from_slice(&self.bytes);
        pending.truncate(end);
    }
}
