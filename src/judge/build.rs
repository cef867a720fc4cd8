//! Builds a source file as Jutge does: alone, under a fixed name, in a folder of its own.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use super::guard::Scratch;
use super::obstacle::Obstacle;
use super::process::{self, Mishap};
use super::program::{Program, first_line, is_executable};
use super::tap::Keep;

const TIME_LIMIT: Duration = Duration::from_secs(30);

struct Language {
    extensions: &'static [&'static str],
    /// What the source is called in the folder, and what must be there after the build.
    file: &'static str,
    product: &'static str,
    /// Commands, split at spaces. A word that starts with `./` is a path in the folder.
    build: &'static str,
    run: &'static str,
}

const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["cc", "cpp"],
        file: "program.cc",
        product: "program.exe",
        build: "g++ -std=c++17 -O2 -D_JUDGE_ -D_GLIBCXX_DEBUG -o program.exe program.cc",
        run: "./program.exe",
    },
    Language {
        extensions: &["c"],
        file: "program.c",
        product: "program.exe",
        build: "gcc -O2 -D_JUDGE_ -o program.exe program.c -lm",
        run: "./program.exe",
    },
    Language {
        extensions: &["rs"],
        file: "program.rs",
        product: "program.exe",
        build: "rustc -O -o program.exe program.rs",
        run: "./program.exe",
    },
    Language {
        extensions: &["py"],
        file: "program.py",
        product: "program.py",
        build: "python3 -m py_compile program.py",
        run: "python3 ./program.py",
    },
    Language {
        extensions: &["java"],
        file: "Main.java",
        product: "Main.class",
        build: "javac -encoding UTF-8 Main.java",
        run: "java -cp ./ Main",
    },
];

pub struct Source<'a> {
    pub path: &'a Path,
    language: &'static Language,
}

pub enum Build {
    /// The program lasts as long as its folder.
    Done(Program, Scratch),
    Failed {
        cause: String,
        messages: String,
    },
}

impl<'a> Source<'a> {
    /// None if that is not a source file, or if it can run as it is. Some disks mark every file
    /// as executable, so the mark alone does not decide.
    pub fn at(path: &'a Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let language = LANGUAGES.iter().find(|it| it.extensions.contains(&extension.as_str()))?;
        let line = first_line(path);
        let can_run = is_executable(path) && (line.starts_with("#!") || line.contains('\0'));
        (path.is_file() && !can_run).then_some(Source { path, language })
    }

    pub fn text(&self) -> Result<Vec<u8>, Obstacle> {
        fs::read(self.path).map_err(|cause| Obstacle::cannot("read", self.path, cause))
    }

    pub fn build(&self, text: &[u8]) -> Result<Build, Obstacle> {
        let Language { file, product, build, run, .. } = *self.language;
        let no_folder = |cause| Obstacle::cannot("write in", std::env::temp_dir(), cause);
        let folder = Scratch::new().map_err(no_folder)?;
        fs::write(folder.path.join(file), text).map_err(no_folder)?;

        let (compiler, flags) = build.split_once(' ').unwrap_or((build, ""));
        let mut command = Command::new(compiler);
        // A compiler that is stopped leaves its own temporary files behind.
        command.args(flags.split(' ')).current_dir(&folder.path).env("TMPDIR", &folder.path);
        let outcome = process::run(command, &Arc::default(), TIME_LIMIT, [Keep::First(4096); 2]);
        let outcome = outcome.map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => {
                Obstacle::NoCompiler { name: compiler, source: self.path.into() }
            }
            _ => Obstacle::cannot("start", compiler, cause),
        })?;
        let cause = match outcome.mishap {
            Some(Mishap::TooSlow(limit)) => format!("{compiler} took over {} s", limit.as_secs()),
            Some(_) => format!("{compiler} refused it"),
            None if !folder.path.join(product).exists() => format!("{compiler} made no {product}"),
            None => {
                let mut words = run.split(' ').map(|word| match word.strip_prefix("./") {
                    Some(inside) => folder.path.join(inside).into(),
                    None => OsString::from(word),
                });
                let program =
                    Program { name: words.next().unwrap_or_default(), arguments: words.collect() };
                return Ok(Build::Done(program, folder));
            }
        };
        let own_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let messages = String::from_utf8_lossy(&[outcome.stderr, outcome.stdout].concat())
            .replace(file, &own_name);
        Ok(Build::Failed { cause, messages })
    }
}
