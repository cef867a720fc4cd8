//! Finds the samples in a folder, and lists the result of each.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::sample::Sample;

const WRONG_ENDING: &str = "a sample's files end in .inp, .cor or .args: rename or remove this one";
const WRONG_PLACE: &str = "a sample goes in the folder of its subcommand, such as equilibrium/";

pub struct Report {
    pub text: String,
    pub has_passed: bool,
}

impl Report {
    pub fn on(root: &Path) -> Self {
        let Contents { samples, strays } = Contents::of(root);
        let mut text = String::new();
        let mut failed = 0;
        for sample in &samples {
            match sample.check(root) {
                Ok(()) => text += &format!("sample {sample} ... ok\n"),
                Err(fault) => {
                    text += &format!("sample {sample} ... FAILED\n  {fault}\n");
                    failed += 1;
                }
            }
        }
        for (path, advice) in &strays {
            text += &format!("file {} ... FAILED\n  {advice}\n", path.display());
        }
        let count = samples.len();
        let noun = if count == 1 { "sample" } else { "samples" };
        text += &format!("{count} {noun}: {} passed, {failed} failed\n", count - failed);
        Report { text, has_passed: count > 0 && failed == 0 && strays.is_empty() }
    }
}

#[derive(Default)]
struct Contents {
    samples: BTreeSet<Sample>,
    /// The files that belong to no sample, each with what to do about it.
    strays: Vec<(PathBuf, &'static str)>,
}

impl Contents {
    fn of(root: &Path) -> Self {
        let mut contents = Contents::default();
        for entry in visible_entries(root) {
            if entry.is_dir() {
                contents.add_folder(&entry);
            } else if !entry.ends_with("README.md") {
                contents.strays.push((entry, WRONG_PLACE));
            }
        }
        contents
    }

    fn add_folder(&mut self, folder: &Path) {
        let subcommand = folder.file_name().unwrap().to_string_lossy();
        for file in visible_entries(folder) {
            let ending = file.extension().unwrap_or_default();
            if ending == "inp" || ending == "cor" || ending == "args" {
                let name = file.file_stem().unwrap().to_string_lossy().into();
                self.samples.insert(Sample { subcommand: subcommand.to_string(), name });
            } else {
                self.strays.push((file, WRONG_ENDING));
            }
        }
    }
}

fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}
