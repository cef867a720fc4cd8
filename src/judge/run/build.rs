//! A source file, and what comes of building it: a program, or the reason why there is none.

use std::fs;
use std::path::{Path, PathBuf};

use super::compiler::{Compilation, Compiler};
use super::language::{Chatter, Language};
use super::program::{Program, first_line, is_executable};
use super::{Mishap, Obstacle};

const CLASH_WITH_START_UP: &str = "it builds alone, but not with the start-up code that Jutge \
    appends, which includes <signal.h>: rename a global that the system has too, such as sync, or \
    remove a macro such as #define int long long";

pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
}

pub struct Build {
    pub program: Result<Program, Refusal>,
    pub warnings: Warnings,
}

#[derive(Default)]
pub struct Warnings {
    pub lines: Vec<String>,
    /// They are GCC's, for which Jutge's compiler P1++ would refuse the program.
    pub are_p1s: bool,
}

/// Why a build failed.
pub struct Refusal {
    pub cause: String,
    pub messages: String,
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

    /// What its author calls it.
    pub fn own_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// Uses the first of the language's compilers that works.
    pub fn build(&self, text: &[u8]) -> Result<Build, Obstacle> {
        let mut builds = self.compilers().map(|compiler| self.build_by(&compiler, text));
        let lacks_tools = |build: &_| matches!(build, Err(Obstacle::Toolchain { .. }));
        let first = builds.next().expect("a language has a compiler");
        if !lacks_tools(&first) {
            return first;
        }
        builds.find(|build| !lacks_tools(build)).unwrap_or(first)
    }

    /// Builds it with more flags. None if that fails in any way.
    pub fn build_with(&self, text: &[u8], flags: &str) -> Option<Program> {
        let compiler = self.compilers().next()?;
        let compilation = compiler.compile(&self.with_start_up(text), flags).ok()?;
        (!compilation.has_failed).then(|| compiler.program(compilation))
    }

    fn compilers(&self) -> impl Iterator<Item = Compiler<'_>> {
        self.language.compilers.iter().map(|name| Compiler { name, source: self })
    }

    fn with_start_up(&self, text: &[u8]) -> Vec<u8> {
        [text, self.language.appended.as_bytes()].concat()
    }

    fn build_by(&self, compiler: &Compiler, text: &[u8]) -> Result<Build, Obstacle> {
        let mut compilation = compiler.compile(&self.with_start_up(text), "")?;
        if !compilation.has_failed {
            let warnings = self.warnings(compiler, &compilation);
            return Ok(Build { program: Ok(compiler.program(compilation)), warnings });
        }
        // Errors in the start-up code may only follow from the student's, such as a missing brace.
        let is_refused = matches!(compilation.mishap, Some(Mishap::ExitCode(_)));
        if is_refused && !self.language.appended.is_empty() {
            let alone = compiler.compile(text, "")?;
            if !alone.has_failed {
                let program = Err(self.clash(compiler, &compilation));
                return Ok(Build { program, warnings: self.warnings(compiler, &alone) });
            }
            compilation = alone;
        }
        compiler.check()?;
        let program = Err(self.refusal(compiler, &compilation));
        Ok(Build { program, warnings: self.warnings(compiler, &compilation) })
    }

    fn in_own_terms(&self, messages: &str) -> String {
        messages.replace(self.language.file, &self.own_name())
    }

    fn warnings(&self, compiler: &Compiler, compilation: &Compilation) -> Warnings {
        if self.language.chatter != Chatter::RefusedByP1 {
            return Warnings::default();
        }
        let lines = compilation.messages.lines().filter(|line| line.contains(": warning: "));
        let lines: Vec<String> = lines.map(|line| self.in_own_terms(line)).collect();
        Warnings { are_p1s: !lines.is_empty() && compiler.is_gcc(), lines }
    }

    /// Of all the messages, only the first that is about the student's own file is of any use.
    fn clash(&self, compiler: &Compiler, compilation: &Compilation) -> Refusal {
        let from_error = compilation.messages.lines().skip_while(|line| !line.contains("error: "));
        let mut own_lines = from_error.filter(|line| line.starts_with(self.language.file));
        let line = own_lines.next().unwrap_or_default();
        let cause = format!("{} refused it: {CLASH_WITH_START_UP}", compiler.name);
        Refusal { cause, messages: self.in_own_terms(line) }
    }

    fn refusal(&self, compiler: &Compiler, compilation: &Compilation) -> Refusal {
        let Language { signs_of_no_main, no_main, .. } = self.language;
        let name = compiler.name;
        let version = compiler.version();
        let messages = self.in_own_terms(&compilation.messages);
        let refused = format!("{name} refused it as {version}");
        let cause = match compilation.mishap {
            Some(Mishap::TooSlow(limit)) => {
                format!("{name} took over {} s to build it as {version}", limit.as_secs())
            }
            _ if signs_of_no_main.iter().any(|sign| messages.contains(sign)) => {
                // The compiler's own words for this are about files that the student never saw.
                let cause = format!("{refused}: {no_main}");
                return Refusal { cause, messages: String::new() };
            }
            Some(_) => refused,
            None => format!("{refused}: on Jutge, a warning is an error"),
        };
        Refusal { cause, messages }
    }
}
