//! Words a ruling in a few short phrases, for `--grade` and for the last line of a report.

use super::ruling::{Outcome, Ruling};
use super::run::exception::Exception;
use super::run::linker;
use super::trial::Trial;
use crate::problems::Problem;

const LINE_WIDTH: usize = 160;
/// A compiler's error may name several long types before it says what is wrong.
const ERROR_WIDTH: usize = 500;
/// A linker spells out each type in full, and any of the parameters may be the wrong one.
const SIGNATURE_WIDTH: usize = 4000;

/// The last three are a linker's. Its only line with `error` says just that it has failed.
const SIGNS_OF_ERROR: [&str; 7] = [
    "error",
    "Error",
    "Exception",
    "panicked",
    "undefined reference to",
    "multiple definition of",
    "Undefined symbols",
];

impl<P: Problem> Ruling<P> {
    /// Why it failed, and then the remarks. There are none for a plain AC.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        match &self.outcome {
            Outcome::Accepted { .. } => {}
            Outcome::NotBuilt(error) => notes.push(with_error_line(&error.cause, &error.messages)),
            Outcome::WrongFormat { example, how } => {
                notes.push(wrong_format(&example.trial, how.as_deref()));
                notes.push(reason(&example.trial));
            }
            Outcome::Failed(diagnosis) => {
                notes.push(reason(&diagnosis.first.trial));
                notes.extend(diagnosis.worse.as_ref().map(|worse| reason(&worse.trial)));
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

/// `how` says how to choose the version of the problem that expects this output, if one does.
pub fn wrong_format<P: Problem>(example: &Trial<P>, how: Option<&str>) -> String {
    let words = "the answers are right, but not their format";
    match how {
        Some(how) => format!("{words}, which looks right {how}"),
        None if has_accent(&example.stdout) => format!("{words}: a letter has an accent"),
        None => words.into(),
    }
}

/// An accent may be part of its letter or follow it. Older editors save such a letter as one byte.
fn has_accent(output: &[u8]) -> bool {
    let is_accented = |c: char| matches!(c, 'À'..='Ü' | 'à'..='ü' | '\u{300}'..='\u{36f}');
    output.utf8_chunks().any(|chunk| {
        let lone_bytes = chunk.invalid().iter().map(|&byte| char::from(byte));
        chunk.valid().chars().chain(lone_bytes).any(is_accented)
    })
}

/// Which test failed, and how.
pub fn reason<P: Problem>(trial: &Trial<P>) -> String {
    let mut reason = format!("on {}, {}", trial.test.origin.words, cause(trial));
    // An exit code is the cause of the EE, but must not hide a wrong answer.
    if trial.failure().is_some() && trial.has_wrong_answer() {
        reason += &format!(", and output {}", trial.difference().in_a_line());
    }
    reason
}

/// Which test has a wrong line in its output, and what that line is.
pub fn wrong_line<P: Problem>(trial: &Trial<P>) -> String {
    format!("on {}, output {}", trial.test.origin.words, trial.difference().in_a_line())
}

/// How the run failed.
pub fn cause<P: Problem>(trial: &Trial<P>) -> String {
    match bad_end(trial) {
        Some(end) if trial.exception.is_some() => end,
        Some(end) if trial.suggests_endless_loop() => {
            let cause = format!("{end}, which on so small an input usually means an endless loop");
            with_error_line(&cause, &trial.stderr)
        }
        Some(end) => with_error_line(&end, &trial.stderr),
        None => format!("output {}", trial.difference().in_a_line()),
    }
}

/// How the run ended badly, if it did.
pub fn bad_end<P: Problem>(trial: &Trial<P>) -> Option<String> {
    let failure = trial.failure()?;
    Some(match &trial.exception {
        Some(Exception { text, line }) => {
            format!("it stopped at line {line} with {}", cut(text))
        }
        None if failure.may_be_abort() => format!("{failure}, which is also what abort() gives"),
        None => failure.to_string(),
    })
}

pub fn mentions_error(line: &str) -> bool {
    SIGNS_OF_ERROR.iter().any(|word| line.contains(word))
}

fn with_error_line(cause: &str, messages: &str) -> String {
    match error_line(messages) {
        Some(line) => format!("{cause} ({})", cut(&line)),
        None => cause.into(),
    }
}

/// The first line of `messages` that mentions an error, or else a warning of Python's.
pub fn error_line(messages: &str) -> Option<String> {
    let has_error = messages.lines().any(mentions_error);
    let is_wanted =
        |line: &str| if has_error { mentions_error(line) } else { line.contains("Warning:") };
    let mut lines = messages.lines().skip_while(|line| !is_wanted(line));
    let mut line = lines.next()?;
    let mut sentence = line.trim().to_string();
    // GCC's library breaks a sentence after a space, and Rust breaks one after a colon.
    while line.ends_with([' ', ':']) {
        line = lines.next().unwrap_or_default();
        sentence = format!("{sentence} {}", line.trim());
    }
    Some(sentence.trim_end().into())
}

/// The start of a long line, with "..." after it.
pub fn cut(line: &str) -> String {
    let width = if linker::missing_name(line).is_some() {
        SIGNATURE_WIDTH
    } else if line.contains(": error: ") {
        ERROR_WIDTH
    } else {
        LINE_WIDTH
    };
    let mark = if line.chars().nth(width).is_some() { "..." } else { "" };
    line.chars().take(width).chain(mark.chars()).collect()
}
