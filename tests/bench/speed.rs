//! `cargo bench`: times the built binary as a whole process, and prints tables of the times.

mod measure;
#[path = "../support/paths.rs"]
mod paths;
#[path = "../support/random.rs"]
mod random;
mod workloads;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use measure::{Job, median_times};
use paths::{graella_path, scratch};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [flag] if flag == "--only-read" => only_read(),
        // `cargo test --all-targets` also runs this file, without the flag.
        _ if arguments.iter().any(|argument| argument == "--bench") => {
            let folder = scratch("bench");
            large_inputs(&folder);
            other_jobs(&folder);
            grading(&folder);
            fs::remove_dir_all(folder).unwrap();
        }
        _ => {}
    }
}

/// The floor under any program's time.
fn only_read() {
    let mut buffer = vec![0; 1 << 16];
    while io::stdin().read(&mut buffer).unwrap() > 0 {}
}

fn large_inputs(folder: &Path) {
    println!("| input | MB | graella | its `--source` | reading alone | graella's memory |");
    println!("|---|--:|--:|--:|--:|--:|");
    let input = folder.join("input");
    let itself = env::current_exe().unwrap();
    let source = folder.join("program.rs");
    let submission = folder.join("program.exe");
    for (name, problem, make) in workloads::LARGE {
        fs::write(&input, make()).unwrap();
        fs::write(&source, Job::new(graella_path(), [problem, "--source"], &input).output())
            .unwrap();
        let built = Command::new("rustc").arg("-O").arg("-o").args([&submission, &source]).status();
        assert!(built.unwrap().success());
        let jobs = [
            Job::new(graella_path(), [problem], &input),
            Job::new(&submission, [], &input),
            Job::new(&itself, ["--only-read"], &input),
        ];
        assert!(jobs[0].output() == jobs[1].output(), "{name}: the outputs differ");
        let megabytes = fs::metadata(&input).unwrap().len() / 1_000_000;
        let times = median_times(&jobs).join(" | ");
        println!("| {name} | {megabytes} | {times} | {} |", jobs[0].peak_memory());
    }
}

fn other_jobs(folder: &Path) {
    println!("\n| job | time | memory |\n|---|--:|--:|");
    let input = folder.join("input");
    let job = |line: &'static str, text: &str| {
        fs::write(&input, text).unwrap();
        let words =
            line.split(' ').map(|word| if word == "graella" { graella_path() } else { word });
        Job::new(graella_path(), words, &input)
    };
    let answer = |line, text: &str| String::from_utf8(job(line, text).output()).unwrap();
    let generated = answer("sudoku-solve", &answer("sudoku-solve --generate --cases 10000", ""));
    let one_line = |grid: &str| grid.replace([' ', '\n'], "") + "\n";
    let grids: String = generated.split("\n\n").skip(1).map(one_line).collect();
    let puzzles = workloads::puzzles(&grids, |text| answer("sudoku-solve", text));
    for (line, note, text) in [
        ("sudoku-check --judge -- graella sudoku-check", "", ""),
        ("equilibrium --judge -- graella equilibrium", "", ""),
        ("sudoku-solve --judge -- graella sudoku-solve", "", ""),
        ("sudoku-solve", ", 10,000 minimal puzzles", &puzzles),
        ("sudoku-clues", ", the same puzzles", &puzzles),
        ("sudoku-clues --at-most 21", ", 20 grids", &grids[..20 * 82]),
        ("sudoku-clues --minimize", ", 10,000 grids", &grids),
        ("sudoku-count --size 6 --fewest-clues", "", ""),
        ("sudoku-count", "", ""),
        ("sudoku-count --explain", "", ""),
        ("sudoku-count --distinct", "", ""),
        ("sudoku-count --size 6 --distinct", "", ""),
        ("sudoku-count --size 8", "", ""),
        ("sudoku-count --size 16 --estimate", "", ""),
        ("sudoku-band", ", a million bands", &workloads::bands()),
    ] {
        let job = [job(line, text)];
        println!("| `{line}`{note} | {} | {} |", median_times(&job)[0], job[0].peak_memory());
    }
}

/// The same twelve C++ programs, in one call and, as the baseline, in a call for each.
fn grading(folder: &Path) {
    let input = folder.join("input");
    let class = folder.join("class");
    fs::create_dir_all(&class).unwrap();
    let source = Job::new(graella_path(), ["equilibrium", "--source", "--cpp"], &input).output();
    let paths: Vec<_> = (0..12).map(|student| class.join(format!("{student}.cc"))).collect();
    for path in &paths {
        fs::write(path, &source).unwrap();
    }
    let seconds = |operand: &PathBuf| {
        let arguments = ["equilibrium", "--grade", operand.to_str().unwrap()];
        Job::new(graella_path(), arguments, &input).milliseconds() / 1000.0
    };
    println!("\n| `--grade`, twelve C++ programs | together | one at a time |\n|---|--:|--:|");
    for round in 1..=3 {
        let in_turn: f64 = paths.iter().map(seconds).sum();
        println!("| round {round} | {:.1} s | {in_turn:.1} s |", seconds(&class));
    }
}
