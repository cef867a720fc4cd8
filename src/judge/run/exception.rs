//! Finds the exception that ended a Python or Java program, in what it printed on stderr.

#[derive(Clone)]
pub struct Exception {
    /// Its name and any message, such as "EOFError: EOF when reading a line".
    pub text: String,
    /// The last line of the student's own file that was running.
    pub line: usize,
}

/// `file` is what the source is called in the build.
pub fn reported_in(stderr: &str, file: &str) -> Option<Exception> {
    in_python(stderr, file).or_else(|| in_java(stderr, file))
}

/// Python lists the calls from the first to the last, indented, and then names the exception.
fn in_python(stderr: &str, file: &str) -> Option<Exception> {
    let (_, after) = stderr.rsplit_once(&format!("{file}\", line "))?;
    let text = after.lines().skip(1).find(|line| !line.starts_with(' '))?;
    Some(Exception { text: text.into(), line: leading_number(after)? })
}

/// Java names the exception, and then lists the calls from the last to the first. If that exception
/// only wraps another, the same follows for the other one, after `Caused by`.
fn in_java(stderr: &str, file: &str) -> Option<Exception> {
    let (_, report) = stderr.rsplit_once("Exception in thread \"main\" ")?;
    let innermost_first = || report.rsplit("\nCaused by: ");
    let text = innermost_first().next()?.lines().next()?;
    // A cause does not repeat the calls that it shares with its wrapper.
    let (_, after) = innermost_first().find_map(|part| part.split_once(&format!("({file}:")))?;
    Some(Exception { text: text.into(), line: leading_number(after)? })
}

pub fn leading_number(text: &str) -> Option<usize> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
