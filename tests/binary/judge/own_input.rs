//! `--judge` and `--grade` on the user's own files: as they are, or else rewritten.

use std::fs;

use crate::support::folder::Folder;
use crate::support::grids::{SOLUTION, SPACED};
use crate::support::judging::{assert_verdict, judge};
use crate::support::paths::graella_path;
use crate::support::programs::program;
use crate::support::run::{Outcome, assert_mentions, command, run};

const SPACING: &str = "The spacing of this input is the cause";
const REWRITTEN: &str = "graella has rewritten";

fn usual() -> String {
    format!("1\n\n{SPACED}")
}

fn loose() -> String {
    usual().replace(' ', "  ")
}

/// Judges a shell script on that input. In the script, `$0` is graella.
fn judge_on(script: &str, input: &str) -> Outcome {
    judge("sudoku-check -", &["sh", "-c", script, graella_path()], input)
}

/// What a program reads if that is the input, and the report on it.
fn as_it_is_read(problem: &str, input: &str) -> (String, String) {
    let folder = Folder::new("as-it-is-read", &[("my.inp", input)]);
    let mut judge = command(&format!("{problem} --time-limit 60 --judge my.inp -- sh -c"));
    judge.args([&format!("tee seen | \"$0\" {problem}"), graella_path()]);
    let outcome = run(judge.current_dir(&folder.path), "");
    assert_verdict(&outcome, "AC", &[]);
    (fs::read_to_string(folder.path.join("seen")).unwrap(), outcome.stdout)
}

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

#[test]
fn the_report_says_that_a_file_was_rewritten_whatever_the_verdict() {
    for (script, verdict) in [("echo SI", "PE"), ("echo no", "WA"), ("exit 1", "EE")] {
        assert_verdict(&judge_on(script, SOLUTION), verdict, &[REWRITTEN]);
    }
    let folder = Folder::new("rewritten-ce", &[("a.rs", "fn"), ("my.inp", SOLUTION)]);
    assert_verdict(&folder.run("sudoku-check --judge", &["a.rs", "my.inp"]), "CE", &[REWRITTEN]);
}

#[test]
fn grading_says_it_once_and_not_in_the_table() {
    let files = [("t/a.inp", &*loose()), ("t/b.inp", SOLUTION), ("t/c.inp", SPACED)];
    let folder = Folder::new("rewritten-tests", &files);
    let outcome = folder.run("sudoku-check --tests t --grade", &[graella_path(), "absent"]);
    assert_eq!(outcome.stderr.matches(REWRITTEN).count(), 1, "{}", outcome.stderr);
    assert_mentions(&outcome.stderr, &["rewritten \"t/b.inp\" and 1 more"]);
    assert!(!outcome.stdout.contains(REWRITTEN), "{}", outcome.stdout);
}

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

#[test]
fn a_failure_in_any_spacing_is_shrunk_and_not_blamed_on_the_spacing() {
    let outcome = judge_on("echo no", &format!("2\n{0}{0}", SPACED.replace(' ', "  ")));
    assert_verdict(&outcome, "WA", &["(1 grid, shrunk from your input)"]);
    assert!(!outcome.stdout.contains(SPACING), "{}", outcome.stdout);
}

/// The script takes the nine lines after the count for the grid.
#[test]
fn a_program_that_trips_on_a_blank_line_is_told_so() {
    let script = "read n; head -n 9 | \"$0\" sudoku-check";
    for input in [SOLUTION.into(), usual(), loose()] {
        assert_verdict(&judge_on(script, &input), "EE", &[SPACING, "may have blank\nlines"]);
    }
    let report = judge_on("exit 1", &usual()).stdout;
    assert!(!report.contains(SPACING) && !report.contains(REWRITTEN), "{report}");
}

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
