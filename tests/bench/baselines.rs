//! What graella is timed beside: a plain solution of each problem, and just reading the input.

use std::io::{self, BufWriter, Read, Write};

pub fn run(name: &str) {
    let mut stdin = io::stdin().lock();
    if name == "read" {
        let mut buffer = vec![0; 1 << 16];
        while stdin.read(&mut buffer).unwrap() > 0 {}
        return;
    }
    let text = io::read_to_string(stdin).unwrap();
    let numbers = text.split_ascii_whitespace().map(|word| word.parse().unwrap());
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match name {
        "sudoku-check" => sudoku_check(numbers, &mut out),
        _ => equilibrium(numbers, &mut out),
    };
    written.and_then(|()| out.flush()).unwrap();
}

fn sudoku_check(mut numbers: impl Iterator<Item = i64>, out: &mut impl Write) -> io::Result<()> {
    for _ in 0..numbers.next().unwrap() {
        let mut seen = [[0; 9]; 3];
        for row in 0..9 {
            for column in 0..9 {
                let bit = 1 << numbers.next().unwrap();
                seen[0][row] |= bit;
                seen[1][column] |= bit;
                seen[2][row / 3 * 3 + column / 3] |= bit;
            }
        }
        out.write_all(if seen == [[0x3fe; 9]; 3] { b"si\n" } else { b"no\n" })?;
    }
    Ok(())
}

fn equilibrium(mut numbers: impl Iterator<Item = i64>, out: &mut impl Write) -> io::Result<()> {
    let mut number = 0;
    while let Some(size) = numbers.next() {
        let (mut rows, mut columns) = (vec![0; size as usize], vec![0; size as usize]);
        for row in &mut rows {
            for (column, value) in columns.iter_mut().zip(&mut numbers) {
                *row += value;
                *column += value;
            }
        }
        number += 1;
        writeln!(out, "{}Matriu {number}: ", if number > 1 { "\n" } else { "" })?;
        let mut found = false;
        for (i, row) in rows.iter().enumerate() {
            for (j, _) in columns.iter().enumerate().filter(|&(_, column)| column == row) {
                found = true;
                writeln!(out, "  ({i}, {j})")?;
            }
        }
        if !found {
            writeln!(out, "  Res")?;
        }
    }
    Ok(())
}
