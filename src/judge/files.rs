//! Tests as files: `NAME.inp` is an input, and `NAME.cor` its correct output. If NAME ends in
//! [`HEAVY_ENDING`], the test is a heavy one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::difference::Difference;
use super::run::SetupError;
use super::test::{Origin, Test};
use super::verdict::unify_line_ends;
use super::versions::Versions;
use crate::problems::{Problem, cases};
use crate::text::output::capture;
use crate::text::screen::path_text;
use crate::text::{Input, TextError};

/// Ends the name of a test on which running out of time is only a remark.
const HEAVY_ENDING: &str = "-time-does-not-count";

/// What is in a folder, sorted by name.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, SetupError> {
    let unreadable = |cause| SetupError::cannot("read", folder, cause);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        paths.push(entry.map_err(unreadable)?.path());
    }
    paths.retain(|path| !is_left_by_mac(path));
    paths.sort();
    Ok(paths)
}

/// The `.inp` files of a folder, in order, of which there must be some. Warns of what else it has.
pub fn inputs_in(folder: &Path, warn: fn(&str)) -> Result<Vec<PathBuf>, SetupError> {
    let mut paths = Vec::new();
    for path in paths_in(folder)? {
        let ends_in = |ending| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending));
        if ends_in("inp") && is_other_than_file(&path) {
            warn(&format!("skipping {path:?}, which is not a file"));
        } else if ends_in("inp") {
            paths.push(path);
        } else if !ends_in("cor") && !is_hidden(&path) {
            warn(&format!("skipping {path:?}: a test's files end in .inp and .cor"));
        }
    }
    if paths.is_empty() {
        return Err(SetupError::unusable(folder, "it has no .inp file"));
    }
    paths.sort_by_cached_key(|path| with_numbers_padded(path));
    Ok(paths)
}

/// The file's name, with zeros before each number to make them all equally long. In that form,
/// `2.inp` is sorted before `10.inp`.
fn with_numbers_padded(path: &Path) -> Vec<u8> {
    const LONGEST_NAME: usize = 255;
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let mut padded = Vec::new();
    for piece in name.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()) {
        if piece[0].is_ascii_digit() {
            padded.extend(vec![b'0'; LONGEST_NAME.saturating_sub(piece.len())]);
        }
        padded.extend(piece);
    }
    padded
}

/// A Mac keeps the attributes of NAME in a file called `._NAME`, on some disks and in zips. In a
/// zip, those files are in a folder called `__MACOSX`.
pub fn is_left_by_mac(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b"._") || name == "__MACOSX"
}

/// Whether its name begins with a dot.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}

/// Whether it is a folder, a pipe or a device. Reading one of the last two might never end.
pub fn is_other_than_file(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// Runs `work` on the file, and names the file in any warning or error.
fn read<T>(
    path: &Path,
    warn: fn(&str),
    work: impl FnOnce(Input) -> Result<T, TextError>,
) -> Result<T, SetupError> {
    let mut file = File::open(path).map_err(|cause| SetupError::cannot("read", path, cause))?;
    let result = work(Input::new(&mut file, &mut |message| warn(&format!("{path:?}: {message}"))));
    result.map_err(|error| SetupError::unusable(path, error))
}

pub fn read_test<P: Problem>(
    version: P,
    path: &Path,
    warn: fn(&str),
) -> Result<Arc<Test<P>>, SetupError> {
    let mut origin = Origin::new(format!("{path:?}"), "file");
    origin.file = Some(path.into());
    origin.is_heavy = is_heavy(path);
    read(path, warn, |input| Test::read(origin, version, input))
}

/// The name of a test's file, without `.inp`.
pub fn test_name(input: &Path) -> String {
    path_text(input.file_stem().unwrap_or_default().as_ref())
}

pub fn is_heavy(input: &Path) -> bool {
    test_name(input).ends_with(HEAVY_ENDING)
}

/// Fails if the input has a `.cor` file that differs from graella's answer. Rewriting a file in the
/// judge's layout can change the layout of the answer, so the answer to either form is accepted.
pub fn check_answers<P: Problem>(
    versions: &Versions<P>,
    input: &Path,
    test: &Test<P>,
) -> Result<(), SetupError> {
    for path in ["cor", "COR", "Cor"].map(|extension| input.with_extension(extension)) {
        if path.exists() || path.is_symlink() {
            check_answer_file(versions, input, test, path)?;
        }
    }
    Ok(())
}

fn check_answer_file<P: Problem>(
    versions: &Versions<P>,
    input: &Path,
    test: &Test<P>,
    path: PathBuf,
) -> Result<(), SetupError> {
    if is_other_than_file(&path) {
        return Err(SetupError::unusable(path, "it is not a file"));
    }
    let mut written = fs::read(&path).map_err(|cause| SetupError::cannot("read", &path, cause))?;
    unify_line_ends(&mut written);
    // Many editors save a file without its last line end.
    if written.last().is_some_and(|&last| last != b'\n') {
        written.push(b'\n');
    }
    let is_right_for = |version: P| -> Result<bool, SetupError> {
        let answer = |input: Input| capture(|out| cases::answer_each(version, input, out));
        Ok(cases::answers(version, &test.cases)? == written
            || read(input, |_| (), answer)? == written)
    };
    if is_right_for(versions.chosen)? {
        return Ok(());
    }
    let difference = Difference::in_text(&test.expected, &written).in_a_line();
    let mut reason = format!("it differs from graella's answer: its {difference}");
    for other in &versions.others {
        if is_right_for(other.version)? {
            reason += &format!("; it would match {}", other.how);
        }
    }
    reason += "; if you have changed the input, delete this file, which graella does not need";
    Err(SetupError::unusable(path, reason))
}

/// Writes the input and the answers of a test, under a name that begins with `number`.
pub fn write_test<P: Problem>(
    test: &Test<P>,
    folder: &Path,
    number: &str,
) -> Result<(), SetupError> {
    let ending = if test.origin.is_heavy { HEAVY_ENDING } else { "" };
    for (extension, bytes) in [("inp", &test.input[..]), ("cor", &test.expected[..])] {
        let path = folder.join(format!("{number}-{}{ending}.{extension}", test.origin.label));
        fs::write(&path, bytes).map_err(|cause| SetupError::cannot("write", path, cause))?;
    }
    Ok(())
}
