//! `--judge` on source files. The tests that need compilers other than Rust's are run by .ci/run.

use crate::support::folder::Folder;
use crate::support::judging::{assert_verdict, judge_text};
use crate::support::programs::{program, source};
use crate::support::run::assert_mentions;

#[test]
fn a_rust_source_is_built_and_judged() {
    let name = "./-my $(sol).v2.rs";
    let folder = Folder::new("rust-source", &[(name, &source("equilibrium"))]);
    let outcome = folder.run("equilibrium --judge", &[name]);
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
fn a_source_is_judged_on_an_input_given_before_it_or_after() {
    let folder = Folder::new("own-input", &[("a.rs", &source("equilibrium")), ("my.inp", "1 5")]);
    for operands in [["a.rs", "my.inp"], ["my.inp", "a.rs"]] {
        assert_verdict(&folder.run("equilibrium --judge", &operands), "AC", &["1 matrix in 1 run"]);
    }
    let two_inputs = folder.run("equilibrium --judge", &["a.rs", "my.inp", "my.inp"]);
    two_inputs.complains(2, "", &["--judge mine.cc my.inp"]);
}

#[test]
fn a_file_that_is_no_source_is_named() {
    let folder = Folder::new("no-source", &[("mine.cp", ""), ("my.inp", "")]);
    for (operands, fault) in [
        (&["mine"][..], "\"mine\" is missing"),
        (&["mine.cp"], "\"mine.cp\" is not a source"),
        (&["my.inp", "mine"], "\"mine\" is missing"),
    ] {
        let outcome = folder.run("equilibrium --judge", operands);
        outcome.complains(2, "", &[fault, ".cc, .cpp", ".py and .java"]);
    }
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
fn warnings_are_shown_with_any_verdict() {
    let idle = "int main() { int a, b, c, d, e, f;";
    let text = source("sudoku-check --cpp").replace("int main() {", idle);
    let outcome = judge_text("sudoku-check", "idle.cc", &text);
    assert_verdict(&outcome, "AC", &["P1++ may refuse", "idle.cc:", "unused variable", "2 more"]);
    let late_error = format!("{text}\nint late() {{ return missing; }}");
    let outcome = judge_text("sudoku-check", "late.cc", &late_error);
    assert_verdict(&outcome, "CE", &["P1++ may refuse", "missing"]);
    let outcome = Folder::new("warned", &[("a.cc", &text)]).run("sudoku-check --grade", &["a.cc"]);
    let line = "AC\ta.cc\tJutge's compiler P1++ may refuse it for its warnings (a.cc:";
    assert!(outcome.stdout.starts_with(line), "{outcome:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_clash_with_the_start_up_code_is_explained_by_the_students_own_lines() {
    for (file, text, own_line) in [
        ("sync.cc", "#include <iostream>\nint sync;\nint main() {}", "sync.cc:2"),
        ("long.cc", "#include <iostream>\n#define int long long\nsigned main() {}", "long.cc:2"),
    ] {
        let outcome = judge_text("sudoku-check", file, text);
        assert_verdict(&outcome, "CE", &["start-up code that Jutge appends", own_line]);
        assert!(!outcome.stdout.contains("/usr/") && !outcome.stdout.contains("start-up:"));
    }
    let outcome = judge_text("sudoku-check", "unclosed.cc", "int main() {");
    assert_verdict(&outcome, "CE", &["unclosed.cc:1", "expected"]);
    assert!(!outcome.stdout.contains("start-up") && !outcome.stdout.contains("/usr/"));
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
