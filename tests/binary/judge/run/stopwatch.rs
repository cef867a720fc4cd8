//! What counts as a program's time. A busy machine must not change the result of any test here.

use std::fs;
use std::process::{Child, Command};

use crate::support::folder::{Folder, write_script};
use crate::support::grids::{SOLUTION, SPACED};
use crate::support::judging::{assert_verdict, judge};
use crate::support::paths::graella_path;
use crate::support::programs::{MISTAKES, compile};
use crate::support::run::{Outcome, command, graella, run};

/// The number of a core that this process may use.
#[cfg(target_os = "linux")]
fn one_core() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let (_, cores) = status.split_once("Cpus_allowed_list:\t").unwrap();
    cores.split([',', '-', '\n']).next().unwrap().into()
}

/// A process that keeps one core busy, until this is dropped.
#[cfg(target_os = "linux")]
struct Rival(Child);

#[cfg(target_os = "linux")]
impl Rival {
    fn start(core: &str) -> Self {
        let mut rival = Command::new("taskset");
        rival.args(["-c", core, "timeout", "100", "sh", "-c", "while :; do :; done"]);
        Rival(rival.spawn().unwrap())
    }
}

#[cfg(target_os = "linux")]
impl Drop for Rival {
    fn drop(&mut self) {
        run(Command::new("sh").args(["-c", "kill $0", &self.0.id().to_string()]), "");
        self.0.wait().unwrap();
    }
}

/// The program spins until the clock has passed its time limit. It shares one core with a busy
/// process that has a higher priority, so nearly all of that time is spent waiting. A
/// machine that is busy already can only add to the waiting.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn waiting_for_a_processor_is_not_the_programs_time() {
    let core = &one_core();
    let text = "fn main() {
        let started = std::time::Instant::now();
        let second_thread = std::thread::spawn(move || while started.elapsed().as_secs() < 3 {});
        second_thread.join().unwrap();
        println!(\"si\");
    }";
    let spinner = compile("rustc", &[], "spinner", text);
    let rival = Rival::start(core);
    // With a shell before it, the program is a child of the command that graella starts.
    let script = "taskset -c $1 nice -n 10 \"$0\"; exit";
    let program = ["sh", "-c", script, spinner.to_str().unwrap(), core];
    let outcome = judge("sudoku-check --time-limit 2 -", &program, SOLUTION);
    drop(rival);
    assert_verdict(&outcome, "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_program_that_never_ends_runs_out_of_time_however_it_spends_it() {
    for script in [
        "while :; do :; done",
        "while :; do /bin/true; done",
        "while :; do sleep 0.01; done",
        "for k in 1 2 3 4; do while :; do :; done & done; wait",
    ] {
        let outcome = judge("sudoku-check --time-limit 0.2", &["sh", "-c", script], "");
        assert_verdict(&outcome, "EE", &["too much time"]);
    }
}

/// Its arguments are a number of threads, and the hundredths of a second that they work in all.
#[cfg(target_os = "linux")]
const WORKER: &str = r#"
fn worked() -> usize {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
    stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<usize>().unwrap()).sum()
}

fn main() {
    let numbers: Vec<usize> = std::env::args().skip(1).map(|it| it.parse().unwrap()).collect();
    std::thread::scope(|scope| {
        for _ in 0..numbers[0] {
            scope.spawn(|| {
                while worked() < numbers[1] {
                    for _ in 0..100_000 {}
                }
            });
        }
    });
    println!("si");
}"#;

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_program_that_works_for_three_times_the_limit_and_then_ends_is_too_slow() {
    let worker = compile("rustc", &[], "worker", WORKER);
    let program = [worker.to_str().unwrap(), "1", "300"];
    let outcome = judge("sudoku-check --time-limit 1 -", &program, SOLUTION);
    assert_verdict(&outcome, "EE", &["too much time"]);
}

