//! The line on a terminal that says how the judging goes.

use std::process::Stdio;

use crate::support::folder::write_script;
use crate::support::paths::scratch;
use crate::support::run::{assert_mentions, command};
use crate::support::terminal::Terminal;

#[test]
#[ignore = "waits for the clock"]
fn progress_is_shown_on_a_terminal() {
    let terminal = Terminal::new();
    let mut judge = command("sudoku-check --time-limit 600 --judge -- sh -c");
    judge.arg("read n; [ $n = 2 ] || sleep 600").stderr(terminal.stream());
    let mut graella = judge.spawn().unwrap();
    let screen = terminal.screen_until("WA so far");
    graella.kill().unwrap();
    graella.wait().unwrap();
    assert_mentions(&screen, &[" s: run 2, "]);
}

#[test]
#[ignore = "waits for the clock"]
fn progress_counts_the_programs_of_a_class() {
    let folder = scratch("counted");
    write_script(&folder.join("slow"), "#!/bin/sh\nsleep 600\n", "755");
    let terminal = Terminal::new();
    let mut grade = command("sudoku-check --time-limit 600 --grade absent slow");
    grade.current_dir(&folder).stdout(Stdio::null()).stderr(terminal.stream());
    let mut graella = grade.spawn().unwrap();
    let screen = terminal.screen_until("1 of 2 judged");
    graella.kill().unwrap();
    graella.wait().unwrap();
    assert_mentions(&screen, &[" s: 1 of 2"]);
}
