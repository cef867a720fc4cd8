//! A source file in a language that graella can build.

use std::fs;
use std::path::{Path, PathBuf};

use super::SetupError;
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

    pub fn text(&self) -> Result<Vec<u8>, SetupError> {
        fs::read(&self.path).map_err(|cause| SetupError::cannot("read", &self.path, cause))
    }

    /// The file's name, such as "mine.cc". In the build it has another, such as "program.cc".
    pub fn own_name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// A compiler's messages, with the source called by its own name.
    pub fn with_own_name(&self, messages: &str) -> String {
        messages.replace(self.language.file, &self.own_name())
    }
}
