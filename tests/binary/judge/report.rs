//! What the report shows of a failure, and the causes that it suggests.

use crate::support::folder::{Folder, write_script};
use crate::support::grids::SOLUTION;
use crate::support::judging::{
    assert_verdict, judge, judge_filtered_on, judge_mistake, judge_script, judge_text,
};
use crate::support::paths::graella_path;
use crate::support::programs::{program, source};
use crate::support::run::{assert_mentions, command, run};

/// Judges a shell script, in which `$0` is graella and `$n` is the number of grids.
#[cfg(unix)]
fn report_on(flags: &str, script: &str, input: &str, verdict: &str) -> String {
    let script = format!("read n; {script}");
    let outcome =
        judge(&format!("sudoku-check {flags}"), &["sh", "-c", &script, graella_path()], input);
    assert_verdict(&outcome, verdict, &[]);
    outcome.stdout
}

/// Elsewhere, a busy machine could use up the time before the program has printed.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_loop_that_never_ends_is_shown_what_it_printed() {
    let report = report_on("--time-limit 1 -", "echo si; echo no; sleep 600", SOLUTION, "EE");
    assert_mentions(&report, &["Output until it was stopped", ">    2  (end of output)  no\\n"]);
    assert!(!report.contains("Grid 1"), "{report}");
    let report = report_on("--time-limit 1 -", "echo si; sleep 600", SOLUTION, "EE");
    assert_mentions(&report, &["The output is right.\n"]);
}

