//! Words a ruling in full, for `--judge`: sections with blank lines between them, and the verdict
//! on the last line.

use super::ruling::{Diagnosis, Finding, Outcome, Remark, Ruling};
use super::run::build::CompileError;
use super::run::crash::{self, Crash};
use super::run::{Check, RunFailure};
use super::summary::{self, cut, mentions_error};
use super::test::Layout;
use super::trial::Trial;
use crate::problems::Problem;
use crate::text::english::Noun;
use crate::text::screen::{Ink, escaped};

const INPUT_LINES: usize = 45;
const MESSAGE_LINES: usize = 12;
const REMARK_LINES: usize = 4;
const EXPLAINED_CASES: usize = 2;

const SEGMENTATION_FAULT: &str = "\
The usual causes are an index out of range, a vector that was never given its
size, a local array too large for the stack, and recursion that never ends.
";

const TRAP: &str = "\
The usual causes are an index out of range, and a function that ends with no
return.
";

const ENDLESS_LOOP: &str = "\
On so small an input, running out of time usually means an endless loop. Look
for a loop whose condition never changes, or one that goes on reading after the
input has ended.
";

const TWO_FAILURES: &str = "\
There are two failures, each on its own input. The second is worse, so it gives
the verdict.
";

const NEEDS_BOTH_CASES: &str = "\
This mistake needs both cases: each gets the right answers alone. The usual
causes are state that is not reset between cases, input that is left unread, a
program that does not expect the blank line between two cases, and a mistake in
what is printed between two answers.
";

const SPACING: &str = "\
The spacing of this input is the cause: the program does better on the same
numbers if they are spaced in a plainer way. A judge's input may have blank
lines, several spaces together, and a line end between any two numbers. So read
word by word, and not line by line: use cin >> x in C++, or
sys.stdin.read().split() in Python.
";

const LOOP_WITH_COUNT: &str = "\
The usual cause is a loop that runs once too often. If it counts the cases from
0, write k < n in place of k <= n.
";

const LOOP_WITHOUT_COUNT: &str = "\
The usual cause is a loop that runs once too often. In C++, write
while (cin >> n) in place of while (!cin.eof()), because eof() is true only
after a read has reached the end. That loop may also crash on an empty input,
where n never gets a value.
";

impl<P: Problem> Ruling<P> {
    /// `tests` says whose tests they were, as in "graella's own tests".
    pub fn report(&self, tests: &str, ink: Ink) -> String {
        let mut sections = match &self.outcome {
            Outcome::Accepted { .. } => Vec::new(),
            Outcome::NotBuilt(error) => Vec::from_iter(compiler_section(error)),
            Outcome::WrongFormat { example, .. } => {
                let trial = &example.trial;
                let mut sections = vec![input_section(trial), output_section(trial)];
                sections.extend(example.trips_on_spacing.then(|| SPACING.into()));
                sections
            }
            Outcome::Failed(diagnosis) => failure_sections(diagnosis, ink),
        };
        sections.extend(self.remarks.iter().map(remark_section));
        sections.push(escaped(&self.last_line(tests)) + "\n");
        sections.join("\n")
    }

    fn last_line(&self, tests: &str) -> String {
        let verdict = self.verdict;
        match &self.outcome {
            Outcome::Accepted { runs, cases } => {
                let runs = Noun::new("run", "runs").count(*runs);
                format!("{verdict} on {} in {runs}, from {tests}", P::NOUN.count(*cases))
            }
            Outcome::NotBuilt(error) => format!("{verdict}: {}", error.cause),
            Outcome::WrongFormat { example, how } => {
                format!("{verdict}: {}", summary::wrong_format(&example.trial, how.as_deref()))
            }
            Outcome::Failed(diagnosis) if diagnosis.last().trial.verdict() > verdict => {
                let cause = summary::cause(&diagnosis.last().trial);
                format!("{verdict} for its format, and it also fails a heavy test: {cause}")
            }
            Outcome::Failed(diagnosis) => {
                // A wrong output needs no more words, because the sections above have shown it.
                let which = if diagnosis.worse.is_some() { " on the second input" } else { "" };
                match summary::bad_end(&diagnosis.last().trial) {
                    Some(end) => format!("{verdict}{which}: {end}"),
                    None => format!("{verdict}{which}"),
                }
            }
        }
    }
}

