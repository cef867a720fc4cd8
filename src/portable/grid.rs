//! Sudoku input: a count, then that many cases made of rows of nine cells.

use super::error::Error;
use super::scanner::{BadInteger, Scanner, is_space};

/// A grid, or its top rows, as text in the judge's layout. So input that already has that layout
/// is checked where it lies. The digit 0 stands for any integer outside 1 to 9.
#[derive(Clone, Copy)]
pub struct Grid<'a, const CELLS: usize> {
    text: &'a [u8],
}

impl<const CELLS: usize> Grid<'_, CELLS> {
    /// In ASCII. Cells are numbered row after row.
    #[inline]
    pub fn digit(self, cell: usize) -> u8 {
        self.text[..2 * CELLS][2 * cell]
    }
}

/// Room for a grid that arrives in another layout.
pub struct Spare([u8; 162]);

impl Default for Spare {
    fn default() -> Self {
        Spare(filled_with(b'0'))
    }
}

const fn filled_with(digit: u8) -> [u8; 162] {
    let mut text = [digit; 162];
    let mut cell = 0;
    while cell < 81 {
        text[2 * cell + 1] = if cell % 9 == 8 { b'\n' } else { b' ' };
        cell += 1;
    }
    text
}

/// Which case is being read, for error messages: "grid 2 of 5".
#[derive(Clone, Copy)]
pub struct Case {
    noun: &'static str,
    number: u64,
    count: u64,
}

/// Reads the count, and lists the cases that must follow it.
pub fn read_cases(
    input: &mut Scanner,
    noun: &'static str,
) -> Result<impl Iterator<Item = Case> + 'static, Error> {
    input.advance()?;
    let count = input.natural(format_args!("the number of {noun}s"), "count", i64::MAX)?;
    Ok((0..count).map(move |before| Case { noun, number: before + 1, count }))
}

/// Reads `CELLS` cells. One outside 1 to 9 is also shown to `stray`, with its text.
#[inline]
pub fn read_grid<'a, const CELLS: usize>(
    input: &'a mut Scanner,
    case: Case,
    spare: &'a mut Spare,
    mut stray: impl FnMut(usize, &[u8]),
) -> Result<Grid<'a, CELLS>, Error> {
    if has_plain_rows(input, CELLS) {
        return Ok(Grid { text: input.take(2 * CELLS) });
    }
    let (text, mut cell) = (&mut spare.0[..2 * CELLS], 0);
    while cell < CELLS {
        if cell % 9 == 0 && has_plain_rows(input, 9) {
            text[2 * cell..][..17].copy_from_slice(input.take(17));
            cell += 9;
            continue;
        }
        input.advance()?;
        let token = input.token();
        let fits = (cell % 9 == 0 && token.len() == 9) || (cell == 0 && token.len() == CELLS);
        let mut store = |digit: u8, written: &[u8]| {
            text[2 * cell] = digit;
            if digit == b'0' {
                stray(cell, written);
            }
            cell += 1;
        };
        if fits && token.iter().all(u8::is_ascii_digit) {
            // A whole row, or a whole case, written without spaces.
            token.chunks(1).for_each(|digit| store(digit[0], digit));
            continue;
        }
        match input.integer() {
            Ok(value @ 1..=9) => store(b'0' + value as u8, token),
            Ok(_) | Err(BadInteger::OutOfRange) => store(b'0', token),
            Err(BadInteger::Malformed) => return Err(bad_cell(input, case, cell, CELLS)),
        }
    }
    Ok(Grid { text })
}

/// The fast path: whether that many cells have arrived, with a space after them, and each byte
/// lies between those of a grid of ones and a grid of nines. With no early exit, the comparison
/// becomes vector instructions.
#[inline(always)]
fn has_plain_rows(input: &mut Scanner, cells: usize) -> bool {
    const LOW: [u8; 162] = filled_with(b'1');
    const HIGH: [u8; 162] = filled_with(b'9');
    input.skip_spaces();
    let (text, len) = (input.unread(), 2 * cells - 1);
    let excess = |i: usize| text[i].wrapping_sub(LOW[i]).saturating_sub(HIGH[i] - LOW[i]);
    len < text.len() && is_space(text[len]) && (0..len).fold(0, |any, i| any | excess(i)) == 0
}

#[cold]
fn bad_cell(input: &Scanner, case: Case, index: usize, cells: usize) -> Error {
    let case = format!("{} {} of {}", case.noun, case.number, case.count);
    let cell = format!("row {}, column {}", index / 9 + 1, index % 9 + 1);
    if !input.token().is_empty() {
        input.unexpected(format!("{case}, {cell}"), "an integer", "")
    } else if index == 0 {
        input.unexpected(format!("{case} is missing"), cell, "")
    } else {
        input.unexpected(format!("{case} ends after {index} of {cells} values"), cell, "")
    }
}
