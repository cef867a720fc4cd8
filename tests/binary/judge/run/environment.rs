//! A verdict depends on the program alone: not on its folder, on variables, or on luck.

use std::fs;

use crate::support::folder::Folder;
use crate::support::grading::table_lines;
use crate::support::judging::{assert_verdict, judge, judge_script, judge_text, judge_with};
use crate::support::paths::graella_path;
use crate::support::programs::{program, source};

/// The program stops if it finds the file that it leaves, and replaces its own executable. It is
/// wrong in English, so there an input is shrunk too.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds several programs"]
fn each_run_starts_in_a_clean_folder() {
    let start = r#"
        let own_file = std::env::current_exe()?;
        let left = own_file.with_file_name("left");
        if left.exists() || std::path::Path::new("left").exists() { panic!("left over"); }
        std::fs::write(left, "")?;
        std::fs::write("left", "")?;
        let _ = std::fs::write(&own_file, "");
        std::fs::remove_file(&own_file)?;
        std::fs::write(&own_file, "")?;
        let count: u64"#;
    let right = source("sudoku-check").replace("let count: u64", start);
    assert!(right.contains("left over"));
    assert_verdict(&judge_text("sudoku-check", "litters.rs", &right), "AC", &[]);
    let outcome = judge_text("P16893_en", "litters-shrunk.rs", &right);
    assert_verdict(&outcome, "WA", &["(1 grid, shrunk from", "right with"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn a_script_cannot_spoil_its_later_runs() {
    let text = format!("open(__file__, 'w').write('(')\n{}", program("equilibrium.py"));
    assert_verdict(&judge_text("equilibrium", "overwrites.py", &text), "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_input_is_a_file() {
    let script = "test -f /dev/stdin && \"$0\" sudoku-check";
    assert_verdict(&judge("sudoku-check", &["sh", "-c", script, graella_path()], ""), "AC", &[]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds several programs"]
fn a_built_program_gets_only_the_variables_that_locate_things() {
    let text = "fn main() { for (name, value) in std::env::vars() { \
                if value == \"mine\" { eprint!(\"{} \", name); } } }";
    let folder = Folder::new("variables", &[("a.rs", text)]);
    let dropped = ["TERM", "PYTHONOPTIMIZE", "JAVA_TOOL_OPTIONS", "MALLOC_PERTURB_", "LANG", "TZ"];
    let kept = ["JAVA_HOME", "PYENV_VERSION", "PYTHONPATH", "PYTHONUSERBASE"];
    let variables: Vec<_> = dropped.iter().chain(&kept).map(|&name| (name, "mine")).collect();
    let outcome = judge_with(&folder, "sudoku-check --judge a.rs", &variables);
    assert_verdict(&outcome, "WA", &["its stderr:"]);
    let stderr = outcome.stdout.split("its stderr:\n").nth(1).unwrap().lines().next().unwrap();
    let mut seen: Vec<&str> = stderr.split_whitespace().collect();
    seen.sort();
    assert_eq!(seen, kept);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "builds several programs"]
fn numpy_is_told_to_start_no_threads() {
    let text = "fn main() { eprint!(\"threads: {:?}\", std::env::var(\"OPENBLAS_NUM_THREADS\")); }";
    let folder = Folder::new("numpy-threads", &[("a.rs", text)]);
    let outcome =
        judge_with(&folder, "sudoku-check --judge a.rs", &[("OPENBLAS_NUM_THREADS", "8")]);
    assert_verdict(&outcome, "WA", &["threads: Ok(\"1\")"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3"]
fn pythons_variables_change_no_verdict_but_still_find_modules() {
    let never_flushes = format!("{}\nimport os\nos._exit(0)\n", program("equilibrium.py"));
    let imports = format!("import helper\n{}", program("equilibrium.py"));
    let files = [
        ("flush.py", &*never_flushes),
        ("assert.py", "assert False"),
        ("is.py", "x = 1\nprint(x is 9)"),
        ("imports.py", &imports),
        ("modules/helper.py", ""),
    ];
    let folder = Folder::new("python-variables", &files);
    let modules = folder.path.join("modules");
    for (file, variable, verdict) in [
        ("flush.py", ("PYTHONUNBUFFERED", "1"), "WA"),
        ("assert.py", ("PYTHONOPTIMIZE", "1"), "EE"),
        ("is.py", ("PYTHONWARNINGS", "ignore"), "CE"),
        ("imports.py", ("PYTHONPATH", modules.to_str().unwrap()), "AC"),
    ] {
        let outcome = judge_with(&folder, &format!("equilibrium --grade {file}"), &[variable]);
        assert!(outcome.stdout.starts_with(verdict), "{outcome:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++ and gcc"]
fn an_uninitialised_variable_is_not_zero_by_luck() {
    let text =
        source("sudoku-check --cpp").replace("cin >> n;", "cin >> n; int sum; sum += n; n = sum;");
    assert_verdict(&judge_text("sudoku-check", "unset.cc", &text), "WA", &[]);
    let text = "#include <stdio.h>\nint main() { int unset; printf(\"%x\", unset); }";
    assert_verdict(&judge_text("sudoku-check", "unset.c", text), "WA", &["fefefefe"]);
}

/// If `cin` were tied to `cout`, reading would flush the first line ahead of the second.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn reading_does_not_flush_cout() {
    let text = "#include <cstdio>\n#include <iostream>
        int main() { int n; std::cout << \"first\\n\"; std::cin >> n; printf(\"second\\n\"); fflush(stdout); }";
    let outcome = judge_text("sudoku-check", "tied.cc", text);
    assert_verdict(&outcome, "WA", &["both printf and cout"]);
    assert!(outcome.stdout.find("second").unwrap() < outcome.stdout.find("first").unwrap());
}

#[test]
#[ignore = "builds several programs"]
fn a_built_program_keeps_to_its_own_folder_and_is_told_what_it_lacks() {
    let writes = "std::fs::write(\"output.txt\", \"\")?; // punts_equilibri\nlet mut number";
    let text = source("equilibrium").replace("punts_equilibri", "find");
    let text = text.replace("let mut number", writes);
    let class = Folder::new("own-folder", &[("c/a.rs", &text), ("output.txt", "marks")]);
    let outcome = class.run("equilibrium --grade", &["c"]);
    assert_eq!(table_lines(&outcome)[0][2], "it has no function named punts_equilibri");
    assert_eq!((table_lines(&outcome)[0][0], outcome.code), ("AC", Some(0)));
    assert_eq!(fs::read_to_string(class.path.join("output.txt")).unwrap(), "marks");
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_runs_in_the_current_folder() {
    assert_verdict(&judge_script("", "test -f Cargo.toml && \"$0\" sudoku-check"), "AC", &[]);
}
