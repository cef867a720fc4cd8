//! The table that `--grade` prints, its tally and its exit code.

use crate::support::folder::{Folder, write_script};
use crate::support::grading::table_lines;
use crate::support::grids::SPACED;
use crate::support::paths::graella_path;
use crate::support::programs::source;
use crate::support::run::{assert_mentions, command, run};

#[test]
#[ignore = "builds several programs"]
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

#[test]
#[ignore = "builds several programs"]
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

/// With several cores, the first program waits until the second has begun. With one core, it
/// checks instead that the second has not.
#[cfg(target_os = "linux")]
#[test]
fn programs_are_graded_on_all_the_cores_and_printed_in_order() {
    let first = match std::thread::available_parallelism().unwrap().get() {
        1 => "#!/bin/sh\n[ ! -f begun ] && echo si\n",
        _ => "#!/bin/sh\nuntil [ -f begun ]; do sleep 0.05; done\necho si\n",
    };
    let folder = Folder::new("side-by-side", &[("t/one.inp", &format!("1\n{SPACED}"))]).path;
    write_script(&folder.join("a"), first, "755");
    write_script(&folder.join("b"), "#!/bin/sh\n: >begun\necho si\n", "755");
    let mut grade = command("sudoku-check --time-limit 100 --tests t --grade a b");
    run(grade.current_dir(&folder), "").complains(0, "AC\ta\nAC\tb\n", &["2 AC"]);
}
