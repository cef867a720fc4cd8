//! Ways to run `--grade`, and to read its sheet.

use std::fs;

use super::folder::{Folder, write_script};
use super::grids::SOLUTION;
use super::run::{Outcome, command, run};

pub const HEADER: &str = "\u{feff}student,verdict,file,notes";

/// This builds, and prints nothing.
pub const WRONG: &str = "fn main() {}";
pub const WRONG_REASON: &str = "on a public case, output line 1 is (end of output) and not si\\n";

pub fn grade(class: &Folder, operands: &[&str]) -> Outcome {
    let mut grade = command("sudoku-check --time-limit 60 --save marks.csv --grade");
    run(grade.args(operands).current_dir(&class.path), "")
}

/// The fields of each row after the header, with Unix's slashes in the paths.
pub fn sheet_rows(class: &Folder) -> Vec<Vec<String>> {
    let mut sheet = fs::read_to_string(class.path.join("marks.csv")).unwrap();
    if cfg!(windows) {
        sheet = sheet.replace("\\\\", "/").replace('\\', "/").replace("si/n", "si\\n");
    }
    let (header, body) = sheet.split_once("\r\n").unwrap();
    assert!(header == HEADER || header.starts_with(&format!("{HEADER},passed,")), "{header}");
    let fields = |row: &str| row[1..row.len() - 1].split("\",\"").map(String::from).collect();
    body.split_terminator("\r\n").map(fields).collect()
}

/// A folder with the tests `t/NAME.inp`. The first has one right grid, the second two, and so on.
pub fn exam(name: &str, tests: &[&str]) -> Folder {
    let folder = Folder::new(name, &[]);
    fs::create_dir(folder.path.join("t")).unwrap();
    for (test, grids) in tests.iter().zip(1..) {
        fs::write(folder.path.join(format!("t/{test}.inp")), SOLUTION.repeat(grids)).unwrap();
    }
    folder
}

/// Writes a right program, except that it first runs `faults`: the branches of a shell `case` on
/// the number of grids.
pub fn write_program(folder: &Folder, name: &str, faults: &str) {
    let right = "(echo $n; cat) | \"$GRAELLA\" sudoku-check";
    let text = format!("#!/bin/sh\nread n\ncase $n in {faults} esac\n{right}\n");
    write_script(&folder.path.join(name), &text, "755");
}

pub fn graella_in(folder: &Folder, arguments: &str) -> Outcome {
    run(command(&format!("sudoku-check {arguments}")).current_dir(&folder.path), "")
}

/// Each row without its file and its notes.
pub fn marks(folder: &Folder) -> Vec<String> {
    sheet_rows(folder).iter().map(|row| [&row[..2], &row[4..]].concat().join(" ")).collect()
}

/// The row of such a program in the sheet, with one test that has this `input`.
pub fn marks_row(name: &str, problem: &str, input: &str, filter: &str) -> Vec<String> {
    let folder = Folder::new(name, &[("t/a.inp", input)]);
    let script = format!("#!/bin/sh\n\"$GRAELLA\" {problem} | {filter}\n");
    write_script(&folder.path.join("a"), &script, "755");
    let arguments = format!("{problem} --time-limit 60 --tests t --save marks.csv --grade a");
    run(command(&arguments).current_dir(&folder.path), "");
    sheet_rows(&folder).remove(0)
}

pub fn table_lines(outcome: &Outcome) -> Vec<Vec<&str>> {
    outcome.stdout.lines().map(|line| line.split('\t').collect()).collect()
}
