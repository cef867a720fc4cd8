//! Words a ruling in a few short phrases, for `--grade` and for the last line of a report.

use super::Verdict;
use super::difference::in_a_line;
use super::ruling::{Outcome, Ruling};
use super::run::RunFailure;
use super::trial::Trial;
use crate::problems::Problem;

const LINE_WIDTH: usize = 160;

impl<P: Problem> Ruling<P> {
    /// Why it failed, and then the remarks. There are none for a plain AC.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        match &self.outcome {
            Outcome::Accepted { .. } => {}
            Outcome::NotBuilt(error) => notes.push(with_error_line(&error.cause, &error.messages)),
            Outcome::RightForOtherVersion { how, .. } => notes.push(hint(how)),
            Outcome::Failed(diagnosis) => {
                let failures = &diagnosis.failures;
                notes.push(reason(&failures.shown, failures.on_jutge));
                notes.extend(failures.worse.as_ref().map(|it| reason(it, failures.on_jutge)));
            }
        }
        for remark in &self.remarks {
            match remark.details().first() {
                Some(line) => notes.push(format!("{remark} ({})", cut(line))),
                None => notes.push(remark.to_string()),
            }
        }
        notes
    }
}

pub fn hint(how: &str) -> String {
    format!("right {how}")
}

/// Which test failed, and how.
pub fn reason<P: Problem>(trial: &Trial<P>, on_jutge: Verdict) -> String {
    let what = match trial.failure {
        Some(failure) => with_error_line(&bad_end(failure, on_jutge), &trial.stderr),
        None => format!("output {}", in_a_line(&trial.test.expected, &trial.stdout)),
    };
    format!("on {}, {what}", trial.test.origin.words)
}

/// How a run ended badly. Jutge ignores an exit code, so for one this adds Jutge's verdict.
pub fn bad_end(failure: RunFailure, on_jutge: Verdict) -> String {
    match failure {
        _ if failure.may_be_abort() => format!("{failure}, which is also what abort() gives"),
        RunFailure::ExitCode(_) => format!("{failure}, where Jutge would give {}", on_jutge.code()),
        _ => failure.to_string(),
    }
}

pub fn mentions_error(line: &str) -> bool {
    ["error", "Error", "Exception", "panicked"].iter().any(|word| line.contains(word))
}

/// Adds to `cause` the first line of `messages` that mentions an error, or else a warning of
/// Python's, if any does.
fn with_error_line(cause: &str, messages: &str) -> String {
    let has_error = messages.lines().any(mentions_error);
    let is_wanted =
        |line: &str| if has_error { mentions_error(line) } else { line.contains("Warning:") };
    let mut lines = messages.lines().skip_while(|line| !is_wanted(line));
    let Some(mut line) = lines.next() else { return cause.into() };
    let mut sentence = line.trim().to_string();
    // GCC's library breaks a sentence after a space, and Rust breaks one after a colon.
    while line.ends_with([' ', ':']) {
        line = lines.next().unwrap_or_default();
        sentence = format!("{sentence} {}", line.trim());
    }
    format!("{cause} ({})", cut(sentence.trim_end()))
}

/// The start of a long line, with "..." after it.
pub fn cut(line: &str) -> String {
    let mark = if line.chars().nth(LINE_WIDTH).is_some() { "..." } else { "" };
    line.chars().take(LINE_WIDTH).chain(mark.chars()).collect()
}
