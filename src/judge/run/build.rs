//! Builds a source file as Jutge does: alone, under a fixed name, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::guard::{Scratch, temporary_files};
use super::language::{Chatter, Language};
use super::process::{self, Limits};
use super::program::{Built, Program, first_line, is_executable};
use super::tap::Keep;
use super::{Mishap, Obstacle};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(30),
    stdout: Keep::First(1 << 16),
    stderr: Keep::First(1 << 16),
};

pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
}

pub struct Build {
    pub program: Result<Program, Refusal>,
    /// The warnings for which P1++ would refuse it, a line each.
    pub warnings: Vec<String>,
}

/// Why a build failed.
pub struct Refusal {
    pub cause: String,
    pub messages: String,
}

/// How a run of the compiler ended, and all that it printed.
struct Compilation {
    mishap: Option<Mishap>,
    messages: String,
    folder: Scratch,
}

impl Compilation {
    fn has_failed(&self, language: &Language) -> bool {
        let is_refused_for_chatter =
            language.chatter == Chatter::Refused && !self.messages.is_empty();
        self.mishap.is_some() || is_refused_for_chatter
    }
}

impl Source {
    /// None if the name is not that of a source file.
    pub fn named(path: &Path) -> Option<Self> {
        Some(Source { path: path.into(), language: Language::of(path)? })
    }

    /// None too if there is no such file, or if it can run as it is. Some disks mark every file as
    /// executable, so the mark alone does not decide.
    pub fn to_be_built(path: &Path) -> Option<Self> {
        let source = Self::named(path)?;
        let line = first_line(path);
        let can_run = is_executable(path) && (line.starts_with("#!") || line.contains('\0'));
        (path.is_file() && !can_run).then_some(source)
    }

    pub fn text(&self) -> Result<Vec<u8>, Obstacle> {
        fs::read(&self.path).map_err(|cause| Obstacle::cannot("read", &self.path, cause))
    }

    pub fn build(&self, text: &[u8]) -> Result<Build, Obstacle> {
        let language = self.language;
        let compilation = self.compile(text)?;
        let has_failed = compilation.has_failed(language);
        let Compilation { mishap, messages, folder } = compilation;
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let messages = messages.replace(language.file, &own_name);
        let is_warning =
            |line: &&str| language.chatter == Chatter::RefusedByP1 && line.contains(": warning: ");
        let warnings = messages.lines().filter(is_warning).map(String::from).collect();
        if has_failed {
            self.check_compiler()?;
            return Ok(Build { program: Err(self.refusal(mishap, messages)), warnings });
        }
        let mut words = language.run.split(' ').map(|word| match word.strip_prefix("./") {
            Some(inside) => folder.path.join(inside).into(),
            None => OsString::from(word),
        });
        let name = words.next().unwrap_or_default();
        let arguments = words.collect();
        let built = Built { folder, file: language.file, own_name: own_name.into() };
        Ok(Build { program: Ok(Program { name, arguments, built: Some(built) }), warnings })
    }

    fn compile(&self, text: &[u8]) -> Result<Compilation, Obstacle> {
        let Language { file, companion, compiler, arguments, .. } = self.language;
        let no_folder = |cause| Obstacle::cannot("write in", temporary_files(), cause);
        let folder = Scratch::new().map_err(no_folder)?;
        fs::write(folder.path.join(file), text).map_err(no_folder)?;
        if let Some(companion) = companion {
            fs::write(folder.path.join(companion.file), companion.text).map_err(no_folder)?;
        }

        let mut command = Command::new(compiler);
        command.args(arguments.iter().flat_map(|group| group.split(' ')));
        // A compiler that is stopped leaves its own temporary files behind.
        command.current_dir(&folder.path).env("TMPDIR", &folder.path);
        // Its messages are searched for English words.
        command.env("LANGUAGE", "en");
        let run = match process::run(command, &Arc::default(), LIMITS) {
            Ok(run) => run,
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                return Err(
                    self.cannot_build(format!("it needs {compiler}, which is not on the PATH"))
                );
            }
            Err(cause) => return Err(Obstacle::cannot("start", compiler, cause)),
        };
        let messages = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into();
        Ok(Compilation { mishap: run.mishap, messages, folder })
    }

    /// A compiler that cannot build an empty program is broken, and its refusal means nothing.
    fn check_compiler(&self) -> Result<(), Obstacle> {
        let trial = self.compile(self.language.empty_program.as_bytes())?;
        if !trial.has_failed(self.language) {
            return Ok(());
        }
        let mut reason = format!("{} fails on an empty program too", self.language.compiler);
        if let Some(line) = trial.messages.lines().find(|line| !line.trim().is_empty()) {
            reason += &format!(", with {:?}", line.trim());
        }
        Err(self.cannot_build(reason))
    }

    fn cannot_build(&self, reason: String) -> Obstacle {
        Obstacle::Toolchain { source: self.path.clone(), reason }
    }

    fn refusal(&self, mishap: Option<Mishap>, messages: String) -> Refusal {
        let Language { compiler, signs_of_no_main, no_main, .. } = self.language;
        let version = self.version();
        if let Some(Mishap::TooSlow(limit)) = mishap {
            let cause =
                format!("{compiler} took over {} s to build it as {version}", limit.as_secs());
            return Refusal { cause, messages };
        }
        let cause = format!("{compiler} refused it as {version}");
        if signs_of_no_main.iter().any(|sign| messages.contains(sign)) {
            // The compiler's own words for this are about files that the student has never seen.
            return Refusal { cause: format!("{cause}: {no_main}"), messages: String::new() };
        }
        match mishap {
            Some(_) => Refusal { cause, messages },
            None => {
                Refusal { cause: format!("{cause}: on Jutge, a warning is an error"), messages }
            }
        }
    }

    /// The language and its version, such as "C++17" or "Python 3.11.2".
    fn version(&self) -> String {
        let Language { name, standard, compiler, .. } = self.language;
        if let Some(standard) = standard {
            return standard.to_string();
        }
        let mut command = Command::new(compiler);
        command.arg("--version");
        let said = process::run(command, &Arc::default(), LIMITS).map(|run| run.stdout);
        let said = String::from_utf8_lossy(said.as_deref().unwrap_or_default());
        match said.split_whitespace().nth(1) {
            Some(number) => format!("{name} {}", number.escape_debug()),
            None => name.to_string(),
        }
    }
}
