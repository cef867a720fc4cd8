//! Finds the samples in a folder, and lists the result of each.

mod sample;

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::paths::graella_path;
use sample::Sample;

const WRONG_ENDING: &str = "a sample's files end in .inp, .cor or .args: rename or remove this one";
const WRONG_PLACE: &str = "a sample goes in the folder of its subcommand, such as equilibrium/";

/// Runs the samples in `root`, and returns whether they all pass. Each is named in `list` before it
/// runs, so that you can see which one it is if graella never ends.
pub fn run_all(root: &Path, list: &mut impl Write) -> io::Result<bool> {
    let Contents { samples, strays } = Contents::of(root);
    let mut failed = 0;
    for sample in &samples {
        write!(list, "sample {sample} ... ")?;
        list.flush()?;
        match sample.check(graella_path(), root) {
            Ok(()) => writeln!(list, "ok")?,
            Err(fault) => {
                writeln!(list, "FAILED\n  {fault}")?;
                failed += 1;
            }
        }
    }
    for (path, advice) in &strays {
        writeln!(list, "file {} ... FAILED\n  {advice}", path.display())?;
    }
    let count = samples.len();
    let noun = if count == 1 { "sample" } else { "samples" };
    writeln!(list, "{count} {noun}: {} passed, {failed} failed", count - failed)?;
    Ok(count > 0 && failed == 0 && strays.is_empty())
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

/// Leaves out hidden files, and an editor's backups such as `mine.inp~` and `#mine.inp#`.
fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_backup = name.ends_with('~') || (name.starts_with('#') && name.ends_with('#'));
        if !name.starts_with('.') && !is_backup {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}
