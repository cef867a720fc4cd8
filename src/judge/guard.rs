//! Makes sure that a tested program does not outlive its run, even if graella is killed.
//!
//! On Unix the program leads a process group of its own. A watchdog shell in another group, out
//! of reach of Ctrl-C, kills that whole group when its pipe from graella closes. A descendant
//! that leaves the group is not found. Elsewhere only the program itself is stopped.

use std::io;
use std::process::{Child, Command};

pub struct Guarded {
    pub child: Child,
    watchdog: Option<Child>,
}

impl Guarded {
    #[cfg(unix)]
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut watchdog = Command::new("/bin/sh")
            .args(["-c", r#"read -r group || exit; read -r _; kill -s KILL -- "-$group""#])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|cause| io::Error::other(format!("its watchdog needs /bin/sh: {cause}")))?;
        let child = command.process_group(0).spawn().inspect_err(|_| drop(watchdog.wait()))?;
        let told = watchdog.stdin.as_mut().map(|pipe| writeln!(pipe, "{}", child.id()));
        let guarded = Guarded { child, watchdog: Some(watchdog) };
        told.transpose().map(|_| guarded)
    }

    #[cfg(not(unix))]
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        Ok(Guarded { child: command.spawn()?, watchdog: None })
    }
}

impl Drop for Guarded {
    /// Each step fails only if its process is gone already.
    fn drop(&mut self) {
        // Waiting closes the watchdog's pipe first.
        let _ = self.watchdog.as_mut().map(Child::wait);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
