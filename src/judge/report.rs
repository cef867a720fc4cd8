//! Words a failure: the input, the difference, the explanation and, last, the verdict.

use super::difference::side_by_side;
use super::process::Mishap;
use super::trial::Trial;
use super::verdict::without_crlf;
use crate::problems::{Problem, cases};
use crate::text::words::{self, Ink};

const INPUT_LINES: usize = 45;
const STDERR_LINES: usize = 10;
const LINE_WIDTH: usize = 160;
const EXPLAINED_CASES: usize = 2;

pub fn failure<P: Problem>(problem: P, origin: &str, trial: &Trial<P>, ink: Ink) -> String {
    let Trial { cases, input, expected, run, verdict } = trial;
    let (count, input) =
        (words::count(cases.len() as u64, P::ABOUT.nouns), String::from_utf8_lossy(input));
    let mut shown = indented(input.lines().take(INPUT_LINES));
    if let hidden @ 1.. = input.lines().skip(INPUT_LINES).count() {
        shown += &format!("  ... and {hidden} more lines (--save FILE writes them all)\n");
    }
    let mut sections = vec![format!("Input ({count}, from {origin}):\n{shown}")];

    let actual = without_crlf(&run.stdout);
    sections.extend(side_by_side(expected, &actual).map(|table| format!("Output:\n{table}")));
    if !run.stderr_tail.is_empty() {
        let stderr = String::from_utf8_lossy(&run.stderr_tail);
        let earlier = stderr.lines().count().saturating_sub(STDERR_LINES);
        sections.push(format!("End of its stderr:\n{}", indented(stderr.lines().skip(earlier))));
    }
    // In an input that cannot lose a case, the last one is where things go wrong.
    let last_cases = cases.iter().zip(1..).skip(cases.len().saturating_sub(EXPLAINED_CASES));
    let reasons: String = last_cases.map(|(case, n)| problem.explain(case, n, ink)).collect();
    if !reasons.is_empty() {
        sections.push(format!("{}\n", reasons.trim_matches('\n')));
    }
    if run.mishap.is_none() {
        sections.extend(hint(problem, trial, &actual));
    }
    let cause = run.mishap.map_or(String::new(), |mishap| format!(": {}", describe(mishap)));
    format!("{}\n{verdict}{cause}\n", sections.join("\n"))
}

/// Names the option under which `actual` would be right, if there is one.
fn hint<P: Problem>(problem: P, trial: &Trial<P>, actual: &[u8]) -> Option<String> {
    let fits = |version: P| cases::answers(version, &trial.cases).is_ok_and(|it| it == actual);
    let (word, choice) = match P::CHOICES.iter().find(|choice| fits(choice.version)) {
        Some(choice) => ("with", choice),
        None => {
            ("without", P::CHOICES.iter().find(|c| c.version == problem && fits(P::default()))?)
        }
    };
    Some(format!("This output would be right {word} {}.\n", choice.form))
}

fn describe(mishap: Mishap) -> String {
    match mishap {
        Mishap::Failed(status) => match status.code() {
            Some(code) => format!("non-zero exit code {code}"),
            None => format!("crashed with {status}"),
        },
        Mishap::TooSlow(limit) => format!("too much time, the limit is {} s", limit.as_secs_f64()),
        Mishap::TooMuchOutput(limit) => format!("too much output, the limit is {limit} bytes"),
    }
}

/// Also cuts long lines, and escapes what could upset a terminal.
fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let harmless = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    let indent = |line: &str| {
        let shown: String = line.chars().take(LINE_WIDTH).map(harmless).collect();
        let cut = if line.chars().nth(LINE_WIDTH).is_some() { "..." } else { "" };
        if line.is_empty() { "\n".to_string() } else { format!("  {shown}{cut}\n") }
    };
    lines.map(indent).collect()
}
