//! graella's own tests catch each typical mistake.

use crate::support::folder::write_script;
use crate::support::judging::{assert_verdict, judge_mistake};
use crate::support::paths::scratch;
use crate::support::programs::MISTAKES;
use crate::support::run::{command, run};

#[test]
#[ignore = "a long sweep"]
fn generated_cases_come_200_to_a_run() {
    let counts = |cases: u32| -> Vec<u32> {
        let report =
            judge_mistake(&format!("sudoku-check --cases {cases} --seed 7"), "none").answer();
        report.split(' ').filter_map(|word| word.parse().ok()).collect()
    };
    let fixed = counts(0);
    assert_eq!(counts(450), [fixed[0] + 450, fixed[1] + 3]);
}

/// No case is generated, so no seed can matter.
#[test]
#[ignore = "a long sweep"]
fn the_traps_catch_each_kind_of_slip() {
    for (problem, mistake, smallest) in [
        ("sudoku-check", "diagonal-boxes", "(1 grid,"),
        ("sudoku-check", "short-boxes", "(1 grid,"),
        ("sudoku-check", "last-two-rows-ignored", "(1 grid,"),
        ("sudoku-check", "sums-for-boxes", "(1 grid,"),
        ("sudoku-check", "sums-and-products", "(1 grid,"),
        ("sudoku-check", "sums-and-squares", "(1 grid,"),
        ("sudoku-check", "state-kept", "(2 grids,"),
        ("sudoku-check", "do-while", "(0 grids,"),
        ("sudoku-check", "pairs-in-rows", "(1 grid,"),
        ("sudoku-check", "pairs-in-columns", "(1 grid,"),
        ("sudoku-check", "pairs-in-boxes", "(1 grid,"),
        ("sudoku-check", "one-pair-in-boxes", "(1 grid,"),
        ("sudoku-check", "sums-and-extremes-for-boxes", "(1 grid,"),
        ("sudoku-check", "pairs-from-the-third", "(1 grid,"),
        ("equilibrium", "do-while", "(0 matrices,"),
        ("equilibrium", "flag-kept", "(2 matrices, shrunk from the test with no points after"),
        ("equilibrium", "hash-order", "(1 matrix, shrunk from the test with points far apart"),
        ("sudoku-solve", "do-while", "(0 puzzles,"),
        ("equilibrium", "bytes", "(1 matrix,"),
        ("equilibrium", "shorts", "(1 matrix,"),
        ("equilibrium", "floats", "(1 matrix,"),
        ("equilibrium", "nine-digits", "(1 matrix,"),
        ("equilibrium", "magnitudes", "(1 matrix,"),
        ("equilibrium", "sign-bit", "(1 matrix,"),
    ] {
        assert_verdict(&judge_mistake(&format!("{problem} --cases 0"), mistake), "WA", &[smallest]);
    }
}

#[test]
#[ignore = "judges on all the usual tests"]
fn a_blank_line_that_waits_for_something_is_caught() {
    for (mistake, origin) in [
        ("blank-line-after-a-point", "shrunk from the test with no points at first"),
        ("blank-line-after-a-value", "shrunk from the test with size 0 at first"),
    ] {
        assert_verdict(&judge_mistake("equilibrium --cases 0", mistake), "PE", &[origin]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_traps_catch_wrong_solvers() {
    assert_verdict(&judge_mistake("sudoku-solve", "none"), "AC", &[]);
    for mistake in
        ["boxes-ignored", "never-backs-up", "last-cell-skipped", "few-guesses", "room-for-60-gaps"]
    {
        assert_verdict(&judge_mistake("sudoku-solve --cases 0", mistake), "WA", &["(1 puzzle,"]);
    }
}

/// The extra space earns a PE at once, and after that no heavy test is run.
#[test]
#[ignore = "judges on all the usual tests"]
fn a_solver_that_gets_stuck_is_caught_by_a_test_on_which_time_counts() {
    let outcome = judge_mistake("sudoku-solve --cases 0", "one-guess-and-a-space");
    assert_verdict(&outcome, "WA", &["a guess inside a guess"]);
}

/// This uses `--grade`, which does not shrink: these inputs are so large that it would be slow.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn the_large_runs_catch_a_lack_of_room() {
    let folder = scratch("room");
    for (problem, mistake, test) in [
        ("sudoku-check", "byte-count", "the test with"),
        ("sudoku-check", "room-for-1024", "over a thousand grids"),
        ("sudoku-solve", "room-for-1024", "over a thousand puzzles"),
        ("equilibrium", "100-sums-reset", "two large matrices"),
        ("equilibrium", "two-digits", "three-digit indices"),
        ("equilibrium", "few-points", "many points"),
        ("equilibrium", "room-for-65536-points", "size 300"),
        ("equilibrium", "250-sums-reset", "size 300"),
        ("equilibrium", "short-number", "70000 matrices"),
    ] {
        let text = format!("#!/bin/sh\nexec \"$MISTAKES\" {problem} {mistake}\n");
        write_script(&folder.join("student"), &text, "755");
        let mut grade = command(&format!("{problem} --cases 0 --time-limit 60 --grade student"));
        let outcome = run(grade.current_dir(&folder).env("MISTAKES", &*MISTAKES), "");
        assert!(outcome.stdout.starts_with("WA\t") && outcome.stdout.contains(test), "{outcome:?}");
    }
}
