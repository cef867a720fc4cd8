//! Reading files and pipes, writing to them, and what happens if that fails.

use std::fs;
use std::io::Write;
use std::process::Command;

use crate::support::grids::SOLUTION;
use crate::support::judging::assert_verdict;
use crate::support::paths::{graella_path, scratch};
use crate::support::programs::MISTAKES;
use crate::support::run::{
    Outcome, assert_answers_at_once, assert_mentions, command, finish, graella, run,
    run_into_closed_pipe, start, unless_stuck,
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
#[ignore = "a large input"]
fn refused_memory_is_an_error() {
    let input = format!("0\n3000 {}", "0 ".repeat(9_000_000));
    for (kibibytes, what) in [(40_000, "its values"), (100_000, "its points")] {
        let outcome = shell(&format!("ulimit -v {kibibytes}; \"$0\" equilibrium"), &input);
        outcome.complains(1, "Matriu 1: \n  Res\n", &["matrix 2: not enough memory", what]);
    }
}

#[test]
fn a_closed_pipe_keeps_the_exit_code_of_the_verdict() {
    for (language, code) in [("ca", 0), ("en", 1)] {
        let mut judge =
            command("P16893 --time-limit 60 --judge samples/sudoku-check/figure.inp --");
        judge.args([graella_path(), "sudoku-check", "--lang", language]);
        assert_eq!(run_into_closed_pipe(&mut judge), Some(code));
    }
}

#[test]
#[ignore = "judges on all the usual tests"]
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

#[cfg(target_os = "linux")]
#[test]
fn an_export_or_a_save_that_fails_leaves_nothing() {
    let folder = scratch("half-written");
    for mode in ["--export", "--generate --save"] {
        let text = format!("trap '' XFSZ; ulimit -f 8; \"$0\" sudoku-check {mode} new");
        let outcome =
            run(Command::new("sh").args(["-c", &text, graella_path()]).current_dir(&folder), "");
        outcome.complains(1, "", &["new", "too large"]);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
