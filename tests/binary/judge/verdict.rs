//! `--judge`: verdicts, and the cases that come with them.

use std::fs;

use crate::support::judging::{assert_verdict, judge, judge_mistake};
use crate::support::paths::{graella_path, scratch};
use crate::support::programs::{MISTAKES, submit};
use crate::support::run::{assert_mentions, command, run, run_into_closed_pipe};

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
fn a_blank_line_that_waits_for_something_is_caught() {
    for (mistake, origin) in [
        ("blank-line-after-a-point", "shrunk from the test with no points at first"),
        ("blank-line-after-a-value", "shrunk from the test with size 0 at first"),
    ] {
        assert_verdict(&judge_mistake("equilibrium --cases 0", mistake), "PE", &[origin]);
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

#[test]
fn a_time_out_is_not_shrunk() {
    let outcome = judge_mistake("equilibrium --time-limit 0.3", "hang");
    assert_verdict(
        &outcome,
        "EE",
        &[" matrices, from a public case", "too much time", "--time-limit"],
    );
    assert!(!outcome.stdout.contains("shrunk") && !outcome.stdout.contains("| sum"));
}

#[test]
fn the_time_limit_is_2_seconds_unless_it_is_given() {
    let mut judge = command("equilibrium --judge --");
    let outcome = run(judge.arg(&*MISTAKES).args(["equilibrium", "hang"]), "");
    assert_verdict(&outcome, "EE", &["too much time, the limit is 2 s (see --time-limit)\n"]);
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_of_the_verdict() {
    for (mistake, code) in [("none", 0), ("capitals", 1)] {
        let mut judge = command("sudoku-check --time-limit 60 --judge --");
        judge.arg(&*MISTAKES).args(["sudoku-check", mistake]);
        assert_eq!(run_into_closed_pipe(&mut judge), Some(code));
    }
}

#[test]
fn a_program_for_another_variant_gets_a_hint() {
    let with_flag = [graella_path(), "equilibrium", "--final-blank-line"];
    assert_verdict(
        &judge("equilibrium", &with_flag, ""),
        "PE",
        &["looks right with --final-blank-line\n"],
    );
    let outcome = judge("equilibrium --final-blank-line", &with_flag[..2], "");
    assert_verdict(&outcome, "PE", &["looks right without --final-blank-line\n"]);
}

#[test]
fn a_program_that_is_wrong_under_every_option_sees_its_real_fault() {
    assert_verdict(
        &judge_mistake("sudoku-check --lang en", "none"),
        "WA",
        &["right with --lang ca\n"],
    );
    let outcome = judge_mistake("sudoku-check --lang en", "diagonal-boxes");
    assert_verdict(
        &outcome,
        "WA",
        &["(1 grid,", "Grid 1: no", "  box ", "its format is wrong too"],
    );
    assert!(!outcome.stdout.contains("right with"), "{}", outcome.stdout);
}

#[test]
fn a_hint_is_one_that_graella_accepts() {
    let student = [graella_path(), "sudoku-check"];
    assert_verdict(&judge("P16893_en", &student, ""), "WA", &["right with the name P16893_ca\n"]);
    assert_verdict(&judge("P16893_ca", &student, ""), "AC", &[]);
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
fn save_writes_the_input_and_never_overwrites() {
    let folder = scratch("save");
    let attempt = |mistake: &str| {
        let mut command = command("equilibrium --time-limit 60 --save case --judge --");
        run(command.arg(&*MISTAKES).args(["equilibrium", mistake]).current_dir(&folder), "")
    };
    assert_verdict(&attempt("none"), "AC", &[]);
    assert_verdict(&attempt("zero-ends"), "WA", &[]);
    let again = attempt("swapped");
    assert_verdict(&again, "WA", &[]);
    assert_mentions(&again.stderr, &["cannot save to \"case\""]);
    assert_eq!(fs::read_to_string(folder.join("case")).unwrap(), "0\n");
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    judge("equilibrium", &["./absent"], "").complains(1, "", &["cannot start \"./absent\""]);
}
