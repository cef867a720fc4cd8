//! The names in Moodle's "Download all submissions".
//!
//! Each file or folder of a download is named like `Surname, Name_12301_assignsubmission_file`. The
//! text before the *tag*, `_assignsubmission_`, is the person whose work it is.

use std::path::Path;

use crate::text::screen::path_text;

const TAG: &str = "_assignsubmission_";

/// The text before the tag, if the last part of the path has the tag.
pub fn person(path: &Path) -> Option<String> {
    let last_part = path_text(path.file_name()?.as_ref());
    let (person, _) = last_part.split_once(TAG)?;
    Some(person.into())
}

pub fn has_tag(path: &Path) -> bool {
    person(path).is_some()
}

/// The path up to its first part that has the tag. A later tag is part of that person's work.
pub fn entry_in(path: &Path) -> Option<&Path> {
    path.ancestors().filter(|part| has_tag(part)).last()
}