fn failure_sections<P: Problem>(diagnosis: &Diagnosis<P>, ink: Ink) -> Vec<String> {
    let Diagnosis { first, worse } = diagnosis;
    let Some(worse) = worse else { return finding_sections(first, ink) };
    let heading = |which, finding: &Finding<P>| {
        format!("=== {which} failure: {} ===\n", finding.trial.verdict())
    };
    let mut sections = vec![TWO_FAILURES.to_string(), heading("First", first)];
    sections.extend(finding_sections(first, ink));
    sections.push(heading("Second", worse));
    if is_shown_whole(&worse.trial) {
        sections.extend(finding_sections(worse, ink));
    } else {
        sections.push(brief_section(worse));
    }
    sections
}

/// The size of the input, and the cause of the failure.
fn brief_section<P: Problem>(Finding { trial, crash, .. }: &Finding<P>) -> String {
    let cause = match crash {
        Some(crash) => crash_section(crash, trial),
        None => format!("Cause: {}.\n", escaped(&summary::cause(trial))),
    };
    format!("The input is too long to show ({}).\n{cause}", about_input(trial))
}

fn finding_sections<P: Problem>(finding: &Finding<P>, ink: Ink) -> Vec<String> {
    let Finding { trial, needs_both_cases, trips_on_spacing, crash } = finding;
    let mut sections = vec![input_section(trial), output_section(trial)];
    sections.extend(stderr_section(&trial.stderr, crash.as_ref()));
    if *trips_on_spacing {
        sections.push(SPACING.into());
    } else {
        sections.extend(reasons_section(trial, ink));
        sections.extend(needs_both_cases.then(|| NEEDS_BOTH_CASES.into()));
    }
    match (crash, trial.failure()) {
        (Some(crash), _) => sections.push(crash_section(crash, trial)),
        (_, Some(it)) if it.is_segmentation_fault() => sections.push(SEGMENTATION_FAULT.into()),
        (_, Some(it)) if it.is_trap() => sections.push(TRAP.into()),
        _ if trial.suggests_endless_loop() => sections.push(ENDLESS_LOOP.into()),
        _ => {}
    }
    sections
}

/// A line with the index and the size, if a check has stopped the run and has given them.
fn wrong_index<P: Problem>(trial: &Trial<P>) -> Option<String> {
    let Some(RunFailure::Check(Check::Index)) = trial.failure() else { return None };
    // The program's own lines come first, and may mention an error too.
    let lines = trial.stderr.lines().skip(crash::own_lines(&trial.stderr).count());
    let message = summary::error_line(&Vec::from_iter(lines).join("\n"))?;
    let (_, words) = message.split_once("error: ").or(message.split_once("Error: "))?;
    Some(format!("The check says: {}\n", escaped(&cut(words))))
}

/// Why the expected output is right.
fn reasons_section<P: Problem>(trial: &Trial<P>, ink: Ink) -> Option<String> {
    let test = &trial.test;
    // If the program was stopped at a limit, any case may be to blame.
    if !is_shown_whole(trial) || trial.is_runaway() || test.cases.is_empty() {
        return None;
    }
    // Shrinking has removed the cases after the mistake, so the last ones are those to explain.
    let last = test.cases.iter().zip(1..).skip(test.cases.len().saturating_sub(EXPLAINED_CASES));
    let reasons: String = last.map(|(case, n)| test.version.explain(case, n, ink)).collect();
    Some(format!("{}\n", reasons.trim_matches('\n')))
}

