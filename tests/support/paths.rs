//! Finds the built graella and the scratch folder, for all the tests and the benchmark.
//!
//! This is done when a test runs. A path that was fixed when the test was built would still lead to
//! the first folder after the project has been copied, and so would test another graella.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

/// Such as `target/debug`. Cargo puts each test in the folder `deps` inside it.
fn build_folder() -> PathBuf {
    let test = env::current_exe().unwrap();
    test.ancestors().nth(2).unwrap().into()
}

/// The path of the graella that was built with this test.
pub fn graella_path() -> &'static str {
    static PATH: LazyLock<String> = LazyLock::new(|| {
        // A newer Cargo may keep the tests elsewhere, and then gives the path in this variable.
        let path = match env::var_os("CARGO_BIN_EXE_graella") {
            Some(path) => PathBuf::from(path),
            None => build_folder().join("graella").with_extension(env::consts::EXE_EXTENSION),
        };
        if let Err(cause) = Command::new(&path).arg("--version").output() {
            panic!("cannot start graella, which should be {}: {cause}", path.display());
        }
        path.to_str().expect("the project's path is UTF-8").into()
    });
    &PATH
}

/// The folder that holds all the scratch folders.
pub fn scratch_root() -> PathBuf {
    build_folder().join("scratch")
}

/// An empty folder. Tests run side by side, so no other test may use that `name`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = scratch_root().join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}
