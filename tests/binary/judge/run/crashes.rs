//! What a student sees of a program that crashes. .ci/run runs these.

use std::os::unix::fs::symlink;

use crate::support::folder::Folder;
use crate::support::judging::{assert_verdict, judge_text};
use crate::support::programs::program;
use crate::support::run::{assert_mentions, command, run};

/// A program that reads a count and then runs `statement`, which is on line 7.
#[cfg(target_os = "linux")]
fn crashing_at(statement: &str) -> String {
    format!(
        "#include <iostream>
        #include <vector>
        int main() {{
            int n;
            std::cin >> n;
            std::cerr << \"mine\\n\";
            {statement}
        }}"
    )
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_crash_is_told_by_its_line_and_its_cause() {
    let recursion =
        "struct A { static int f(int k) { volatile int a = k; return f(k + 1) * a + a; } };";
    for (statement, cause) in [
        ("std::vector<std::vector<int>> m(n, std::vector<int>(n)); m[0][n] = 1;", "an index out"),
        ("int a[1] = {}; std::cout << a[n];", "an index out of range"),
        ("std::cout << std::vector<int>(n).at(n);", "out of range, for which .at()"),
        ("std::cout << std::vector<int>().back();", "an element of an empty container"),
        ("volatile int zero = 0; std::cout << n / zero;", "a division by zero"),
        ("volatile int *volatile p = nullptr; *p = n;", "a bad pointer"),
        (&format!("{recursion} std::cout << A::f(n);"), "a full stack"),
    ] {
        let outcome = judge_text("sudoku-check", "crash.cc", &crashing_at(statement));
        assert_verdict(&outcome, "EE", &["crashed at crash.cc:7", cause, statement, "  mine\n"]);
        for word in ["_Allocator", "/usr/", "what()", "runtime error", "Jutge would"] {
            assert!(!outcome.stdout.contains(word), "{}", outcome.stdout);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc"]
fn an_index_out_of_range_in_c_is_an_execution_error() {
    let text = program("sudoku.c").replace("seen[27]", "seen[26]");
    let parts = ["array.c:13, on an index out of range", "a check stopped it at an index"];
    assert_verdict(&judge_text("sudoku-check", "array.c", &text), "EE", &parts);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_missing_return_is_the_cause_in_the_report_and_in_the_table() {
    let cause = "a function that ends with no return";
    let function = "struct A { static bool f(int k) { if (k < 0) return false; } };";
    let text = crashing_at(&format!("{function} std::vector<int> v(1); std::cout << v[A::f(n)];"));
    let folder = Folder::new("no-return", &[("a.cc", &text)]);
    let report = folder.run("sudoku-check --judge", &["a.cc"]);
    assert_verdict(&report, "EE", &[&format!("a.cc:7, on {cause}"), &format!("it at {cause}\n")]);
    let table = folder.run("sudoku-check --grade", &["a.cc"]);
    assert_mentions(&table.stdout, &[cause]);
    assert!(!report.stdout.contains("index") && !table.stdout.contains("index"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_traced_run_that_stops_at_another_mistake_is_not_reported() {
    let text = crashing_at("int *p = new int[1]; delete[] p; int a[1] = {}; *p = 0; return a[n];");
    let outcome = judge_text("sudoku-check", "two-mistakes.cc", &text);
    assert_verdict(&outcome, "EE", &["it at an index out of range\n"]);
    assert!(!outcome.stdout.contains("crashed at"), "{}", outcome.stdout);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_crash_that_does_not_happen_when_traced_keeps_its_verdict() {
    let text =
        crashing_at("\n#ifdef __OPTIMIZE__\nvolatile int *volatile p = nullptr; *p = n;\n#endif");
    let outcome = judge_text("sudoku-check", "optimised.cc", &text);
    assert_verdict(&outcome, "EE", &["SIGSEGV", "The usual causes"]);
    assert!(!outcome.stdout.contains("crashed at"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_grades_reason_is_a_whole_sentence() {
    let folder =
        Folder::new("sentence", &[("a.cc", &crashing_at("std::vector<int> v(n); v[n]++;"))]);
    let outcome = folder.run("sudoku-check --grade", &["a.cc"]);
    assert_mentions(&outcome.stdout, &["index 2, but container only holds 2 elements.)"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_report_gives_the_index_and_the_size() {
    for (statement, numbers) in [
        (
            "int a[2] = {}; a[n] += n; std::cout << a[0];",
            "index 2 out of bounds for type 'int [2]'",
        ),
        ("std::vector<int> v(1); v[n]++;", "index 1, but container only holds 1 elements"),
    ] {
        let text = crashing_at(&format!("std::cerr << \"error: mine\\n\"; {statement}"));
        let folder = Folder::new("index-and-size", &[("a.cc", &text)]);
        let outcome = folder.run("sudoku-check --judge", &["a.cc"]);
        assert_verdict(&outcome, "EE", &["on an index out of range:", numbers]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3 and a JDK"]
fn the_last_line_names_an_exception_and_its_line() {
    let python = "import json\ndef read():\n    return json.loads('')\ntry:\n    1 / 0\n\
                  except Exception:\n    read()\n";
    let java = "class Main {
        static int deep(int n) {
            if (n == 0) return new java.util.Scanner(\"\").nextInt();
            return deep(n - 1);
        }
        public static void main(String[] arguments) { deep(500); }
    }";
    for (file, text, exception) in
        [("raises.py", python, "JSONDecodeError"), ("Throws.java", java, "NoSuchElementException")]
    {
        let outcome = judge_text("sudoku-check", file, text);
        assert_verdict(&outcome, "EE", &["Jutge would give WA.\n"]);
        assert_mentions(outcome.stdout.lines().last().unwrap(), &["line 3 ", exception]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs clang++"]
fn clang_is_not_taken_for_p1_and_its_crashes_are_crashes() {
    let text =
        crashing_at("int idle; volatile int *volatile p = nullptr; int a[2] = {}; *p = a[n % 2];");
    let folder = Folder::new("clang", &[("a.cc", &text)]);
    symlink("/usr/bin/clang++", folder.path.join("g++")).unwrap();
    let mut judge = command("sudoku-check --time-limit 60 --judge a.cc");
    judge.current_dir(&folder.path).env("PATH", format!("{}:/usr/bin", folder.path.display()));
    let outcome = run(&mut judge, "");
    assert_verdict(&outcome, "EE", &["the compiler warns", "SIGSEGV", "a.cc:7, on a bad pointer"]);
    assert!(!outcome.stdout.contains("P1++") && !outcome.stdout.contains("Jutge would"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_wrapped_exception_is_named_by_its_last_cause() {
    let text = "class Main {
        static int[] sums = make();
        static int[] make() { return new int[-1]; }
        public static void main(String[] arguments) {}
    }";
    let outcome = judge_text("sudoku-check", "Wrapped.java", text);
    let ending = "it stopped at line 3 with java.lang.NegativeArraySizeException: -1\n";
    assert_verdict(&outcome, "EE", &[ending]);
}
