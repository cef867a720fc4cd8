//! Scratch folders with files in them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::paths::scratch;
use super::run::{Outcome, command, run};

/// A folder of files, with an empty one inside for temporary files.
pub struct Folder {
    pub path: PathBuf,
}

impl Folder {
    pub fn new(name: &str, files: &[(&str, &str)]) -> Self {
        let path = scratch(name);
        fs::create_dir(path.join("tmp")).unwrap();
        for (name, text) in files {
            fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
            fs::write(path.join(name), text).unwrap();
        }
        Folder { path }
    }

    /// Runs graella here with a generous time limit, and asserts that nothing is left behind.
    pub fn run(&self, arguments: &str, last_arguments: &[&str]) -> Outcome {
        let count = |folder: &Path| fs::read_dir(folder).unwrap().count();
        let before = count(&self.path);
        let temporary = self.path.join("tmp");
        let mut graella = command(&arguments.replacen(' ', " --time-limit 60 ", 1));
        graella.args(last_arguments).current_dir(&self.path).env("TMPDIR", &temporary);
        let outcome = run(&mut graella, "");
        assert_eq!((count(&self.path), count(&temporary)), (before, 0));
        outcome
    }

    /// Runs graella here, with this folder as the whole PATH.
    pub fn run_without_tools(&self, arguments: &str) -> Outcome {
        run(command(arguments).current_dir(&self.path).env("PATH", &self.path), "")
    }
}

/// Another process writes it. A file that a thread of ours had open could be busy at the start.
pub fn write_script(path: &Path, text: &str, mode: &str) {
    run(Command::new("sh").args(["-c", "cat >\"$1\"; chmod $0 \"$1\"", mode]).arg(path), text)
        .answer();
}
