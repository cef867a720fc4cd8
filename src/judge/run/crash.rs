//! Finds the line at which a C or C++ program crashes.
//!
//! The source is built once more, with AddressSanitizer, which prints the calls that led to a
//! crash. The first of them that is in the student's file gives the line. No verdict depends on it.

use std::time::Duration;

use super::RunFailure;
use super::build::build_with;
use super::exception::leading_number;
use super::language::{OptionalFlag, optional};
use super::run_failure::Check;
use super::source::Source;

const TRACING: OptionalFlag = optional("-O0 -g -fsanitize=address");
/// The traced program is several times slower, and then has to look up its own lines.
const LEAST_TIME: Duration = Duration::from_secs(20);

/// Words that the sanitizer's report may have, and the cause that they mean. The first match counts.
const CAUSES: [(&str, &str); 8] = [
    ("in an empty container", "an element of an empty container"),
    ("std::out_of_range", "an index or a value out of range, for which .at() and others throw"),
    ("Sanitizer: FPE", "a division by zero"),
    ("Sanitizer: stack-overflow", "a full stack, from endless recursion or a huge local array"),
    ("-overflow on address", "an index out of range, or a bad pointer"),
    ("-underflow on address", "an index out of range, or a bad pointer"),
    ("-use-after-", "a bad pointer, to memory that is no longer in use"),
    ("Sanitizer: SEGV", "a bad pointer"),
];

/// A line with one of these begins the C++ library's own message about a crash.
const LIBRARY_TEXT: [&str; 5] =
    ["/c++/", "In function:", "terminate called", "terminating ", "runtime error: "];

pub struct Crash {
    /// The source's name and the line's number, such as "mine.cc:10".
    pub place: String,
    pub line: String,
    /// None if we do not recognise it. The library's own message is then shown.
    pub cause: Option<&'static str>,
}

/// Where the program ends with `failure` on `input`. None if the source cannot be traced, or if the
/// traced program does not fail in that way.
pub fn locate(source: &Source, failure: RunFailure, input: &[u8], time: Duration) -> Option<Crash> {
    let text = source.text().ok()?;
    let program = build_with(source, &text, &[TRACING])?;
    let stderr = program.trace(input, time.max(LEAST_TIME))?;
    let mut cause = cause_reported_in(&stderr);
    // If the verdict names a mistake, the report must not name another.
    if let RunFailure::Check(check) = failure {
        if !cause?.contains(check.mistake()) {
            return None;
        }
        cause = Some(check.mistake());
    }
    let number = first_line_named(&stderr, source.language.file)?;
    let line = String::from_utf8_lossy(&text).lines().nth(number.checked_sub(1)?)?.trim().into();
    Some(Crash { place: format!("{}:{number}", source.own_name()), line, cause })
}

fn cause_reported_in(stderr: &str) -> Option<&'static str> {
    if let Some(check) = Check::reported_in(stderr) {
        return Some(check.mistake());
    }
    CAUSES.iter().find(|(sign, _)| stderr.contains(sign)).map(|&(_, cause)| cause)
}

/// The first line of `file` that a sanitizer's report names.
fn first_line_named(stderr: &str, file: &str) -> Option<usize> {
    let starts_report = |line: &str| line.contains("Sanitizer") || line.contains("runtime error: ");
    let place = format!("{file}:");
    stderr.lines().skip_while(|line| !starts_report(line)).find_map(|line| {
        let (_, after) = line.split_once(&place)?;
        leading_number(after)
    })
}

/// The lines that a crashed program printed itself.
pub fn own_lines(stderr: &str) -> impl Iterator<Item = &str> {
    stderr.lines().take_while(|line| !LIBRARY_TEXT.iter().any(|sign| line.contains(sign)))
}
