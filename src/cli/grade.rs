//! `--grade`: finds the programs of a class, and prints a line for each.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::arguments::Arguments;
use super::failure::{Failure, tell, usage};
use super::subcommand::Outcome;
use super::{practice, streams};
use crate::judge::run::Obstacle;
use crate::judge::run::build::Source;
use crate::judge::{Candidate, Judge, Verdict, files};
use crate::problems::Problem;
use crate::text::english::{self, Noun};
use crate::text::screen::escaped;

/// What gets a line of the table: a program, or a folder that could not be read.
struct Member {
    path: PathBuf,
    candidate: Result<Candidate, Obstacle>,
}

pub fn grade<P: Problem>(problem: P, arguments: &Arguments) -> Outcome {
    let time_limit = practice::time_limit(arguments)?;
    let members = members(arguments)?;
    let programs = Noun::new("program", "programs").count(members.len() as u64);
    let suite = practice::suite(problem, arguments, None)?;
    let judge = Judge { problem, suite, time_limit, investigates: false };
    let mut tally = BTreeMap::new();
    for Member { path, candidate } in members {
        let (verdict, reason) =
            match candidate.and_then(|candidate| judge.rule(&candidate, &|_| ())) {
                Ok(ruling) => (ruling.verdict(), ruling.in_short()),
                Err(obstacle) => (Verdict::InternalError, obstacle.to_string()),
            };
        let printed = streams::print(&table_line(verdict, &path, &reason));
        if printed.is_err() {
            return practice::exit(printed, false);
        }
        *tally.entry(verdict).or_insert(0) += 1;
    }
    let counts = tally.iter().map(|(verdict, count)| format!("{count} {}", verdict.code()));
    tell(format_args!("{programs}: {}", english::list(counts)));
    practice::exit(Ok(()), tally.into_keys().eq([Verdict::Accepted]))
}

/// A spreadsheet would take some paths for formulas, or for quoted text. Every reason begins with
/// graella's own words, so it needs no such care.
fn table_line(verdict: Verdict, path: &Path, reason: &str) -> String {
    let path = escaped(&path.to_string_lossy());
    let guard = if path.trim_start().starts_with(['=', '+', '-', '@', '"']) { "./" } else { "" };
    let tab = if reason.is_empty() { "" } else { "\t" };
    format!("{}\t{guard}{path}{tab}{}\n", verdict.code(), escaped(reason))
}

/// The programs that the operands name, and the source files under the folders that they name.
fn members(arguments: &Arguments) -> Result<Vec<Member>, Failure> {
    let mut members = Vec::new();
    for path in arguments.operands().map(Path::new) {
        let before = members.len();
        if path.is_dir() {
            add_sources(path, &mut members, &mut BTreeSet::new());
        } else {
            // This is a file, so it must not be looked up on the PATH.
            let folder = if path.parent() == Some(Path::new("")) { "." } else { "" };
            let candidate = Candidate::new(Path::new(folder).join(path).into(), Vec::new());
            members.push(Member { path: path.into(), candidate: Ok(candidate) });
        }
        if members.len() == before {
            return Err(Obstacle::unfit(path, "it has no source file to grade").into());
        }
    }
    if members.is_empty() {
        return usage(
            "--grade needs source files or executables, or a folder, as in --grade class",
        );
    }
    Ok(members)
}

/// `visited` has the real paths of the folders so far, since a link may lead back to one.
fn add_sources(folder: &Path, members: &mut Vec<Member>, visited: &mut BTreeSet<PathBuf>) {
    if !visited.insert(folder.canonicalize().unwrap_or(folder.into())) {
        return;
    }
    let paths = match files::entries(folder) {
        Ok(paths) => paths,
        Err(obstacle) => {
            members.push(Member { path: folder.into(), candidate: Err(obstacle) });
            return;
        }
    };
    for path in paths {
        // A broken link deserves its line, but reading a pipe or a device might never end.
        let is_file = path.is_file() || !path.exists();
        if path.is_dir() {
            add_sources(&path, members, visited);
        } else if let Some(source) = Source::named(&path).filter(|_| is_file) {
            members.push(Member { path, candidate: Ok(Candidate::Source(source)) });
        }
    }
}
