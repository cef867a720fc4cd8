//! The caps on the memory and the files of a program that graella builds.

use std::process::Command;

use crate::support::folder::Folder;
use crate::support::judging::{assert_verdict, judge, judge_text};
use crate::support::paths::graella_path;
use crate::support::programs::{program, source};
use crate::support::run::{assert_mentions, run};

const MEMORY: &str = "too much memory, the limit is 1 GiB";
const FILE_SIZE: &str = "the file size limit is 64 MiB";

/// Grades the programs, and asserts that each gets EE for the reason beside it.
fn assert_stopped(name: &str, programs: &[(&str, &str, &str)]) {
    let files: Vec<_> = programs.iter().map(|&(file, text, _)| (file, text)).collect();
    let names: Vec<_> = programs.iter().map(|&(file, _, _)| file).collect();
    let outcome = Folder::new(name, &files).run("sudoku-check --grade", &names);
    assert_eq!(outcome.stdout.lines().count(), programs.len(), "{outcome:?}");
    for (line, (file, _, reason)) in outcome.stdout.lines().zip(programs) {
        assert_mentions(line, &[&format!("EE\t{file}\t"), reason]);
    }
}

#[test]
#[ignore = "builds several programs"]
fn exceeding_a_cap_is_named_on_the_last_line() {
    let hoard = "fn main() { std::hint::black_box(Vec::<u8>::with_capacity(1 << 30)); }";
    let outcome = judge_text("sudoku-check", "hoard.rs", hoard);
    assert_verdict(&outcome, "EE", &[&format!("Error): {MEMORY}\n"), "(2 grids, from"]);
    let log = "fn main() { std::fs::write(\"log\", vec![0; (64 << 20) + 1]).unwrap(); }";
    assert_verdict(&judge_text("sudoku-check", "log.rs", log), "EE", &[&format!("{FILE_SIZE}\n")]);
}

#[test]
#[ignore = "builds several programs"]
fn a_program_within_the_caps_runs_and_leaves_no_core_dump() {
    let start = r#"
        std::hint::black_box(Vec::<u8>::with_capacity(900 << 20));
        std::fs::File::create("log")?.set_len(64 << 20)?;
        let limits = std::fs::read_to_string("/proc/self/limits")?;
        let core = limits.lines().find(|line| line.contains("core")).unwrap();
        assert_eq!(core.split_whitespace().filter(|word| *word == "0").count(), 2);
        let count: u64"#;
    let text = source("sudoku-check").replace("let count: u64", start);
    assert!(text.contains("core"));
    assert_verdict(&judge_text("sudoku-check", "within.rs", &text), "AC", &[]);
}

#[test]
fn a_command_has_no_caps() {
    let limits = "ulimit -v; ulimit -f";
    let own = run(Command::new("sh").args(["-c", limits]), "").answer();
    let script = format!("[ \"$({limits})\" = \"$1\" ] && \"$0\" sudoku-check");
    let command = ["sh", "-c", &script, graella_path(), own.trim_end()];
    assert_verdict(&judge("sudoku-check", &command, ""), "AC", &[]);
}

#[test]
#[ignore = "needs g++, gcc, python3 and a JDK"]
fn memory_is_capped_in_every_language() {
    let vector = "#include <vector>\nint main() { std::vector<long> v; for (;;) v.push_back(1); }";
    let malloc = "#include <stdlib.h>
        int main() { for (;;) { volatile char *p = (char *)malloc(1 << 20); *p = 1; } }";
    let realloc = "#include <stdlib.h>
        int main() { volatile char *p = realloc(calloc(1, 1), 2000000000); *p = 1; }";
    let global = "volatile int m[20000][20000]; int main() { m[1][1] = 1; }";
    let java =
        "class Main { public static void main(String[] a) { long[] v = new long[140000000]; } }";
    assert_stopped(
        "memory",
        &[
            ("vector.cc", vector, MEMORY),
            ("malloc.cc", malloc, MEMORY),
            ("malloc.c", malloc, MEMORY),
            ("realloc.c", realloc, MEMORY),
            ("global.cc", global, MEMORY),
            ("list.py", "v = [0] * 140000000", MEMORY),
            ("Array.java", java, MEMORY),
        ],
    );
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn files_are_capped_in_every_language() {
    let cpp =
        "#include <fstream>\nint main() { std::ofstream f(\"log\"); for (;;) f << \"12345678\"; }";
    let python = "f = open('log', 'w')\nwhile True: f.write('x' * 1000000)";
    // A PrintStream hides its errors.
    let java = "class Main { public static void main(String[] a) throws Exception {
        java.io.PrintStream f = new java.io.PrintStream(\"log\");
        while (!f.checkError()) f.write(new byte[1000000]);
        System.exit(1); } }";
    let programs =
        [("a.cc", cpp, FILE_SIZE), ("a.py", python, FILE_SIZE), ("A.java", java, FILE_SIZE)];
    assert_stopped("files", &programs);
}

#[test]
#[ignore = "needs g++"]
fn a_large_global_array_fits() {
    let large = "volatile int m[10000][10000];\nint main() { m[9999][9999] = 1;";
    let text = source("sudoku-check --cpp").replace("int main() {", large);
    assert_verdict(&judge_text("sudoku-check", "global.cc", &text), "AC", &[]);
}

#[test]
#[ignore = "needs g++ and python3"]
fn threads_pass_or_else_the_limit_on_memory_is_named() {
    let start = "int main() {
        vector<thread> threads;
        for (int k = 0; k < 8; ++k) threads.emplace_back([] {});
        for (thread &each : threads) each.join();";
    let eight = format!("#include <thread>\n{}", source("equilibrium --cpp"));
    let eight = eight.replace("int main() {", start);
    assert!(eight.contains("join"));
    assert_verdict(&judge_text("equilibrium --cases 5", "eight.cc", &eight), "AC", &[]);
    let in_python = |threads: usize| {
        let start = format!(
            "import threading\n\
             for _ in range({threads}):\n    \
                 threading.Thread(target=threading.Event().wait, daemon=True).start()\n"
        );
        let text = start + &program("equilibrium.py");
        judge_text("equilibrium --cases 5", &format!("threads-{threads}.py"), &text)
    };
    assert_verdict(&in_python(32), "AC", &[]);
    let outcome = in_python(1000);
    assert_verdict(&outcome, "EE", &["too much memory for its threads, the limit is 1 GiB"]);
    assert!(!outcome.stdout.contains("Jutge"), "{}", outcome.stdout);
}
