//! A student's solutions, each with the one mistake that its argument names. The tests compile
//! this file as a program.

use std::io::Read;

type Numbers<'a> = &'a mut dyn Iterator<Item = i32>;

pub fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mistake = arguments[2].as_str();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let longest_word = if mistake == "nine-digits" { 9 } else { 20 };
    let number = |word: &str| {
        let len = longest_word + usize::from(word.starts_with('-'));
        word[..word.len().min(len)].parse().unwrap_or(0)
    };
    let numbers = &mut input.split_whitespace().map(number);
    let mut output = String::new();
    match arguments[1].as_str() {
        "sudoku-check" => sudoku_check(numbers, mistake, &mut output),
        "sudoku-solve" => sudoku_solve(numbers, mistake, &mut output),
        _ => equilibrium(numbers, mistake, &mut output),
    }
    print!("{output}");
}

/// How many of the cases the program has room for.
fn cases_answered(count: i32, mistake: &str) -> i32 {
    match mistake {
        "byte-count" => count % 256,
        "room-for-1024" => count.min(1024),
        _ => count,
    }
}

fn sudoku_check(numbers: Numbers, mistake: &str, output: &mut String) {
    let count = numbers.next().unwrap();
    if mistake == "do-while" && count == 0 {
        *output += "no\n";
    }
    let check = unit_check(mistake);
    let mut valid = true;
    for _ in 0..cases_answered(count, mistake) {
        valid |= mistake != "state-kept";
        let mut units = vec![Vec::new(); 27];
        for cell in 0..81 {
            let number = numbers.next().unwrap_or(1);
            for unit in [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3] {
                valid &= !(mistake == "stops-reading" && units[unit].contains(&number));
                units[unit].push(number);
            }
            if !valid && mistake == "stops-reading" {
                break;
            }
        }
        valid &= (0..27).all(|unit| check(unit, &units[unit]));
        *output += match mistake {
            _ if !valid => "no\n",
            "cr" => "si\r",
            "crlf" => "si\r\n",
            "accent" => "sí\n",
            "capitals" => "SI\n",
            _ => "si\n",
        };
    }
}

fn differ(cells: &[i32]) -> bool {
    (0..cells.len()).all(|k| !cells[..k].contains(&cells[k]))
}

fn no_pairs(cells: &[i32]) -> bool {
    (1..=9).all(|number| cells.iter().filter(|&&cell| cell == number).count() != 2)
}

fn adds_up(cells: &[i32]) -> bool {
    cells.iter().sum::<i32>() == 45
}

fn xors_up(cells: &[i32]) -> bool {
    cells.iter().fold(0, |xor, n| xor ^ n) == 1
}

/// How the program checks a unit. Rows are 0 to 8, columns 9 to 17, and boxes 18 to 26.
fn unit_check(mistake: &str) -> fn(usize, &[i32]) -> bool {
    match mistake {
        "rows-ignored" => |unit, cells| unit < 9 || differ(cells),
        "columns-ignored" => |unit, cells| unit / 9 == 1 || differ(cells),
        "boxes-ignored" => |unit, cells| unit >= 18 || differ(cells),
        "diagonal-boxes" => |unit, cells| (unit >= 18 && unit % 4 != 2) || differ(cells),
        "short-boxes" => |unit, cells| differ(if unit < 18 { cells } else { &cells[..8] }),
        "last-row-ignored" => |unit, cells| unit == 8 || differ(cells),
        "last-two-rows-ignored" => |unit, cells| unit == 7 || unit == 8 || differ(cells),
        "one-pair-in-boxes" => |unit, cells| {
            let without = |k: usize| differ(&[&cells[..k], &cells[k + 1..]].concat());
            if unit < 18 { differ(cells) } else { without(1) && without(5) }
        },
        "pairs-from-the-third" => |_, cells| (2..9).all(|k| !cells[..k].contains(&cells[k])),
        "pairs-in-rows" => |unit, cells| if unit < 9 { no_pairs(cells) } else { differ(cells) },
        "pairs-in-columns" => {
            |unit, cells| if unit / 9 == 1 { no_pairs(cells) } else { differ(cells) }
        }
        "pairs-in-boxes" => |unit, cells| if unit >= 18 { no_pairs(cells) } else { differ(cells) },
        "sums-for-boxes" => |unit, cells| if unit < 18 { differ(cells) } else { adds_up(cells) },
        "sums-and-extremes-for-boxes" => |unit, cells| {
            let has_extremes = cells.contains(&1) && cells.contains(&9);
            if unit < 18 { differ(cells) } else { adds_up(cells) && has_extremes }
        },
        "sums-only" => |_, cells| adds_up(cells),
        "xor-only" => |_, cells| xors_up(cells),
        "sums-and-xor" => |_, cells| adds_up(cells) && xors_up(cells),
        "sums-and-products" => {
            |_, cells| adds_up(cells) && cells.iter().product::<i32>() == 362_880
        }
        "sums-and-squares" => {
            |_, cells| adds_up(cells) && cells.iter().map(|n| n * n).sum::<i32>() == 285
        }
        _ => |_, cells| differ(cells),
    }
}

