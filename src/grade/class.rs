//! Works out who the students of a class are.
//!
//! An *entry* is a file or a folder that is all one student's work. The walk begins at each
//! *operand*, a path that the teacher has named, and opens folders until it reaches entries. Every
//! entry is then searched by the same rules, whether it was named or found.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::moodle;
use super::search::{self, ProblemIds, Submitted};
use crate::judge::files;
use crate::text::screen::path_text;

#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    /// Everyone's programs, in the order of the operands and their entries.
    pub programs: Vec<Submitted>,
    /// The operands that were read as folders of students, though no name of Moodle's says so.
    pub plain_groups: Vec<Group>,
    /// Each student's index, by their name.
    by_name: BTreeMap<String, usize>,
}

pub struct Group {
    pub folder: PathBuf,
    pub is_empty: bool,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The indices of this student's programs in [`Class::programs`].
    pub programs: Vec<usize>,
    /// The other visible files, such as `ana/final.zip`, some with the reason in brackets.
    pub not_judged: Vec<String>,
    /// Sentences about entries that may not be this student's own work, such as a link.
    pub warnings: Vec<String>,
}

/// An entry, and the operand that led to it.
struct Entry<'a> {
    path: PathBuf,
    operand: &'a Path,
}

impl Class {
    pub fn find(operands: &[PathBuf], ids: &ProblemIds) -> Self {
        let mut walk = Walk { operands, ..Walk::default() };
        for operand in operands.iter().filter(|operand| !files::is_left_by_mac(operand)) {
            walk.visit(operand, operand);
        }
        let paths = walk.entries.iter().map(|entry| entry.path.as_path());
        let from_moodle: Vec<&Path> = paths.filter(|path| moodle::has_tag(path)).collect();
        let mut class = Class { plain_groups: walk.plain_groups, ..Class::default() };
        for entry in &walk.entries {
            let found = search::search(&entry.path, entry.operand, ids);
            let index = class.index_of(entry.student_name(operands.len() > 1));
            let student = &mut class.students[index];
            for program in found.programs {
                student.programs.push(class.programs.len());
                class.programs.push(program);
            }
            student.not_judged.extend(found.not_judged);
            student.warnings.extend(entry.warnings(&from_moodle));
        }
        class
    }

    /// The index of the student with that name, who is added if they are new.
    fn index_of(&mut self, name: String) -> usize {
        let index = *self.by_name.entry(name.clone()).or_insert(self.students.len());
        if index == self.students.len() {
            self.students.push(Student { name, ..Student::default() });
        }
        index
    }
}

#[derive(Default)]
struct Walk<'a> {
    operands: &'a [PathBuf],
    entries: Vec<Entry<'a>>,
    plain_groups: Vec<Group>,
    /// The real paths of the folders that have been opened.
    opened: BTreeSet<PathBuf>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, path: &Path, operand: &'a Path) {
        let Some(inside) = self.open(path, operand) else {
            let path = moodle::entry_in(path).unwrap_or(path).into();
            return self.entries.push(Entry { path, operand });
        };
        if path == operand && !holds_moodle_entry(path) {
            self.plain_groups.push(Group { folder: path.into(), is_empty: inside.is_empty() });
        }
        for path in &inside {
            self.visit(path, operand);
        }
    }

    /// What is in a folder that holds students. None for anything else, and for a folder that
    /// cannot be read. That one becomes an entry, and the search of it reports the error.
    fn open(&mut self, path: &Path, operand: &Path) -> Option<Vec<PathBuf>> {
        if !path.is_dir() || moodle::entry_in(path).is_some() || search::is_made_by_tool(path) {
            return None;
        }
        let is_named_as_class = path == operand && !self.is_named_beside_moodle_entry(path);
        if !is_named_as_class && !holds_moodle_entry(path) {
            return None;
        }
        // A link may lead back to a folder that is already open, and the walk would never end.
        let is_new = self.opened.insert(path.canonicalize().ok()?);
        if !is_new && path.is_symlink() && path != operand {
            return None;
        }
        search::visible_paths(path).ok()
    }

    /// Whether the teacher is naming a download entry by entry, as `class/*` does.
    fn is_named_beside_moodle_entry(&self, path: &Path) -> bool {
        let mut beside = self.operands.iter().filter(|other| other.parent() == path.parent());
        beside.any(|other| moodle::has_tag(other))
    }
}

/// Whether it is a folder that has one of Moodle's names in it, at any depth.
fn holds_moodle_entry(folder: &Path) -> bool {
    let may_hold_one = |path: &Path| !path.is_symlink() && !search::is_made_by_tool(path);
    let inside = search::visible_paths(folder).unwrap_or_default();
    inside.iter().any(|it| moodle::has_tag(it) || (may_hold_one(it) && holds_moodle_entry(it)))
}

impl Entry<'_> {
    fn student_name(&self, has_several_operands: bool) -> String {
        let person = moodle::person(&self.path).map(PathBuf::from);
        if self.operand.starts_with(&self.path) {
            // The teacher named the entry itself, or something inside it.
            let name = person.map_or(self.path.clone(), |it| self.path.with_file_name(it));
            return path_text(&name);
        }
        let below_operand = self.path.strip_prefix(self.operand).unwrap_or(&self.path);
        let name = person.unwrap_or(below_operand.into());
        // Two folders may be two groups, each with its own Ana.
        path_text(&if has_several_operands { self.operand.join(name) } else { name })
    }

    /// `from_moodle` has the entries of the class that have Moodle's tag.
    fn warnings(&self, from_moodle: &[&Path]) -> Vec<String> {
        let name = search::short_name(&self.path, &self.path);
        let mut warnings = Vec::new();
        if let Ok(target) = self.path.read_link() {
            warnings.push(format!("{name} is a link to {}", path_text(&target)));
        }
        let folder = self.path.parent().unwrap_or(&self.path);
        let is_in_download = from_moodle.iter().any(|other| other.starts_with(folder));
        if is_in_download && !moodle::has_tag(&self.path) {
            warnings.push(format!(
                "{name} belongs to nobody in the Moodle download: if it came out of an archive, \
                 remove it, and unpack that archive into a folder named after the archive"
            ));
        }
        warnings
    }
}
