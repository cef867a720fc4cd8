//! The environment variables that a built program gets.
//!
//! Many variables change how a program behaves. With `PYTHONUNBUFFERED`, for example, one that
//! forgets to flush its output passes. Nobody can list them all, so we pass on only those that say
//! where tools and modules are.

use std::env;
use std::path::Path;
use std::process::Command;

/// As in `PATH`, `LD_LIBRARY_PATH`, `PYTHONPATH`, `HOME`, `JAVA_HOME` and `XDG_DATA_HOME`.
const KEPT_ENDINGS: [&str; 2] = ["PATH", "HOME"];

/// The tools that pick one of several installed versions of a language.
const KEPT_BEGINNINGS: [&str; 7] =
    ["PYENV", "PY_PYTHON", "JENV_", "ASDF_", "MISE_", "CONDA_", "NIX_"];

const KEPT_NAMES: [&str; 13] = [
    // Where Python's modules are
    "PYTHONUSERBASE",
    "PYTHONPLATLIBDIR",
    "VIRTUAL_ENV",
    // Where Apple's tools are
    "DEVELOPER_DIR",
    // What a program needs to start on Windows
    "APPDATA",
    "COMSPEC",
    "LOCALAPPDATA",
    "PATHEXT",
    "SYSTEMROOT",
    "TEMP",
    "TMP",
    "USERPROFILE",
    "WINDIR",
];

/// Replaces the command's whole environment. `folder` is for its temporary files.
pub fn make_plain(command: &mut Command, folder: &Path) {
    command.env_clear();
    command.envs(env::vars_os().filter(|(name, _)| is_kept(&name.to_string_lossy())));
    command.env("TMPDIR", folder);
    command.env("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    // Python would otherwise put the strings of a set in another order on every run.
    command.env("PYTHONHASHSEED", "0");
    // numpy would otherwise start a thread for each core, and their stacks could fill the memory.
    command.env("OPENBLAS_NUM_THREADS", "1");
    // On Linux, `malloc` would otherwise reserve 64 MiB for each thread.
    command.env("MALLOC_ARENA_MAX", "1");
}

fn is_kept(name: &str) -> bool {
    // Windows ignores case in these names.
    let name = name.to_ascii_uppercase();
    KEPT_NAMES.contains(&name.as_str())
        || KEPT_ENDINGS.iter().any(|ending| name.ends_with(ending))
        || KEPT_BEGINNINGS.iter().any(|beginning| name.starts_with(beginning))
}
