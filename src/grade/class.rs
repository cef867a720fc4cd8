//! Works out who the students of a class are.
//!
//! Each entry directly inside a folder that the teacher names belongs to a student, and so does
//! each file that is named. Usually a student has one entry, but Moodle makes several for a person.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::search::{self, Found, ProblemIds, Submitted};
use crate::judge::run::SetupError;
use crate::judge::{Candidate, files};
use crate::text::screen::path_text;

/// Moodle names its entries like `Surname, Name_12301_assignsubmission_file`.
const MOODLE_MARK: &str = "_assignsubmission_";

#[derive(Default)]
pub struct Class {
    pub students: Vec<Student>,
    /// Everyone's programs, in the order of the operands and their entries.
    pub programs: Vec<Submitted>,
    /// Each student's index, by their name.
    by_name: BTreeMap<String, usize>,
}

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The indices of this student's programs in [`Class::programs`].
    pub programs: Vec<usize>,
    /// The other visible files, such as `ana/final.zip`, some with the reason in brackets.
    pub not_judged: Vec<String>,
    /// A sentence for each of the student's entries that is a link.
    pub links: Vec<String>,
}

impl Class {
    pub fn find(operands: &[PathBuf], ids: &ProblemIds) -> Self {
        let mut class = Class::default();
        // With one operand, its name would only be repeated in every student's.
        let has_short_names = operands.len() == 1;
        for operand in operands {
            if operand.is_dir() {
                class.add_folder(operand, has_short_names, ids);
            } else {
                class.add(operand, named_file(operand));
            }
        }
        class
    }

    fn add_folder(&mut self, folder: &Path, has_short_names: bool, ids: &ProblemIds) {
        let entries = match entries_of_students(folder) {
            Ok(entries) => entries,
            Err(error) => return self.add(folder, Found::program(folder, Err(error))),
        };
        for entry in &entries {
            let name = if has_short_names { search::name_within(folder, entry) } else { entry };
            self.add(name, search::search(entry, folder, ids));
        }
    }

    fn add(&mut self, entry: &Path, found: Found) {
        let name = moodle_name(entry).unwrap_or_else(|| path_text(entry));
        let index = *self.by_name.entry(name.clone()).or_insert(self.students.len());
        if index == self.students.len() {
            self.students.push(Student { name, ..Student::default() });
        }
        let student = &mut self.students[index];
        for program in found.programs {
            student.programs.push(self.programs.len());
            self.programs.push(program);
        }
        student.not_judged.extend(found.not_judged);
        student.links.extend(found.link);
    }
}

/// The visible entries of a folder. If the folder is not a class, as may happen with `class/*`, it
/// is its own only entry: it is one of Moodle's, or a tool's, or empty.
fn entries_of_students(folder: &Path) -> Result<Vec<PathBuf>, SetupError> {
    let entries = files::visible_entries(folder)?;
    if entries.is_empty() || moodle_name(folder).is_some() || search::is_made_by_tool(folder) {
        return Ok(vec![folder.into()]);
    }
    Ok(entries)
}

/// The path up to Moodle's mark, if its last part has that mark.
fn moodle_name(entry: &Path) -> Option<String> {
    let last_part = path_text(entry.file_name()?.as_ref());
    let (person, _) = last_part.split_once(MOODLE_MARK)?;
    Some(path_text(&entry.with_file_name(person)))
}

/// A file that the teacher names is always judged, even if it is not a source.
fn named_file(path: &Path) -> Found {
    // With "./" before a bare name, it is not looked up on the PATH.
    let folder = if path.parent() == Some(Path::new("")) { "." } else { "" };
    let candidate = Candidate::new(Path::new(folder).join(path).into(), Vec::new());
    Found::program(path, Ok(candidate))
}
