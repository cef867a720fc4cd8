//! Reads Sudoku input: a count, then that many cases made of rows of nine cells.

use super::error::Error;
use super::scanner::{BadInteger, Scanner, is_space};

/// Each cell is from 1 to 9, or 0 in place of any other integer.
pub type Row = [u8; 9];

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

/// Fills `rows`. A cell outside 1 to 9 is also shown to `stray`, with its index and its text.
#[inline]
pub fn read_rows(
    input: &mut Scanner,
    case: Case,
    rows: &mut [Row],
    mut stray: impl FnMut(usize, &[u8]),
) -> Result<(), Error> {
    let cells = 9 * rows.len();
    let mut index = 9 * take_plain_rows(input, rows);
    while index < cells {
        input.advance()?;
        let token = input.token();
        let fits = (index % 9 == 0 && token.len() == 9) || (index == 0 && token.len() == cells);
        let mut store = |index: usize, cell: u8, text: &[u8]| {
            rows[index / 9][index % 9] = cell;
            if cell == 0 {
                stray(index, text);
            }
        };
        if fits && token.iter().all(u8::is_ascii_digit) {
            // A whole row, or a whole case, written without spaces.
            for digit in token.chunks(1) {
                store(index, digit[0] - b'0', digit);
                index += 1;
            }
            continue;
        }
        match input.integer() {
            Ok(value @ 1..=9) => store(index, value as u8, token),
            Ok(_) | Err(BadInteger::OutOfRange) => store(index, 0, token),
            Err(BadInteger::Malformed) => return Err(bad_cell(input, case, index, cells)),
        }
        index += 1;
    }
    Ok(())
}

/// The fast path: takes rows for as long as they have arrived whole and are in the judge's
/// layout, nine digits from 1 to 9 with single spaces between them. Returns how many.
#[inline]
fn take_plain_rows(input: &mut Scanner, rows: &mut [Row]) -> usize {
    let text = input.unread();
    let (mut count, mut used) = (0, 0);
    for row in rows {
        while used < text.len() && is_space(text[used]) {
            used += 1;
        }
        match text.get(used..used + 18) {
            Some(line) if is_plain_row(line) => {
                for (cell, pair) in row.iter_mut().zip(line.chunks(2)) {
                    *cell = pair[0] - b'0';
                }
            }
            _ => break,
        }
        count += 1;
        used += 18;
    }
    input.skip(used);
    count
}

/// Has no early exit, so that the compiler compares 16 bytes at once.
#[inline]
fn is_plain_row(line: &[u8]) -> bool {
    let (lowest, highest) = (b"1 1 1 1 1 1 1 1 ", b"9 9 9 9 9 9 9 9 ");
    let in_range = |i: usize| (lowest[i] <= line[i]) & (line[i] <= highest[i]);
    (0..16).fold(true, |all, i| all & in_range(i))
        && (b'1'..=b'9').contains(&line[16])
        && is_space(line[17])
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
