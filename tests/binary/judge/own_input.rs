//! `--judge` and `--grade` on the user's own files: as they are, or else rewritten.

use std::fs;
use std::fs::File;
use std::io::Seek;
use std::process::Stdio;

use crate::support::folder::Folder;
use crate::support::grids::{SOLUTION, SPACED};
use crate::support::judging::{assert_verdict, judge};
use crate::support::paths::graella_path;
use crate::support::programs::{MISTAKES, program, source};
use crate::support::run::{Outcome, assert_mentions, command, finish, run};

#[cfg(unix)]
const SPACING: &str = "The spacing of this input is the cause";
#[cfg(unix)]
const REWRITTEN: &str = "graella has rewritten";

#[cfg(unix)]
fn usual() -> String {
    format!("1\n\n{SPACED}")
}

#[cfg(unix)]
fn loose() -> String {
    usual().replace(' ', "  ")
}

/// Judges a shell script on that input. In the script, `$0` is graella.
#[cfg(unix)]
fn judge_on(script: &str, input: &str) -> Outcome {
    judge("sudoku-check -", &["sh", "-c", script, graella_path()], input)
}

/// What a program reads if that is the input, and the report on it.
#[cfg(unix)]
fn as_it_is_read(problem: &str, input: &str) -> (String, String) {
    let folder = Folder::new("as-it-is-read", &[("my.inp", input)]);
    let mut judge = command(&format!("{problem} --time-limit 60 --judge my.inp -- sh -c"));
    judge.args([&format!("tee seen | \"$0\" {problem}"), graella_path()]);
    let outcome = run(judge.current_dir(&folder.path), "");
    assert_verdict(&outcome, "AC", &[]);
    (fs::read_to_string(folder.path.join("seen")).unwrap(), outcome.stdout)
}

#[cfg(unix)]
#[test]
fn only_a_file_that_a_judge_could_give_is_read_byte_for_byte() {
    for (problem, input) in [
        ("sudoku-check", usual()),
        ("sudoku-check", loose()),
        ("sudoku-check", format!("\n 1\n{}\n", SPACED.replace(' ', "\n"))),
        ("equilibrium", "2 1  2\n-3\n\n1 0\n".into()),
    ] {
        let (seen, report) = as_it_is_read(problem, &input);
        assert_eq!(seen, input);
        assert!(!report.contains(REWRITTEN), "{report}");
    }
    for input in [
        loose().replace('\n', "\r\n"),
        loose().replace('\n', " \n"),
        loose().replace("  ", "\t"),
        loose().trim_end().into(),
        format!("\u{feff}{}", loose()),
        format!("+{}", loose()),
        format!("Exam\n{}", loose()),
        format!("{}7\n", loose()),
        SPACED.into(),
    ] {
        let (seen, report) = as_it_is_read("sudoku-check", &input);
        assert_eq!(seen, usual(), "{input:?}");
        assert_mentions(&report, &["graella has rewritten your input"]);
    }
}

#[cfg(unix)]
#[test]
fn the_report_says_that_a_file_was_rewritten_whatever_the_verdict() {
    for (script, verdict) in [("echo SI", "PE"), ("echo no", "WA"), ("exit 1", "EE")] {
        assert_verdict(&judge_on(script, SOLUTION), verdict, &[REWRITTEN]);
    }
    let folder = Folder::new("rewritten-ce", &[("a.rs", "fn"), ("my.inp", SOLUTION)]);
    assert_verdict(&folder.run("sudoku-check --judge", &["a.rs", "my.inp"]), "CE", &[REWRITTEN]);
}

#[cfg(unix)]
#[test]
fn grading_says_it_once_and_not_in_the_table() {
    let files = [("t/a.inp", &*loose()), ("t/b.inp", SOLUTION), ("t/c.inp", SPACED)];
    let folder = Folder::new("rewritten-tests", &files);
    let outcome = folder.run("sudoku-check --tests t --grade", &[graella_path(), "absent"]);
    assert_eq!(outcome.stderr.matches(REWRITTEN).count(), 1, "{}", outcome.stderr);
    assert_mentions(&outcome.stderr, &["rewritten \"t/b.inp\" and 1 more"]);
    assert!(!outcome.stdout.contains(REWRITTEN), "{}", outcome.stdout);
}

#[cfg(unix)]
#[test]
fn a_failure_that_needs_the_loose_spacing_is_shown_on_the_file() {
    let two_grids = format!("2\n{0}{0}", SPACED.replace(' ', "  "));
    for (fault, verdict) in [("exit 1", "EE"), ("echo", "PE"), ("echo no", "WA")] {
        let script = format!(
            "text=$(cat); case $text in *'  '*) {fault};; esac; echo $text | \"$0\" sudoku-check"
        );
        let parts = ["(2 grids, from your input)", "\n  1  2  3  4", SPACING, "word by word"];
        assert_verdict(&judge_on(&script, &two_grids), verdict, &parts);
    }
}

