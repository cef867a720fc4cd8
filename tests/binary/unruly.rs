//! `--judge` against programs that misbehave as processes.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::judge::{assert_verdict, judge};
use crate::support::{GRAELLA, Outcome, command, run, scratch, start, unless_stuck};

/// Judges a shell script, in which `$0` is graella.
fn script(flags: &str, script: &str) -> Outcome {
    judge(&format!("sudoku-check {flags}"), &["sh", "-c", script, GRAELLA], "")
}

fn wait_until(condition: impl Fn() -> bool + Send + 'static) {
    unless_stuck(move || {
        while !condition() {
            sleep(Duration::from_millis(10));
        }
    });
}

fn wait_until_gone(pids: String) {
    assert!(!pids.is_empty());
    let is_gone = |pid: &str| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
        stat.map_or(true, |stat| stat.contains(") Z "))
    };
    wait_until(move || pids.split_whitespace().all(is_gone));
}

#[test]
fn floods_are_cut_off() {
    assert_verdict(&script("", "yes"), "EE", &["too much output"]);
    let outcome = script("--time-limit 0.3", "yes noise >&2");
    assert_verdict(&outcome, "EE", &["too much time", "noise"]);
    assert!(outcome.stdout.len() < 4000);
    assert_verdict(&script("", "head -c 3000000 /dev/zero >&2; \"$0\" sudoku-check"), "AC", &[]);
}

#[test]
fn a_program_need_not_read() {
    let large = format!("400 {}", "1000000 ".repeat(160_000));
    assert_verdict(&judge("equilibrium -", &["true"], &large), "WA", &["0 x 0"]);
    assert_verdict(&judge("equilibrium - --time-limit 0.2", &["sleep", "600"], &large), "EE", &[]);
}

#[test]
fn right_output_does_not_excuse_a_bad_end() {
    assert_verdict(&script("", "\"$0\" sudoku-check; exit 3"), "EE", &["exit code 3"]);
    assert_verdict(&script("", "\"$0\" sudoku-check; kill -9 $$"), "EE", &["crashed", "KILL"]);
}

#[test]
fn control_characters_in_its_stderr_are_escaped() {
    let outcome = script("", r"printf 'a\033[2J\007b' >&2");
    assert_verdict(&outcome, "WA", &[r"a\u{1b}[2J\u{7}b"]);
}

#[test]
fn the_worst_run_counts() {
    // The public case has two grids, and is run first.
    let by_run = |public: &str, generated: &str| {
        let answer = "(echo $n; cat) | \"$0\" sudoku-check";
        let choice = format!("if [ $n = 2 ]; then {public}; else {generated}; fi");
        script("", &format!("read n; {answer} | {choice}"))
    };
    assert_verdict(&by_run("tr s S", "sed s/i/í/"), "IC", &[]);
    assert_verdict(&by_run("sed s/i/í/", "tr s x"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "tr s S"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "false"), "EE", &[]);
}

#[test]
fn a_child_that_holds_the_pipes_is_stopped() {
    let pids = scratch("children").join("pids");
    let text = format!("sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    assert_verdict(&script("", &text), "AC", &[]);
    wait_until_gone(fs::read_to_string(pids).unwrap());
}

#[test]
fn a_child_outside_the_group_does_not_delay_the_verdict() {
    let pids = scratch("escaped").join("pids");
    let text = format!("setsid sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    let outcome = script("", &text);
    run(Command::new("sh").args(["-c", "kill $(cat \"$0\")"]).arg(pids), "");
    assert_verdict(&outcome, "AC", &[]);
}

#[test]
fn killing_graella_stops_the_program_and_its_children() {
    let folder = scratch("killed");
    let text = "read n; sleep 600 & echo $$ $! >new; mv new pids; wait";
    let mut judge = command("sudoku-check --time-limit 600 --judge -- sh -c");
    let mut graella = start(judge.arg(text).current_dir(&folder));
    let pids = folder.join("pids");
    wait_until(move || folder.join("pids").exists());
    graella.kill().unwrap();
    graella.wait().unwrap();
    wait_until_gone(fs::read_to_string(pids).unwrap());
}
