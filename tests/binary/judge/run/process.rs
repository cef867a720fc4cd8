//! `--judge` against programs that misbehave as processes.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use crate::support::folder::write_script;
use crate::support::grids::SOLUTION;
use crate::support::judging::{assert_verdict, judge, judge_script};
use crate::support::paths::{graella_path, scratch};
use crate::support::run::{command, run, start, unless_stuck};

#[cfg(target_os = "linux")]
fn wait_until(condition: impl Fn() -> bool + Send + 'static) {
    unless_stuck(move || {
        while !condition() {
            sleep(Duration::from_millis(10));
        }
    });
}

#[cfg(target_os = "linux")]
fn wait_until_gone(pids: String) {
    assert!(!pids.is_empty());
    let is_gone = |pid: &str| {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
        stat.map_or(true, |stat| stat.contains(") Z "))
    };
    wait_until(move || pids.split_whitespace().all(is_gone));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn floods_are_cut_off() {
    assert_verdict(&judge_script("", "yes"), "EE", &["too much output"]);
    assert_verdict(&judge_script("--time-limit 0.3", "yes noise >&2"), "EE", &["too much time"]);
    let outcome = judge_script("", "yes noise | head -n 500000 >&2; kill -9 $$");
    assert_verdict(&outcome, "EE", &["noise"]);
    assert!(outcome.stdout.len() < 4000);
    assert_verdict(
        &judge_script("", "head -c 3000000 /dev/zero >&2; \"$0\" sudoku-check"),
        "AC",
        &[],
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a large input"]
fn a_program_need_not_read() {
    let large = format!("400 {}", "1000000 ".repeat(160_000));
    assert_verdict(&judge("equilibrium -", &["true"], &large), "WA", &["1 x 1"]);
    assert_verdict(&judge("equilibrium - --time-limit 0.2", &["sleep", "600"], &large), "EE", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_holds_the_pipes_is_stopped() {
    let pids = scratch("children").join("pids");
    let text = format!("sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    assert_verdict(&judge_script("", &text), "AC", &[]);
    wait_until_gone(fs::read_to_string(pids).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_makes_its_own_group_or_signals_it_is_stopped_too() {
    let pids = scratch("own-group").join("pids");
    let text = format!("sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    let in_own_group = ["setsid", "sh", "-c", &text, graella_path()];
    assert_verdict(&judge("sudoku-check -", &in_own_group, SOLUTION), "AC", &[]);
    let signalling = format!("trap '' TSTP; {text}; kill -s TSTP 0");
    let signalling = ["sh", "-c", &signalling, graella_path()];
    assert_verdict(&judge("sudoku-check -", &signalling, SOLUTION), "AC", &[]);
    wait_until_gone(fs::read_to_string(pids).unwrap());
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_outside_the_group_does_not_delay_the_verdict() {
    let pids = scratch("escaped").join("pids");
    let text = format!("setsid sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    let outcome = judge_script("", &text);
    run(Command::new("sh").args(["-c", "kill $(cat \"$0\")"]).arg(pids), "");
    assert_verdict(&outcome, "AC", &[]);
}

#[cfg(target_os = "linux")]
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

#[cfg(target_os = "linux")]
#[test]
fn a_script_that_cannot_start_is_told_why() {
    let folder = scratch("scripts");
    for (text, mode, advice) in [
        ("#!/no/such/shell\n", "755", "its #! line \"#!/no/such/shell\" names no program"),
        ("#!/usr/bin/env no-such-shell\n", "755", "its #! line"),
        ("#!/bin/sh\r\n", "755", "its #! line ends in a carriage return"),
        ("echo si\n", "755", "lacks a #! line"),
        ("#!/bin/sh\n", "644", "not executable"),
    ] {
        write_script(&folder.join("script"), text, mode);
        let outcome = run(command("sudoku-check --judge -- ./script").current_dir(&folder), "");
        outcome.complains(1, "", &[advice]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn killing_graella_removes_the_build_folder() {
    let folder = scratch("killed-build");
    fs::write(folder.join("a.cc"), "").unwrap();
    write_script(&folder.join("g++"), "#!/bin/sh\n: >../started\nexec sleep 600\n", "755");
    let mut judge = command("sudoku-check --judge a.cc");
    judge
        .current_dir(&folder)
        .env("TMPDIR", &folder)
        .env("PATH", format!("{}:/bin", folder.display()));
    let mut graella = start(&mut judge);
    let started = folder.join("started");
    wait_until(move || started.exists());
    graella.kill().unwrap();
    graella.wait().unwrap();
    wait_until(move || fs::read_dir(&folder).unwrap().count() == 3);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "a large input"]
fn a_large_file_is_judged_or_refused_in_words() {
    let zeros = format!("1000 {}", "0 ".repeat(1_000_000));
    let judge_within = |mebibytes: u32| {
        let text = format!(
            "ulimit -v {}; \"$0\" equilibrium --judge - --time-limit 60 -- \"$0\" equilibrium",
            mebibytes << 10
        );
        run(Command::new("sh").args(["-c", &text, graella_path()]), &zeros)
    };
    for mebibytes in [16, 24, 32] {
        judge_within(mebibytes).complains(1, "", &["not enough memory"]);
    }
    assert_verdict(&judge_within(400), "AC", &[]);
}

#[test]
fn a_program_that_cannot_start_is_an_error() {
    judge("equilibrium", &["./absent"], "").complains(1, "", &["cannot start \"./absent\""]);
}
