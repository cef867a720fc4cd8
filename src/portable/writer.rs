//! Buffered output.

use std::cell::{Cell, RefCell};
use std::io::Write;

use super::error::Error;

const BUFFER: usize = 1 << 16;
const SNIPPET: usize = 16;

/// Its methods take `&self` because the scanner shares it, to flush it before each read.
pub struct Writer<'a> {
    sink: RefCell<&'a mut dyn Write>,
    buffer: RefCell<Box<[u8; BUFFER]>>,
    len: Cell<usize>,
}

impl<'a> Writer<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        let buffer = RefCell::new(Box::new([0; BUFFER]));
        Writer { sink: RefCell::new(sink), buffer, len: Cell::new(0) }
    }

    #[inline]
    pub fn text(&self, text: &str) -> Result<(), Error> {
        let mut rest = text.as_bytes();
        while rest.len() > BUFFER {
            self.put(&rest[..BUFFER])?;
            rest = &rest[BUFFER..];
        }
        self.put(rest)
    }

    /// In decimal. `write!` takes several times as long.
    #[inline]
    pub fn natural(&self, mut number: u64) -> Result<(), Error> {
        let (mut digits, mut start) = ([0; 20], 20);
        while number > 0 || start == 20 {
            start -= 1;
            digits[start] = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.put(&digits[start..])
    }

    /// Writes the two snippets that `halves` gives for each item.
    #[inline]
    pub fn lines<'s, T>(
        &self,
        items: &[T],
        halves: impl Fn(&T) -> [&'s Snippet; 2],
    ) -> Result<(), Error> {
        for batch in items.chunks(256) {
            let mut end = self.make_room(2 * SNIPPET * batch.len())?;
            let buffer = &mut **self.buffer.borrow_mut();
            for item in batch {
                for half in &halves(item) {
                    buffer[end..end + SNIPPET].copy_from_slice(&half.bytes);
                    end += usize::from(half.len);
                }
            }
            self.len.set(end);
        }
        Ok(())
    }

    #[inline]
    fn put(&self, bytes: &[u8]) -> Result<(), Error> {
        let start = self.make_room(bytes.len())?;
        self.buffer.borrow_mut()[start..start + bytes.len()].copy_from_slice(bytes);
        self.len.set(start + bytes.len());
        Ok(())
    }

    /// Returns where the room starts.
    #[inline]
    fn make_room(&self, room: usize) -> Result<usize, Error> {
        if self.len.get() + room > BUFFER {
            self.flush()?;
        }
        Ok(self.len.get())
    }

    #[cold]
    pub fn flush(&self) -> Result<(), Error> {
        let mut sink = self.sink.borrow_mut();
        let written = sink.write_all(&self.buffer.borrow()[..self.len.take()]);
        written.and_then(|()| sink.flush()).map_err(Error::Write)
    }
}

/// A text of up to 16 bytes that is formatted once and written often. Copying all 16 and
/// overwriting the excess takes two instructions; copying an exact length takes a call.
pub struct Snippet {
    bytes: [u8; SNIPPET],
    len: u8,
}

impl Snippet {
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; SNIPPET];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Snippet { bytes, len: text.len() as u8 }
    }
}
