//! Tests as files: `--export` writes them, and `--tests` reads them.

use std::fs;
use std::process::Command;

use crate::support::folder::Folder;
use crate::support::grading::{exam, graella_in, marks, table_lines, write_program};
use crate::support::grids::{SOLUTION, SPACED};
use crate::support::judging::assert_verdict;
use crate::support::paths::graella_path;
use crate::support::programs::MISTAKES;
use crate::support::run::{assert_mentions, graella, run};

#[test]
fn private_tests_replace_the_suite_and_a_failure_names_its_file() {
    let two_grids = format!("\u{feff}Exam\n{SPACED}{SPACED}");
    let files = [
        ("t/b.inp", &*two_grids),
        ("t/b.cor", "si\r\nsi"),
        ("t/a.inp", "0"),
        ("t/c.in", "?"),
        ("t/.hidden", ""),
    ];
    let folder = Folder::new("private", &files);
    let judge = |option: &[&str]| {
        folder.run(
            "sudoku-check --tests t --judge --",
            &[&[graella_path(), "sudoku-check"], option].concat(),
        )
    };
    let right = judge(&[]);
    assert_verdict(&right, "AC", &["2 grids in 2 runs"]);
    assert_mentions(&right.stderr, &["warning: skipping", "c.in", ".inp and .cor"]);
    assert_eq!(right.stderr.lines().count(), 1);
    assert_verdict(&judge(&["--lang=en"]), "WA", &["b.inp"]);
    let outcome = folder.run("sudoku-check --tests t --grade", &[graella_path()]);
    assert_mentions(table_lines(&outcome)[0][2], &["b.inp", "exit code 2"]);
}

#[test]
fn bad_tests_are_an_error_before_any_judging() {
    let files = [
        ("english/a.inp", SPACED),
        ("english/a.cor", "yes\n"),
        ("wrong/a.inp", SPACED),
        ("wrong/a.cor", "no\n"),
        ("capitals/A.INP", SPACED),
        ("capitals/A.COR", "no\n"),
        ("short/a.inp", "1\n1"),
        ("words/a.inp", "no solution"),
        ("none/a.cor", ""),
    ];
    let folder = Folder::new("bad-tests", &files);
    for (tests, parts) in [
        ("english", &["a.cor", "would match with --lang en"][..]),
        ("wrong", &["a.cor", "line 1 is no\\n and not si\\n; if you have changed"]),
        ("capitals", &["differs from graella's answer"]),
        ("short", &["a.inp", "line 2: grid 1 of 1 ends"]),
        ("words", &["a.inp", "grid 1: \"no solution\" cannot be written"]),
        ("none", &["no .inp file"]),
        ("absent", &["cannot read \"absent\""]),
    ] {
        let outcome = folder.run(&format!("sudoku-check --tests {tests} --grade"), &["./absent"]);
        outcome.complains(1, "", parts);
    }
}

#[test]
fn an_answer_file_may_be_graellas_answer_to_the_file_as_it_stands() {
    let line = SPACED.replace([' ', '\n'], "") + "\n";
    let folder = Folder::new("as-it-stands", &[("t/a.inp", &line), ("t/a.cor", &line)]);
    let outcome =
        folder.run("sudoku-solve --tests t --judge --", &[graella_path(), "sudoku-solve"]);
    assert_verdict(&outcome, "AC", &["1 puzzle"]);
}

