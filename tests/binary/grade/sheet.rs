//! The marks sheet of `--grade`: which program counts, and what the notes say.

use crate::support::folder::{Folder, write_script};
use crate::support::grading::{WRONG, WRONG_REASON, grade, sheet_rows};
use crate::support::run::{assert_mentions, command, run, run_into_closed_pipe};

#[test]
fn a_student_with_no_ac_is_named_with_every_file_that_was_not_judged() {
    let names: Vec<String> = (1..=202).map(|number| format!("c/bob/{number:03}.txt")).collect();
    let mut files = vec![("c/ana/old.rs", WRONG), ("c/ana/final.zip", ""), ("c/ana/.DS_Store", "")];
    files.extend(names.iter().map(|name| (name.as_str(), "")));
    let class = Folder::new("not-judged", &files);
    let stderr = grade(&class, &["c"]).stderr;
    assert_mentions(&stderr, &["warning: ana has no AC", "final.zip"]);
    let archive = "ana/final.zip (an archive: unpack it into the folder ana/final)";
    let notes = format!("{WRONG_REASON} | not judged: {archive}");
    assert_eq!(sheet_rows(&class)[0], ["ana", "WA", "c/ana/old.rs", &notes]);
    assert!(sheet_rows(&class)[1][3].ends_with("bob/199.txt, bob/200.txt and 2 more"));
}

#[test]
#[ignore = "builds several programs"]
fn the_best_failure_counts_and_any_failure_brings_the_warning() {
    let files =
        [("c/ana/1.rs", "fn"), ("c/ana/2.rs", WRONG), ("c/bob/a.rs", "fn"), ("c/bob/a.7z", "")];
    let class = Folder::new("best-failure", &files);
    assert_mentions(&grade(&class, &["c"]).stderr, &["warning: bob has no AC", "1 WA and 1 CE"]);
    assert_eq!(sheet_rows(&class)[0][..3], ["ana", "WA", "c/ana/2.rs"]);
}

#[test]
fn only_so_many_other_programs_are_named() {
    let names: Vec<String> = (10..33).map(|number| format!("c/ana/{number}.cc")).collect();
    let files: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), "")).collect();
    let class = Folder::new("many-programs", &files);
    class.run_without_tools("sudoku-check --grade c --save marks.csv");
    let notes = &sheet_rows(&class)[0][3];
    assert_eq!(notes.matches(" | also ana/").count(), 20);
    assert!(notes.contains("also ana/30.cc: IE") && notes.ends_with(" | 2 more programs"));
}

#[test]
fn no_name_begins_a_formula_after_a_separator() {
    let class = Folder::new("formulas", &[("c/b,=7+8;@9.py", "")]);
    let outcome = class.run_without_tools("equilibrium --grade c --save marks.csv");
    for text in [outcome.stdout, sheet_rows(&class).concat().join(",")] {
        assert!(text.contains("b,'=7+8;'@9") && !text.contains(",=") && !text.contains(";@"));
    }
}

#[test]
fn a_closed_pipe_does_not_lose_the_sheet() {
    let class = Folder::new("closed-pipe", &[("c/ana.cc", ""), ("c/bob.cc", "")]);
    let mut grade = command("sudoku-check --grade c --save marks.csv");
    grade.current_dir(&class.path).env("PATH", "");
    assert_eq!(run_into_closed_pipe(&mut grade), Some(1));
    assert_eq!(sheet_rows(&class).len(), 2);
}

/// A program that is absent cannot be judged. Moodle's names give each student two programs.
#[cfg(target_os = "linux")]
#[test]
fn a_program_that_could_not_be_judged_is_not_a_fail() {
    let class = Folder::new("unjudged", &[]);
    let names = ["ana", "ana", "bob", "bob"];
    let endings = ["wrong", "absent", "absent", "right"];
    let paths = [0, 1, 2, 3].map(|k| format!("{}_assignsubmission_{}", names[k], endings[k]));
    write_script(&class.path.join(&paths[0]), "#!/bin/sh\n", "755");
    let right = "#!/bin/sh\nexec \"$GRAELLA\" sudoku-check\n";
    write_script(&class.path.join(&paths[3]), right, "755");
    let outcome = grade(&class, &paths.each_ref().map(String::as_str));
    assert_eq!(outcome.stderr, "graella: 2 students: 1 AC and 1 IE\n");
    let rows = sheet_rows(&class);
    assert_eq!(rows[0][..3], ["ana", "IE", &paths[1]]);
    assert_mentions(&rows[0][3], &["cannot read", " | also ana_assignsubmission_wrong: WA (on a"]);
    assert_eq!(rows[1], ["bob", "AC", &paths[3], "also bob_assignsubmission_absent: IE"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_heavy_run_that_did_not_finish_is_in_the_notes() {
    let class = Folder::new("slow", &[]);
    let text =
        "#!/bin/sh\nread n\n[ $n = 1100 ] && sleep 600\n(echo $n; cat) | \"$GRAELLA\" sudoku-solve";
    write_script(&class.path.join("slow"), text, "755");
    let mut grade = command("sudoku-solve --time-limit 8 --save marks.csv --grade slow");
    assert_eq!(run(grade.current_dir(&class.path), "").code, Some(0));
    assert_mentions(&sheet_rows(&class)[0][3], &["too much time on the test with over a thousand"]);
}

/// The public case has two grids. The program is wrong on it, and is killed on any other input.
#[cfg(target_os = "linux")]
#[test]
fn the_notes_give_the_first_failure_and_the_one_that_earned_the_verdict() {
    let class = Folder::new("two-failures", &[]);
    let text = "#!/bin/sh\nread n\n[ $n = 2 ] || kill -9 $$\n";
    write_script(&class.path.join("a"), text, "755");
    grade(&class, &["a"]);
    let row = &sheet_rows(&class)[0];
    assert_eq!(row[1], "EE");
    assert_mentions(&row[3], &[&format!("{WRONG_REASON} | on the test"), "SIGKILL"]);
}

#[cfg(target_os = "linux")]
#[test]
fn our_own_words_have_no_semicolon_and_need_no_guard() {
    let class = Folder::new("own-words", &[]);
    let scripts = ["#!/bin/sh\nexit 3", "#!/no/such/shell\n", "#!/bin/sh\r\n"];
    for (name, text) in ["a", "b", "c"].iter().zip(scripts) {
        write_script(&class.path.join(name), text, "755");
    }
    grade(&class, &["a", "b", "c"]);
    let text = sheet_rows(&class).concat().concat();
    assert_mentions(&text, &["Jutge would give", "names no program", "carriage return"]);
    assert!(!text.contains([';', '\'']), "{text}");
}
