//! A program to judge, and why it may fail to start.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::executable::{advice, first_line};
use super::guard::Scratch;
use super::process::{self, Limits};
use super::tap::Keep;
use super::{Run, RunFailure, SetupError};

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
    pub fn command(name: &OsStr, arguments: &[OsString]) -> Self {
        Program { name: name.into(), arguments: arguments.into(), built: None }
    }

    pub fn run(
        &self,
        input: &Arc<Vec<u8>>,
        time: Duration,
        output_limit: usize,
    ) -> Result<Run, SetupError> {
        let mut command = self.start_command();
        if self.built.is_some() {
            // Clang's bounds checks would otherwise catch these signals, and exit with code 1.
            command.env("UBSAN_OPTIONS", "handle_segv=0:handle_sigbus=0:handle_sigfpe=0");
        }
        let limits =
            Limits { time, stdout: Keep::UpTo(output_limit), stderr: Keep::Last(STDERR_TAIL) };
        let mut run = process::run(command, input, limits).map_err(|it| self.cannot_start(it))?;
        let Some(failure) = run.failure else { return Ok(run) };
        if self.has_lost_its_interpreter(&run) {
            return Err(self.cannot_start(ErrorKind::NotFound.into()));
        }
        let stderr = String::from_utf8_lossy(&run.stderr);
        if matches!(failure, RunFailure::ExitCode(126 | 127)) && stderr.starts_with(STARTER) {
            let reason = stderr.trim_end().rsplit(": ").next().unwrap_or_default();
            let cause = io::Error::other(reason.escape_debug().to_string());
            return Err(SetupError::cannot("start", &self.name, cause));
        }
        let is_lacking =
            |name: &&str| stderr.trim_end().ends_with(&format!("No module named '{name}'"));
        if let Some(name) = JUTGES_MODULES.into_iter().find(is_lacking) {
            return Err(SetupError::NoModule(name));
        }
        if failure.is_from_bounds_check(&stderr) {
            run.failure = Some(RunFailure::OutOfBounds);
        }
        Ok(run)
    }

    /// The stderr of a program that has AddressSanitizer built in, if it ends badly.
    pub fn trace(&self, input: &Arc<Vec<u8>>, time: Duration) -> Option<String> {
        let mut command = self.start_command();
        command
            .env("ASAN_OPTIONS", "handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1");
        let limits = Limits { time, stdout: Keep::First(0), stderr: Keep::Last(1 << 20) };
        let run = process::run(command, input, limits).ok()?;
        run.failure.map(|_| String::from_utf8_lossy(&run.stderr).into())
    }

    fn start_command(&self) -> Command {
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
    pub fn with_own_name(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr);
        let Some(Built { folder, file, own_name }) = &self.built else { return text.into() };
        let full_path = folder.path.join(file);
        text.replace(&*full_path.to_string_lossy(), file).replace(file, own_name)
    }

    fn cannot_start(&self, cause: io::Error) -> SetupError {
        let cause = advice(Path::new(&self.name), &cause).map_or(cause, io::Error::other);
        SetupError::cannot("start", &self.name, cause)
    }

    /// With `#!/usr/bin/env NAME` it is `env` that starts, and then complains.
    fn has_lost_its_interpreter(&self, run: &Run) -> bool {
        let complaint = run.stderr.strip_prefix(b"/usr/bin/").unwrap_or(&run.stderr);
        matches!(run.failure, Some(RunFailure::ExitCode(126 | 127)))
            && complaint.starts_with(b"env: ")
            && first_line(Path::new(&self.name)).starts_with("#!")
    }
}
