//! Tests as files: `NAME.inp` is an input, and `NAME.cor` its correct output.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dataset::{Dataset, Origin, option_between, other_versions};
use super::difference;
use super::run::Obstacle;
use super::verdict::unify_line_ends;
use crate::problems::{Problem, cases};
use crate::text::output::capture;
use crate::text::{Error, Input};

/// All that is in a folder, sorted by name.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, Obstacle> {
    let unreadable = |cause| Obstacle::cannot("read", folder, cause);
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        // macOS keeps the attributes of NAME in a file called ._NAME, on some disks and in zips.
        if !entry.file_name().as_encoded_bytes().starts_with(b"._") {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// The `.inp` files of a folder, of which there must be some.
pub fn inputs_in(folder: &Path, warn: fn(&str)) -> Result<Vec<PathBuf>, Obstacle> {
    let mut paths = entries(folder)?;
    paths.retain(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("inp")));
    for path in paths.iter().filter(|path| is_other_than_file(path)) {
        warn(&format!("skipping {path:?}, which is not a file"));
    }
    paths.retain(|path| !is_other_than_file(path));
    if paths.is_empty() {
        return Err(Obstacle::unfit(folder, "it has no .inp file"));
    }
    Ok(paths)
}

/// Whether it is a folder, or a pipe or a device, of which reading might never end.
pub fn is_other_than_file(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// Runs `work` on the file, and names the file in any warning or error.
fn read<T>(
    path: &Path,
    warn: fn(&str),
    work: impl FnOnce(Input) -> Result<T, Error>,
) -> Result<T, Obstacle> {
    let mut file = File::open(path).map_err(|cause| Obstacle::cannot("read", path, cause))?;
    let result = work(Input::new(&mut file, &mut |message| warn(&format!("{path:?}: {message}"))));
    result.map_err(|error| Obstacle::unfit(path, error))
}

pub fn read_test<P: Problem>(path: &Path, warn: fn(&str)) -> Result<Arc<Dataset<P>>, Obstacle> {
    let cases = read(path, warn, cases::read_all::<P>)?;
    let origin = Origin { is_file: true, ..Origin::new(format!("{path:?}"), "file") };
    Ok(Dataset::new(origin, cases)?)
}

/// Fails if the input has a `.cor` file that differs from graella's answer. That may be the answer
/// to the file as it stands, or as it is given to a program.
pub fn check_answers<P: Problem>(
    problem: P,
    input: &Path,
    dataset: &Dataset<P>,
) -> Result<(), Obstacle> {
    for path in ["cor", "COR", "Cor"].map(|extension| input.with_extension(extension)) {
        if path.exists() || path.is_symlink() {
            check_answer_file(problem, input, dataset, path)?;
        }
    }
    Ok(())
}

fn check_answer_file<P: Problem>(
    problem: P,
    input: &Path,
    dataset: &Dataset<P>,
    path: PathBuf,
) -> Result<(), Obstacle> {
    if is_other_than_file(&path) {
        return Err(Obstacle::unfit(path, "it is not a file"));
    }
    let mut written = fs::read(&path).map_err(|cause| Obstacle::cannot("read", &path, cause))?;
    unify_line_ends(&mut written);
    // Many editors save a file without its last line end.
    if written.last().is_some_and(|&last| last != b'\n') {
        written.push(b'\n');
    }
    let is_right_for = |version: P| -> Result<bool, Obstacle> {
        let answer = |input: Input| capture(|out| cases::answer_each(version, input, out));
        Ok(dataset.expected(version)? == written || read(input, |_| (), answer)? == written)
    };
    if is_right_for(problem)? {
        return Ok(());
    }
    let difference = difference::in_a_line(dataset.expected(problem)?, &written);
    let mut reason = format!("it differs from graella's answer: its {difference}");
    for version in other_versions(problem) {
        if is_right_for(version)? {
            reason += &format!("; it would match {}", option_between(problem, version));
        }
    }
    Err(Obstacle::unfit(path, reason))
}

/// Writes the input and the answers of a test, under a name that begins with `number`.
pub fn write_test<P: Problem>(
    problem: P,
    dataset: &Dataset<P>,
    folder: &Path,
    number: &str,
) -> Result<(), Obstacle> {
    for (extension, bytes) in [("inp", &dataset.input[..]), ("cor", dataset.expected(problem)?)] {
        let path = folder.join(format!("{number}-{}.{extension}", dataset.origin.label));
        fs::write(&path, bytes).map_err(|cause| Obstacle::cannot("write", path, cause))?;
    }
    Ok(())
}
