//! The runner of the samples names each one, and lets no mistake in them pass.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::support::{paths, samples};

struct Report {
    text: String,
    has_passed: bool,
}

impl Report {
    fn on(root: &Path) -> Self {
        let mut list = Vec::new();
        let has_passed = samples::run_all(root, &mut list).unwrap();
        Report { text: String::from_utf8(list).unwrap(), has_passed }
    }
}

/// A new folder of samples with these files in it.
fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = paths::scratch(name);
    fs::create_dir_all(folder.join("equilibrium")).unwrap();
    for (file, text) in files {
        fs::write(folder.join(file), text).unwrap();
    }
    folder
}

const INPUT: (&str, &str) = ("equilibrium/mine.inp", "1\n5\n");
const OUTPUT: (&str, &str) = ("equilibrium/mine.cor", "Matriu 1: \n  (0, 0)\n");

#[test]
fn a_right_sample_is_named_and_hidden_files_and_backups_are_ignored() {
    let hidden =
        [(".DS_Store", ""), ("equilibrium/.mine.inp.swp", ""), ("equilibrium/._a.inp", "")];
    let backups =
        [("equilibrium/mine.inp~", ""), ("equilibrium/#mine.inp#", ""), ("README.md~", "")];
    let files = [[INPUT, OUTPUT, ("README.md", "")], hidden, backups].concat();
    let report = Report::on(&folder_with("right-sample", &files));
    assert_eq!(report.text, "sample equilibrium/mine ... ok\n1 sample: 1 passed, 0 failed\n");
    assert!(report.has_passed);
}

/// A screen that gives the sample its input only when the list is flushed.
struct WritesInput(PathBuf);

impl Write for WritesInput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        fs::write(&self.0, INPUT.1)
    }
}

#[test]
fn a_sample_is_named_on_the_screen_before_it_runs() {
    let folder = folder_with("named-first", &[OUTPUT]);
    assert!(samples::run_all(&folder, &mut WritesInput(folder.join(INPUT.0))).unwrap());
}

#[test]
fn a_wrong_sample_fails_as_the_readme_shows() {
    let no_space = ("equilibrium/mine.cor", "Matriu 1:\n  (0, 0)\n");
    let report = Report::on(&folder_with("wrong-sample", &[INPUT, no_space]));
    let failure = report.text.strip_suffix("1 sample: 0 passed, 1 failed\n").unwrap();
    assert!(failure.contains("FAILED") && !report.has_passed);
    assert!(include_str!("../../README.md").contains(failure), "{failure}");
}

#[test]
fn the_readme_shows_real_samples() {
    let readme = include_str!("../../README.md");
    let shown =
        readme.lines().filter_map(|line| line.strip_prefix("sample ")?.strip_suffix(" ... ok"));
    let files: Vec<String> = shown.map(|name| format!("samples/{name}.cor")).collect();
    assert!(!files.is_empty() && files.iter().all(|file| Path::new(file).exists()), "{files:?}");
}

#[test]
fn every_other_mistake_fails_with_its_cause() {
    for (files, cause) in [
        (vec![INPUT], "mine.cor is missing"),
        (vec![INPUT, (OUTPUT.0, "Matriu 1: \n")], "expected (end of output)"),
        (vec![(INPUT.0, "1\nx"), OUTPUT], "line 2: matrix 1"),
        (vec![INPUT, OUTPUT, ("equilibrium/mine.args", "--lang en")], "no flag \"--lang\""),
        (vec![INPUT, OUTPUT, ("equilibrium/b.in", "")], "b.in ... FAILED\n  a sample's files end"),
        (vec![INPUT, OUTPUT, ("equilibrium/b.inp.txt", "")], ".inp, .cor or .args"),
        (vec![INPUT, OUTPUT, ("b.inp", "")], "in the folder of its subcommand"),
        (vec![], "0 samples"),
    ] {
        let report = Report::on(&folder_with("faulty-samples", &files));
        assert!(!report.has_passed && report.text.contains(cause), "{}", report.text);
    }
}
