//! `cargo bench`: times the built binary as a whole process, and prints the README's tables.

mod measure;
#[path = "../support/random.rs"]
mod random;
mod workloads;

use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use measure::{Job, median_times};

const GRAELLA: &str = env!("CARGO_BIN_EXE_graella");

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [flag] if flag == "--only-read" => only_read(),
        // `cargo test --all-targets` also runs this file, without the flag.
        _ if arguments.iter().any(|argument| argument == "--bench") => {
            let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench");
            fs::create_dir_all(&folder).unwrap();
            large_inputs(&folder);
            other_jobs(&folder);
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
    let (input, itself) = (folder.join("input"), env::current_exe().unwrap());
    let (source, submission) = (folder.join("program.rs"), folder.join("program.exe"));
    for (name, problem, make) in workloads::LARGE {
        fs::write(&input, make()).unwrap();
        fs::write(&source, Job::new(GRAELLA, [problem, "--source"], &input).output()).unwrap();
        let built = Command::new("rustc").arg("-O").arg("-o").args([&submission, &source]).status();
        assert!(built.unwrap().success());
        let jobs = [
            Job::new(GRAELLA, [problem], &input),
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
    let bands = folder.join("input");
    fs::write(&bands, workloads::bands()).unwrap();
    let report = |line: &str, note: &str| {
        let words = line.split(' ').map(|word| if word == "graella" { GRAELLA } else { word });
        let job = [Job::new(GRAELLA, words, &bands)];
        println!("| `{line}`{note} | {} | {} |", median_times(&job)[0], job[0].peak_memory());
    };
    for line in [
        "sudoku-check --judge -- graella sudoku-check",
        "equilibrium --judge -- graella equilibrium",
        "sudoku-count",
        "sudoku-count --explain",
        "sudoku-count --distinct",
        "sudoku-count --size 6 --distinct",
        "sudoku-count --size 8",
        "sudoku-count --size 16 --estimate",
    ] {
        report(line, "");
    }
    report("sudoku-band", ", a million bands");
}
