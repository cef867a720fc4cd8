//! A program to judge, and why it may fail to start.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::obstacle::Obstacle;
use super::process::{self, Mishap, Run};
use super::tap::Keep;

const STDERR_TAIL: usize = 2048;

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    pub fn run(
        &self,
        input: &Arc<Vec<u8>>,
        time_limit: Duration,
        output_limit: usize,
    ) -> Result<Run, Obstacle> {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        let keep = [Keep::UpTo(output_limit), Keep::Last(STDERR_TAIL)];
        let cause = match process::run(command, input, time_limit, keep) {
            Ok(run) if self.has_lost_its_interpreter(&run) => ErrorKind::NotFound.into(),
            Ok(run) => return Ok(run),
            Err(cause) => cause,
        };
        let cause = advice(Path::new(&self.name), &cause).map_or(cause, io::Error::other);
        Err(Obstacle::cannot("start", &self.name, cause))
    }

    /// With `#!/usr/bin/env NAME` it is `env` that starts, and then complains.
    fn has_lost_its_interpreter(&self, run: &Run) -> bool {
        let complaint = run.stderr.strip_prefix(b"/usr/bin/").unwrap_or(&run.stderr);
        matches!(run.mishap, Some(Mishap::ExitCode(126 | 127)))
            && complaint.starts_with(b"env: ")
            && first_line(Path::new(&self.name)).starts_with("#!")
    }
}

fn advice(path: &Path, cause: &io::Error) -> Option<String> {
    const NOT_A_KNOWN_FORMAT: Option<i32> = Some(if cfg!(windows) { 193 } else { 8 });
    let is_refused = matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
    if !path.is_file() || !(is_refused || cause.raw_os_error() == NOT_A_KNOWN_FORMAT) {
        return None;
    }
    let line = first_line(path);
    Some(if !is_executable(path) {
        "it is not executable, and graella builds only a lone source file of a language that it knows".into()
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

/// Up to 200 bytes of it. Empty if the file cannot be read.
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
