//! A program to judge, and why it may fail to start.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::guard::Scratch;
use super::process::{self, Limits};
use super::tap::Keep;
use super::{Mishap, Obstacle, Run};

const STDERR_TAIL: usize = 4096;
/// The Python modules that Jutge has installed for reading input.
const JUTGES_MODULES: [&str; 3] = ["yogi", "easyinput", "pytokr"];

/// On Unix, gives a built program Jutge's 128 MiB of stack, or else all that the system allows.
const WITH_STACK: &str = r#"ulimit -s 131072 2>/dev/null || ulimit -s "$(ulimit -Hs)"; exec "$@""#;
/// What that script calls itself if the program will not start.
const STARTER: &str = "graella-starter";

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// None for a command, which runs in graella's own current folder.
    pub built: Option<Built>,
}

/// Where graella built a program. It runs there too, so the files that it writes harm no others.
pub struct Built {
    pub folder: Scratch,
    /// What the source is called there, and what its author calls it.
    pub file: &'static str,
    pub own_name: String,
}

impl Program {
    pub fn run(
        &self,
        input: &Arc<Vec<u8>>,
        time: Duration,
        output_limit: usize,
    ) -> Result<Run, Obstacle> {
        let mut command = self.command();
        if self.built.is_some() {
            // Clang's bounds checks would otherwise catch these signals, and exit with code 1.
            command.env("UBSAN_OPTIONS", "handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
        }
        let limits =
            Limits { time, stdout: Keep::UpTo(output_limit), stderr: Keep::Last(STDERR_TAIL) };
        let mut run = process::run(command, input, limits).map_err(|it| self.cannot_start(it))?;
        let Some(mishap) = run.mishap else { return Ok(run) };
        if self.has_lost_its_interpreter(&run) {
            return Err(self.cannot_start(ErrorKind::NotFound.into()));
        }
        let stderr = String::from_utf8_lossy(&run.stderr);
        if matches!(mishap, Mishap::ExitCode(126 | 127)) && stderr.starts_with(STARTER) {
            let reason = stderr.trim_end().rsplit(": ").next().unwrap_or_default();
            let cause = io::Error::other(reason.escape_debug().to_string());
            return Err(Obstacle::cannot("start", &self.name, cause));
        }
        let is_lacking =
            |name: &&str| stderr.trim_end().ends_with(&format!("No module named '{name}'"));
        if let Some(name) = JUTGES_MODULES.into_iter().find(is_lacking) {
            return Err(Obstacle::NoModule(name));
        }
        if mishap.is_from_bounds_check(&stderr) {
            run.mishap = Some(Mishap::OutOfBounds);
        }
        Ok(run)
    }

    /// The stderr of a program that has AddressSanitizer built in, if it ends badly.
    pub fn trace(&self, input: &Arc<Vec<u8>>, time: Duration) -> Option<String> {
        let mut command = self.command();
        command
            .env("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1");
        let limits = Limits { time, stdout: Keep::First(0), stderr: Keep::Last(1 << 20) };
        let run = process::run(command, input, limits).ok()?;
        run.mishap.map(|_| String::from_utf8_lossy(&run.stderr).into())
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.name);
        if let Some(built) = &self.built {
            if cfg!(unix) {
                command = Command::new("/bin/sh");
                command.args(["-c", WITH_STACK, STARTER]).arg(&self.name);
            }
            command.current_dir(&built.folder.path);
        }
        command.args(&self.arguments);
        command
    }

    /// Its messages, with the source called by its own name and not by the one in the build.
    pub fn in_own_terms(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr);
        let Some(Built { folder, file, own_name }) = &self.built else { return text.into() };
        let full_path = folder.path.join(file);
        text.replace(&*full_path.to_string_lossy(), file).replace(file, own_name)
    }

    fn cannot_start(&self, cause: io::Error) -> Obstacle {
        let cause = advice(Path::new(&self.name), &cause).map_or(cause, io::Error::other);
        Obstacle::cannot("start", &self.name, cause)
    }

    /// With `#!/usr/bin/env NAME` it is `env` that starts, and then complains.
    fn has_lost_its_interpreter(&self, run: &Run) -> bool {
        let complaint = run.stderr.strip_prefix(b"/usr/bin/").unwrap_or(&run.stderr);
        matches!(run.mishap, Some(Mishap::ExitCode(126 | 127)))
            && complaint.starts_with(b"env: ")
            && first_line(Path::new(&self.name)).starts_with("#!")
    }
}

/// What to do about a file that would not start, where the system's own words would mislead.
fn advice(path: &Path, cause: &io::Error) -> Option<String> {
    const NOT_A_KNOWN_FORMAT: Option<i32> = Some(if cfg!(windows) { 193 } else { 8 });
    let is_refused = matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
    if !path.is_file() || !(is_refused || cause.raw_os_error() == NOT_A_KNOWN_FORMAT) {
        return None;
    }
    let line = first_line(path);
    Some(if !is_executable(path) {
        "it is not executable, and graella builds only a lone source file of a language that it \
         knows"
            .into()
    } else if path.file_name() == Some(path.as_os_str()) {
        format!("it is not on the PATH; try ./{}", path.to_string_lossy().escape_debug())
    } else if line.starts_with("#!") && line.ends_with('\r') {
        "its #! line ends in a carriage return; save the file with LF line ends".into()
    } else if line.starts_with("#!") {
        format!("its #! line, {line:?}, names no program that can be run")
    } else if !is_refused {
        "it is not a program for this machine, and as a script it lacks a #! line".into()
    } else {
        return None;
    })
}

/// The file's first line, cut at 200 bytes. It is empty if the file cannot be read.
pub fn first_line(path: &Path) -> String {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(200).read_to_end(&mut head));
    }
    String::from_utf8_lossy(&head).split('\n').next().unwrap_or_default().into()
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"))
}