#[test]
fn the_exported_suite_is_the_one_that_judges() {
    let folder = Folder::new("export", &[]);
    let export = || folder.run_without_tools("P16893_en --seed 9 --cases 201 --export exam");
    export().complains(0, "", &["wrote 14 tests"]);
    export().complains(1, "", &["cannot create"]);
    let exam = folder.path.join("exam");
    let text = |name: &str| fs::read_to_string(exam.join(name)).unwrap();
    assert_eq!(fs::read_dir(&exam).unwrap().count(), 28);
    assert_eq!(text("01-public.cor"), "yes\nno\n");
    assert_eq!(text("06-faults-only-in-boxes.cor"), "no\n".repeat(135) + "yes\n");
    let generated = graella("sudoku-check --generate --seed 9", "").answer();
    assert_eq!(text("13-generated-from-seed-9.inp"), generated);

    let student = [MISTAKES.to_str().unwrap(), "sudoku-check", "diagonal-boxes"];
    let outcome = folder.run("sudoku-check --lang en --tests exam --judge --", &student);
    assert_verdict(&outcome, "WA", &["06-faults-only-in-boxes"]);
}

/// The program is wrong on the generated cases, and crashes on the heavy test.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "judges on all the usual tests"]
fn exported_tests_give_the_verdict_of_the_usual_ones() {
    let folder = Folder::new("exported-heavy", &[]);
    write_program(&folder, "a", "77) exit;; 1100) kill -9 $$;;");
    graella_in(&folder, "--cases 77 --export t");
    assert!(folder.path.join("t/12-over-a-thousand-grids-time-does-not-count.cor").exists());
    for tests in ["--cases 77", "--tests t --save marks.csv"] {
        let table = graella_in(&folder, &format!("--time-limit 60 {tests} --grade a")).stdout;
        assert!(table.starts_with("WA\t"), "{table}");
    }
    assert!(marks(&folder)[0].ends_with("AC EE WA 11"));
    write_program(&folder, "b", "1100) kill -9 $$;;");
    let table = graella_in(&folder, "--time-limit 60 --tests t --grade b").stdout;
    assert!(table.starts_with("EE\t"), "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_numbers_in_the_names_of_tests_are_ordered_as_numbers() {
    let names = ["1", "02", "10", "a", "b2-9", "b2-10", "b10", "b99999999999999999999999"];
    let folder = exam("numbered-tests", &names);
    write_program(&folder, "a", "*) echo $n >>runs;;");
    graella_in(&folder, "--time-limit 60 --tests t --save marks.csv --grade a");
    let sheet = fs::read_to_string(folder.path.join("marks.csv")).unwrap();
    assert_mentions(&sheet, &[&format!("passed,\"{}\",solved\r\n", names.join("\",\""))]);
    assert_eq!(fs::read_to_string(folder.path.join("runs")).unwrap(), "1\n2\n3\n4\n5\n6\n7\n8\n");
}

#[cfg(target_os = "linux")]
#[test]
fn an_outdated_cor_file_may_be_deleted() {
    let folder = Folder::new("outdated-cor", &[("t/a.inp", SOLUTION), ("t/a.cor", "no\n")]);
    let outcome = graella_in(&folder, "--tests t --judge -- true");
    outcome.complains(1, "", &["a.cor", "delete this file"]);
}

#[cfg(target_os = "linux")]
#[test]
fn only_files_are_read_as_tests() {
    let folder = Folder::new("odd-tests", &[("t/a.inp", SOLUTION), ("t/group.inp/b.inp", "?")]);
    let inside = |program: &str, arguments: &[&str]| {
        run(Command::new(program).args(arguments).current_dir(folder.path.join("t")), "").answer()
    };
    let judge =
        || folder.run("sudoku-check --tests t --judge --", &[graella_path(), "sudoku-check"]);
    inside("mkfifo", &["pipe.inp"]);
    let outcome = judge();
    assert_verdict(&outcome, "AC", &["1 run"]);
    assert_mentions(&outcome.stderr, &["skipping \"t/group.inp\"", "skipping \"t/pipe.inp\""]);
    inside("rm", &["-r", "pipe.inp", "group.inp"]);
    inside("ln", &["-s", ".absent", "a.cor"]);
    judge().complains(1, "", &["cannot read \"t/a.cor\""]);
    inside("mkfifo", &[".absent"]);
    judge().complains(1, "", &["a.cor", "not a file"]);
}
