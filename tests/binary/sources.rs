//! `--judge` on source files, and `--grade`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::judge::assert_verdict;
use crate::support::{GRAELLA, Outcome, assert_mentions, command, graella, run, scratch};

/// A folder of files, with an empty one inside for temporary files.
struct Class(PathBuf);

impl Class {
    fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let folder = scratch(name);
        fs::create_dir(folder.join("tmp")).unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
        Class(folder)
    }

    /// Also asserts that nothing is left behind.
    fn run(&self, problem_and_flags: &str, files: &[&str]) -> Outcome {
        let count = |folder: &Path| fs::read_dir(folder).unwrap().count();
        let (before, temporary) = (count(&self.0), self.0.join("tmp"));
        let mut graella = command(problem_and_flags);
        graella.args(["--time-limit", "60", "--"]).args(files).current_dir(&self.0);
        let outcome = run(graella.env("TMPDIR", &temporary), "");
        assert_eq!((count(&self.0), count(&temporary)), (before, 0));
        outcome
    }
}

fn source(arguments: &str) -> String {
    graella(&format!("{arguments} --source"), "").answer()
}

#[test]
fn a_rust_source_is_built_and_judged() {
    let right = source("equilibrium");
    let renamed = right.replace("punts_equilibri", "points");
    let files =
        [("-my $(sol).v2.rs", &*right), ("renamed.rs", &renamed), ("bad.rs", "fn main() { \x1b }")];
    let class = Class::new("rust-source", &files);
    let outcome = class.run("equilibrium --judge", &[files[0].0]);
    assert_verdict(&outcome, "AC", &[]);
    assert_eq!(outcome.stderr, "");

    let outcome = class.run("equilibrium --judge", &["renamed.rs"]);
    assert_verdict(&outcome, "AC", &[]);
    assert_mentions(&outcome.stderr, &["warning: \"renamed.rs\" has no punts_equilibri"]);

    let outcome = class.run("sudoku-check --judge", &["bad.rs"]);
    assert_verdict(&outcome, "CE", &["error", "bad.rs:1"]);
    assert!(!outcome.stdout.contains('\x1b'));
}

#[test]
fn a_missing_compiler_is_named() {
    let class = Class::new("no-compiler", &[("a.cc", "")]);
    let with_no_path =
        |arguments: &str| run(command(arguments).current_dir(&class.0).env("PATH", "tmp"), "");
    with_no_path("sudoku-check --judge -- a.cc").complains(1, "", &["it needs g++"]);
    let outcome = with_no_path("sudoku-check --grade a.cc");
    assert!(outcome.code == Some(1) && outcome.stdout.starts_with("IE\ta.cc\tcannot build"));
}

#[test]
fn a_class_gets_a_line_each_and_a_tally() {
    let (right, english) = (source("sudoku-check"), source("sudoku-check --lang en"));
    let no_boxes = english.replace("all(box_is_right)", "all(|_| true)");
    let files =
        [("bad.rs", "fn"), ("right.rs", &right), ("yes.rs", &english), ("boxes.rs", &no_boxes)];
    let class = Class::new("class", &files);
    let names = ["bad.rs", "a\tb\n", "./right.rs", "yes.rs", "boxes.rs", GRAELLA];
    let outcome = class.run("sudoku-check --grade", &names);
    let lines: Vec<Vec<&str>> =
        outcome.stdout.lines().map(|line| line.split('\t').collect()).collect();
    let verdicts: Vec<(&str, usize)> = lines.iter().map(|line| (line[0], line.len())).collect();
    assert_eq!(verdicts, [("CE", 3), ("IE", 3), ("AC", 2), ("WA", 3), ("WA", 3), ("EE", 3)]);
    assert_eq!(
        [lines[1][1], lines[2][1], lines[3][2]],
        [r"a\tb\n", "./right.rs", "right with --lang en"]
    );
    assert_mentions(lines[4][2], &[r"is yes\n and not no\n"]);
    assert_eq!(outcome.stderr, "graella: 6 programs: 1 AC, 2 WA, 1 EE, 1 CE and 1 IE\n");
    assert_eq!(outcome.code, Some(1));

    let outcome = class.run("sudoku-check --grade --lang en --seed 5 --cases 3", &["yes.rs"]);
    outcome.complains(0, "AC\tyes.rs\n", &["1 program: 1 AC"]);
    let outcome = class.run("sudoku-check --judge", &["right.rs", "yes.rs"]);
    assert_mentions(&outcome.stderr, &["warning", "--grade"]);
}

#[test]
#[ignore = "needs g++, gcc, python3 and a JDK; .ci/run provides them"]
fn each_language_is_built_and_judged() {
    for (problem, file) in [
        ("sudoku-check", "sudoku.cc"),
        ("sudoku-check", "sudoku.c"),
        ("sudoku-check", "sudoku.java"),
        ("equilibrium", "equilibrium.cc"),
        ("equilibrium", "equilibrium.py"),
        ("sudoku-solve", "solve.cc"),
    ] {
        let text = fs::read_to_string(format!("tests/programs/{file}")).unwrap();
        let bad = format!("bad-{}", file.replace(".cc", ".cpp"));
        let class =
            Class::new(&format!("language-{file}"), &[(file, &text), (&bad, &format!("{text})"))]);
        assert_verdict(&class.run(&format!("{problem} --judge"), &[file]), "AC", &[]);
        assert_verdict(&class.run(&format!("{problem} --judge"), &[&bad]), "CE", &[&bad]);
    }
    let class = Class::new("no-main", &[("a.java", "class Other {}")]);
    assert_verdict(&class.run("sudoku-check --judge", &["a.java"]), "CE", &["no Main.class"]);
}

#[test]
#[ignore = "needs g++; .ci/run provides it"]
fn an_index_out_of_range_is_an_execution_error() {
    let text = include_str!("../programs/sudoku.cc").replace("(10)", "(9)");
    let class = Class::new("bounds", &[("a.cc", &text)]);
    assert_verdict(&class.run("sudoku-check --judge", &["a.cc"]), "EE", &["out-of-bounds index 9"]);
}

#[test]
#[ignore = "needs g++; .ci/run provides it"]
fn the_readmes_transcript_is_real() {
    let line = "equilibrium --judge -- tests/programs/swapped.cc";
    let transcript = format!("$ graella {line}\n{}```", graella(line, "").stdout);
    assert_mentions(include_str!("../../README.md"), &[&transcript]);
}