#[cfg(unix)]
#[test]
fn a_failure_in_any_spacing_is_shrunk_and_not_blamed_on_the_spacing() {
    let outcome = judge_on("echo no", &format!("2\n{0}{0}", SPACED.replace(' ', "  ")));
    assert_verdict(&outcome, "WA", &["(1 grid, shrunk from your input)"]);
    assert!(!outcome.stdout.contains(SPACING), "{}", outcome.stdout);
}

/// The script takes the nine lines after the count for the grid.
#[cfg(unix)]
#[test]
fn a_program_that_trips_on_a_blank_line_is_told_so() {
    let script = "read n; head -n 9 | \"$0\" sudoku-check";
    for input in [SOLUTION.into(), usual(), loose()] {
        assert_verdict(&judge_on(script, &input), "EE", &[SPACING, "may have blank\nlines"]);
    }
    let report = judge_on("exit 1", &usual()).stdout;
    assert!(!report.contains(SPACING) && !report.contains(REWRITTEN), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn a_program_that_splits_at_one_space_fails_a_file_with_two() {
    let text = program("splits_at_one_space.py");
    let folder = Folder::new("one-space", &[("a.py", &text), ("t/a.inp", &loose())]);
    for arguments in [&["a.py", "t/a.inp"][..], &["a.py", "--tests", "t"]] {
        let outcome = folder.run("sudoku-check --judge", arguments);
        assert_verdict(&outcome, "EE", &["1  2  3", "ValueError", SPACING]);
    }
    assert!(folder.run("sudoku-check --tests t --grade", &["a.py"]).stdout.starts_with("EE\t"));
}

#[cfg(unix)]
#[test]
fn a_file_on_stdin_is_said_to_be_unused_and_is_left_unread() {
    let folder = Folder::new("unused-stdin", &[("my.inp", SOLUTION), ("empty", "")]);
    let judge_with = |stdin: &str, operand: &str| {
        let mut file = File::open(folder.path.join(stdin)).unwrap();
        let mut judge = command(&format!("sudoku-check --time-limit 60 --judge {operand} --"));
        judge.args([graella_path(), "sudoku-check"]).current_dir(&folder.path);
        judge.stdin(file.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
        (finish(judge.spawn().unwrap()), file.stream_position().unwrap())
    };
    let (outcome, bytes_read) = judge_with("my.inp", "");
    assert_verdict(&outcome, "AC", &["runs, from graella's own tests\n"]);
    assert_mentions(&outcome.stderr, &["is not used", "--judge my.inp -- ./mine"]);
    assert_eq!(bytes_read, 0);
    assert_mentions(&judge_with("empty", "").0.answer(), &["graella's own tests"]);
    assert_mentions(&judge_with("my.inp", "-").0.answer(), &["1 run, from your input\n"]);
}

#[test]
fn a_file_is_rewritten_and_replaces_the_other_cases() {
    let student = [MISTAKES.as_os_str(), "equilibrium".as_ref(), "zero-ends".as_ref()];
    let outcome = judge("equilibrium -", &student, "\u{feff}1;\u{2212}5\r\n");
    assert_verdict(&outcome, "AC", &["1 matrix in 1 run"]);
    assert_verdict(&judge("equilibrium -", &student, "1 5 0"), "WA", &["shrunk from your input"]);
    assert_mentions(&judge("equilibrium -", &student, "").stderr, &["warning", "no cases"]);
    judge("equilibrium -", &student, "1 x").complains(1, "", &["line 1", "\"x\""]);

    let strays = format!("1 +123456789 -007 {}", "1 ".repeat(79));
    let outcome = judge("sudoku-check -", &[graella_path(), "equilibrium"], &strays);
    assert_verdict(&outcome, "EE", &["\n  +123456789 -7 1 1 1 1 1 1 1\n"]);
}

#[test]
#[ignore = "builds several programs"]
fn a_source_is_judged_on_an_input_given_before_it_or_after() {
    let folder = Folder::new("own-input", &[("a.rs", &source("equilibrium")), ("my.inp", "1 5")]);
    for operands in [["a.rs", "my.inp"], ["my.inp", "a.rs"]] {
        assert_verdict(&folder.run("equilibrium --judge", &operands), "AC", &["1 matrix in 1 run"]);
    }
    let two_inputs = folder.run("equilibrium --judge", &["a.rs", "my.inp", "my.inp"]);
    two_inputs.complains(2, "", &["--judge mine.cc my.inp"]);
}
