//! `--grade` with `--tests`: partial marks, and heavy tests in files.

use std::fs;

use crate::support::folder::Folder;
use crate::support::grading::{HEADER, exam, graella_in, marks, sheet_rows, write_program};
use crate::support::grids::SOLUTION;
use crate::support::judging::assert_verdict;
use crate::support::programs::program;
use crate::support::run::{assert_mentions, command, run};

#[test]
fn each_test_gets_a_column_and_a_crash_stops_no_other_test() {
    let folder = exam("partial-marks", &["=a", "b,c", "d"]);
    write_program(&folder, "right", "");
    write_program(&folder, "crashes", "1) kill -9 $$;; 3) echo no;;");
    write_program(&folder, "english", "*) yes yes | head -n $n; exit;;");
    fs::write(folder.path.join("broken.rs"), "fn").unwrap();
    fs::write(folder.path.join("notes.pdf"), "").unwrap();
    let class = "right crashes english broken.rs notes.pdf absent";
    graella_in(&folder, &format!("--time-limit 60 --tests t --save marks.csv --grade {class}"));
    let sheet = fs::read_to_string(folder.path.join("marks.csv")).unwrap();
    assert_eq!(
        sheet.lines().next().unwrap(),
        format!("{HEADER},passed,\"'=a\",\"b,c\",\"d\",solved")
    );
    let expected = [
        "right AC 3 AC AC AC 3",
        "crashes EE 1 EE AC WA 1",
        "english WA 0 WA WA WA 3",
        "broken.rs CE 0 CE CE CE 0",
        "notes.pdf none     ",
        "absent IE     ",
    ];
    assert_eq!(marks(&folder), expected);
}

#[test]
fn the_program_that_passes_most_tests_counts_unless_another_may_be_right() {
    let folder = exam("most-passed", &["a", "b", "c"]);
    let names = ["ana_assignsubmission_1", "ana_assignsubmission_2", "bo_assignsubmission_1"];
    write_program(&folder, names[0], "1|2) exit;;");
    write_program(&folder, names[1], "1) exit 1;;");
    write_program(&folder, names[2], "1) exit 1;;");
    let class = format!("{} bo_assignsubmission_absent", names.join(" "));
    graella_in(&folder, &format!("--time-limit 60 --tests t --save marks.csv --grade {class}"));
    assert_eq!(marks(&folder), ["ana EE 2 EE AC AC 2", "bo IE     "]);
    assert_mentions(
        &sheet_rows(&folder)[0][3],
        &["also ana_assignsubmission_1: WA, passes 1 of 3 tests and solves 1 (on "],
    );
}

#[test]
#[ignore = "waits for the clock"]
fn a_time_out_counts_unless_the_name_of_the_test_says_otherwise() {
    let folder = exam("heavy-files", &["a", "b-time-does-not-count", "c"]);
    write_program(&folder, "slow", "2) sleep 600;;");
    write_program(&folder, "slower", "1) sleep 600;;");
    graella_in(&folder, "--time-limit 5 --tests t --save marks.csv --grade slow slower");
    assert_eq!(marks(&folder), ["slow AC 3 AC AC AC 3", "slower EE 2 EE AC AC 2"]);
    assert_mentions(&sheet_rows(&folder)[0][3], &["too much time on", "does not count"]);
}

/// Grades `class` on an unedited export, and gives each student's verdict and `passed`.
fn passed_of_export(folder: &Folder, problem: &str, flags: &str, class: &str) -> Vec<String> {
    for arguments in ["--export t", &format!("{flags} --tests t --save marks.csv --grade {class}")]
    {
        run(command(&format!("{problem} {arguments}")).current_dir(&folder.path), "");
    }
    sheet_rows(folder).iter().map(|row| format!("{} {}", row[1], row[4])).collect()
}

