//! A right program is right with any usual compiler. Shell scripts stand in for those that this
//! machine lacks. .ci/run runs these.

use std::os::unix::fs::symlink;

use crate::support::folder::{Folder, write_script};
use crate::support::judging::{assert_verdict, judge_with};
use crate::support::programs::{program, source};
use crate::support::run::assert_mentions;

/// With `-W default`, Python 3.11 gives the warning that later versions always give.
#[test]
#[ignore = "needs python3"]
fn an_unknown_escape_is_no_error_in_a_newer_python() {
    let text = format!("digit = \"\\d\"\n{}", program("equilibrium.py"));
    let folder = Folder::new("newer-python", &[("a.py", &text)]);
    let newer = "#!/bin/sh\nPATH=${PATH#*:} exec python3 -W default \"$@\"\n";
    write_script(&folder.path.join("python3"), newer, "755");
    assert_verdict(&judge_with(&folder, "equilibrium --judge a.py", &[]), "AC", &[]);
}

/// These flags make GCC 12 refuse what GCC 14 refuses.
#[test]
#[ignore = "needs gcc"]
fn old_c_builds_with_a_newer_compiler() {
    let text = format!("{}\nstop() {{ exit(0); }}\n", program("sudoku.c"));
    let folder = Folder::new("newer-gcc", &[("a.c", &text)]);
    let newer = "#!/bin/sh\nPATH=${PATH#*:} \
                 exec gcc -Werror=implicit-int -Werror=implicit-function-declaration \"$@\"\n";
    write_script(&folder.path.join("gcc"), newer, "755");
    assert_verdict(&judge_with(&folder, "sudoku-check --judge a.c", &[]), "AC", &[]);
}

#[test]
#[ignore = "needs g++"]
fn a_compiler_that_lacks_a_flag_still_builds() {
    let folder = Folder::new("older-gcc", &[("a.cc", &source("sudoku-check --cpp"))]);
    let older = r#"#!/bin/sh
        for word; do
            case $word in -ftrivial*) echo "error: unrecognized option '$word'" >&2; exit 1;; esac
        done
        PATH=${PATH#*:} exec g++ "$@""#;
    write_script(&folder.path.join("g++"), older, "755");
    assert_verdict(&judge_with(&folder, "sudoku-check --judge a.cc", &[]), "AC", &[]);
}

/// The script refuses two flags in the words of GCC 9.
#[test]
#[ignore = "needs g++ and gcc"]
fn a_compiler_that_lacks_a_warning_still_builds() {
    let files = [("a.cc", &*source("sudoku-check --cpp")), ("a.c", &program("sudoku.c"))];
    let folder = Folder::new("gcc-9", &files);
    let older = r#"#!/bin/sh
        for word; do
            case $word in *=c++11-narrowing|*=return-mismatch)
                echo "cc1: error: '-Werror=${word#*=}': no option -W${word#*=}" >&2; exit 1;;
            esac
        done
        PATH=${PATH#*:} exec ${0##*/} "$@""#;
    write_script(&folder.path.join("g++"), older, "755");
    write_script(&folder.path.join("gcc"), older, "755");
    for file in ["a.cc", "a.c"] {
        assert_verdict(
            &judge_with(&folder, &format!("sudoku-check --judge {file}"), &[]),
            "AC",
            &[],
        );
    }
}

#[test]
#[ignore = "needs g++ and gcc"]
fn without_libubsan_the_checks_still_stop_a_program() {
    let files = [
        ("right.cc", &*source("sudoku-check --cpp")),
        ("right.c", &program("sudoku.c")),
        ("index.c", &program("sudoku.c").replace("seen[27]", "seen[26]")),
    ];
    let folder = Folder::new("no-libubsan", &files);
    let lacking = r#"#!/bin/sh
        case "$*" in
            *-fsanitize-undefined-trap-on-error*) ;;
            *-fsanitize=*) echo "ld: cannot find /usr/lib64/libubsan.so.1.0.0" >&2; exit 1;;
        esac
        PATH=${PATH#*:} exec ${0##*/} "$@""#;
    write_script(&folder.path.join("g++"), lacking, "755");
    write_script(&folder.path.join("gcc"), lacking, "755");
    let judge = |file| judge_with(&folder, &format!("sudoku-check --judge {file}"), &[]);
    assert_verdict(&judge("right.cc"), "AC", &[]);
    assert_verdict(&judge("right.c"), "AC", &[]);
    assert_verdict(&judge("index.c"), "EE", &["an index out of range"]);
}

#[test]
#[ignore = "needs clang++ and g++"]
fn clang_accepts_what_jutge_does_or_says_that_it_cannot() {
    let right = source("sudoku-check --cpp");
    let with = |statement: &str| right.replace("cin >> n;", &format!("cin >> n; {statement}"));
    let narrows = with("struct P { int i; }; size_t i = n; P p = {i}; n = p.i;");
    let filled = with("int sums[n + 1] = {0}; n += sums[0];");
    let folder = Folder::new("clang-or-gcc", &[("narrows.cc", &narrows), ("filled.cc", &filled)]);
    let judge = |file| judge_with(&folder, &format!("sudoku-check --judge {file}"), &[]);
    assert_verdict(&judge("narrows.cc"), "AC", &[]);
    assert_verdict(&judge("filled.cc"), "AC", &[]);
    symlink("/usr/bin/clang++", folder.path.join("g++")).unwrap();
    assert_verdict(&judge("narrows.cc"), "AC", &[]);
    assert_verdict(&judge("filled.cc"), "CE", &["Jutge would accept", "this compiler does not"]);
}

#[test]
#[ignore = "needs clang and clang++"]
fn clang_accepts_the_old_habits_that_jutge_does() {
    let register = source("sudoku-check --cpp").replace("cin >> n;", "cin >> n; register int i;");
    let bare_return = format!("{}\nnothing() {{ return; }}\n", program("sudoku.c"));
    let folder = Folder::new("clang-habits", &[("a.cc", &register), ("a.c", &bare_return)]);
    symlink("/usr/bin/clang++", folder.path.join("g++")).unwrap();
    symlink("/usr/bin/clang", folder.path.join("gcc")).unwrap();
    for file in ["a.cc", "a.c"] {
        assert_verdict(
            &judge_with(&folder, &format!("sudoku-check --judge {file}"), &[]),
            "AC",
            &[],
        );
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_compiled_for_17_where_the_compiler_can() {
    let folder = Folder::new("javac-versions", &[("a.java", &program("sudoku.java"))]);
    let older = r#"#!/bin/sh
        case "$*" in
            *'--release 17'*) : >"$0.asked"; echo 'release version 17 not supported'; exit 2;;
        esac
        PATH=${PATH#*:} exec javac "$@""#;
    write_script(&folder.path.join("javac"), older, "755");
    assert_verdict(&judge_with(&folder, "sudoku-check --judge a.java", &[]), "AC", &[]);
    assert!(folder.path.join("javac.asked").exists());
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_that_can_run_nothing_is_not_the_students_fault() {
    let folder = Folder::new("older-java", &[("a.java", &program("sudoku.java"))]);
    let older = "#!/bin/sh\necho java.lang.UnsupportedClassVersionError >&2\nexit 1\n";
    write_script(&folder.path.join("java"), older, "755");
    let parts = ["even an empty program", "UnsupportedClassVersionError"];
    judge_with(&folder, "sudoku-check --judge a.java", &[]).complains(1, "", &parts);
    let table = judge_with(&folder, "sudoku-check --grade a.java", &[]).stdout;
    assert_mentions(&table, &["IE\ta.java\t", parts[0]]);
}
