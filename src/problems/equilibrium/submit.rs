use super::solution::punts_equilibri;
use crate::submission::reader::{AnyError, Reader};
use std::io::{BufWriter, Write, stdout};

/// Whether a blank line follows every matrix. If not, one stands between each two.
const FINAL_BLANK_LINE: bool = false;

fn main() -> Result<(), AnyError> {
    let mut input = Reader::from_stdin();
    let mut out = BufWriter::new(stdout());
    let mut punts = Vec::new();
    let mut number = 0;
    while input.has_more()? {
        let size = input.read("a size from 0 to 10000", |&size| size <= 10_000)?;
        let mut matrix = vec![Vec::new(); size];
        for row in &mut matrix {
            for _ in 0..size {
                row.push(input.read("a 64-bit integer", |_| true)?);
            }
        }
        punts_equilibri(&matrix, &mut punts);
        number += 1;
        if number > 1 && !FINAL_BLANK_LINE {
            writeln!(out)?;
        }
        writeln!(out, "Matriu {}: ", number)?;
        for point in &punts {
            writeln!(out, "  ({}, {})", point.fil, point.col)?;
        }
        if punts.is_empty() {
            writeln!(out, "  Res")?;
        }
        if FINAL_BLANK_LINE {
            writeln!(out)?;
        }
        input.flush_before_waiting(&mut out)?;
    }
    Ok(out.flush()?)
}