#[cfg(unix)]
#[test]
fn running_out_of_time_suggests_an_endless_loop_only_on_a_small_input() {
    let report = |input: &str| report_on("--time-limit 0.1 -", "sleep 600", input, "EE");
    assert_mentions(&report(SOLUTION), &["usually means an endless loop"]);
    assert!(!report(&SOLUTION.repeat(100)).contains("endless"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_note_suggests_an_endless_loop_too_but_not_on_a_heavy_test() {
    for (file, is_suggested) in [("t/a.inp", true), ("t/a-time-does-not-count.inp", false)] {
        let folder = Folder::new("endless-note", &[(file, SOLUTION)]);
        write_script(&folder.path.join("a"), "#!/bin/sh\nsleep 600\n", "755");
        let mut grade = command("sudoku-check --time-limit 0.1 --tests t --grade a");
        let table = run(grade.current_dir(&folder.path), "").stdout;
        assert_mentions(&table, &["EE", "too much time"]);
        assert_eq!(table.contains("endless loop"), is_suggested, "{table}");
    }
}

#[cfg(unix)]
#[test]
fn a_long_input_is_cut_between_two_cases_and_is_not_explained() {
    let report = report_on("-", "[ $n = 6 ] || yes si | head -n $n", &SOLUTION.repeat(6), "WA");
    assert_mentions(&report, &["(6 grids,", "  9 1 2 3 4 5 6 7 8\n  ... and 20 more lines"]);
    assert!(!report.contains("Grid "), "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "judges on all the usual tests"]
fn a_second_failure_with_a_long_input_gets_a_few_lines() {
    let report = report_on("--cases 0", "[ $n -lt 6 ]", "", "EE");
    let (_, second) = report.split_once("Second failure: EE").unwrap();
    assert_mentions(second, &["too long to show (6 grids,", "Cause: non-zero exit code 1.\n"]);
    assert!(second.lines().count() < 10, "{report}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_program_that_never_reads_the_count_gets_a_short_report() {
    let outcome = judge_text("sudoku-check", "count.cc", &program("never_reads_the_count.cc"));
    assert_verdict(&outcome, "EE", &["Grid 1: si", "(10 grids,", "crashed at count.cc:11"]);
    assert!(outcome.stdout.lines().count() < 60, "{}", outcome.stdout);
}

#[cfg(unix)]
#[test]
fn the_blank_line_between_two_cases_is_among_the_usual_causes() {
    let report = report_on("-", "echo si", &SOLUTION.repeat(2), "WA");
    assert_mentions(
        &report,
        &["each gets the right answers alone", "the blank line between two cases"],
    );
}

#[cfg(unix)]
#[test]
#[ignore = "a large input"]
fn a_flood_of_output_suggests_an_endless_loop() {
    let report = report_on("-", "yes", SOLUTION, "EE");
    assert_mentions(report.lines().last().unwrap(), &["too much output", "an endless loop"]);
}

#[cfg(unix)]
const ONE_MORE: &str = "right until the input ends, and then it answers one case more";
#[cfg(unix)]
const FOR_MATRICES: &str = "while (cin >> n) in place of while (!cin.eof())";
#[cfg(unix)]
const FOR_GRIDS: &str = "k < n in place of k <= n";

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_loop_that_runs_once_too_often_gets_its_mend_in_the_report_but_not_in_the_table() {
    let one_grid_more = source("sudoku-check --cpp").replace("k < n;", "k <= n;");
    let until_eof = program("eof_and_no_value.cc");
    for (problem, text, verdict, mend) in [
        ("equilibrium", until_eof.replace("int n, k", "int n = 0, k"), "WA", FOR_MATRICES),
        ("equilibrium", until_eof, "EE", FOR_MATRICES),
        ("sudoku-check", one_grid_more, "WA", FOR_GRIDS),
    ] {
        let folder = Folder::new("once-too-often", &[("a.cc", &text)]);
        let report = folder.run(&format!("{problem} --judge"), &["a.cc"]);
        assert_verdict(&report, verdict, &[ONE_MORE, mend]);
        let table = folder.run(&format!("{problem} --grade"), &["a.cc"]).stdout;
        assert_mentions(&table, &[verdict, ONE_MORE]);
        assert!(!table.contains("loop") && !table.contains(mend), "{table}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a long sweep"]
fn only_a_whole_extra_case_on_every_input_is_blamed_on_the_loop() {
    for (problem, filter, is_blamed) in [
        ("sudoku-check", "cat; echo no", true),
        ("sudoku-check", "cat; echo no; echo no", false),
        ("sudoku-check", "sed '$ s/no/no no/'", false),
        ("equilibrium", "cat; echo Matriu 9: Res", true),
        ("equilibrium", "cat; echo Res", false),
        ("sudoku-solve", "cat; echo no solution", true),
        ("sudoku-solve", "cat; yes 123456789 | head -n 9", true),
        ("sudoku-solve", "cat; echo 123456789", false),
    ] {
        let outcome = judge_filtered_on(problem, "--cases 5", filter);
        assert_verdict(&outcome, "WA", &[]);
        assert_eq!(outcome.stdout.contains(ONE_MORE), is_blamed, "{problem}: {filter}");
        let mends = [FOR_MATRICES, FOR_GRIDS].map(|mend| outcome.stdout.contains(mend));
        let has_matrices = problem == "equilibrium";
        assert_eq!(mends, [is_blamed && has_matrices, is_blamed && !has_matrices]);
        assert!(!outcome.stdout.contains("probably"), "{}", outcome.stdout);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn points_that_are_never_cleared_are_shown_on_a_public_case() {
    let text = source("equilibrium --cpp").replace("punts.clear();", "");
    let text = text.replace("vector<Parella> punts;", "static vector<Parella> punts;");
    let outcome = judge_text("equilibrium", "uncleared.cc", &text);
    assert_verdict(&outcome, "WA", &["(2 matrices, shrunk from a public case)", "not reset"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_loop_that_tests_for_the_end_too_soon_sees_its_extra_matrix() {
    let text = source("equilibrium --cpp").replace("int n;", "int n = -1;");
    let text = text.replace("while (cin >> n) {", "while (not cin.eof()) { cin >> n;");
    let outcome = judge_text("equilibrium", "eof.cc", &text);
    assert_verdict(&outcome, "EE", &["There are two failures"]);
    let (first, second) = outcome.stdout.split_once("Second failure: EE").unwrap();
    assert_mentions(first, &["First failure: WA", "shrunk from a public case", "Matriu·2"]);
    assert_mentions(second, &["the input is empty", "crashed at eof.cc:"]);
    assert!(!first.contains("crash") && !outcome.stdout.contains("trap"));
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
#[ignore = "judges on all the usual tests"]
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
#[ignore = "judges on all the usual tests"]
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
#[ignore = "judges on all the usual tests"]
fn a_hint_is_one_that_graella_accepts() {
    let student = [graella_path(), "sudoku-check"];
    assert_verdict(&judge("P16893_en", &student, ""), "WA", &["right with the name P16893_ca\n"]);
    assert_verdict(&judge("P16893_ca", &student, ""), "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn control_characters_in_its_stderr_are_escaped() {
    let outcome = judge_script("", r"printf 'a\033[2J\007b' >&2");
    assert_verdict(&outcome, "WA", &[r"a\u{1b}[2J\u{7}b"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "judges on all the usual tests"]
fn the_first_run_with_a_wrong_answer_or_a_bad_end_is_shown() {
    // The public case has two grids, and the next run has none.
    let by_run = |public: &str, empty: &str| {
        let choice = format!("case $n in 2) {public};; 0) {empty};; *) cat;; esac");
        judge_script("", &format!("read n; (echo $n; cat) | \"$0\" sudoku-check | {choice}"))
    };
    let both = ["two failures", "a public case):", "Input (0 grids, from the test with no grids):"];
    let outcome = by_run("tr s x", "false");
    assert_verdict(&outcome, "EE", &both);
    assert!(outcome.stdout.ends_with("on the second input: non-zero exit code 1\n"));
    assert_verdict(&by_run("tr s S", "echo no"), "WA", &["(0 grids, from the test"]);
    assert_verdict(&by_run("tr s S", "echo"), "PE", &["a public case):", "not their format\n"]);
    assert_verdict(&by_run("sed s/no/sí/", "echo no"), "WA", &both);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "judges on all the usual tests"]
fn a_program_that_mixes_two_versions_is_shown_a_run_that_is_wrong_as_chosen() {
    // The public case has two grids, and is run first.
    let mixed = "read n; [ $n = 2 ] && lang=ca || lang=en; \
                 (echo $n; cat) | \"$0\" sudoku-check --lang $lang";
    let outcome = judge_script("", mixed);
    assert_verdict(&outcome, "WA", &[">    1  si\\n             yes\\n"]);
}