fn equilibrium(numbers: Numbers, mistake: &str, output: &mut String) {
    let is_point = point_check(mistake);
    let room = match mistake {
        "few-points" => 10_000,
        "room-for-65536-points" => 65_536,
        _ => usize::MAX,
    };
    let mut number = 0;
    let mut has_had_values = false;
    let mut has_found = false;
    let mut columns: Vec<i32> = Vec::new();
    while let Some(size) = numbers.next().map(|size| size as usize) {
        match mistake {
            "zero-ends" if size == 0 => return,
            "crash" if size > 3 => panic!("the matrix does not fit"),
            "hang" if size == 0 => loop {
                std::thread::park();
            },
            "state-kept" => {}
            "100-sums-reset" => columns.iter_mut().take(100).for_each(|sum| *sum = 0),
            "250-sums-reset" => columns.iter_mut().take(250).for_each(|sum| *sum = 0),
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
        let has_begun = match mistake {
            "blank-line-after-a-point" => output.contains('('),
            "blank-line-after-a-value" => has_had_values,
            _ => number > 1,
        };
        has_had_values |= size > 0;
        let blank_line = if has_begun { "\n" } else { "" };
        let shown = if mistake == "short-number" { number % 65_536 } else { number };
        let space = if mistake == "no-space" { "" } else { " " };
        *output += &format!("{blank_line}Matriu {shown}:{space}\n");
        let cells = (0..size * size).map(|cell| (cell / size, cell % size));
        let points = cells.filter(|&(i, j)| is_point(&rows, &columns, i, j)).take(room);
        let mut points: Vec<(usize, usize)> = points.collect();
        if mistake == "hash-order" {
            // Java's HashSet has 16 buckets at first, and keeps them at most three quarters full.
            let buckets = (points.len() * 4 / 3).next_power_of_two().max(16);
            points.sort_by_key(|&(i, j)| (i, j % buckets));
        }
        has_found = !points.is_empty() || (has_found && mistake == "flag-kept");
        let lines: String = points.iter().map(|point| format!("  {point:?}\n")).collect();
        *output += if has_found && size > 0 { &lines } else { "  Res\n" };
    }
    if mistake == "do-while" && number == 0 {
        *output += "Matriu 1: \n";
    }
}

/// How the program tells, from the sums of the rows and of the columns, that (i, j) is a point.
fn point_check(mistake: &str) -> fn(&[i32], &[i32], usize, usize) -> bool {
    match mistake {
        "swapped" => |rows, columns, i, j| rows[j] == columns[i],
        "one-digit" => |rows, columns, i, j| rows[i] == columns[j] && i < 10,
        "two-digits" => |rows, columns, i, j| rows[i] == columns[j] && i < 100,
        "bytes" => |rows, columns, i, j| rows[i] as i8 == columns[j] as i8,
        "shorts" => |rows, columns, i, j| rows[i] as i16 == columns[j] as i16,
        "floats" => |rows, columns, i, j| rows[i] as f32 == columns[j] as f32,
        "magnitudes" => |rows, columns, i, j| rows[i].abs() == columns[j].abs(),
        "sign-bit" => |rows, columns, i, j| rows[i] << 1 == columns[j] << 1,
        _ => |rows, columns, i, j| rows[i] == columns[j],
    }
}

/// Plain backtracking, row by row.
struct Solver<'a> {
    grid: Vec<i32>,
    mistake: &'a str,
    guesses_left: u32,
}

