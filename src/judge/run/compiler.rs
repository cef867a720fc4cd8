//! Runs a compiler as Jutge does: on the source alone, under a fixed name, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use super::guard::{Scratch, cannot_write_temporary};
use super::language::{Companion, FOR_JAVA_17, Language, OptionalFlag, WarningRule};
use super::process::{self, Limits};
use super::program::{Built, Program};
use super::source::Source;
use super::tap::Keep;
use super::{RunFailure, SetupError, environment, linker};

const MOST_MESSAGE_BYTES: usize = 1 << 16;
const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    stdout: Keep::First(MOST_MESSAGE_BYTES),
    stderr: Keep::First(MOST_MESSAGE_BYTES),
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
    /// The optional flags that it had, or their substitutes.
    flags: Vec<&'static str>,
    folder: Scratch,
}

impl<'a> Compiler<'a> {
    /// The compilers to try for the source, in order.
    pub fn all_for(source: &'a Source) -> impl Iterator<Item = Self> {
        source.language.compilers.iter().map(move |name| Compiler { name, source })
    }

    /// `more_flags` come after the language's own.
    pub fn compile(
        &self,
        text: &[u8],
        more_flags: &[OptionalFlag],
    ) -> Result<Compilation, SetupError> {
        let optional = [self.source.language.optional_flags, more_flags].concat();
        let mut flags: Vec<&str> = optional.iter().map(|it| it.flag).collect();
        loop {
            let compilation = self.compile_once(text, flags.clone())?;
            for (flag, optional) in flags.iter_mut().zip(&optional) {
                if optional.is_refused_in(&compilation.messages) {
                    *flag = optional.substitute;
                }
            }
            if !compilation.has_failed || flags == compilation.flags {
                return Ok(compilation);
            }
        }
    }

    fn compile_once(
        &self,
        text: &[u8],
        flags: Vec<&'static str>,
    ) -> Result<Compilation, SetupError> {
        let language = self.source.language;
        let Language { file, companion, arguments, warnings, .. } = language;
        let folder = Scratch::new().map_err(cannot_write_temporary)?;
        fs::write(folder.path.join(file), text).map_err(cannot_write_temporary)?;
        if let Some(Companion { file, text }) = companion {
            fs::write(folder.path.join(file), text).map_err(cannot_write_temporary)?;
        }

        let mut command = Command::new(self.name);
        command.args(arguments.iter().chain(&flags).flat_map(|group| group.split_whitespace()));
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
        // Our checks of indices turn `std::vector` into `std::__debug::vector`.
        let messages = [run.stderr, run.stdout].concat();
        let messages = String::from_utf8_lossy(&messages).replace("__debug::", "");
        let is_refused_for_warning = *warnings == WarningRule::Refuse && !messages.is_empty();
        let has_failed = run.failure.is_some() || is_refused_for_warning;
        // The messages quote the source, so a sign that is in the source too proves nothing.
        let is_reported =
            |sign: &&str| messages.contains(sign) && !String::from_utf8_lossy(text).contains(sign);
        if has_failed && FULL_DISK.iter().any(is_reported) {
            return Err(cannot_write_temporary(ErrorKind::StorageFull.into()));
        }
        Ok(Compilation { has_failed, failure: run.failure, messages, flags, folder })
    }

    /// The lines of its messages that are the compiler's own warnings.
    pub fn warnings_in(&self, compilation: &Compilation) -> Vec<String> {
        let is_warning = |line: &&str| line.contains(": warning: ") && !linker::has_printed(line);
        let lines = compilation.messages.lines().filter(is_warning);
        lines.map(|line| self.source.with_own_name(line)).collect()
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
        let built = Built { language, compiler: self.name, own_name: self.source.own_name() };
        Program { name, arguments, folder, built: Some(built) }
    }

    /// Fails if the compiler cannot build an empty program. It is then broken, and the student must
    /// not get CE.
    pub fn build_empty_program(&self) -> Result<Program, SetupError> {
        let compilation = self.compile(self.source.language.empty_program.as_bytes(), &[])?;
        if compilation.has_failed {
            let cause = format!("{} fails on an empty program too", self.name);
            return Err(self.broken(cause, &compilation.messages));
        }
        Ok(self.program(compilation))
    }

    /// Fails if an empty program cannot run, as when `java` is older than `javac`. The student must
    /// then not get EE.
    pub fn run_empty_program(&self) -> Result<(), SetupError> {
        let run = self.build_empty_program()?.run(b"", LIMITS.time, MOST_MESSAGE_BYTES)?;
        if run.failure.is_none() {
            return Ok(());
        }
        let cause = format!("even an empty program from {} cannot run on this machine", self.name);
        Err(self.broken(cause, &String::from_utf8_lossy(&[run.stderr, run.stdout].concat())))
    }

    /// The error for a broken tool, with the first of its `messages`.
    fn broken(&self, mut cause: String, messages: &str) -> SetupError {
        if let Some(line) = messages.lines().find(|line| !line.trim().is_empty()) {
            cause += &format!(", with {:?}", line.trim());
        }
        self.cannot_build(cause)
    }

    fn cannot_build(&self, reason: String) -> SetupError {
        SetupError::Toolchain { source: self.source.path.clone(), reason }
    }

    /// The language and the version that it was compiled as, such as "C++17" or "Python 3.11.2".
    pub fn version(&self, compilation: &Compilation) -> String {
        let Language { name, standard, .. } = self.source.language;
        if compilation.flags.contains(&FOR_JAVA_17.flag) {
            return "Java 17".into();
        }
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
