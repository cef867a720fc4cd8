//! The names in Moodle's "Download all submissions".
//!
//! Each file or folder of a download is named like `Surname, Name_12301_assignsubmission_file`. The
//! text before the *mark*, `_assignsubmission_`, is the person whose work it is.

use std::path::Path;

use crate::text::screen::path_text;

const MARK: &str = "_assignsubmission_";

/// The text before the mark, if the last part of the path has the mark.
pub fn person(path: &Path) -> Option<String> {
    let last_part = path_text(path.file_name()?.as_ref());
    let (person, _) = last_part.split_once(MARK)?;
    Some(person.into())
}

pub fn has_mark(path: &Path) -> bool {
    person(path).is_some()
}

/// The path up to its first part that has the mark. A later mark is part of that person's work.
pub fn entry_in(path: &Path) -> Option<&Path> {
    path.ancestors().filter(|part| has_mark(part)).last()
}
