//! The manual's pages: every transcript is what graella really prints, and every link leads to a
//! file. A transcript is a block marked `console`, in which each command follows a `$`.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::support::paths::{graella_path, scratch};
use crate::support::run::run;

const PAGES: [&str; 8] = [
    "README.md",
    "samples/README.md",
    "src/README.md",
    "src/cli/README.md",
    "src/grade/README.md",
    "src/judge/README.md",
    "src/text/README.md",
    "tests/README.md",
];

/// Defines the command `graella`. Judging gets a long time limit, in case the machine is busy.
const PREAMBLE: &str = r#"exec 2>&1
graella() {
    case "$*" in
        *--judge*|*--grade*) name=$1; shift; "$GRAELLA" "$name" --time-limit 60 "$@";;
        *) "$GRAELLA" "$@";;
    esac
}
"#;

fn transcripts(page: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let blocks = text.split("```console\n").skip(1);
    blocks.map(|block| block.split("```").next().unwrap().into()).collect()
}

/// Runs the commands of a page in one shell, so that a file or a variable lasts to the next block.
fn assert_real(page: &str, transcripts: &[String], folder_name: &str) {
    let expected = transcripts.concat();
    let mut script = PREAMBLE.to_string();
    for command in expected.lines().filter_map(|line| line.strip_prefix("$ ")) {
        script += &format!("cat <<'END'\n$ {command}\nEND\n{command}\n");
    }
    let folder = scratch(folder_name);
    for name in ["samples", "tests"] {
        symlink(Path::new(name).canonicalize().unwrap(), folder.join(name)).unwrap();
    }
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).current_dir(folder).env("GRAELLA", graella_path());
    let actual = run(&mut shell, "").stdout;
    let actual_steps: Vec<&str> = actual.split("\n$ ").collect();
    for (expected, actual) in expected.split("\n$ ").zip(actual_steps) {
        assert!(expected == actual, "{page} shows\n{expected}\nbut the real output is\n{actual}");
    }
    assert_eq!(actual, expected, "{page}");
}

#[test]
fn the_transcripts_that_need_no_compiler_are_real() {
    let mut checked = 0;
    for page in PAGES {
        let mut blocks = transcripts(page);
        blocks.retain(|block| !block.contains("--judge") && !block.contains("--grade"));
        assert_real(page, &blocks, "plain-transcripts");
        checked += blocks.len();
    }
    assert!(checked >= 10);
}

#[test]
#[ignore = "needs g++"]
fn all_the_transcripts_are_real() {
    for page in PAGES {
        assert_real(page, &transcripts(page), "all-transcripts");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for page in PAGES {
        let text = fs::read_to_string(page).unwrap();
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { "README.md" } else { file };
            let path = Path::new(page).with_file_name(file);
            assert!(path.exists(), "{page} links to {target}");
            if !anchor.is_empty() {
                let heading = format!("# {}\n", anchor.replace('-', " "));
                let linked = fs::read_to_string(path).unwrap().to_lowercase();
                assert!(linked.contains(&heading), "{page} links to {target}");
            }
        }
    }
}
