//! `--judge` against programs that misbehave as processes.

use std::fs;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::support::folder::{Folder, write_script};
use crate::support::grids::{SOLUTION, SPACED};
use crate::support::judging::{assert_verdict, judge, judge_script};
use crate::support::paths::{graella_path, scratch};
use crate::support::programs::MISTAKES;
use crate::support::run::{assert_mentions, command, run, start, unless_stuck};
use crate::support::terminal::Terminal;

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

#[test]
fn a_program_need_not_read() {
    let large = format!("400 {}", "1000000 ".repeat(160_000));
    assert_verdict(&judge("equilibrium -", &["true"], &large), "WA", &["1 x 1"]);
    assert_verdict(&judge("equilibrium - --time-limit 0.2", &["sleep", "600"], &large), "EE", &[]);
}

#[test]
fn right_output_does_not_excuse_a_bad_end() {
    assert_verdict(
        &judge_script("", "\"$0\" sudoku-check; exit 3"),
        "EE",
        &["looks only at the output", "Jutge would give AC.\n", "exit code 3\n"],
    );
    let wrong_later = "\"$0\" sudoku-check | head -n 300; exit 3";
    assert_verdict(&judge_script("", wrong_later), "EE", &["Jutge would give WA.\n"]);
    let outcome = judge_script("", "kill -s SEGV $$");
    assert_verdict(&outcome, "EE", &["SIGSEGV", "index out of range"]);
    assert!(!outcome.stdout.contains("Jutge"));
    assert_verdict(
        &judge_script("", "\"$0\" sudoku-check; kill -9 $$"),
        "EE",
        &["crashed", "KILL"],
    );
}

#[test]
fn control_characters_in_its_stderr_are_escaped() {
    let outcome = judge_script("", r"printf 'a\033[2J\007b' >&2");
    assert_verdict(&outcome, "WA", &[r"a\u{1b}[2J\u{7}b"]);
}

#[test]
fn the_worst_run_counts() {
    // The public case has two grids, and is run first.
    let by_run = |public: &str, generated: &str| {
        let answer = "(echo $n; cat) | \"$0\" sudoku-check";
        let choice = format!("if [ $n = 2 ]; then {public}; else {generated}; fi");
        judge_script("", &format!("read n; {answer} | {choice}"))
    };
    assert_verdict(&by_run("tr s S", "sed s/i/í/"), "IC", &[]);
    assert_verdict(&by_run("sed s/i/í/", "tr s x"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "tr s S"), "WA", &[]);
    assert_verdict(&by_run("tr s x", "false"), "EE", &[]);
}

#[test]
fn the_first_run_with_a_wrong_answer_or_a_bad_end_is_shown() {
    // The public case has two grids, and the next run has none.
    let by_run = |public: &str, empty: &str| {
        let choice = format!("case $n in 2) {public};; 0) {empty};; *) cat;; esac");
        judge_script("", &format!("read n; (echo $n; cat) | \"$0\" sudoku-check | {choice}"))
    };
    let both = ["two failures", "a public case):", "Input (0 grids, from the test with no grids):"];
    let outcome = by_run("tr s x", "false");
    assert_verdict(&outcome, "EE", &both);
    assert!(outcome.stdout.ends_with("on the second input: non-zero exit code 1\n"));
    assert_verdict(&by_run("tr s S", "echo no"), "WA", &["(0 grids, from the test"]);
    assert_verdict(&by_run("tr s S", "echo"), "PE", &["a public case):", "not their format\n"]);
    assert_verdict(&by_run("sed s/no/sí/", "echo no"), "WA", &both);
}

#[test]
fn a_program_that_mixes_two_versions_is_shown_a_run_that_is_wrong_as_chosen() {
    // The public case has two grids, and is run first.
    let mixed = "read n; [ $n = 2 ] && lang=ca || lang=en; \
                 (echo $n; cat) | \"$0\" sudoku-check --lang $lang";
    let outcome = judge_script("", mixed);
    assert_verdict(&outcome, "WA", &[">    1  si\\n             yes\\n"]);
}

/// This uses `--grade`, which does not shrink: these failures need so many grids that it would be slow.
#[test]
fn a_heavy_test_counts_only_for_a_program_that_passes_the_rest() {
    let folder = scratch("heavy");
    let check = "(echo $n; cat) | \"$GRAELLA\" sudoku-check";
    for (rest, verdict, test) in [
        (check.to_string(), "EE", "over a thousand"),
        // It crashes with --lang en, so it gets no hint that it is right with that option.
        (format!("{check} --lang en"), "WA", "line 1 is yes"),
        (format!("{check} | tr s S"), "PE", "a public case"),
        // Only the generated run has 77 grids.
        (format!("[ $n = 77 ] || {check}"), "WA", "seed 1"),
    ] {
        let text = format!("#!/bin/sh\nread n\n[ $n -gt 1000 ] && kill -9 $$\n{rest}\n");
        write_script(&folder.join("student"), &text, "755");
        let mut grade = command("sudoku-check --cases 77 --time-limit 60 --grade student");
        let line = run(grade.current_dir(&folder), "").stdout;
        assert!(line.starts_with(verdict) && line.contains(test), "{line}");
    }
}

