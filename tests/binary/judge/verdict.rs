//! `--judge`: verdicts, and the cases that come with them.

use crate::support::folder::write_script;
use crate::support::judging::{assert_verdict, judge, judge_mistake, judge_script};
use crate::support::paths::{graella_path, scratch};
use crate::support::programs::submit;
use crate::support::run::{command, run};

#[test]
fn graella_accepts_itself() {
    for problem in ["sudoku-check", "equilibrium", "sudoku-solve"] {
        assert_verdict(
            &judge(&format!("{problem} --cases 12"), &[graella_path(), problem], ""),
            "AC",
            &[],
        );
    }
    assert_verdict(&judge_mistake("sudoku-check", "crlf"), "AC", &[]);
}

#[test]
#[ignore = "a long sweep"]
fn right_programs_are_accepted() {
    for (problem, option) in [
        ("sudoku-check", ""),
        ("sudoku-check", "--lang en"),
        ("equilibrium", ""),
        ("equilibrium", "--final-blank-line"),
        ("sudoku-solve", ""),
    ] {
        let arguments = format!("{problem} {option}");
        let itself =
            Vec::from_iter([graella_path()].into_iter().chain(arguments.split_whitespace()));
        assert_verdict(&judge(&arguments, &itself, ""), "AC", &[]);
        let submission = submit(problem, option, "rustc", &["-O"], "judged");
        assert_verdict(&judge(&arguments, &[submission], ""), "AC", &[]);
        if option.is_empty() {
            assert_verdict(&judge_mistake(problem, "none"), "AC", &[]);
        }
    }
    for habit in ["crlf", "cr", "last-row-ignored"] {
        assert_verdict(&judge_mistake("sudoku-check", habit), "AC", &[]);
    }
}

#[test]
fn a_mistake_of_each_verdict_gets_a_small_case() {
    let table: [(&str, &str, &str, &[&str]); 4] = [
        (
            "sudoku-check",
            "state-kept",
            "WA",
            &["(2 grids,", "Grid 1: no", "Grid 2: si", "not reset"],
        ),
        ("sudoku-check", "accent", "IC", &["(1 grid,", "s\\xc3\\xad\\n"]),
        ("equilibrium", "no-space", "PE", &["(1 matrix,", "Matriu·1:·\\n", "Matriu·1:\\n"]),
        ("equilibrium", "crash", "EE", &["(1 matrix,", "does not fit", "exit code 101"]),
    ];
    for (problem, mistake, verdict, parts) in table {
        let outcome = judge_mistake(problem, mistake);
        assert_verdict(&outcome, verdict, parts);
        assert_eq!(outcome.stdout.contains("right answers alone"), mistake == "state-kept");
        assert!(!outcome.stdout.contains("right with"));
    }
}

#[test]
#[ignore = "a long sweep"]
fn each_mistake_gets_its_verdict_and_a_small_case() {
    let table: [(&str, &str, &str, &[&str]); 12] = [
        ("sudoku-check", "rows-ignored", "WA", &["(1 grid,", "  row "]),
        ("sudoku-check", "columns-ignored", "WA", &["(1 grid,", "  column "]),
        ("sudoku-check", "boxes-ignored", "WA", &["(1 grid,", "  box "]),
        ("sudoku-check", "sums-only", "WA", &["(1 grid,", "Grid 1: no"]),
        ("sudoku-check", "xor-only", "WA", &["(1 grid,"]),
        ("sudoku-check", "sums-and-xor", "WA", &["(1 grid,"]),
        ("sudoku-check", "stops-reading", "WA", &["(2 grids,", "left unread"]),
        ("sudoku-check", "capitals", "PE", &["(1 grid,"]),
        ("equilibrium", "state-kept", "WA", &["(2 matrices,"]),
        ("equilibrium", "swapped", "WA", &["(1 matrix,"]),
        ("equilibrium", "one-digit", "WA", &["(1 matrix,"]),
        ("equilibrium", "zero-ends", "WA", &["(1 matrix,", "0 x 0", "(end of output)"]),
    ];
    for (problem, mistake, verdict, parts) in table {
        assert_verdict(&judge_mistake(problem, mistake), verdict, parts);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn the_worst_run_counts() {
    // The public case has two grids, and is run first.
    let by_run = |public: &str, generated: &str| {
        let answer = "(echo $n; cat) | \"$0\" sudoku-check";
        let choice = format!("if [ $n = 2 ]; then {public}; else {generated}; fi");
        judge_script("", &format!("read n; {answer} | {choice}"))
    };
    assert_verdict(&by_run("tr s S", "sed s/i/í/"), "IC", &[]);
    assert_verdict(&by_run("sed s/i/í/", "tr s x"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "tr s S"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "false"), "EE", &[]);
}

/// This uses `--grade`, which does not shrink: these failures need so many grids that it would be slow.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "judges on all the usual tests"]
fn a_heavy_test_counts_only_for_a_program_that_passes_the_rest() {
    let folder = scratch("heavy");
    let check = "(echo $n; cat) | \"$GRAELLA\" sudoku-check";
    for (rest, verdict, test) in [
        (check.to_string(), "EE", "over a thousand"),
        // It crashes with --lang en, so it gets no hint that it is right with that option.
        (format!("{check} --lang en"), "WA", "line 1 is yes"),
        (format!("{check} | tr s S"), "PE", "a public case"),
        // Only the generated run has 77 grids.
        (format!("[ $n = 77 ] || {check}"), "WA", "seed 1"),
    ] {
        let text = format!("#!/bin/sh\nread n\n[ $n -gt 1000 ] && kill -9 $$\n{rest}\n");
        write_script(&folder.join("student"), &text, "755");
        let mut grade = command("sudoku-check --cases 77 --time-limit 60 --grade student");
        let line = run(grade.current_dir(&folder), "").stdout;
        assert!(line.starts_with(verdict) && line.contains(test), "{line}");
    }
}
