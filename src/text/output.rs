//! Two things that the standard writers lack: a quick way to write a number, and a way to write
//! to memory in which a refusal is an error and not an abort.

use std::io::{self, Write};

use super::TextError;

/// The same as `write!(out, "{number}")`, for where that would take much of the time.
#[inline]
pub fn write_natural(mut number: u64, out: &mut impl Write) -> io::Result<()> {
    let mut digits = [0; 20];
    let mut start = digits.len();
    loop {
        start -= 1;
        digits[start] = b'0' + (number % 10) as u8;
        number /= 10;
        if number == 0 {
            return out.write_all(&digits[start..]);
        }
    }
}

pub struct Captured(Vec<u8>);

impl Write for Captured {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The bytes that `write` writes.
pub fn capture(
    write: impl FnOnce(&mut Captured) -> Result<(), TextError>,
) -> Result<Vec<u8>, TextError> {
    let mut captured = Captured(Vec::new());
    match write(&mut captured) {
        Ok(()) => {
            captured.0.shrink_to_fit();
            Ok(captured.0)
        }
        Err(TextError::Write(_)) => {
            Err(TextError::Memory { case: None, needed_for: "the input and its answers" })
        }
        Err(other) => Err(other),
    }
}

#[cfg(test)]
mod tests {
    use super::{capture, write_natural};

    #[test]
    fn numbers_are_written_in_decimal() {
        let around_powers = (0..20).flat_map(|power| [10_u64.pow(power) - 1, 10_u64.pow(power)]);
        for number in around_powers.chain([1_234_567_890, u64::MAX]) {
            let written = capture(|out| Ok(write_natural(number, out)?)).unwrap();
            assert_eq!(written, number.to_string().as_bytes());
        }
    }
}
