//! What a beginner is told about a first mistake, in a program or on the command line.

use std::fs::File;
use std::io::Seek;
use std::process::Stdio;

use crate::support::folder::{Folder, write_script};
use crate::support::grids::SOLUTION;
use crate::support::judging::{assert_verdict, judge, judge_filtered, judge_text};
use crate::support::paths::graella_path;
use crate::support::programs::{program, source};
use crate::support::run::{assert_mentions, command, finish, graella, run};

/// Judges a shell script, in which `$0` is graella and `$n` is the number of grids.
fn report_on(flags: &str, script: &str, input: &str, verdict: &str) -> String {
    let script = format!("read n; {script}");
    let outcome =
        judge(&format!("sudoku-check {flags}"), &["sh", "-c", &script, graella_path()], input);
    assert_verdict(&outcome, verdict, &[]);
    outcome.stdout
}

/// Elsewhere, a busy machine could use up the time before the program has printed.
#[cfg(target_os = "linux")]
#[test]
fn a_loop_that_never_ends_is_shown_what_it_printed() {
    let report = report_on("--time-limit 1 -", "echo si; echo no; sleep 600", SOLUTION, "EE");
    assert_mentions(&report, &["Output until it was stopped", ">    2  (end of output)  no\\n"]);
    assert!(!report.contains("Grid 1"), "{report}");
    let report = report_on("--time-limit 1 -", "echo si; sleep 600", SOLUTION, "EE");
    assert_mentions(&report, &["The output is right.\n"]);
}

