use super::solution::is_solution;
use crate::submission::reader::{AnyError, Reader};
use std::io::{BufWriter, Write, stdout};

/// The answer for a grid that is a solution.
const YES: &str = "si";

fn main() -> Result<(), AnyError> {
    let mut input = Reader::from_stdin();
    let mut out = BufWriter::new(stdout());
    let count: u64 = input.read("the number of grids", |_| true)?;
    for _ in 0..count {
        let mut grid = [[0; 9]; 9];
        for row in &mut grid {
            for cell in row {
                let number: i64 = input.read("a cell", |_| true)?;
                // 0 is in no solution, so it can stand for any number out of range.
                *cell = if (1..=9).contains(&number) { number as u8 } else { 0 };
            }
        }
        if is_solution(&grid) {
            writeln!(out, "{}", YES)?;
        } else {
            writeln!(out, "no")?;
        }
        input.flush_before_waiting(&mut out)?;
    }
    Ok(out.flush()?)
}
