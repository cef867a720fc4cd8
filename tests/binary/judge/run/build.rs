//! Building a source in each language. The tests that need compilers other than Rust's are long tests.

use std::fs;

use crate::support::folder::{Folder, write_script};
use crate::support::judging::{assert_verdict, judge_text};
use crate::support::programs::{program, source};
use crate::support::run::{assert_mentions, command, run};

#[test]
fn a_rust_source_is_built_and_judged() {
    let name = "./-my $(sol).v2.rs";
    let folder = Folder::new("rust-source", &[(name, &source("equilibrium"))]);
    fs::write(folder.path.join("my.inp"), "1\n5\n").unwrap();
    let outcome = folder.run("equilibrium --judge", &[name, "my.inp"]);
    assert_verdict(&outcome, "AC", &[]);
    assert_eq!(outcome.stderr, "");
    folder.run("equilibrium --judge --", &[name]).complains(1, "", &["leave out the --"]);

    let outcome = judge_text("equilibrium", "bad.rs", "fn main() { \x1b }");
    assert_verdict(&outcome, "CE", &["error", "bad.rs:1", "as Rust 2015"]);
    assert_mentions(&outcome.stdout, &["Remark: it has no function named punts_equilibri"]);
    assert!(!outcome.stdout.contains('\x1b'));
    assert_verdict(&judge_text("sudoku-check", "empty.rs", ""), "CE", &["no main function"]);
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new("no-compiler", &[("a.cc", "")]);
    folder.run_without_tools("sudoku-check --judge a.cc").complains(1, "", &["it needs g++"]);
    folder.run_without_tools("sudoku-check --judge b.cc").complains(
        1,
        "",
        &["cannot read \"b.cc\""],
    );
    let outcome = folder.run_without_tools("sudoku-check --grade a.cc");
    assert!(outcome.code == Some(1) && outcome.stdout.starts_with("IE\ta.cc\tcannot build"));
}

#[test]
#[ignore = "needs gcc, python3 and a JDK"]
fn each_language_is_built_and_judged() {
    for (problem, file, version) in [
        ("sudoku-check", "sudoku.c", "as C17"),
        ("sudoku-check", "sudoku.java", "as Java "),
        ("equilibrium", "equilibrium.py", "as Python 3."),
    ] {
        let text = program(file);
        assert_verdict(&judge_text(problem, file, &text), "AC", &[]);
        let bad = format!("bad-{file}");
        assert_verdict(&judge_text(problem, &bad, &format!("{text})")), "CE", &[&bad, version]);
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp_is_built_as_on_jutge() {
    let right = source("sudoku-check --cpp");
    let with = |old: &str, new: &str| {
        format!("#include <cassert>\n#include <cstdio>\n{}", right.replace(old, new))
    };
    let asserted = with("    int n;\n    cin >> n;", "    int n = 0;\n    assert(cin >> n);");
    assert_verdict(&judge_text("sudoku-check", "asserted.cxx", &asserted), "WA", &[]);
    let mixed = with("cin >> n;", "if (scanf(\"%d\", &n) != 1) return 0;");
    let outcome = judge_text("sudoku-check", "mixed.c++", &mixed);
    assert_verdict(&outcome, "WA", &["both scanf and cin", "sync_with_stdio off"]);
    let outcome = judge_text("sudoku-check", "broken.cpp", &format!("{right})"));
    assert_verdict(&outcome, "CE", &["broken.cpp:", "as C++17"]);
    let outcome = judge_text("sudoku-check", "no-main.C", &with("int main", "void start"));
    assert_verdict(&outcome, "CE", &["no main function"]);
}

#[test]
#[ignore = "needs g++"]
fn a_program_has_the_stack_that_jutge_gives() {
    let large = "int main() { volatile int m[5000][5000]; m[0][0] = 0; if (m[0][0]) return 1;";
    let text = source("sudoku-check --cpp").replace("int main() {", large);
    assert_verdict(&judge_text("sudoku-check", "large.cc", &text), "AC", &[]);
}

#[test]
#[ignore = "needs python3"]
fn python_is_built_as_on_jutge() {
    let outcome = judge_text("sudoku-check", "is.py", "x = 1\nprint(x is 9)\n");
    assert_verdict(&outcome, "CE", &["is.py:2", "a warning is an error"]);
    // With no folders to search, the module is missing whether or not it is installed.
    let importing = |module: &str| format!("import sys\nsys.path = []\nimport {module}\n");
    for module in ["yogi", "easyinput", "pytokr"] {
        let outcome = judge_text("sudoku-check", &format!("uses-{module}.py"), &importing(module));
        outcome.complains(1, "", &[&format!("pip install {module}")]);
    }
    let outcome = judge_text("sudoku-check", "other.py", &importing("yogurt"));
    assert_verdict(&outcome, "EE", &["File \"other.py\", line 3"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_built_and_run_as_on_jutge() {
    let right = program("sudoku.java");
    for (file, text) in [
        ("Sudoku.java", right.replace("class Main", "class Sudoku")),
        ("Packaged.java", format!("package a;\n{right}")),
        ("Other.java", "class Other {}".into()),
    ] {
        let outcome = judge_text("sudoku-check", file, &text);
        assert_verdict(&outcome, "CE", &["a class Main", "no package"]);
        assert!(
            !outcome.stdout.contains("should be declared") && !outcome.stdout.contains("javac")
        );
    }
    let outcome =
        judge_text("sudoku-check", "Two.java", &format!("{right}public class Helper {{}}"));
    assert_verdict(&outcome, "CE", &["class Helper is public"]);
    assert!(!outcome.stdout.contains("Jutge wants"));
    let buffered = "System.setOut(new java.io.PrintStream(
        new java.io.BufferedOutputStream(System.out))); Scanner in";
    let unflushed = right.replace("Scanner in", buffered);
    assert_verdict(&judge_text("sudoku-check", "Unflushed.java", &unflushed), "WA", &[]);
    let start = "static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
        public static void main(String[] arguments) {
            deep(1000000);
            new java.util.Timer();";
    let unruly = right.replace("public static void main(String[] arguments) {", start);
    assert_verdict(&judge_text("sudoku-check", "Unruly.java", &unruly), "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_built_program_that_cannot_start_gets_no_verdict() {
    let folder = Folder::new("not-started", &[("a.cc", "")]);
    write_script(&folder.path.join("g++"), "#!/bin/sh\n: >program.exe\n", "755");
    folder.run_without_tools("sudoku-check --judge a.cc").complains(1, "", &["cannot start"]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_empty_tmpdir_counts_as_none() {
    let folder = Folder::new("empty-tmpdir", &[("a.rs", "")]);
    let mut judge = command("sudoku-check --judge a.rs");
    assert_verdict(&run(judge.current_dir(&folder.path).env("TMPDIR", ""), ""), "CE", &[]);
}
