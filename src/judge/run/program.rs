//! A program that is ready to be judged: starts it, and works out why a run has failed.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::caps::{self, MemoryCap, SMALL_STACK_BYTES, STACK_BYTES, STARTER};
use super::exception::{self, Exception};
use super::executable::{advice, first_line};
use super::guard::{Scratch, cannot_write_temporary};
use super::language::Language;
use super::process::{self, Limits};
use super::run_failure::Check;
use super::tap::Keep;
use super::workplace::Workplace;
use super::{Run, RunFailure, SetupError, environment};

/// Java names an exception before the calls that led to it, and lists up to 1,024 of those.
const STDERR_TAIL: usize = 1 << 16;
/// The Python modules that Jutge has installed for reading input.
const JUTGES_MODULES: [&str; 3] = ["yogi", "easyinput", "pytokr"];

/// Clang's bounds checks would otherwise catch these signals, and exit with code 1.
const UBSAN_OPTIONS: &str = "handle_segv=0:handle_sigbus=0:handle_sigfpe=0";
/// AddressSanitizer needs memory of its own, so its cap is twice the usual one.
const ASAN_OPTIONS: &str =
    "handle_abort=1:handle_sigill=1:detect_leaks=0:allow_addr2line=1:hard_rss_limit_mb=2048";

pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    /// This has the files of the build, if there was one. Each run gets a [`Workplace`] inside it.
    pub folder: Scratch,
    /// None for the user's own command, which runs in graella's folder and environment, uncapped.
    pub built: Option<Built>,
}

/// What a program was built from.
pub struct Built {
    pub language: &'static Language,
    pub compiler: &'static str,
    /// The name that its author gave the source.
    pub own_name: String,
}

impl Program {
    pub fn command(name: &OsStr, arguments: &[OsString]) -> Result<Self, SetupError> {
        let folder = Scratch::new().map_err(cannot_write_temporary)?;
        Ok(Program { name: name.into(), arguments: arguments.into(), folder, built: None })
    }

    /// Eight threads with the usual stack would reserve all the memory, though they use hardly any.
    /// So a program that could not start a thread gets another run, with smaller stacks.
    pub fn run(
        &self,
        input: &[u8],
        time: Duration,
        output_limit: usize,
    ) -> Result<Run, SetupError> {
        let limits =
            Limits { time, stdout: Keep::UpTo(output_limit), stderr: Keep::Last(STDERR_TAIL) };
        let run = self.run_once(input, limits, STACK_BYTES)?;
        match run.failure {
            Some(RunFailure::TooManyThreads(_)) => self.run_once(input, limits, SMALL_STACK_BYTES),
            _ => Ok(run),
        }
    }

    fn run_once(&self, input: &[u8], limits: Limits, stack_bytes: u64) -> Result<Run, SetupError> {
        let workplace = Workplace::new(&self.folder.path).map_err(cannot_write_temporary)?;
        let mut command = match &self.built {
            Some(built) => self.built_command(built.language.memory_cap, stack_bytes, &workplace),
            None => self.own_command(),
        };
        let input = workplace.save_input(input).map_err(cannot_write_temporary)?;
        let run = process::run(&mut command, Some(&input), limits);
        let mut run = run.map_err(|cause| self.cannot_start(cause))?;
        let stderr = workplace.without_own_path(&run.stderr);
        if let Some(failure) = run.failure {
            self.check_not_our_fault(failure, &stderr)?;
            run.failure = Some(self.cause_of(failure, &stderr, &workplace));
        }
        Ok(Run { stderr: stderr.into(), ..run })
    }

