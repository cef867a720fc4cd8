//! Finds the students of a class and their programs, and keeps account of all that it leaves out.
//!
//! A student is an entry directly inside a folder that the teacher names, or a file that is named.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::files::is_hidden;
use super::run::SetupError;
use super::run::source::Source;
use super::{Candidate, files};

/// A folder that holds one of these is a tool's, and is full of sources that no student wrote.
const SIGNS_OF_TOOLS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];

pub struct Student {
    pub path: PathBuf,
    pub programs: Vec<Submitted>,
    /// What else is there, such as `"sol.zip"`.
    pub left_out: Vec<String>,
    /// What a teacher should hear of even if there are programs, such as a broken link.
    pub oddities: Vec<String>,
}

/// What gets a line of the table: a program, or a folder that could not be read.
pub struct Submitted {
    pub path: PathBuf,
    pub candidate: Result<Candidate, SetupError>,
}

/// Jutge's ids, by which a path can tell which problem a source is for.
pub struct ProblemIds {
    pub own: Option<&'static str>,
    pub all: Vec<&'static str>,
}

impl ProblemIds {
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

/// The students that the operands give, in order.
pub fn students(operands: &[&Path], ids: &ProblemIds) -> Vec<Student> {
    // Each student, with the folder that is to be walked from if they are inside one.
    let mut found: Vec<(Student, Option<&Path>)> = Vec::new();
    for &operand in operands {
        match operand.is_dir().then(|| visible_entries(operand)) {
            None => found.push((Student::of_named_file(operand), None)),
            Some(Err(error)) => found.push((Student::with(operand, Err(error)), None)),
            // It may be one student's own folder, so it must be accounted for.
            Some(Ok(paths)) if paths.is_empty() || sign_of_tool(operand).is_some() => {
                found.push((Student::new(operand), Some(operand)));
            }
            Some(Ok(paths)) => {
                found.extend(paths.iter().map(|it| (Student::new(it), Some(operand))))
            }
        }
    }
    let homes: Vec<PathBuf> = found.iter().map(|(student, _)| real_path(&student.path)).collect();
    let mut students = Vec::new();
    for (index, (mut student, folder)) in found.into_iter().enumerate() {
        if let Some(folder) = folder {
            let start = student.path.clone();
            let visited = BTreeSet::new();
            ProgramSearch { student: &mut student, index, homes: &homes, folder, ids, visited }
                .visit(&start);
        }
        students.push(student);
    }
    students
}

/// The path below the folder, or all of it if it is that folder.
pub fn name_within<'a>(folder: &Path, path: &'a Path) -> &'a Path {
    if path == folder { path } else { path.strip_prefix(folder).unwrap_or(path) }
}

fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

fn sign_of_tool(folder: &Path) -> Option<&'static str> {
    SIGNS_OF_TOOLS.into_iter().find(|sign| folder.join(sign).exists())
}

fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>, SetupError> {
    let mut paths = files::entries(folder)?;
    paths.retain(|path| !is_hidden(path));
    Ok(paths)
}

impl Student {
    fn new(path: &Path) -> Self {
        Student { path: path.into(), programs: vec![], left_out: vec![], oddities: vec![] }
    }

    fn with(path: &Path, candidate: Result<Candidate, SetupError>) -> Self {
        Student { programs: vec![Submitted { path: path.into(), candidate }], ..Student::new(path) }
    }

    fn of_named_file(path: &Path) -> Self {
        // This is a file, so it must not be looked up on the PATH.
        let folder = if path.parent() == Some(Path::new("")) { "." } else { "" };
        Student::with(path, Ok(Candidate::new(Path::new(folder).join(path).into(), Vec::new())))
    }
}

/// The search for one student's programs.
struct ProgramSearch<'a> {
    student: &'a mut Student,
    /// The real path of every student, and which of them is this one's.
    homes: &'a [PathBuf],
    index: usize,
    /// The operand that the student is in.
    folder: &'a Path,
    ids: &'a ProblemIds,
    /// The real paths of the folders so far, since a link may lead back to one.
    visited: BTreeSet<PathBuf>,
}

impl ProgramSearch<'_> {
    fn visit(&mut self, path: &Path) {
        if is_hidden(path) {
            return self.leave_out(path, " (hidden)");
        }
        if path.is_symlink() && path.exists() && !self.follows_link(path) {
            return;
        }
        if path.is_dir() {
            return self.visit_folder(path);
        }
        let other_problem = self.ids.other_in(name_within(self.folder, path));
        match (Source::named(path), path.metadata(), other_problem) {
            (None, Ok(_), _) => self.leave_out(path, ""),
            (None, Err(cause), _) => {
                self.student.oddities.push(SetupError::cannot("read", path, cause).to_string());
                self.leave_out(path, " (unreadable)");
            }
            (Some(_), _, Some(id)) => self.leave_out(path, &format!(" (for {id})")),
            _ if files::is_other_than_file(path) => self.leave_out(path, " (not a file)"),
            (Some(source), ..) => self.add(path, Ok(Candidate::Source(source))),
        }
    }

    fn visit_folder(&mut self, path: &Path) {
        if !self.visited.insert(real_path(path)) {
            return;
        }
        if let Some(sign) = sign_of_tool(path) {
            return self.leave_out(path, &format!(" (left out for its {sign})"));
        }
        match files::entries(path) {
            Ok(paths) if paths.is_empty() && path != self.student.path => {
                self.leave_out(path, " (an empty folder)");
            }
            Ok(paths) => paths.iter().for_each(|path| self.visit(path)),
            Err(error) => self.add(path, Err(error)),
        }
    }

    /// No link may bring in another student's work, unless the link is itself the student.
    fn follows_link(&mut self, link: &Path) -> bool {
        let target = real_path(link);
        let is_student = link == self.student.path;
        if !is_student && target.starts_with(&self.homes[self.index]) {
            return true;
        }
        let mut others = self.homes.iter().enumerate().filter(|&(index, _)| index != self.index);
        let is_within_other = others.any(|(_, home)| target.starts_with(home));
        let is_above_any =
            self.homes.iter().any(|home| *home != target && home.starts_with(&target));
        if !is_within_other && !is_above_any {
            return true;
        }
        let is_followed = is_student && !is_above_any;
        let outcome = if is_followed { "" } else { ", and is left out" };
        self.student.oddities.push(format!("the link {link:?} leads to others' work{outcome}"));
        if !is_followed {
            self.leave_out(link, " (a link)");
        }
        is_followed
    }

    fn add(&mut self, path: &Path, candidate: Result<Candidate, SetupError>) {
        self.student.programs.push(Submitted { path: path.into(), candidate });
    }

    fn leave_out(&mut self, path: &Path, note: &str) {
        let name = name_within(self.folder, path);
        self.student.left_out.push(format!("{name:?}{note}"));
    }
}
