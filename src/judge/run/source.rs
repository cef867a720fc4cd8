//! A source file in a language that graella can build.

use std::fs;
use std::path::{Path, PathBuf};

use super::SetupError;
use super::executable::{first_line, is_executable};
use super::language::Language;

pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
}

impl Source {
    /// None if the name is not that of a source file.
    pub fn named(path: &Path) -> Option<Self> {
        Some(Source { path: path.into(), language: Language::of(path)? })
    }

    /// Like [`Source::named`], but also None if the file is missing or can run as it is, as a script
    /// can. Some disks mark every file as executable, so that mark alone does not decide.
    pub fn to_be_built(path: &Path) -> Option<Self> {
        let source = Self::named(path)?;
        let line = first_line(path);
        let can_run = is_executable(path) && (line.starts_with("#!") || line.contains('\0'));
        (path.is_file() && !can_run).then_some(source)
    }

    pub fn text(&self) -> Result<Vec<u8>, SetupError> {
        fs::read(&self.path).map_err(|cause| SetupError::cannot("read", &self.path, cause))
    }

    /// The file's name, such as "mine.cc". In the build it has another, such as "program.cc".
    pub fn own_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }
}