    /// The stderr of a program that has AddressSanitizer built in, if it ends badly.
    pub fn trace(&self, input: &[u8], time: Duration) -> Option<String> {
        let workplace = Workplace::new(&self.folder.path).ok()?;
        let mut command = self.built_command(MemoryCap::ByProgram, STACK_BYTES, &workplace);
        command.env_remove("UBSAN_OPTIONS").env("ASAN_OPTIONS", ASAN_OPTIONS);
        let input = workplace.save_input(input).ok()?;
        let limits = Limits { time, stdout: Keep::First(0), stderr: Keep::Last(1 << 20) };
        let run = process::run(&mut command, Some(&input), limits).ok()?;
        run.failure.map(|_| String::from_utf8_lossy(&run.stderr).into())
    }

    fn own_command(&self) -> Command {
        let mut command = Command::new(&self.name);
        command.args(&self.arguments);
        command
    }

    fn built_command(
        &self,
        memory_cap: MemoryCap,
        stack_bytes: u64,
        workplace: &Workplace,
    ) -> Command {
        let mut command = caps::capped(&workplace.moved_here(&self.name), memory_cap, stack_bytes);
        command.args(self.arguments.iter().map(|argument| workplace.moved_here(argument)));
        environment::make_plain(&mut command, &workplace.path);
        command.env("UBSAN_OPTIONS", UBSAN_OPTIONS).current_dir(&workplace.path);
        command
    }

    /// Its messages, with the source called by its own name and not by the one in the build.
    pub fn with_own_name(&self, stderr: &[u8]) -> String {
        let text = String::from_utf8_lossy(stderr);
        let Some(Built { language, own_name, .. }) = &self.built else { return text.into() };
        text.replace(language.file, own_name)
    }

    /// The exception that its messages report, if graella has built it from Python or Java.
    pub fn exception_in(&self, stderr: &[u8]) -> Option<Exception> {
        let file = self.built.as_ref()?.language.file;
        exception::reported_in(&String::from_utf8_lossy(stderr), file)
    }

    /// Fails if the run went wrong because of this machine. The program then gets no verdict.
    fn check_not_our_fault(&self, failure: RunFailure, stderr: &str) -> Result<(), SetupError> {
        // A shell and `env` give these exit codes when they cannot start a program.
        let did_not_start = matches!(failure, RunFailure::ExitCode(126 | 127));
        if did_not_start && self.lacks_its_interpreter(stderr) {
            return Err(self.cannot_start(ErrorKind::NotFound.into()));
        }
        if did_not_start && stderr.starts_with(STARTER) {
            let reason = stderr.trim_end().rsplit(": ").next().unwrap_or_default();
            let cause = io::Error::other(reason.escape_debug().to_string());
            return Err(SetupError::cannot("start", &self.name, cause));
        }
        let is_lacking =
            |name: &&str| stderr.trim_end().ends_with(&format!("No module named '{name}'"));
        match JUTGES_MODULES.into_iter().find(is_lacking) {
            Some(name) => Err(SetupError::NoModule(name)),
            None => Ok(()),
        }
    }

    /// With `#!/usr/bin/env NAME` it is `env` that starts, and then complains of a missing NAME.
    fn lacks_its_interpreter(&self, stderr: &str) -> bool {
        let complaint = stderr.strip_prefix("/usr/bin/").unwrap_or(stderr);
        complaint.starts_with("env: ") && first_line(Path::new(&self.name)).starts_with("#!")
    }

    /// The check or the cap that is behind a failure, or else that failure itself.
    fn cause_of(&self, failure: RunFailure, stderr: &str, workplace: &Workplace) -> RunFailure {
        let has_ended = matches!(failure, RunFailure::ExitCode(_) | RunFailure::Crash(_));
        if let Some(check) = Check::reported_in(stderr).filter(|_| has_ended) {
            return RunFailure::Check(check);
        }
        if self.built.is_none() {
            return failure;
        }
        caps::exceeded(failure, stderr, &self.name, &workplace.path).unwrap_or(failure)
    }

    fn cannot_start(&self, cause: io::Error) -> SetupError {
        let cause = advice(Path::new(&self.name), &cause).map_or(cause, io::Error::other);
        SetupError::cannot("start", &self.name, cause)
    }
}
