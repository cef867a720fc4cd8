//! Buffered output, with numbers written faster than `write!` can.

use std::io::Write;

use super::error::Error;

const BUFFER: usize = 1 << 16;

enum Sink {
    Stream(Box<dyn Write>),
    Memory(Vec<u8>),
}

pub struct Output {
    sink: Sink,
    buffer: Box<[u8; BUFFER]>,
    len: usize,
    /// The digits of 0, 1, 2 and so on, packed.
    numerals: Vec<u64>,
}

impl Output {
    pub fn new(stream: impl Write + 'static) -> Self {
        let sink = Sink::Stream(Box::new(stream));
        Output { sink, buffer: Box::new([0; BUFFER]), len: 0, numerals: Vec::new() }
    }

    /// What `write` writes.
    pub fn capture(write: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<Vec<u8>, Error> {
        let mut output = Output { sink: Sink::Memory(Vec::new()), ..Output::new(std::io::sink()) };
        write(&mut output)?;
        output.flush()?;
        let Sink::Memory(mut bytes) = output.sink else { unreachable!("it was made above") };
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> Result<(), Error> {
        let text = text.as_ref();
        self.make_room(text.len())?;
        if text.len() > BUFFER {
            return self.sink.send(text);
        }
        self.buffer[self.len..][..text.len()].copy_from_slice(text);
        self.len += text.len();
        Ok(())
    }

    #[inline]
    pub fn natural(&mut self, mut number: u64) -> Result<(), Error> {
        if number >= 100_000_000 {
            return self.text(number.to_string());
        }
        // The digits gather in one integer, from the low byte up.
        let (mut digits, mut len) = (0_u64, 0);
        while len == 0 || number > 0 {
            (digits, len) = (digits << 8 | (u64::from(b'0') + number % 10), len + 1);
            number /= 10;
        }
        self.make_room(8)?;
        self.buffer[self.len..][..8].copy_from_slice(&digits.to_le_bytes());
        self.len += len;
        Ok(())
    }

    /// Writes a pair of numbers for each item, with texts of up to 3 bytes before, between and
    /// after them. Each half of a line is copied whole and the excess overwritten, which needs
    /// no call to `memcpy`.
    #[inline(always)]
    pub fn pairs<T>(
        &mut self,
        [before, between, after]: [&str; 3],
        items: &[T],
        pair_of: impl Fn(&T) -> [u16; 2],
    ) -> Result<(), Error> {
        let mut items = items.iter().map(pair_of).peekable();
        while let Some(&[first, second]) = items.peek() {
            // Work out the shape of a line once, for all the next lines that share it.
            let (width, tail) = (self.width_of(first), self.width_of(second));
            let opening =
                u128::from(self.numerals[usize::from(first)]) | packed(between) << (8 * width);
            let opening = (packed(before) | opening << (8 * before.len())).to_le_bytes();
            let (middle, closing) =
                (before.len() + width + between.len(), packed(after) << (8 * tail));
            let alike =
                second.into()..[10, 100, 1000, 10_000, 100_000][tail - 1].min(self.numerals.len());
            let fits = |&[a, b]: &[u16; 2]| a == first && alike.contains(&b.into());
            self.make_room(32)?;
            let (buffer, numerals, mut end) = (&mut *self.buffer, &self.numerals, self.len);
            while let Some(line) = buffer.get_mut(end..end + 32) {
                let Some([_, second]) = items.next_if(fits) else { break };
                let rest = numerals[usize::from(second)] | closing as u64;
                line[..16].copy_from_slice(&opening);
                line[middle % 16..][..8].copy_from_slice(&rest.to_le_bytes());
                end += middle + tail + after.len();
            }
            self.len = end;
        }
        Ok(())
    }

    /// Also makes sure that its numeral is known.
    #[inline]
    fn width_of(&mut self, number: u16) -> usize {
        while self.numerals.len() <= number.into() {
            self.numerals.push(packed(&self.numerals.len().to_string()) as u64);
        }
        self.numerals[usize::from(number)].ilog2() as usize / 8 + 1
    }

    #[inline]
    fn make_room(&mut self, room: usize) -> Result<(), Error> {
        if self.len + room > BUFFER { self.flush() } else { Ok(()) }
    }

    #[cold]
    pub fn flush(&mut self) -> Result<(), Error> {
        self.sink.send(&self.buffer[..std::mem::take(&mut self.len)])
    }
}

/// A short text, from the low byte up.
#[inline(always)]
fn packed(text: &str) -> u128 {
    text.bytes().rfold(0, |rest, byte| rest << 8 | u128::from(byte))
}

impl Sink {
    fn send(&mut self, bytes: &[u8]) -> Result<(), Error> {
        match self {
            Sink::Stream(to) => to.write_all(bytes).and_then(|()| to.flush()).map_err(Error::Write),
            Sink::Memory(kept) => {
                let refused = Error::Memory { case: None, needed_for: "the input and its answers" };
                kept.try_reserve(bytes.len()).map(|()| kept.extend(bytes)).or(Err(refused))
            }
        }
    }
}