#[test]
fn running_out_of_time_suggests_an_endless_loop_only_on_a_small_input() {
    let report = |input: &str| report_on("--time-limit 0.1 -", "sleep 600", input, "EE");
    assert_mentions(&report(SOLUTION), &["usually means an endless loop"]);
    assert!(!report(&SOLUTION.repeat(100)).contains("endless"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_note_suggests_an_endless_loop_too_but_not_on_a_heavy_test() {
    for (file, is_suggested) in [("t/a.inp", true), ("t/a-time-does-not-count.inp", false)] {
        let folder = Folder::new("endless-note", &[(file, SOLUTION)]);
        write_script(&folder.path.join("a"), "#!/bin/sh\nsleep 600\n", "755");
        let mut grade = command("sudoku-check --time-limit 0.1 --tests t --grade a");
        let table = run(grade.current_dir(&folder.path), "").stdout;
        assert_mentions(&table, &["EE", "too much time"]);
        assert_eq!(table.contains("endless loop"), is_suggested, "{table}");
    }
}

#[test]
fn a_long_input_is_cut_between_two_cases_and_is_not_explained() {
    let report = report_on("-", "[ $n = 6 ] || yes si | head -n $n", &SOLUTION.repeat(6), "WA");
    assert_mentions(&report, &["(6 grids,", "  9 1 2 3 4 5 6 7 8\n  ... and 20 more lines"]);
    assert!(!report.contains("Grid "), "{report}");
}

#[test]
fn a_second_failure_with_a_long_input_gets_a_few_lines() {
    let report = report_on("--cases 0", "[ $n -lt 6 ]", "", "EE");
    let (_, second) = report.split_once("Second failure: EE").unwrap();
    assert_mentions(second, &["too long to show (6 grids,", "Cause: non-zero exit code 1.\n"]);
    assert!(second.lines().count() < 10, "{report}");
}

#[test]
#[ignore = "needs g++"]
fn a_program_that_never_reads_the_count_gets_a_short_report() {
    let outcome = judge_text("sudoku-check", "count.cc", &program("never_reads_the_count.cc"));
    assert_verdict(&outcome, "EE", &["Grid 1: si", "(10 grids,", "crashed at count.cc:11"]);
    assert!(outcome.stdout.lines().count() < 60, "{}", outcome.stdout);
}

#[test]
fn the_blank_line_between_two_cases_is_among_the_usual_causes() {
    let report = report_on("-", "echo si", &SOLUTION.repeat(2), "WA");
    assert_mentions(
        &report,
        &["each gets the right answers alone", "the blank line between two cases"],
    );
}

#[test]
#[ignore = "needs g++"]
fn a_missing_ampersand_is_shown_the_statements_signature() {
    let text =
        source("equilibrium --cpp").replace("vector<Parella> &punts", "vector<Parella> punts");
    let signature = "void punts_equilibri(const vector<vector<int>> &mat, vector<Parella> &punts)";
    assert_verdict(&judge_text("equilibrium", "by-value.cc", &text), "WA", &[signature]);
    let outcome = judge_text("equilibrium", "by-value-broken.cc", &format!("{text})"));
    assert_verdict(&outcome, "CE", &[]);
    assert!(!outcome.stdout.contains("signature"), "{}", outcome.stdout);
    assert_mentions(&graella("equilibrium --help", "").answer(), &[signature, "struct Parella"]);
}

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

#[test]
fn a_file_on_stdin_is_said_to_be_unused_and_is_left_unread() {
    let folder = Folder::new("unused-stdin", &[("my.inp", SOLUTION), ("empty", "")]);
    let judge_with = |stdin: &str, operand: &str| {
        let mut file = File::open(folder.path.join(stdin)).unwrap();
        let mut judge = command(&format!("sudoku-check --time-limit 60 --judge {operand} --"));
        judge.args([graella_path(), "sudoku-check"]).current_dir(&folder.path);
        judge.stdin(file.try_clone().unwrap()).stdout(Stdio::piped()).stderr(Stdio::piped());
        (finish(judge.spawn().unwrap()), file.stream_position().unwrap())
    };
    let (outcome, bytes_read) = judge_with("my.inp", "");
    assert_verdict(&outcome, "AC", &["runs, from graella's own tests\n"]);
    assert_mentions(&outcome.stderr, &["is not used", "--judge my.inp -- ./mine"]);
    assert_eq!(bytes_read, 0);
    assert_mentions(&judge_with("empty", "").0.answer(), &["graella's own tests"]);
    assert_mentions(&judge_with("my.inp", "-").0.answer(), &["1 run, from your input\n"]);
}

#[test]
fn a_flag_before_the_problem_is_shown_after_the_problem_that_was_named() {
    for (arguments, example) in [
        ("--judge equilibrium mine.cc", "graella equilibrium --judge\n"),
        ("--time-limit 3 --judge X39505_ca mine.cc", "graella X39505_ca --time-limit\n"),
        ("--lang en equilibrium", "graella sudoku-check --lang\n"),
    ] {
        graella(arguments, "").complains(2, "", &[example]);
    }
}

#[test]
fn a_flood_of_output_suggests_an_endless_loop() {
    let report = report_on("-", "yes", SOLUTION, "EE");
    assert_mentions(report.lines().last().unwrap(), &["too much output", "an endless loop"]);
}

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

#[test]
#[ignore = "needs javac"]
fn a_private_main_is_told_to_be_public() {
    let text = "class Main { private static void main(String[] arguments) {} }";
    assert_verdict(&judge_text("sudoku-check", "private.java", text), "CE", &["public static"]);
}

#[test]
fn a_source_without_the_flag_is_told_of_it() {
    for arguments in ["equilibrium judge mine.cc", "mine.cc"] {
        graella(arguments, "").complains(2, "", &["to judge a program", "add --judge"]);
    }
}

const ONE_MORE: &str = "right until the input ends, and then it answers one case more";
const FOR_MATRICES: &str = "while (cin >> n) in place of while (!cin.eof())";
const FOR_GRIDS: &str = "k < n in place of k <= n";

#[test]
#[ignore = "needs g++"]
fn a_loop_that_runs_once_too_often_gets_its_mend_in_the_report_but_not_in_the_table() {
    let one_grid_more = source("sudoku-check --cpp").replace("k < n;", "k <= n;");
    let until_eof = program("eof_and_no_value.cc");
    for (problem, text, verdict, mend) in [
        ("equilibrium", until_eof.replace("int n, k", "int n = 0, k"), "WA", FOR_MATRICES),
        ("equilibrium", until_eof, "EE", FOR_MATRICES),
        ("sudoku-check", one_grid_more, "WA", FOR_GRIDS),
    ] {
        let folder = Folder::new("once-too-often", &[("a.cc", &text)]);
        let report = folder.run(&format!("{problem} --judge"), &["a.cc"]);
        assert_verdict(&report, verdict, &[ONE_MORE, mend]);
        let table = folder.run(&format!("{problem} --grade"), &["a.cc"]).stdout;
        assert_mentions(&table, &[verdict, ONE_MORE]);
        assert!(!table.contains("loop") && !table.contains(mend), "{table}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_whole_extra_case_on_every_input_is_blamed_on_the_loop() {
    for (problem, filter, is_blamed) in [
        ("sudoku-check", "cat; echo no", true),
        ("sudoku-check", "cat; echo no; echo no", false),
        ("sudoku-check", "sed '$ s/no/no no/'", false),
        ("equilibrium", "cat; echo Matriu 9: Res", true),
        ("equilibrium", "cat; echo Res", false),
        ("sudoku-solve", "cat; echo no solution", true),
        ("sudoku-solve", "cat; yes 123456789 | head -n 9", true),
        ("sudoku-solve", "cat; echo 123456789", false),
    ] {
        let outcome = judge_filtered(problem, filter);
        assert_verdict(&outcome, "WA", &[]);
        assert_eq!(outcome.stdout.contains(ONE_MORE), is_blamed, "{problem}: {filter}");
        let mends = [FOR_MATRICES, FOR_GRIDS].map(|mend| outcome.stdout.contains(mend));
        let has_matrices = problem == "equilibrium";
        assert_eq!(mends, [is_blamed && has_matrices, is_blamed && !has_matrices]);
        assert!(!outcome.stdout.contains("probably"), "{}", outcome.stdout);
    }
}