impl Solver<'_> {
    fn candidates(&self, cell: usize) -> Vec<i32> {
        let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        let mut is_taken = [false; 10];
        for k in 0..9 {
            is_taken[self.grid[cell / 9 * 9 + k] as usize] = true;
            is_taken[self.grid[cell % 9 + 9 * k] as usize] = true;
            if self.mistake != "boxes-ignored" {
                is_taken[self.grid[corner + k / 3 * 9 + k % 3] as usize] = true;
            }
        }
        (1..=9).filter(|&number| !is_taken[number as usize]).collect()
    }

    /// Fills each cell that has one candidate, again and again. False if a cell has none.
    fn fill_singles(&mut self) -> bool {
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            for cell in 0..81 {
                match self.candidates(cell)[..] {
                    _ if self.grid[cell] != 0 => {}
                    [] => return false,
                    [number] => {
                        self.grid[cell] = number;
                        has_changed = true;
                    }
                    _ => {}
                }
            }
        }
        true
    }

    /// Tries each number in each cell, but makes no guess inside a guess. False if nothing is learnt.
    fn guess_once(&mut self) -> bool {
        for cell in (0..81).filter(|&cell| self.grid[cell] == 0) {
            let mut possible = Vec::new();
            for number in self.candidates(cell) {
                let mut guess = Solver { grid: self.grid.clone(), ..*self };
                guess.grid[cell] = number;
                if guess.fill_singles() {
                    possible.push(guess.grid);
                }
            }
            let solved = possible.iter().find(|grid| !grid.contains(&0));
            if let Some(grid) = solved.or(possible.first().filter(|_| possible.len() == 1)) {
                self.grid = grid.clone();
                return true;
            }
        }
        false
    }

    fn fill(&mut self, depth_left: u32) -> bool {
        let end = if self.mistake == "last-cell-skipped" { 80 } else { 81 };
        let Some(cell) = self.grid[..end].iter().position(|&it| it == 0) else { return true };
        for number in self.candidates(cell) {
            if depth_left > 0 && self.guesses_left > 0 {
                self.guesses_left -= 1;
                self.grid[cell] = number;
                if self.fill(depth_left - 1) || self.mistake == "never-backs-up" {
                    return true;
                }
                self.grid[cell] = 0;
            }
        }
        false
    }
}

fn sudoku_solve(numbers: Numbers, mistake: &str, output: &mut String) {
    let count = numbers.next().unwrap();
    *output += &format!("{count}\n");
    if mistake == "do-while" && count == 0 {
        *output += "\n0 0 0\n";
    }
    for _ in 0..cases_answered(count, mistake) {
        let guesses_left = if mistake == "few-guesses" { 100_000 } else { u32::MAX };
        let mut solver = Solver { grid: numbers.take(81).collect(), mistake, guesses_left };
        match mistake {
            "one-guess-and-a-space" => {
                while solver.guess_once() {}
                *output += " ";
            }
            "room-for-60-gaps" => _ = solver.fill(60),
            _ => _ = solver.fill(81),
        }
        *output += "\n";
        for row in solver.grid.chunks(9) {
            *output += &format!("{row:?}\n").replace(['[', ',', ']'], "");
        }
    }
}
