//! Runs a compiler as Jutge does: on the source alone, under a fixed name, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use super::guard::{Scratch, cannot_write_temporary};
use super::language::{Companion, Language, WarningRule};
use super::process::{self, Limits};
use super::program::{Built, Program};
use super::source::Source;
use super::tap::Keep;
use super::{RunFailure, SetupError, TimeLimit, environment};

const LIMITS: Limits = Limits {
    time: TimeLimit::that_counts(Duration::from_secs(30)),
    stdout: Keep::First(1 << 16),
    stderr: Keep::First(1 << 16),
};

/// How Unix and Windows say that a disk is full.
const FULL_DISK: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

/// One of the commands that may build a source.
pub struct Compiler<'a> {
    pub name: &'static str,
    pub source: &'a Source,
}

/// How a run of the compiler ended, and all that it printed.
pub struct Compilation {
    pub has_failed: bool,
    pub failure: Option<RunFailure>,
    pub messages: String,
    folder: Scratch,
}

impl<'a> Compiler<'a> {
    /// The compilers to try for the source, in order.
    pub fn all_for(source: &'a Source) -> impl Iterator<Item = Self> {
        source.language.compilers.iter().map(move |name| Compiler { name, source })
    }

    /// `flags` come after the language's own, and are split at spaces.
    pub fn compile(&self, text: &[u8], flags: &str) -> Result<Compilation, SetupError> {
        let mut optional = self.source.language.optional_flags.to_vec();
        loop {
            let compilation =
                self.compile_once(text, &format!("{} {flags}", optional.join(" ")))?;
            // A compiler that does not know a flag fails at once, with a message that names it.
            let count = optional.len();
            optional.retain(|flag| !compilation.messages.contains(flag));
            if !compilation.has_failed || optional.len() == count {
                return Ok(compilation);
            }
        }
    }

    fn compile_once(&self, text: &[u8], flags: &str) -> Result<Compilation, SetupError> {
        let language = self.source.language;
        let Language { file, companion, arguments, warnings, .. } = language;
        let folder = Scratch::new().map_err(cannot_write_temporary)?;
        fs::write(folder.path.join(file), text).map_err(cannot_write_temporary)?;
        if let Some(Companion { file, text }) = companion {
            fs::write(folder.path.join(file), text).map_err(cannot_write_temporary)?;
        }

        let mut command = Command::new(self.name);
        command.args(arguments.iter().chain([&flags]).flat_map(|group| group.split_whitespace()));
        // Python checks its own source, and a variable such as PYTHONWARNINGS changes the result.
        if language.is_interpreted() {
            environment::make_plain(&mut command, &folder.path);
        }
        // A compiler that is stopped leaves its own temporary files behind.
        command.current_dir(&folder.path).env("TMPDIR", &folder.path);
        // Its messages are searched for English words.
        command.env("LANGUAGE", "en");
        let run = match process::run(&mut command, None, LIMITS) {
            Ok(run) => run,
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                let reason = format!("it needs {}, which is not on the PATH", self.name);
                return Err(self.cannot_build(reason));
            }
            Err(cause) => return Err(SetupError::cannot("start", self.name, cause)),
        };
        let messages: String = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into();
        let is_refused_for_warning = *warnings == WarningRule::Refuse && !messages.is_empty();
        let has_failed = run.failure.is_some() || is_refused_for_warning;
        // The messages quote the source, so a sign that is in the source too proves nothing.
        let is_reported =
            |sign: &&str| messages.contains(sign) && !String::from_utf8_lossy(text).contains(sign);
        if has_failed && FULL_DISK.iter().any(is_reported) {
            return Err(cannot_write_temporary(ErrorKind::StorageFull.into()));
        }
        Ok(Compilation { has_failed, failure: run.failure, messages, folder })
    }

    /// The program that a compilation has made.
    pub fn program(&self, Compilation { folder, .. }: Compilation) -> Program {
        let language = self.source.language;
        let mut words = language.run.split(' ').map(|word| match word.strip_prefix("./") {
            Some(inside) => folder.path.join(inside).into(),
            None if word == language.compilers[0] => OsString::from(self.name),
            None => OsString::from(word),
        });
        let name = words.next().unwrap_or_default();
        let arguments = words.collect();
        let built = Built { language, own_name: self.source.own_name() };
        Program { name, arguments, folder, built: Some(built) }
    }

    /// Fails if the compiler cannot build an empty program. It is then broken, and the student must
    /// not get CE.
    pub fn check(&self) -> Result<(), SetupError> {
        let trial = self.compile(self.source.language.empty_program.as_bytes(), "")?;
        if !trial.has_failed {
            return Ok(());
        }
        let mut reason = format!("{} fails on an empty program too", self.name);
        if let Some(line) = trial.messages.lines().find(|line| !line.trim().is_empty()) {
            reason += &format!(", with {:?}", line.trim());
        }
        Err(self.cannot_build(reason))
    }

    fn cannot_build(&self, reason: String) -> SetupError {
        SetupError::Toolchain { source: self.source.path.clone(), reason }
    }

    /// The language and its version, such as "C++17" or "Python 3.11.2".
    pub fn version(&self) -> String {
        let Language { name, standard, .. } = self.source.language;
        if let Some(standard) = standard {
            return standard.to_string();
        }
        match self.about_itself().split_whitespace().nth(1) {
            Some(number) => format!("{name} {}", number.escape_debug()),
            None => name.to_string(),
        }
    }

    /// On a Mac, `g++` is Clang.
    pub fn is_gcc(&self) -> bool {
        self.about_itself().contains("Free Software Foundation")
    }

    fn about_itself(&self) -> String {
        let mut command = Command::new(self.name);
        command.arg("--version");
        let said = process::run(&mut command, None, LIMITS).map(|run| run.stdout);
        String::from_utf8_lossy(&said.unwrap_or_default()).into()
    }
}
