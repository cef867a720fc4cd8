//! Searches a student's file or folder for programs, and lists every other visible file in it.

use std::path::{Path, PathBuf};

use super::moodle;
use crate::judge::run::SetupError;
use crate::judge::run::executable::is_built_program;
use crate::judge::run::source::Source;
use crate::judge::{Candidate, files};
use crate::problems::{self, Problem, Table};
use crate::text::screen::path_text;

const ARCHIVE_ENDINGS: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Default)]
pub struct Found {
    pub programs: Vec<Submitted>,
    pub not_judged: Vec<String>,
}

/// What gets a line of the table: a program, or a path that could not be read.
pub struct Submitted {
    pub path: PathBuf,
    /// Its [`short_name`], for the notes.
    pub name: String,
    pub candidate: Result<Candidate, SetupError>,
}

/// The ids on Jutge of graella's problems. A path with one tells which problem a source is for.
pub struct ProblemIds {
    own: Option<&'static str>,
    all: Vec<&'static str>,
}

impl Table for ProblemIds {
    fn add<P: Problem>(&mut self) {
        self.all.extend(P::ABOUT.jutge_id);
    }
}

impl ProblemIds {
    pub fn when_grading<P: Problem>() -> Self {
        let mut ids = ProblemIds { own: P::ABOUT.jutge_id, all: Vec::new() };
        problems::list(&mut ids);
        ids
    }

    /// Another problem's id, if the path has one and lacks our own.
    fn other_in(&self, path: &str) -> Option<&'static str> {
        let path = path.to_ascii_uppercase();
        // With more digits after it, it is some other number, such as a student's.
        let goes_on = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
        let is_named = |id: &str| path.split(id).skip(1).any(|after| !goes_on(after));
        if self.own.is_some_and(is_named) {
            return None;
        }
        self.all.iter().copied().find(|id| is_named(id))
    }
}

/// Searches a student's `entry`. If the teacher's `operand` is inside it, searches only that.
pub fn search(entry: &Path, operand: &Path, ids: &ProblemIds) -> Found {
    let mut search = Search { entry, operand, ids, found: Found::default() };
    search.visit(if operand.starts_with(entry) { operand } else { entry });
    search.found
}

/// The path from the student's entry on, such as `ana/final.zip`. It does not depend on where the
/// class is, or on how the teacher named it.
pub fn short_name(entry: &Path, path: &Path) -> String {
    let class = entry.parent().unwrap_or(Path::new(""));
    path_text(path.strip_prefix(class).unwrap_or(path))
}

/// What is in a folder, without what is hidden. Moodle's name for a person may begin with a dot.
pub fn visible_paths(folder: &Path) -> Result<Vec<PathBuf>, SetupError> {
    let mut paths = files::paths_in(folder)?;
    paths.retain(|path| !files::is_hidden(path) || moodle::has_tag(path));
    Ok(paths)
}

/// Whether CMake, Python or Cargo made the folder. It then has sources that no student wrote.
pub fn is_made_by_tool(folder: &Path) -> bool {
    let holds = |file| folder.join(file).exists();
    folder.ends_with("CMakeFiles") || holds("pyvenv.cfg") || holds("CACHEDIR.TAG")
}

struct Search<'a> {
    entry: &'a Path,
    operand: &'a Path,
    ids: &'a ProblemIds,
    found: Found,
}

impl Search<'_> {
    fn visit(&mut self, path: &Path) {
        if let Err(cause) = path.symlink_metadata() {
            self.add(path, Err(SetupError::cannot("read", path, cause)));
        } else if path.is_symlink() && path != self.entry {
            // A link could lead to a classmate's program, or to the teacher's.
            self.leave_out(path, Some("a link"));
        } else if path.is_dir() {
            self.visit_folder(path);
        } else if let Some(source) = Source::named(path) {
            self.visit_source(path, source);
        } else if path == self.operand && is_built_program(path) {
            // With "./" before a bare name, it is not looked up on the PATH.
            let folder = if path.parent() == Some(Path::new("")) { "." } else { "" };
            let name = Path::new(folder).join(path).into();
            self.add(path, Ok(Candidate::Command { name, arguments: Vec::new() }));
        } else if is_archive(path) {
            self.leave_out(path, Some(&self.advice_on_archive(path)));
        } else {
            self.leave_out(path, None);
        }
    }

    fn visit_folder(&mut self, folder: &Path) {
        if is_made_by_tool(folder) {
            return self.leave_out(folder, Some("made by a tool"));
        }
        match visible_paths(folder) {
            Ok(paths) => paths.iter().for_each(|path| self.visit(path)),
            Err(error) => self.add(folder, Err(error)),
        }
    }

    fn visit_source(&mut self, path: &Path, source: Source) {
        if let Some(id) = self.ids.other_in(&short_name(self.entry, path)) {
            self.leave_out(path, Some(&format!("for {id}")));
        } else if files::is_other_than_file(path) {
            self.leave_out(path, Some("not a file"));
        } else {
            self.add(path, Ok(Candidate::Source(source)));
        }
    }

    /// A folder with the archive's own name keeps Moodle's tag, and so keeps its student.
    fn advice_on_archive(&self, path: &Path) -> String {
        let mut folder = path.to_path_buf();
        // There may be two endings, as in `.tar.gz`.
        while is_archive(&folder) {
            folder.set_extension("");
        }
        let folder = short_name(self.entry, &folder);
        format!("an archive: unpack it into the folder {folder}")
    }

    fn add(&mut self, path: &Path, candidate: Result<Candidate, SetupError>) {
        let name = short_name(self.entry, path);
        self.found.programs.push(Submitted { path: path.into(), name, candidate });
    }

    fn leave_out(&mut self, path: &Path, reason: Option<&str>) {
        let name = short_name(self.entry, path);
        self.found.not_judged.push(match reason {
            Some(reason) => format!("{name} ({reason})"),
            None => name,
        });
    }
}

fn is_archive(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ARCHIVE_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}
