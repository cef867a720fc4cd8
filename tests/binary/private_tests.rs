//! `--grade` with `--tests`: partial marks, and heavy tests in files.

use std::fs;

use crate::marks::{HEADER, rows};
use crate::sources::Folder;
use crate::support::{GRAELLA, Outcome, SOLUTION, assert_mentions, command, run};
use crate::unruly::write_script;

/// A folder with the tests `t/NAME.inp`. The first has one right grid, the second two, and so on.
fn exam(name: &str, tests: &[&str]) -> Folder {
    let folder = Folder::new(name, &[]);
    fs::create_dir(folder.path.join("t")).unwrap();
    for (test, grids) in tests.iter().zip(1..) {
        fs::write(folder.path.join(format!("t/{test}.inp")), SOLUTION.repeat(grids)).unwrap();
    }
    folder
}

/// Writes a right program, except that it first runs `faults`: the branches of a shell `case` on
/// the number of grids.
fn write_program(folder: &Folder, name: &str, faults: &str) {
    let right = format!("(echo $n; cat) | '{GRAELLA}' sudoku-check");
    let text = format!("#!/bin/sh\nread n\ncase $n in {faults} esac\n{right}\n");
    write_script(&folder.path.join(name), &text, "755");
}

fn graella_in(folder: &Folder, arguments: &str) -> Outcome {
    run(command(&format!("sudoku-check {arguments}")).current_dir(&folder.path), "")
}

/// Each row without its file and its notes.
fn marks(folder: &Folder) -> Vec<String> {
    rows(folder).iter().map(|row| [&row[..2], &row[4..]].concat().join(" ")).collect()
}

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
    assert_eq!(sheet.lines().next().unwrap(), format!("{HEADER},passed,\"'=a\",\"b,c\",\"d\""));
    let expected = [
        "right AC 3 AC AC AC",
        "crashes EE 1 EE AC WA",
        "english WA 0 WA WA WA",
        "broken.rs CE 0 CE CE CE",
        "notes.pdf none    ",
        "absent IE    ",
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
    assert_eq!(marks(&folder), ["ana EE 2 EE AC AC", "bo IE    "]);
    assert_mentions(&rows(&folder)[0][3], &["also ana_assignsubmission_1: WA (on "]);
}

#[test]
fn a_time_out_counts_unless_the_name_of_the_test_says_otherwise() {
    let folder = exam("heavy-files", &["a", "b-time-does-not-count", "c"]);
    write_program(&folder, "slow", "2) echo >>runs; sleep 600;;");
    write_program(&folder, "slower", "1) sleep 600;;");
    graella_in(&folder, "--time-limit 5 --tests t --save marks.csv --grade slow slower");
    assert_eq!(marks(&folder), ["slow AC 3 AC AC AC", "slower EE 2 EE AC AC"]);
    assert_mentions(&rows(&folder)[0][3], &["too much time on", "does not count"]);
    // It ran beside a classmate, and yet it was not repeated.
    assert!(fs::read(folder.path.join("runs")).unwrap_or_default().len() <= 1);
}

/// The program is wrong on the generated cases, and crashes on the heavy test.
#[test]
fn exported_tests_give_the_verdict_of_the_usual_ones() {
    let folder = Folder::new("exported-heavy", &[]);
    write_program(&folder, "a", "77) exit;; 1100) kill -9 $$;;");
    graella_in(&folder, "--cases 77 --export t");
    assert!(folder.path.join("t/12-over-a-thousand-grids-time-does-not-count.cor").exists());
    for tests in ["--cases 77", "--tests t --save marks.csv"] {
        let table = graella_in(&folder, &format!("--time-limit 60 {tests} --grade a")).stdout;
        assert!(table.starts_with("WA\t"), "{table}");
    }
    assert!(marks(&folder)[0].ends_with("AC EE WA"));
    write_program(&folder, "b", "1100) kill -9 $$;;");
    let table = graella_in(&folder, "--time-limit 60 --tests t --grade b").stdout;
    assert!(table.starts_with("EE\t"), "{table}");
}
