//! Ways to run `--judge`, and to check its verdict.

use std::ffi::OsStr;

use super::folder::Folder;
use super::paths::graella_path;
use super::programs::MISTAKES;
use super::run::{Outcome, assert_mentions, command, run};

/// Judges `program`, with `input` on graella's stdin. The limit is generous unless `arguments`
/// sets one, so that a busy machine changes no verdict. Shrinking gets that much time too.
pub fn judge(arguments: &str, program: &[impl AsRef<OsStr>], input: &str) -> Outcome {
    let limit = if arguments.contains("--time-limit") { "" } else { "--time-limit 60" };
    run(command(&format!("{arguments} {limit} --judge --")).args(program), input)
}

pub fn judge_mistake(arguments: &str, mistake: &str) -> Outcome {
    let problem = arguments.split(' ').next().unwrap();
    judge(arguments, &[MISTAKES.as_os_str(), problem.as_ref(), mistake.as_ref()], "")
}

/// Asserts the verdict and its exit code, and that the report has all of `parts`.
#[track_caller]
pub fn assert_verdict(outcome: &Outcome, verdict: &str, parts: &[&str]) {
    let first_word = outcome.stdout.lines().last().and_then(|line| line.split(' ').next());
    let expected = (Some(verdict), Some(i32::from(verdict != "AC")));
    assert_eq!((first_word, outcome.code), expected, "{}{}", outcome.stdout, outcome.stderr);
    assert_mentions(&outcome.stdout, parts);
}

/// Judges `text` under the name `file`, which no other test may use.
pub fn judge_text(arguments: &str, file: &str, text: &str) -> Outcome {
    Folder::new(file, &[(file, text)]).run(&format!("{arguments} --judge"), &[file])
}

/// Judges a file of the folder with more variables. The folder comes first on the PATH.
pub fn judge_with(folder: &Folder, arguments: &str, variables: &[(&str, &str)]) -> Outcome {
    let path = format!("{}:{}", folder.path.display(), std::env::var("PATH").unwrap());
    let mut graella = command(&format!("{arguments} --time-limit 60"));
    graella.current_dir(&folder.path).env("PATH", path).envs(variables.iter().copied());
    run(&mut graella, "")
}

/// Judges a shell script, in which `$0` is graella.
pub fn judge_script(flags: &str, script: &str) -> Outcome {
    judge(&format!("sudoku-check {flags}"), &["sh", "-c", script, graella_path()], "")
}

/// Judges graella's own answers to a public case, after the shell command `filter` has changed them.
pub fn judge_filtered(problem: &str, filter: &str) -> Outcome {
    let sample = if problem == "equilibrium" { "sample-1" } else { "figure" };
    judge_filtered_on(problem, &format!("samples/{problem}/{sample}.inp"), filter)
}

/// The same on other `tests`, such as `--cases 5`.
pub fn judge_filtered_on(problem: &str, tests: &str, filter: &str) -> Outcome {
    let script = format!("\"$0\" {problem} | {filter}");
    judge(&format!("{problem} {tests}"), &["sh", "-c", &script, graella_path()], "")
}
