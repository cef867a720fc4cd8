//! The compiler's errors and warnings, as a student sees them.

#[cfg(target_os = "linux")]
use std::os::unix::fs::symlink;

use crate::support::folder::{Folder, write_script};
use crate::support::judging::{assert_verdict, judge_text, judge_with};
use crate::support::programs::{program, source};
use crate::support::run::assert_mentions;

#[cfg(unix)]
#[test]
#[ignore = "needs gcc"]
fn a_failing_program_sees_the_warnings_that_are_not_harmless() {
    let harmless = "int n, k = 1, idle; unsigned most = 9; if (k > most) return 0;";
    let text = program("scanf_without_address.c").replace("int n, k = 1;", harmless);
    let outcome = judge_text("equilibrium", "scanf.c", &text);
    assert_verdict(&outcome, "EE", &["may point to the mistake", "scanf.c:10:", "int *"]);
    for name in ["-Wsign-compare", "-Wunused"] {
        assert!(!outcome.stdout.contains(name), "{}", outcome.stdout);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++ and gcc"]
fn a_function_that_the_linker_misses_is_named() {
    // Many warnings come first, and could crowd out the linker's line.
    let in_c = "int main() {\n a();\n b();\n prinft(\"si\");\n}\nint a() {}\nint b() {}";
    let in_cpp = "int twice(int);\nint twice(long) { return 2; }\nint main() { return twice(1); }";
    let folder = Folder::new("linker", &[("a.c", in_c), ("b.cc", in_cpp)]);
    for (file, name) in [("a.c", "reference to `prinft'"), ("b.cc", "reference to `twice(int)'")] {
        assert_verdict(&folder.run("sudoku-check --judge", &[file]), "CE", &[name]);
        assert_mentions(&folder.run("sudoku-check --grade", &[file]).stdout, &[name]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_missing_definition_is_explained_with_no_temporary_path() {
    let function = "void f(const int &);\nint main() { f(1); f(2); }\nvoid f(int &) {}";
    let variable = "extern int size;\nint main() { return size; }";
    for (text, advice) in [
        (function, "compare its name, and the type, the const and the & of each parameter"),
        (variable, "a name is used and never defined"),
    ] {
        let folder = Folder::new("undefined", &[("a.cc", text)]);
        for mode in ["--judge", "--grade"] {
            let report = folder.run(&format!("sudoku-check {mode}"), &["a.cc"]).stdout;
            assert_mentions(&report, &["CE", advice]);
            assert_eq!(report.matches("undefined reference").count(), 1, "{report}");
            assert!(!report.contains('/') && !report.contains(".text"), "{report}");
        }
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_missing_definition_is_shown_with_its_whole_signature() {
    let text = "#include <vector>
        using namespace std;
        struct Parella { int fil; int col; };
        void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts);
        int main() { vector<Parella> punts; punts_equilibri({}, punts); }
        void punts_equilibri(const vector<vector<int>> &, vector<Parella>) {}";
    let folder = Folder::new("whole-signature", &[("a.cc", text)]);
    for mode in ["--judge", "--grade"] {
        let report = folder.run(&format!("equilibrium {mode}"), &["a.cc"]).stdout;
        assert_mentions(&report, &["CE", "std::vector<Parella, std::allocator<Parella> >&)"]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn a_long_error_is_shown_whole_and_with_the_students_own_names() {
    let file = "a-program-with-an-ambiguous-call-and-a-long-name.cc";
    let folder = Folder::new("ambiguous", &[(file, &program("ambiguous_call.cc"))]);
    for mode in ["--judge", "--grade"] {
        let report = folder.run(&format!("equilibrium {mode}"), &[file]).stdout;
        assert!(report.contains("is ambiguous") && !report.contains("__debug"), "{report}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs javac"]
fn a_private_main_is_told_to_be_public() {
    let text = "class Main { private static void main(String[] arguments) {} }";
    assert_verdict(&judge_text("sudoku-check", "private.java", text), "CE", &["public static"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++ and clang++"]
fn a_variable_with_no_value_is_named_in_a_report_but_not_in_the_table() {
    let text = "#include <iostream>
        int main() {
            int n;
            std::cin >> n;
            bool ok;
            for (int i = 0; i < n; ++i) if (std::cin.get() == 'x') ok = false;
            if (ok) std::cout << 1;
        }";
    let folder = Folder::new("no-value", &[("a.cc", text)]);
    let remark = ["a.cc:7:", "ok", "uninitialized"];
    let report = folder.run("sudoku-check --judge", &["a.cc"]);
    assert_verdict(&report, "WA", &remark);
    assert!(!report.stdout.contains("P1++"), "{}", report.stdout);
    assert!(!folder.run("sudoku-check --grade", &["a.cc"]).stdout.contains("uninitialized"));
    symlink("/usr/bin/clang++", folder.path.join("g++")).unwrap();
    assert_verdict(&judge_with(&folder, "sudoku-check --judge a.cc", &[]), "WA", &remark);
}

#[test]
#[ignore = "needs g++"]
fn warnings_are_shown_with_any_verdict() {
    let idle = "int main() { int a, b, c, d, e, f;";
    let text = source("sudoku-check --cpp").replace("int main() {", idle);
    let outcome = judge_text("sudoku-check", "idle.cc", &text);
    assert_verdict(&outcome, "AC", &["P1++ may refuse", "idle.cc:", "unused variable", "2 more"]);
    let late_error = format!("{text}\nint late() {{ return missing; }}");
    let outcome = judge_text("sudoku-check", "late.cc", &late_error);
    assert_verdict(&outcome, "CE", &["P1++ may refuse", "missing"]);
    let outcome = Folder::new("warned", &[("a.cc", &text)]).run("sudoku-check --grade", &["a.cc"]);
    let line = "AC\ta.cc\tJutge's compiler P1++ may refuse it for its warnings (a.cc:";
    assert!(outcome.stdout.starts_with(line), "{outcome:?}");
}

#[test]
#[ignore = "needs g++"]
fn a_clash_with_the_start_up_code_is_explained_by_the_students_own_lines() {
    for (file, text, own_line) in [
        ("sync.cc", "#include <iostream>\nint sync;\nint main() {}", "sync.cc:2"),
        ("long.cc", "#include <iostream>\n#define int long long\nsigned main() {}", "long.cc:2"),
    ] {
        let outcome = judge_text("sudoku-check", file, text);
        assert_verdict(&outcome, "CE", &["start-up code that Jutge appends", own_line]);
        assert!(!outcome.stdout.contains("/usr/") && !outcome.stdout.contains("start-up:"));
    }
    let outcome = judge_text("sudoku-check", "unclosed.cc", "int main() {");
    assert_verdict(&outcome, "CE", &["unclosed.cc:1", "expected"]);
    assert!(!outcome.stdout.contains("start-up") && !outcome.stdout.contains("/usr/"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_broken_compiler_is_not_the_students_fault() {
    let folder = Folder::new("broken-compiler", &[("a.rs", "fn main() {}")]);
    write_script(&folder.path.join("rustc"), "#!/bin/sh\necho no toolchain >&2\nexit 1\n", "755");
    let outcome = folder.run_without_tools("sudoku-check --grade a.rs");
    assert!(outcome.stdout.starts_with("IE\t"));
    assert_mentions(&outcome.stdout, &["an empty program too", "no toolchain"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_not_the_students_fault() {
    let folder = Folder::new("full-disk", &[("a.cc", "int large;")]);
    let compiler = "#!/bin/sh\nread line <program.cc\n[ \"$line\" = 'int large;' ] || exit 0\n\
                    echo 'ld: final link failed: No space left on device' >&2\nexit 1\n";
    write_script(&folder.path.join("g++"), compiler, "755");
    let outcome = folder.run_without_tools("sudoku-check --grade a.cc");
    assert!(outcome.stdout.starts_with("IE\ta.cc\tcannot write in"), "{outcome:?}");
}