fn output_section<P: Problem>(trial: &Trial<P>) -> String {
    if *trial.stdout == trial.test.expected {
        return "The output is right.\n".into();
    }
    let table = trial.difference().side_by_side();
    // A program holds its output back for a while, unless it flushes it.
    if trial.is_runaway() {
        format!("Output until it was stopped (the end may be missing):\n{table}")
    } else {
        format!("Output:\n{table}")
    }
}

/// The compiler's messages. If warnings would crowd out the first error, they begin at that error.
fn compiler_section(error: &CompileError) -> Option<String> {
    let first_error = error.messages.lines().position(mentions_error);
    let skipped = first_error.filter(|&line| line > MESSAGE_LINES / 2).unwrap_or(0);
    let lines = indented(error.messages.lines().skip(skipped).take(MESSAGE_LINES));
    (!lines.is_empty()).then(|| format!("The compiler says:\n{lines}"))
}

fn remark_section(remark: &Remark) -> String {
    let details = remark.details();
    let mut section = format!("Remark: {}.\n", escaped(&remark.to_string()));
    if let Remark::OneCaseMore { has_count } = *remark {
        section += if has_count { LOOP_WITH_COUNT } else { LOOP_WITHOUT_COUNT };
    }
    section += &indented(details.iter().take(REMARK_LINES).map(String::as_str));
    if details.len() > REMARK_LINES {
        section += &format!("  ... and {} more\n", details.len() - REMARK_LINES);
    }
    section
}

fn is_shown_whole<P: Problem>(trial: &Trial<P>) -> bool {
    trial.test.input.iter().filter(|&&byte| byte == b'\n').count() <= INPUT_LINES
}

fn input_section<P: Problem>(trial: &Trial<P>) -> String {
    let input = String::from_utf8_lossy(&trial.test.input);
    let mut lines: Vec<&str> = input.lines().take(INPUT_LINES).collect();
    let mut ending = String::new();
    if input.is_empty() {
        ending += "  (the input is empty)\n";
    } else if !is_shown_whole(trial) {
        // Except in a loose file, a blank line ends a case, and is the best place to cut.
        let last_blank = lines.iter().rposition(|line| line.is_empty());
        if let Some(end) = last_blank.filter(|_| trial.test.layout != Layout::Loose) {
            lines.truncate(end);
        }
        let hidden = input.lines().count() - lines.len();
        ending +=
            &format!("  ... and {hidden} more lines (--save FILE writes all of the first input)\n");
    }
    format!("Input ({}):\n{}{ending}", about_input(trial), indented(lines.into_iter()))
}

/// Such as "2 grids, shrunk from a public case".
fn about_input<P: Problem>(trial: &Trial<P>) -> String {
    let count = P::NOUN.count(trial.test.cases.len() as u64);
    let origin = &trial.test.origin;
    let from = if origin.is_shrunk { "shrunk from" } else { "from" };
    format!("{count}, {from} {}", origin.words)
}

/// The C++ library's long message about a crash is left out if we can name the cause ourselves.
fn stderr_section(stderr: &str, crash: Option<&Crash>) -> Option<String> {
    let lines: Vec<&str> = match crash {
        Some(Crash { cause: Some(_), .. }) => crash::own_lines(stderr).collect(),
        _ => stderr.lines().collect(),
    };
    let last = indented(lines[lines.len().saturating_sub(MESSAGE_LINES)..].iter().copied());
    (!last.is_empty()).then(|| format!("End of its stderr:\n{last}"))
}

fn crash_section<P: Problem>(Crash { place, line, cause }: &Crash, trial: &Trial<P>) -> String {
    let cause = cause.map_or(String::new(), |cause| format!(", on {cause}"));
    let line = indented([&line[..]].into_iter());
    let index = wrong_index(trial).unwrap_or_default();
    format!("It crashed at {}{cause}:\n{line}{index}", escaped(place))
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("  {}", escaped(&cut(line).replace('\t', "    ")));
    lines.map(|line| indent(line).trim_end().to_string() + "\n").collect()
}
