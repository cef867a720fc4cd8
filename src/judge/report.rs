//! Words the findings: in full, with the verdict last, or as one short reason.

use super::difference::{in_a_line, side_by_side};
use super::process::Mishap;
use super::trial::Trial;
use super::{Findings, Verdict};
use crate::problems::Problem;
use crate::text::{english, screen::Ink, screen::escaped};

const INPUT_LINES: usize = 45;
const MESSAGE_LINES: usize = 12;
const LINE_WIDTH: usize = 160;
const EXPLAINED_CASES: usize = 2;

const SEGMENTATION_FAULT: &str = "\
The usual causes are an index out of range, a vector that was never given its
size, a local array too large for the stack, and recursion that never ends.
";

pub fn in_full<P: Problem>(found: &Findings<P>, ink: Ink) -> String {
    let Some(trial) = &found.failure else {
        let cases = P::NOUN.count(found.cases);
        return format!(
            "{} on {cases} in {}\n",
            found.verdict,
            english::Noun::new("run", "runs").count(found.runs)
        );
    };
    let (cases, input) = (&trial.batch.cases, String::from_utf8_lossy(&trial.input));
    let mut shown = indented(input.lines().take(INPUT_LINES));
    if let hidden @ 1.. = input.lines().skip(INPUT_LINES).count() {
        shown += &format!("  ... and {hidden} more lines (--save FILE writes them all)\n");
    }
    let count = P::NOUN.count(cases.len() as u64);
    let mut sections = vec![format!("Input ({count}, from {}):\n{shown}", trial.batch.origin)];

    // A program that ran out of time may have held its output back, and any case may be to blame.
    let is_informative = !matches!(trial.run.mishap, Some(Mishap::TooSlow(_)));
    let (version, expected, note) = yardstick(found.problem, trial);
    let table = side_by_side(expected, &trial.run.stdout).filter(|_| is_informative);
    sections.extend(table.map(|table| format!("Output{note}:\n{table}")));
    if !trial.run.stderr.is_empty() {
        let stderr = String::from_utf8_lossy(&trial.run.stderr);
        let earlier = stderr.lines().count().saturating_sub(MESSAGE_LINES);
        sections.push(format!("End of its stderr:\n{}", indented(stderr.lines().skip(earlier))));
    }
    if is_informative && !cases.is_empty() {
        // In an input that cannot lose a case, the last one is where things go wrong.
        let last_cases = cases.iter().zip(1..).skip(cases.len().saturating_sub(EXPLAINED_CASES));
        let reasons: String = last_cases.map(|(case, n)| version.explain(case, n, ink)).collect();
        sections.push(format!("{}\n", reasons.trim_matches('\n')));
    }
    if trial.run.mishap.is_some_and(Mishap::is_segmentation_fault) {
        sections.push(SEGMENTATION_FAULT.into());
    }
    let cause = cause(found, trial).map_or(String::new(), |cause| format!(": {cause}"));
    format!("{}\n{}{cause}\n", sections.join("\n"), found.verdict)
}

/// None if the program was accepted.
pub fn reason<P: Problem>(found: &Findings<P>) -> Option<String> {
    let trial = found.failure.as_ref()?;
    let stderr = String::from_utf8_lossy(&trial.run.stderr);
    Some(match cause(found, trial) {
        Some(cause) if trial.run.mishap.is_some() => with_telling_line(&cause, &stderr),
        Some(cause) => cause,
        None => {
            let (_, expected, note) = yardstick(found.problem, trial);
            format!("on {}, {}{note}", trial.batch.origin, in_a_line(expected, &trial.run.stdout))
        }
    })
}

pub fn failed_build(cause: &str, messages: &str) -> String {
    let verdict = format!("{}: {cause}\n", Verdict::CompilationError);
    match indented(messages.lines().take(MESSAGE_LINES)) {
        none if none.is_empty() => verdict,
        lines => format!("The compiler's first lines:\n{lines}\n{verdict}"),
    }
}

/// Adds the first line of `messages` that speaks of an error, if any does.
pub fn with_telling_line(cause: &str, messages: &str) -> String {
    let tells = |line: &&str| {
        ["error", "Error", "Exception", "panicked"].iter().any(|it| line.contains(it))
    };
    messages
        .lines()
        .find(tells)
        .map_or(cause.into(), |line| format!("{cause} ({})", cut(line.trim())))
}

/// What the verdict line adds to the verdict.
fn cause<P: Problem>(found: &Findings<P>, trial: &Trial<P>) -> Option<String> {
    Some(match trial.run.mishap {
        Some(exit @ Mishap::ExitCode(_)) => {
            format!("{exit}; Jutge would give {}", found.on_jutge.code())
        }
        Some(mishap) => mishap.to_string(),
        None => format!("right {}", option(found.problem, *found.right_for.first()?)),
    })
}

/// What to compare the output with, and a note if that is not the chosen version's. A program
/// that is written for other options, and wrong under them too, should see its real fault.
fn yardstick<P: Problem>(problem: P, trial: &Trial<P>) -> (P, &[u8], String) {
    match trial.closer.as_ref().filter(|closer| closer.on_output != Verdict::Accepted) {
        Some(it) => {
            (it.version, &it.expected, format!(" (expected as {})", option(problem, it.version)))
        }
        None => (problem, &trial.expected, String::new()),
    }
}

/// How to get from one version to another: "with --lang en".
fn option<P: Problem>(from: P, to: P) -> String {
    let form = |version: P| P::CHOICES.iter().find(|it| it.version == version).map(|it| it.form);
    match form(to) {
        Some(form) => format!("with {form}"),
        None => format!("without {}", form(from).unwrap_or("options")),
    }
}

fn cut(line: &str) -> String {
    let mark = if line.chars().nth(LINE_WIDTH).is_some() { "..." } else { "" };
    line.chars().take(LINE_WIDTH).chain(mark.chars()).collect()
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("  {}", escaped(&cut(line).replace('\t', "    ")));
    lines.map(|line| indent(line).trim_end().to_string() + "\n").collect()
}