#[test]
fn a_child_that_holds_the_pipes_is_stopped() {
    let pids = scratch("children").join("pids");
    let text = format!("sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    assert_verdict(&judge_script("", &text), "AC", &[]);
    wait_until_gone(fs::read_to_string(pids).unwrap());
}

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

#[test]
fn a_child_outside_the_group_does_not_delay_the_verdict() {
    let pids = scratch("escaped").join("pids");
    let text = format!("setsid sleep 600 & echo $! >>'{}'; \"$0\" sudoku-check", pids.display());
    let outcome = judge_script("", &text);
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

#[test]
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

/// This uses `--grade`, which does not shrink: these inputs are so large that it would be slow.
#[test]
#[ignore = "a long sweep"]
fn the_large_runs_catch_a_lack_of_room() {
    let folder = scratch("room");
    for (problem, mistake, test) in [
        ("sudoku-check", "byte-count", "the test with"),
        ("sudoku-check", "room-for-1024", "over a thousand grids"),
        ("sudoku-solve", "room-for-1024", "over a thousand puzzles"),
        ("equilibrium", "100-sums-reset", "two large matrices"),
        ("equilibrium", "two-digits", "three-digit indices"),
        ("equilibrium", "few-points", "many points"),
        ("equilibrium", "room-for-65536-points", "size 300"),
        ("equilibrium", "250-sums-reset", "size 300"),
        ("equilibrium", "short-number", "70000 matrices"),
    ] {
        let text = format!("#!/bin/sh\nexec \"$MISTAKES\" {problem} {mistake}\n");
        write_script(&folder.join("student"), &text, "755");
        let mut grade = command(&format!("{problem} --cases 0 --time-limit 60 --grade student"));
        let outcome = run(grade.current_dir(&folder).env("MISTAKES", &*MISTAKES), "");
        assert!(outcome.stdout.starts_with("WA\t") && outcome.stdout.contains(test), "{outcome:?}");
    }
}

#[test]
fn a_broken_compiler_is_not_the_students_fault() {
    let folder = Folder::new("broken-compiler", &[("a.rs", "fn main() {}")]);
    write_script(&folder.path.join("rustc"), "#!/bin/sh\necho no toolchain >&2\nexit 1\n", "755");
    let outcome = folder.run_without_tools("sudoku-check --grade a.rs");
    assert!(outcome.stdout.starts_with("IE\t"));
    assert_mentions(&outcome.stdout, &["an empty program too", "no toolchain"]);
}

#[test]
fn a_full_disk_is_not_the_students_fault() {
    let folder = Folder::new("full-disk", &[("a.cc", "int large;")]);
    let compiler = "#!/bin/sh\nread line <program.cc\n[ \"$line\" = 'int large;' ] || exit 0\n\
                    echo 'ld: final link failed: No space left on device' >&2\nexit 1\n";
    write_script(&folder.path.join("g++"), compiler, "755");
    let outcome = folder.run_without_tools("sudoku-check --grade a.cc");
    assert!(outcome.stdout.starts_with("IE\ta.cc\tcannot write in"), "{outcome:?}");
}

#[test]
fn a_built_program_that_cannot_start_gets_no_verdict() {
    let folder = Folder::new("not-started", &[("a.cc", "")]);
    write_script(&folder.path.join("g++"), "#!/bin/sh\n: >program.exe\n", "755");
    folder.run_without_tools("sudoku-check --judge a.cc").complains(1, "", &["cannot start"]);
}

#[test]
fn an_empty_tmpdir_counts_as_none() {
    let folder = Folder::new("empty-tmpdir", &[("a.rs", "")]);
    let mut judge = command("sudoku-check --judge a.rs");
    assert_verdict(&run(judge.current_dir(&folder.path).env("TMPDIR", ""), ""), "CE", &[]);
}

#[test]
fn a_command_runs_in_the_current_folder() {
    assert_verdict(&judge_script("", "test -f Cargo.toml && \"$0\" sudoku-check"), "AC", &[]);
}

#[test]
fn a_script_that_starts_and_then_fails_gets_its_verdict() {
    let folder = scratch("failing-scripts");
    for ending in ["exit 127", "echo 'env: oops' >&2; exit 1"] {
        write_script(&folder.join("script"), &format!("#!/bin/sh\n{ending}\n"), "755");
        let mut judge = command("sudoku-check --time-limit 60 --judge - -- ./script");
        assert_verdict(&run(judge.current_dir(&folder), SOLUTION), "EE", &["exit code"]);
    }
    assert_verdict(&judge("sudoku-check -", &["env", "no-such-program"], SOLUTION), "EE", &[]);
}

#[test]
fn only_files_are_read_as_tests() {
    let folder = Folder::new("odd-tests", &[("t/a.inp", SOLUTION), ("t/group.inp/b.inp", "?")]);
    let inside = |program: &str, arguments: &[&str]| {
        run(Command::new(program).args(arguments).current_dir(folder.path.join("t")), "").answer()
    };
    let judge =
        || folder.run("sudoku-check --tests t --judge --", &[graella_path(), "sudoku-check"]);
    inside("mkfifo", &["pipe.inp"]);
    let outcome = judge();
    assert_verdict(&outcome, "AC", &["1 run"]);
    assert_mentions(&outcome.stderr, &["skipping \"t/group.inp\"", "skipping \"t/pipe.inp\""]);
    inside("rm", &["-r", "pipe.inp", "group.inp"]);
    inside("ln", &["-s", ".absent", "a.cor"]);
    judge().complains(1, "", &["cannot read \"t/a.cor\""]);
    inside("mkfifo", &[".absent"]);
    judge().complains(1, "", &["a.cor", "not a file"]);
}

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

/// With several cores, the first program waits until the second has begun. With one core, it
/// checks instead that the second has not.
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

#[test]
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
