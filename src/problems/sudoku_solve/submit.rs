use super::solution::solutions;
use crate::submission::reader::{AnyError, Reader};
use std::io::{BufWriter, Write, stdout};

fn main() -> Result<(), AnyError> {
    let mut input = Reader::from_stdin();
    let mut out = BufWriter::new(stdout());
    let count: u64 = input.read("the number of puzzles", |_| true)?;
    writeln!(out, "{}", count)?;
    for _ in 0..count {
        let mut puzzle = [[0; 9]; 9];
        for cell in puzzle.iter_mut().flatten() {
            let written: char = input.read("a digit or a dot", |c| matches!(c, '.' | '0'..='9'))?;
            *cell = written.to_digit(10).unwrap_or(0) as u8;
        }
        writeln!(out)?;
        match solutions(&puzzle)[..] {
            [] => writeln!(out, "no solution")?,
            [grid] => {
                for [a, b, c, d, e, f, g, h, i] in grid {
                    writeln!(out, "{} {} {} {} {} {} {} {} {}", a, b, c, d, e, f, g, h, i)?;
                }
            }
            _ => writeln!(out, "several solutions")?,
        }
        input.flush_before_waiting(&mut out)?;
    }
    Ok(out.flush()?)
}
