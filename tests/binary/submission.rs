//! `--source`: each variant of each problem compiles, and passes its samples.

use std::path::PathBuf;
use std::process::Command;

use crate::samples::{self, Sample};
use crate::support::{SOLUTION, assert_mentions, compile, graella, run};

/// Each problem with the option of each variant, found through the help pages.
fn variants() -> Vec<(String, String)> {
    let mut variants = Vec::new();
    let entries = |page: &str, heading: &str| -> Vec<String> {
        let lines = page.lines().skip_while(|&line| line != heading).skip(1);
        let first_column = |line: &str| line.trim().split("  ").next().unwrap().to_string();
        lines.take_while(|line| !line.is_empty()).map(first_column).collect()
    };
    for name in entries(&graella("--help", "").answer(), "Subcommands:") {
        let options = entries(&graella(&format!("{name} --help"), "").answer(), "Options:");
        if let Some(end) = options.iter().position(|option| option == "--source") {
            variants.push((name.clone(), String::new()));
            variants.extend(options[..end].iter().map(|option| (name.clone(), option.clone())));
        }
    }
    assert!(variants.len() >= 5, "{variants:?}");
    variants
}

fn source(problem: &str, option: &str) -> String {
    graella(&format!("{problem} --source {option}"), "").answer()
}

pub fn submit(problem: &str, option: &str, rustc: &str, flags: &[&str], test: &str) -> PathBuf {
    compile(rustc, flags, &format!("{test}-{problem}{option}"), &source(problem, option))
}

fn pass_the_samples(rustc: &str, flags: &[&str], test: &str) {
    let in_judge_format = |sample: &Sample| {
        sample.input.iter().all(|&byte| byte.is_ascii_digit() || b"- \n".contains(&byte))
    };
    let samples: Vec<Sample> = samples::all().into_iter().filter(in_judge_format).collect();
    for (problem, option) in variants() {
        let program = submit(&problem, &option, rustc, flags, test);
        let applies = |sample: &&Sample| sample.subcommand == problem && sample.flags == option;
        assert!(samples.iter().any(|s| applies(&s)), "no sample for {problem} {option}");
        for sample in samples.iter().filter(applies) {
            assert_eq!(sample.fault(&run(&mut Command::new(&program), &sample.input)), None);
        }
    }
}

#[test]
fn passes_in_edition_2015() {
    pass_the_samples("rustc", &["--edition=2015", "-Dwarnings"], "2015");
}

#[test]
fn passes_in_edition_2024() {
    pass_the_samples("rustc", &["--edition=2024", "-Dwarnings"], "2024");
}

#[test]
#[ignore = "needs rustc 1.63 in JUTGE_RUSTC; .ci/run provides it"]
fn passes_on_jutges_compiler() {
    let rustc = std::env::var("JUTGE_RUSTC").expect("JUTGE_RUSTC names the compiler");
    let version = run(Command::new(&rustc).arg("--version"), "").answer();
    assert!(version.starts_with("rustc 1.63."), "{version}");
    // Jutge's exact command. A warning fails too, because `compile` wants stderr empty.
    pass_the_samples(&rustc, &[], "jutge");
}

#[test]
fn is_small_ascii_and_free_of_other_code() {
    for (problem, option) in variants() {
        let source = source(&problem, &option);
        assert!(source.is_ascii() && source.len() <= 32 * 1024, "{problem}");
        assert!(source.starts_with(&format!("// {problem} (Jutge ")));
        for foreign in ["#[test]", "cfg(test)", "UTF-16", "env::args", "Burnside", "Verdict"] {
            assert!(!source.contains(foreign), "{problem} has {foreign}");
        }
    }
    let (grids, matrices) = (source("sudoku-check", ""), source("equilibrium", ""));
    assert_mentions(&matrices[..matrices.find("mod scanner").unwrap()], &["fn punts_equilibri"]);
    assert!(!grids.contains("Parella") && !matrices.to_lowercase().contains("sudoku"));
}

#[test]
fn ignores_trailing_data_and_reports_bad_input() {
    let program = submit("sudoku-check", "", "rustc", &["--edition=2021", "-Dwarnings"], "2021");
    let feed = |input: String| run(&mut Command::new(&program), input);
    assert_eq!(feed(format!("1\n{SOLUTION}rubbish")).answer(), "si\n");
    feed(format!("2\n{SOLUTION}x")).complains(1, "si\n", &["line 3", "grid 2", "\"x\""]);
}
