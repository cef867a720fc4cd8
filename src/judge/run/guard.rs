//! Makes sure that a tested program and its folder do not outlive their use, even if graella is
//! killed.
//!
//! On Unix a *watchdog* does this: a small shell script that waits on a pipe from graella. When
//! graella closes the pipe or dies, the watchdog cleans up. Ctrl-C does not reach it.
//!
//! A watchdog starts before what it guards, so there is no moment at which that is unguarded. The
//! program starts in its watchdog's process group, and the watchdog kills the whole group. A
//! descendant that leaves the group is not found. Elsewhere only the program itself is stopped,
//! and only by a graella that is still running.

use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::SetupError;

/// The shell that cleans up. There is none outside Unix.
struct Watchdog(Option<Child>);

impl Watchdog {
    /// `action` runs in `folder`, with the watched name in `$name` if it has been told one.
    #[cfg(unix)]
    fn new(action: &str, folder: &Path) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        // A signal for the program's whole group must not stop the watchdog.
        let wait = "trap '' HUP INT QUIT TERM TSTP TTIN TTOU; read -r name; read -r _";
        let shell = Command::new("/bin/sh")
            .args(["-c", &format!("{wait}; {action}")])
            .current_dir(folder)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|cause| io::Error::other(format!("its watchdog needs /bin/sh: {cause}")))?;
        Ok(Watchdog(Some(shell)))
    }

    #[cfg(not(unix))]
    fn new(_action: &str, _folder: &Path) -> io::Result<Self> {
        Ok(Watchdog(None))
    }

    /// Tells the shell what to act on. That is always a name that graella made, never a user's.
    fn watch(&mut self, name: &str) -> io::Result<()> {
        let pipe = self.0.as_mut().and_then(|shell| shell.stdin.as_mut());
        pipe.map_or(Ok(()), |pipe| writeln!(pipe, "{name}"))
    }

    /// Closes the pipe, which makes the shell act, and waits for it. That fails only if it is gone.
    fn release(&mut self) {
        let _ = self.0.as_mut().map(Child::wait);
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        self.release();
    }
}

/// A running program, which is stopped when this is dropped.
pub struct Guarded {
    pub child: Child,
    watchdog: Watchdog,
}

impl Guarded {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // A program such as `timeout` makes a group of its own, which has its id.
        let action = r#"kill -s KILL -- "-$name"; kill -s KILL 0"#;
        let watchdog = Watchdog::new(action, Path::new("/"))?;
        #[cfg(unix)]
        if let Some(shell) = &watchdog.0 {
            std::os::unix::process::CommandExt::process_group(command, shell.id() as i32);
        }
        let mut guarded = Guarded { child: command.spawn()?, watchdog };
        guarded.watchdog.watch(&guarded.child.id().to_string()).map(|()| guarded)
    }
}

impl Drop for Guarded {
    /// Each step fails only if its process is gone already.
    fn drop(&mut self) {
        self.watchdog.release();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The system's folder for temporary files. An empty `TMPDIR` counts as none.
fn temporary_files() -> PathBuf {
    let folder = std::env::temp_dir();
    if folder.as_os_str().is_empty() { PathBuf::from("/tmp") } else { folder }
}

pub fn cannot_write_temporary(cause: io::Error) -> SetupError {
    SetupError::cannot("write in", temporary_files(), cause)
}

/// A name for a new folder.
pub fn random_name() -> String {
    format!("graella-{:016x}", RandomState::new().hash_one(0))
}

/// A new private folder, removed when this is dropped.
pub struct Scratch {
    pub path: PathBuf,
    _watchdog: Watchdog,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let parent = temporary_files();
        let name = random_name();
        let path = std::path::absolute(parent.join(&name))?;
        // This names the cause if there is no such folder, which the watchdog would not.
        fs::metadata(&parent)?;
        // A compiler that is being killed may add one last file.
        let action = r#"rm -rf -- "$name" || { sleep 1; rm -rf -- "$name"; }"#;
        let mut watchdog = Watchdog::new(action, &parent)?;
        watchdog.watch(&name)?;
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&path)?;
        Ok(Scratch { path, _watchdog: watchdog })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Nothing more can be done about a folder that will not go.
        let _ = fs::remove_dir_all(&self.path);
    }
}
