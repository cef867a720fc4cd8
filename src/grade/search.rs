//! Searches a student's file or folder for programs, and lists every other visible file in it.

use std::path::{Path, PathBuf};

use crate::judge::run::SetupError;
use crate::judge::run::executable::is_archive;
use crate::judge::run::source::Source;
use crate::judge::{Candidate, files};
use crate::problems::{self, Problem, Table};
use crate::text::screen::path_text;

#[derive(Default)]
pub struct Found {
    pub programs: Vec<Submitted>,
    pub not_judged: Vec<String>,
    /// Says where the entry leads, if it is a link.
    pub link: Option<String>,
}

/// What gets a line of the table: a program, or a folder that could not be read.
pub struct Submitted {
    pub path: PathBuf,
    pub candidate: Result<Candidate, SetupError>,
}

impl Found {
    pub fn program(path: &Path, candidate: Result<Candidate, SetupError>) -> Self {
        Found { programs: vec![Submitted { path: path.into(), candidate }], ..Found::default() }
    }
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
    fn other_in(&self, path: &Path) -> Option<&'static str> {
        let path = path.to_string_lossy().to_ascii_uppercase();
        // With more digits after it, it is some other number, such as a student's.
        let goes_on = |after: &str| after.starts_with(|c: char| c.is_ascii_digit());
        let is_named = |id: &str| path.split(id).skip(1).any(|after| !goes_on(after));
        if self.own.is_some_and(is_named) {
            return None;
        }
        self.all.iter().copied().find(|id| is_named(id))
    }
}

/// Searches `entry`, which is inside the teacher's `operand` or is that operand.
pub fn search(entry: &Path, operand: &Path, ids: &ProblemIds) -> Found {
    let mut search = Search { operand, ids, found: Found::default() };
    if let Ok(target) = entry.read_link() {
        let name = path_text(name_within(operand, entry));
        search.found.link = Some(format!("{name} is a link to {}", path_text(&target)));
    }
    search.visit(entry);
    search.found
}

/// The path below the folder, or all of it if it is that folder.
pub fn name_within<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    if path == folder { path } else { path.strip_prefix(folder).unwrap_or(path) }
}

/// Whether CMake, Python or Cargo made the folder. It then has sources that no student wrote.
pub fn is_made_by_tool(folder: &Path) -> bool {
    let holds = |file| folder.join(file).exists();
    folder.ends_with("CMakeFiles") || holds("pyvenv.cfg") || holds("CACHEDIR.TAG")
}

struct Search<'a> {
    operand: &'a Path,
    ids: &'a ProblemIds,
    found: Found,
}

impl Search<'_> {
    fn visit(&mut self, path: &Path) {
        if path.is_dir() {
            return self.visit_folder(path);
        }
        let Some(source) = Source::named(path) else {
            return self.leave_out(path, is_archive(path).then_some("an archive: unpack it first"));
        };
        if let Some(id) = self.ids.other_in(name_within(self.operand, path)) {
            self.leave_out(path, Some(&format!("for {id}")));
        } else if files::is_other_than_file(path) {
            self.leave_out(path, Some("not a file"));
        } else {
            self.add(path, Ok(Candidate::Source(source)));
        }
    }

    fn visit_folder(&mut self, folder: &Path) {
        if is_made_by_tool(folder) {
            return self.leave_out(folder, Some("made by a tool"));
        }
        let entries = match files::visible_entries(folder) {
            Ok(entries) => entries,
            Err(error) => return self.add(folder, Err(error)),
        };
        for path in &entries {
            // A link could lead to a classmate's program, or to the teacher's.
            if path.is_symlink() {
                self.leave_out(path, Some("a link"));
            } else {
                self.visit(path);
            }
        }
    }

    fn add(&mut self, path: &Path, candidate: Result<Candidate, SetupError>) {
        self.found.programs.push(Submitted { path: path.into(), candidate });
    }

    fn leave_out(&mut self, path: &Path, reason: Option<&str>) {
        let name = path_text(name_within(self.operand, path));
        self.found.not_judged.push(match reason {
            Some(reason) => format!("{name} ({reason})"),
            None => name,
        });
    }
}
