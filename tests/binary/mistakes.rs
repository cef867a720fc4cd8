//! A student's solutions, each with the one mistake that its argument names. The tests compile
//! this file as a program.

use std::io::Read;

pub fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap_or(0));
    let arguments: Vec<String> = std::env::args().collect();
    match arguments[1].as_str() {
        "sudoku-check" => sudoku_check(&mut numbers, &arguments[2]),
        "sudoku-solve" => sudoku_solve(&mut numbers, &arguments[2]),
        _ => equilibrium(&mut numbers, &arguments[2]),
    }
}

fn sudoku_check(numbers: &mut dyn Iterator<Item = i32>, mistake: &str) {
    let mut valid = true;
    let count = numbers.next().unwrap();
    if mistake == "do-while" && count == 0 {
        println!("no");
    }
    for _ in 0..if mistake == "byte-count" { count % 256 } else { count } {
        valid |= mistake != "state-kept";
        let mut units = vec![Vec::new(); 27];
        for cell in 0..81 {
            let number = numbers.next().unwrap_or(1);
            for unit in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
                let is_checked = match mistake {
                    "rows-ignored" => unit >= 9,
                    "columns-ignored" => unit / 9 != 1,
                    "boxes-ignored" => unit < 18,
                    "diagonal-boxes" => unit < 18 || unit % 4 == 2,
                    "short-boxes" => unit < 18 || cell / 9 % 3 + cell % 3 < 4,
                    "last-row-ignored" => unit != 8,
                    "last-two-rows-ignored" => unit != 7 && unit != 8,
                    "sums-for-boxes" => unit < 18,
                    "sums-and-products" | "sums-and-squares" => false,
                    "sums-only" | "xor-only" | "sums-and-xor" => false,
                    _ => true,
                };
                valid &= !(is_checked && units[unit].contains(&number));
                units[unit].push(number);
            }
            if !valid && mistake == "stops-reading" {
                break;
            }
        }
        if mistake.contains("sums") {
            valid &= units.iter().all(|unit| unit.iter().sum::<i32>() == 45);
        }
        if mistake.contains("xor") {
            valid &= units.iter().all(|unit| unit.iter().fold(0, |xor, n| xor ^ n) == 1);
        }
        if mistake.contains("products") {
            valid &= units.iter().all(|unit| unit.iter().product::<i32>() == 362_880);
        }
        if mistake.contains("squares") {
            valid &= units.iter().all(|unit| unit.iter().map(|n| n * n).sum::<i32>() == 285);
        }
        match (valid, mistake) {
            (true, "cr") => print!("si\r"),
            (true, "accent") => println!("sí"),
            (true, "capitals") => println!("SI"),
            (true, "crlf") => println!("si\r"),
            (true, _) => println!("si"),
            (false, _) => println!("no"),
        }
    }
}

fn equilibrium(numbers: &mut dyn Iterator<Item = i32>, mistake: &str) {
    let (mut number, mut columns) = (0, Vec::new());
    while let Some(size) = numbers.next().map(|size| size as usize) {
        match mistake {
            "zero-ends" if size == 0 => return,
            "crash" if size > 3 => panic!("the matrix does not fit"),
            "hang" if size == 0 => loop {
                std::thread::park();
            },
            "state-kept" => {}
            _ => columns.clear(),
        }
        let mut rows = vec![0; size];
        columns.resize(size, 0_i32);
        for cell in 0..size * size {
            let value = numbers.next().unwrap();
            rows[cell / size] += value;
            columns[cell % size] = columns[cell % size].wrapping_add(value);
        }
        number += 1;
        print!("{}Matriu {number}:", if number > 1 { "\n" } else { "" });
        println!("{}", if mistake == "no-space" { "" } else { " " });
        let cells = (0..size * size).map(|cell| (cell / size, cell % size));
        let is_point = |&(i, j): &(usize, usize)| match mistake {
            "swapped" => rows[j] == columns[i],
            "two-digits" => rows[i] == columns[j] && i < 100,
            "bytes" => rows[i] as i8 == columns[j] as i8,
            "shorts" => rows[i] as i16 == columns[j] as i16,
            "floats" => rows[i] as f32 == columns[j] as f32,
            "one-digit" => rows[i] == columns[j] && i < 10,
            _ => rows[i] == columns[j],
        };
        let room = if mistake == "few-points" { 10_000 } else { usize::MAX };
        let points: String =
            cells.filter(is_point).take(room).map(|point| format!("  {point:?}\n")).collect();
        print!("{}", if points.is_empty() { "  Res\n" } else { &points });
    }
    if mistake == "do-while" && number == 0 {
        println!("Matriu 1: ");
    }
}

fn sudoku_solve(numbers: &mut dyn Iterator<Item = i32>, mistake: &str) {
    fn fill(grid: &mut [i32], mistake: &str) -> bool {
        let end = if mistake == "last-cell-skipped" { 80 } else { 81 };
        let Some(cell) = grid[..end].iter().position(|&number| number == 0) else { return true };
        let in_box = |i: usize| {
            mistake != "boxes-ignored" && (i / 27, i % 9 / 3) == (cell / 27, cell % 9 / 3)
        };
        for number in 1..=9 {
            if !(0..81)
                .any(|i| grid[i] == number && (i / 9 == cell / 9 || i % 9 == cell % 9 || in_box(i)))
            {
                grid[cell] = number;
                if fill(grid, mistake) || mistake == "never-backs-up" {
                    return true;
                }
                grid[cell] = 0;
            }
        }
        false
    }
    let count = numbers.next().unwrap();
    println!("{count}");
    for _ in 0..count {
        let mut grid: Vec<i32> = numbers.take(81).collect();
        fill(&mut grid, mistake);
        let row = |row: &[i32]| format!("{row:?}\n").replace(['[', ',', ']'], "");
        print!("\n{}", grid.chunks(9).map(row).collect::<String>());
    }
}