/// The threads are kept to one core, so the clock passes the limit. With a core each, they would
/// have ended within it.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn threads_that_could_work_side_by_side_are_not_added_up() {
    let worker = compile("rustc", &[], "two-workers", WORKER);
    let program = ["taskset", "-c", &one_core(), worker.to_str().unwrap(), "2", "250"];
    let outcome = judge("sudoku-check --time-limit 2 -", &program, SOLUTION);
    let has_two_cores = std::thread::available_parallelism().unwrap().get() > 1;
    assert_verdict(&outcome, if has_two_cores { "AC" } else { "EE" }, &[]);
}

/// The program suspends graella, as Ctrl-Z would, and then prints more than a pipe can hold.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn waiting_for_a_suspended_graella_is_not_the_programs_time() {
    let zeros = format!("200\n{}", "0 ".repeat(200 * 200));
    for printing in ["\"$0\" equilibrium", "head -c 400000 /dev/zero >&2; \"$0\" equilibrium"] {
        let script = format!("kill -STOP $PPID; (sleep 3; kill -CONT $PPID) & {printing}");
        let outcome =
            judge("equilibrium --time-limit 2 -", &["sh", "-c", &script, graella_path()], &zeros);
        assert_verdict(&outcome, "AC", &[]);
    }
}

/// Judges with little of a core, so graella reads slowly, and the program's pipe is nearly always
/// full. The program itself may run on any core.
#[cfg(target_os = "linux")]
fn judge_slowly(problem: &str, program: &[&str], input: &str) -> Outcome {
    let core = &one_core();
    let _rival = Rival::start(core);
    let mut slow = Command::new("taskset");
    slow.args(["-c", core, "nice", "-n", "10", graella_path(), problem, "--time-limit", "0.5"]);
    slow.args(["--judge", "-", "--", "taskset", "-c", "0-1023"]);
    run(slow.args(program), input)
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn waiting_for_graella_to_read_stderr_is_not_the_programs_time() {
    let program = ["sh", "-c", "head -c 30000000 /dev/zero >&2; echo si"];
    assert_verdict(&judge_slowly("sudoku-check", &program, SOLUTION), "AC", &[]);
}

/// Every cell of the matrix is a point, so the answer has 30 MB. The program only copies it.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn waiting_for_graella_to_read_stdout_is_not_the_programs_time() {
    let zeros = format!("1500\n{}", ("0 ".repeat(1500) + "\n").repeat(1500));
    let folder = Folder::new("slow-reader", &[("answer", &graella("equilibrium", &zeros).stdout)]);
    let answer = folder.path.join("answer");
    let outcome = judge_slowly("equilibrium", &["cat", answer.to_str().unwrap()], &zeros);
    assert_verdict(&outcome, "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_program_that_sleeps_after_much_output_is_still_too_slow() {
    let script = "head -c 400000 /dev/zero >&2; while :; do echo waiting >&2; sleep 0.01; done";
    let outcome = judge("sudoku-check --time-limit 0.5 -", &["sh", "-c", script], SOLUTION);
    assert_verdict(&outcome, "EE", &["too much time"]);
}

/// Waiting for a processor does not count, so even on a busy machine each program gets to write.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for the clock"]
fn a_time_out_beside_a_classmate_is_not_repeated() {
    let folder = Folder::new("classmates", &[("t/one.inp", &format!("1\n{SPACED}"))]);
    for name in ["a", "b"] {
        write_script(&folder.path.join(name), "#!/bin/sh\necho >>$0.runs\nsleep 600\n", "755");
    }
    let mut grade = command("sudoku-check --time-limit 2 --tests t --grade a b");
    assert_eq!(run(grade.current_dir(&folder.path), "").stderr, "graella: 2 students: 2 EE\n");
    for runs in ["a.runs", "b.runs"] {
        assert_eq!(fs::read_to_string(folder.path.join(runs)).unwrap(), "\n");
    }
}

#[test]
#[ignore = "waits for the clock"]
fn the_time_limit_is_2_seconds_unless_it_is_given() {
    let mut judge = command("equilibrium --judge --");
    let outcome = run(judge.arg(&*MISTAKES).args(["equilibrium", "hang"]), "");
    assert_verdict(&outcome, "EE", &["too much time, the limit is 2 s (see --time-limit)\n"]);
}