#[test]
#[ignore = "judges on all the usual tests"]
fn a_constant_answer_passes_only_the_empty_input() {
    let folder = Folder::new("constant", &[]);
    write_program(&folder, "no", "*) yes no | head -n $n; exit;;");
    write_program(&folder, "si", "*) yes si | head -n $n; exit;;");
    let passed = passed_of_export(&folder, "sudoku-check", "--time-limit 60", "no si");
    assert_eq!(passed, ["WA 1", "WA 1"]);
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_forgets_the_boxes_keeps_over_half_of_the_tests() {
    let folder = Folder::new("no-boxes", &[("a.cc", &program("forgets_boxes.cc"))]);
    assert_eq!(passed_of_export(&folder, "sudoku-check", "--time-limit 60", "a.cc"), ["WA 8"]);
}

#[test]
#[ignore = "waits for the clock"]
fn a_program_that_never_ends_passes_no_test() {
    let folder = Folder::new("never-ends", &[("heavy/a-time-does-not-count.inp", SOLUTION)]);
    write_program(&folder, "a", "*) sleep 600;;");
    assert_eq!(passed_of_export(&folder, "equilibrium", "--time-limit 0.05", "a"), ["EE 0"]);
    let outcome = graella_in(&folder, "--time-limit 0.05 --tests heavy --judge -- ./a");
    assert_verdict(&outcome, "EE", &["AC needs a finished test", "too much time"]);
}

/// The draft is wrong on one test. The final version has right answers, but passes no test.
#[test]
fn a_final_version_with_right_answers_counts_before_a_draft_with_private_tests_and_without() {
    let wrong_format = "the answers are right, but not their format";
    for (fault, verdict, reason) in [
        ("printf ' '", "PE", wrong_format),
        ("echo Grids?", "WA", wrong_format),
        ("trap 'exit 1' EXIT", "EE", "on "),
    ] {
        let folder = exam("draft-and-final", &["a", "b", "c"]);
        write_program(&folder, "ana_assignsubmission_draft", "2) exit;;");
        write_program(&folder, "ana_assignsubmission_final", &format!("*) {fault};;"));
        let class = "ana_assignsubmission_draft ana_assignsubmission_final";
        let grade = |tests: &str| {
            graella_in(
                &folder,
                &format!("--time-limit 60 {tests} --save marks.csv --grade {class}"),
            );
            let row = sheet_rows(&folder).remove(0);
            assert_eq!(row[..3], ["ana", verdict, "ana_assignsubmission_final"]);
            assert!(row[3].starts_with(reason), "{}", row[3]);
            fs::remove_file(folder.path.join("marks.csv")).unwrap();
            row
        };
        let row = grade("--tests t");
        assert_eq!(row[4..], ["0", verdict, verdict, verdict, "3"]);
        assert_mentions(&row[3], &["draft: WA, passes 2 of 3 tests and solves 2 ("]);
        assert_eq!(grade("").len(), 4);
    }
}

#[test]
fn of_two_programs_with_pe_the_one_with_most_ac_counts() {
    let folder = exam("two-with-pe", &["a", "b", "c"]);
    write_program(&folder, "ana_assignsubmission_1", "1|2) printf ' ';;");
    write_program(&folder, "ana_assignsubmission_2", "1) printf ' ';;");
    let class = "ana_assignsubmission_1 ana_assignsubmission_2";
    graella_in(&folder, &format!("--time-limit 60 --tests t --save marks.csv --grade {class}"));
    assert_eq!(marks(&folder), ["ana PE 2 PE AC AC 3"]);
}

#[test]
fn a_crash_on_a_heavy_test_does_not_depend_on_the_wrong_word() {
    let folder = exam("wrong-word", &["a", "b-time-does-not-count"]);
    for word in ["yes", "ok"] {
        write_program(&folder, word, &format!("1) echo {word}; exit;; 2) kill -9 $$;;"));
    }
    graella_in(&folder, "--time-limit 60 --tests t --save marks.csv --grade yes ok");
    assert_eq!(marks(&folder), ["yes WA 0 WA EE 1", "ok WA 0 WA EE 0"]);
    let outcome = graella_in(&folder, "--time-limit 60 --tests t --judge -- ./yes");
    assert_verdict(
        &outcome,
        "WA",
        &["line 1 is yes\\n", "for its format, and it also fails a heavy test: crashed"],
    );
}

#[test]
fn the_hint_about_another_version_needs_no_second_run() {
    let folder = exam("one-run-each", &["a", "b", "c-time-does-not-count"]);
    write_program(&folder, "english", "*) echo $n >>runs; yes yes | head -n $n; exit;;");
    let table = graella_in(&folder, "--time-limit 60 --tests t --grade english").stdout;
    assert_mentions(&table, &["WA\tenglish\tthe answers are right", "right with --lang en"]);
    assert_eq!(fs::read_to_string(folder.path.join("runs")).unwrap(), "1\n2\n3\n");
}
