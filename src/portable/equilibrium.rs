//! Jutge X39505, "Punts d'equilibri d'una matriu quadrada", by Bernardino Casas.
//!
//! Cell (i, j) of a square matrix is an equilibrium point when row i and column j have the same
//! sum. Add up every row and column once and compare each pair: O(n^2), like reading the matrix.
//! The sums have 128 bits, so no 64-bit values can make them wrap around.

use std::collections::TryReserveError;

use super::error::Error;
use super::integers;
use super::scanner::{BadInteger, Scanner};
use super::writer::{Snippet, Writer};

const MAX_SIZE: i64 = 10_000;

/// A position, counted from 0: `fil` is the row and `col` the column.
#[derive(Clone, Copy)]
pub struct Parella {
    pub fil: u16,
    pub col: u16,
}

/// A square matrix, stored row after row.
#[derive(Clone, Default)]
pub struct Matrix {
    pub size: usize,
    pub values: Vec<i64>,
}

impl Matrix {
    pub fn rows(&self) -> impl Iterator<Item = &[i64]> {
        self.values.chunks(self.size.max(1))
    }

    /// Adds each row to its entry in `row_sums`, and each column to its entry in `column_sums`.
    pub fn add_up(&self, row_sums: &mut [i128], column_sums: &mut [i128]) {
        for (row, row_sum) in self.rows().zip(row_sums) {
            for (&value, column_sum) in row.iter().zip(column_sums.iter_mut()) {
                *row_sum += i128::from(value);
                *column_sum += i128::from(value);
            }
        }
    }
}

/// Fills `points` with the equilibrium points of `matrix`, by row and then by column.
pub fn punts_equilibri(matrix: &Matrix, points: &mut Vec<Parella>) -> Result<(), TryReserveError> {
    // For a small matrix, allocating the sums would cost as much as working them out.
    let (size, mut on_stack, mut on_heap) = (matrix.size, [0; 20], Vec::new());
    let sums = on_stack.get_mut(..2 * size).unwrap_or_else(|| {
        on_heap.resize(2 * size, 0);
        &mut on_heap
    });
    let (row_sums, column_sums) = sums.split_at_mut(size);
    matrix.add_up(row_sums, column_sums);
    points.clear();
    for (fil, row_sum) in (0..).zip(&*row_sums) {
        points.try_reserve(size)?;
        for (col, column_sum) in (0..).zip(&*column_sums) {
            if row_sum == column_sum {
                points.push(Parella { fil, col });
            }
        }
    }
    Ok(())
}

/// Where the output has blank lines.
#[derive(Clone, Copy, PartialEq)]
pub enum BlankLine {
    BetweenMatrices,
    AfterEachMatrix,
}

pub fn solve(input: &mut Scanner, output: &Writer, blank_line: BlankLine) -> Result<(), Error> {
    let (mut matrix, mut points, mut labels) = (Matrix::default(), Vec::new(), Vec::new());
    let mut number = 1;
    while read_matrix(input, number, &mut matrix)? {
        punts_equilibri(&matrix, &mut points).map_err(|_| no_memory(input, number, "points"))?;
        if number > 1 && blank_line == BlankLine::BetweenMatrices {
            output.text("\n")?;
        }
        output.text("Matriu ")?;
        output.natural(number)?;
        output.text(": \n")?;
        labels.extend((labels.len()..matrix.size).map(Label::new));
        write_points(output, &points, &labels)?;
        if blank_line == BlankLine::AfterEachMatrix {
            output.text("\n")?;
        }
        number += 1;
    }
    Ok(())
}

/// Reads the matrix with that `number` into `matrix`. False if the input has no more.
pub fn read_matrix(input: &mut Scanner, number: u64, matrix: &mut Matrix) -> Result<bool, Error> {
    if !input.advance()? {
        return Ok(false);
    }
    let size = input.natural(format_args!("matrix {number}"), "size", MAX_SIZE)? as usize;
    let values = &mut matrix.values;
    matrix.size = size;
    values.truncate(size * size);
    let mut filled = 0;
    while filled < size * size {
        if filled == values.len() {
            // Grow with the values that arrive, whatever size was declared.
            let more = (size * size - filled).min(1 << 16);
            let reserved = values.try_reserve_exact(more);
            reserved.map_err(|_| no_memory(input, number, "values"))?;
            values.resize(filled + more, 0);
        }
        let (count, bytes) = integers::take_plain(input.unread(), &mut values[filled..]);
        input.take(bytes);
        filled += count;
        if filled < values.len() {
            values[filled] = read_value(input, number, size, filled)?;
            filled += 1;
        }
    }
    Ok(true)
}

fn read_value(input: &mut Scanner, number: u64, size: usize, index: usize) -> Result<i64, Error> {
    let found = input.advance()?;
    input.integer().map_err(|fault| {
        let cell = format!("cell ({}, {})", index / size, index % size);
        if !found {
            let place = format!("matrix {number} ends after {index} of {} values", size * size);
            return input.unexpected(place, cell, "");
        }
        let reason = match fault {
            BadInteger::OutOfRange => "out of range: values go from -2^63 to 2^63 - 1",
            BadInteger::Malformed => "",
        };
        input.unexpected(format!("matrix {number}, {cell}"), "an integer", reason)
    })
}

fn no_memory(input: &Scanner, number: u64, what: &str) -> Error {
    input.error(format_args!("matrix {number}: not enough memory for its {what}"))
}

/// An index, formatted once as the first half of a point's line and once as the second.
struct Label {
    as_row: Snippet,
    as_column: Snippet,
}

impl Label {
    fn new(index: usize) -> Self {
        Label {
            as_row: Snippet::new(&format!("  ({index}, ")),
            as_column: Snippet::new(&format!("{index})\n")),
        }
    }
}

fn write_points(output: &Writer, points: &[Parella], labels: &[Label]) -> Result<(), Error> {
    if points.is_empty() {
        return output.text("  Res\n");
    }
    output.lines(points, |point| {
        [&labels[usize::from(point.fil)].as_row, &labels[usize::from(point.col)].as_column]
    })
}
