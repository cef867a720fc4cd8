//! Programs for graella to judge.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use super::paths::{scratch, scratch_root};
use super::run::{graella, run};

/// Builds `source` in a scratch folder with `flags`.
pub fn compile(rustc: &str, flags: &[&str], name: &str, source: &str) -> PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("program.rs"), source).unwrap();
    let mut command = Command::new(rustc);
    command.current_dir(&folder).args(["-o", "program.exe", "program.rs"]).args(flags);
    run(&mut command, "").answer();
    folder.join("program.exe")
}

pub fn source(arguments: &str) -> String {
    let mut outcome = graella(&format!("{arguments} --source"), "");
    // Only this source comes with a message, which points to --cpp.
    if arguments.starts_with("equilibrium") && !arguments.contains("--cpp") {
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        outcome.stderr.clear();
    }
    outcome.answer()
}

pub fn program(file: &str) -> String {
    fs::read_to_string(format!("tests/programs/{file}")).unwrap()
}

pub fn submit(problem: &str, option: &str, rustc: &str, flags: &[&str], test: &str) -> PathBuf {
    let text = source(&format!("{problem} {option}"));
    compile(rustc, flags, &format!("{test}-{problem}{option}"), &text)
}

/// The program built from mistakes.rs. It is kept for other processes, since cargo-nextest gives
/// each test its own. Its name comes from its source, and it appears only once it is whole.
pub static MISTAKES: LazyLock<PathBuf> = LazyLock::new(|| {
    let text = include_str!("../programs/mistakes.rs");
    let fingerprint = BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    let program = scratch_root().join(format!("mistakes-{fingerprint:x}.exe"));
    if !program.exists() {
        let own_folder = format!("mistakes-in-{}", std::process::id());
        let built = compile("rustc", &["--edition=2024", "-Copt-level=1"], &own_folder, text);
        // This fails if another process has been quicker, and then its program will do.
        let _ = fs::hard_link(&built, &program);
        fs::remove_dir_all(built.parent().unwrap()).unwrap();
    }
    program
});
