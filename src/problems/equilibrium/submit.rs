use super::solution::punts_equilibri;
use crate::submission::reader::{Failure, Reader};
use std::io::{BufWriter, Write, stdout};

const FINAL_BLANK_LINE: bool = false;

fn main() -> Result<(), Failure> {
    let mut input = Reader::from_stdin();
    let mut out = BufWriter::new(stdout());
    let mut number = 0;
    while input.has_more()? {
        let size = input.read("a size from 0 to 10000", |&size| size <= 10_000)?;
        let mut matrix = vec![Vec::new(); size];
        for row in &mut matrix {
            for _ in 0..size {
                row.push(input.read("a 64-bit integer", |_| true)?);
            }
        }
        let points = punts_equilibri(&matrix);
        number += 1;
        if number > 1 && !FINAL_BLANK_LINE {
            writeln!(out)?;
        }
        writeln!(out, "Matriu {}: ", number)?;
        for point in &points {
            writeln!(out, "  ({}, {})", point.fil, point.col)?;
        }
        if points.is_empty() {
            writeln!(out, "  Res")?;
        }
        if FINAL_BLANK_LINE {
            writeln!(out)?;
        }
        input.flush_before_waiting(&mut out)?;
    }
    Ok(out.flush()?)
}
