//! What a teacher does: `--grade`, `--tests` and `--export`.

use std::fs;

use crate::support::folder::Folder;
use crate::support::grading::table_lines;
use crate::support::grids::SPACED;
use crate::support::judging::assert_verdict;
use crate::support::paths::graella_path;
use crate::support::programs::{MISTAKES, source};
use crate::support::run::{assert_mentions, graella};

#[test]
fn a_class_gets_a_line_each_and_a_tally() {
    let right = source("sudoku-check");
    let english = source("sudoku-check --lang en");
    let no_boxes = english.replace("for band in 0..3", "for band in 0..0");
    let files =
        [("bad.rs", "fn"), ("right.rs", &right), ("yes.rs", &english), ("boxes.rs", &no_boxes)];
    let class = Folder::new("class", &files);
    let names = ["bad.rs", "a\tb\n", "./right.rs", "yes.rs", "boxes.rs", graella_path()];
    let outcome = class.run("sudoku-check --grade --", &names);
    let lines = table_lines(&outcome);
    let verdicts: Vec<(&str, usize)> = lines.iter().map(|line| (line[0], line.len())).collect();
    assert_eq!(verdicts, [("CE", 3), ("IE", 3), ("AC", 2), ("WA", 3), ("WA", 3), ("EE", 3)]);
    assert_eq!([lines[1][1], lines[2][1]], [r"a\tb\n", "./right.rs"]);
    assert!(lines[3][2].contains("right with --lang en"));
    assert_mentions(lines[4][2], &[r"is yes\n and not no\n"]);
    assert_eq!(outcome.stderr, "graella: 6 students: 1 AC, 2 WA, 1 EE, 1 CE and 1 IE\n");
    assert_eq!(outcome.code, Some(1));

    let outcome = class.run("sudoku-check --grade --lang en --seed 5 --cases 3", &["yes.rs"]);
    outcome.complains(0, "AC\tyes.rs\n", &["1 student: 1 AC"]);
}

/// With no compiler on the PATH, each source gets its line at once.
#[test]
fn a_folder_is_its_source_files_in_order_and_safe_in_a_spreadsheet() {
    let names = ["=c/b.py", "=c/a/z.cxx", "=c/c.C", "=c/notes.txt", "=c/._b.py", "@.c", "e/a.h"];
    let class = Folder::new("folder", &names.map(|name| (name, "")));
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", class.path.join("=c/a/loop")).unwrap();
    let outcome = class.run_without_tools("equilibrium --grade -- =c @.c +.c -.c \".c");
    let paths: Vec<String> =
        table_lines(&outcome).iter().map(|line| line[1].replace('\\', "/")).collect();
    let expected = ["=c/a/z.cxx", "=c/b.py", "=c/c.C", "@.c", "+.c", "-.c", "\".c"];
    assert_eq!(paths, expected.map(|path| format!("./{path}")));
    assert!(
        table_lines(&outcome).iter().all(|line| line[0] == "IE" && line[2].starts_with("cannot "))
    );
    class.run_without_tools("equilibrium --grade e").complains(1, "", &["\"e\"", "no source file"]);
}

#[test]
fn a_built_program_keeps_to_its_own_folder_and_is_told_what_it_lacks() {
    let writes = "std::fs::write(\"output.txt\", \"\")?; // punts_equilibri\nlet mut number";
    let text = source("equilibrium").replace("punts_equilibri", "find");
    let text = text.replace("let mut number", writes);
    let class = Folder::new("own-folder", &[("c/a.rs", &text), ("output.txt", "marks")]);
    let outcome = class.run("equilibrium --grade", &["c"]);
    assert_eq!(table_lines(&outcome)[0][2], "it has no function named punts_equilibri");
    assert_eq!((table_lines(&outcome)[0][0], outcome.code), ("AC", Some(0)));
    assert_eq!(fs::read_to_string(class.path.join("output.txt")).unwrap(), "marks");
}

#[test]
fn only_a_class_in_which_every_program_is_accepted_exits_0() {
    let right = source("sudoku-check");
    let class = Folder::new(
        "exit-codes",
        &[("a.rs", &right), ("b.rs", &right.replace("\"si\"", "\"SI\""))],
    );
    let outcome = class.run("sudoku-check --grade", &["a.rs", "b.rs"]);
    assert_eq!(
        (outcome.code, outcome.stderr.as_str()),
        (Some(1), "graella: 2 students: 1 AC and 1 PE\n")
    );
}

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
