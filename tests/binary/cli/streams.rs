//! Files, pipes and limits.

use std::fs;
use std::io::Write;
use std::process::Command;

use crate::support::grids::SOLUTION;
use crate::support::paths::{graella_path, scratch};
use crate::support::run::{
    Outcome, assert_answers_at_once, command, finish, graella, run, start, unless_stuck,
};

#[test]
fn input_comes_from_a_file_or_a_dash() {
    let folder = scratch("file");
    fs::write(folder.join("case"), "0").unwrap();
    let inside = |arguments| run(command(arguments).current_dir(&folder), "1 5");
    assert_eq!(inside("equilibrium case").answer(), "Matriu 1: \n  Res\n");
    assert_eq!(inside("equilibrium -").answer(), "Matriu 1: \n  (0, 0)\n");
    inside("equilibrium absent").complains(1, "", &["cannot read \"absent\""]);
    inside("equilibrium .").complains(1, "", &["cannot read \".\""]);
}

#[test]
fn a_source_given_as_the_input_is_pointed_to_judge() {
    for problem in ["X39505", "P16893", "P76807", "equilibrium --explain"] {
        graella(&format!("{problem} tests/programs/swapped.cc"), "").complains(1, "", &["--judge"]);
    }
    let other = graella("equilibrium Cargo.toml", "");
    assert!(other.code == Some(1) && !other.stderr.contains("--judge"));
}

#[test]
fn save_writes_a_new_file_and_never_overwrites() {
    for mode in ["--source --cpp", "--generate"] {
        let folder = scratch(&format!("save{mode}"));
        let arguments = format!("equilibrium {mode}");
        let save = |what: &str| run(command(what).args(["--save", "new"]).current_dir(&folder), "");
        assert_eq!(save(&arguments).answer(), "");
        save("sudoku-check --source").complains(1, "", &["cannot save to \"new\""]);
        let saved = fs::read_to_string(folder.join("new")).unwrap();
        assert_eq!(saved, graella(&arguments, "").answer());
    }
}

#[test]
fn an_answer_comes_before_more_input() {
    let grid = format!("2\n{SOLUTION}");
    for (problem, case, answer) in
        [("equilibrium", "1\n5\n", "Matriu 1: \n  (0, 0)\n"), ("sudoku-check", &grid, "si\n")]
    {
        assert_answers_at_once(&mut command(problem), case, answer);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = start(&mut command("equilibrium"));
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    unless_stuck(move || while stdin.write_all(b"1 5\n").is_ok() {});
    assert_eq!(finish(child).answer(), "");
}

#[test]
fn many_points_survive_the_buffer_boundaries() {
    let output = graella("equilibrium", format!("300 {}", "0 ".repeat(90_000))).answer();
    let points = (0..90_000).map(|cell| format!("  ({}, {})", cell / 300, cell % 300));
    assert!(output.lines().skip(1).eq(points));
}

/// Runs `script`, in which `$0` is graella.
#[cfg(target_os = "linux")]
fn shell(script: &str, input: &str) -> Outcome {
    run(Command::new("sh").args(["-c", script, graella_path()]), input)
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for arguments in ["equilibrium", "equilibrium --source", "--help"] {
        let outcome = shell(&format!("\"$0\" {arguments} >/dev/full"), "1 5");
        outcome.complains(1, "", &["cannot write the output"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_an_error() {
    let input = format!("0\n3000 {}", "0 ".repeat(9_000_000));
    for (kibibytes, what) in [(40_000, "its values"), (100_000, "its points")] {
        let outcome = shell(&format!("ulimit -v {kibibytes}; \"$0\" equilibrium"), &input);
        outcome.complains(1, "Matriu 1: \n  Res\n", &["matrix 2: not enough memory", what]);
    }
}
