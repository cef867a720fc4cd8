//! A program that ends with an exit code other than 0. It gets EE, but Jutge judges its output.

use std::fs;

use crate::support::folder::{Folder, write_script};
use crate::support::grading::{exam, graella_in, marks, marks_row, sheet_rows, write_program};
use crate::support::grids::SOLUTION;
use crate::support::judging::{assert_verdict, judge, judge_filtered_on, judge_script};
use crate::support::paths::scratch;
use crate::support::programs::program;
use crate::support::run::{assert_mentions, command, run};

#[test]
fn right_answers_solve_the_test_and_do_not_pass_it() {
    for (filter, on_jutge) in [("cat; exit 1", "AC"), ("sed s/si/yes/; exit 1", "WA")] {
        let row = marks_row("exit-code-solved", "sudoku-check", SOLUTION, filter);
        assert_eq!([&row[1], &row[4], &row[5], &row[6]], ["EE", "0", "EE", "1"]);
        assert_mentions(&row[3], &[&format!("Jutge would give {on_jutge}")]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_program_that_reads_past_the_end_solves_its_tests() {
    let text = program("equilibrium.py") + "\ninput()\n";
    let folder = Folder::new("eof-error", &[("t/a.inp", "1\n5\n"), ("a.py", &text)]);
    let arguments = "equilibrium --time-limit 60 --tests t --save marks.csv --grade a.py";
    run(command(arguments).current_dir(&folder.path), "");
    assert_eq!(marks(&folder), ["a.py EE 0 EE 1"]);
    assert_mentions(&sheet_rows(&folder)[0][3], &["EOFError", "Jutge would give AC"]);
}

/// The first program swaps rows and columns, and the second prints no blank lines. Each is right on
/// the smallest inputs.
#[test]
#[ignore = "judges on all the usual tests"]
fn the_report_shows_an_input_that_earns_jutges_verdict() {
    let swapped = r"sed 's/(\(.*\), \(.*\))/(\2, \1)/'; exit 1";
    for (filter, on_jutge) in [(swapped, "WA"), ("grep .; exit 1", "PE")] {
        let outcome = judge_filtered_on("equilibrium", "--cases 5", filter);
        let remark = format!("Jutge would give {on_jutge}.\n");
        assert_verdict(&outcome, "EE", &[&remark, "\n  > ", "exit code 1"]);
        assert!(!outcome.stdout.contains("The output is right"), "{}", outcome.stdout);
    }
}

#[test]
fn jutge_is_not_said_to_accept_a_wrong_answer_on_a_heavy_test() {
    let folder = exam("exit-code-heavy", &["a", "b-time-does-not-count"]);
    write_program(&folder, "a", "1) echo si; exit 1;; 2) echo no; exit 1;;");
    let outcome = graella_in(&folder, "--time-limit 60 --tests t --judge -- ./a");
    assert_verdict(&outcome, "EE", &["Jutge would give WA", "b-time-does-not-count"]);
}

#[test]
fn an_exit_code_does_not_hide_a_wrong_answer() {
    let row = marks_row("exit-code-wrong", "equilibrium", "1 5\n", "sed 's/0)/1)/'; exit 1");
    let line = "output line 2 is ··(0,·1)\\n and not ··(0,·0)\\n";
    assert_mentions(&row[3], &["non-zero exit code 1", line, "Jutge would give WA"]);
}

#[test]
#[ignore = "waits for the clock"]
fn an_exit_code_does_not_hide_a_wrong_format() {
    let folder = exam("exit-code-prompt", &["a"]);
    write_program(&folder, "a", "1) echo Grids?; echo si; exit 1;; 2) echo Grids?; sleep 600;;");
    let parts = ["exit code 1", "answers are right, but not their format", "line 1 is Grids?\\n"];
    for has_heavy_test in [false, true] {
        if has_heavy_test {
            fs::write(folder.path.join("t/b-time-does-not-count.inp"), SOLUTION.repeat(2)).unwrap();
        }
        for mode in ["--grade a", "--judge -- ./a"] {
            let report = graella_in(&folder, &format!("--time-limit 2 --tests t {mode}")).stdout;
            assert_mentions(&report, &parts);
            assert!(!report.contains("wrong too"), "{report}");
        }
    }
}

#[test]
fn the_format_is_wrong_too_only_beside_a_wrong_answer() {
    let folder = exam("wrong-too", &["a", "b"]);
    for (second, remark) in [("echo no; exit", "is wrong too: on"), ("kill -9 $$", "is wrong: on")]
    {
        write_program(&folder, "a", &format!("1) echo SI; exit 1;; 2) {second};;"));
        assert_mentions(
            &graella_in(&folder, "--time-limit 60 --tests t --grade a").stdout,
            &[remark],
        );
    }
}

#[test]
fn an_exit_code_does_not_hide_a_later_crash() {
    let folder = exam("exit-code-crash", &["a", "b"]);
    for (answer, has_wrong_answer) in [("si", false), ("no", true)] {
        write_program(&folder, "a", &format!("1) echo {answer}; exit 1;; 2) kill -9 $$;;"));
        let table = graella_in(&folder, "--time-limit 60 --tests t --grade a").stdout;
        assert_mentions(&table, &["t/b.inp\", crashed with"]);
        assert_eq!(table.contains("output line 1 is no"), has_wrong_answer, "{table}");
        let report = graella_in(&folder, "--time-limit 60 --tests t --judge -- ./a").stdout;
        assert_mentions(report.lines().last().unwrap(), &["EE", "crashed with"]);
    }
}

#[test]
#[ignore = "judges on all the usual tests"]
fn right_output_does_not_excuse_a_bad_end() {
    assert_verdict(
        &judge_script("", "\"$0\" sudoku-check; exit 3"),
        "EE",
        &["looks only at the output", "Jutge would give AC.\n", "exit code 3\n"],
    );
    let outcome = judge_script("", "kill -s SEGV $$");
    assert_verdict(&outcome, "EE", &["SIGSEGV", "index out of range"]);
    assert!(!outcome.stdout.contains("Jutge"));
    assert_verdict(
        &judge_script("", "\"$0\" sudoku-check; kill -9 $$"),
        "EE",
        &["crashed", "KILL"],
    );
}

#[test]
#[ignore = "shrinks a large input"]
fn an_exit_code_on_every_test_does_not_hide_a_wrong_answer_on_a_late_one() {
    let wrong_later = "\"$0\" sudoku-check | head -n 300; exit 3";
    assert_verdict(&judge_script("", wrong_later), "EE", &["Jutge would give WA.\n"]);
}

#[test]
fn a_script_that_starts_and_then_fails_gets_its_verdict() {
    let folder = scratch("failing-scripts");
    for ending in ["exit 127", "echo 'env: oops' >&2; exit 1"] {
        write_script(&folder.join("script"), &format!("#!/bin/sh\n{ending}\n"), "755");
        let mut judge = command("sudoku-check --time-limit 60 --judge - -- ./script");
        assert_verdict(&run(judge.current_dir(&folder), SOLUTION), "EE", &["exit code"]);
    }
    assert_verdict(&judge("sudoku-check -", &["env", "no-such-program"], SOLUTION), "EE", &[]);
}
