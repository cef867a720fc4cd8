//! Words a ruling: in full, with the verdict last, or as one short reason.

use super::dataset::option_between;
use super::difference::{in_a_line, side_by_side};
use super::findings::Findings;
use super::run::Mishap;
use super::run::build::Refusal;
use super::run::crash::{self, Crash};
use super::trial::Trial;
use super::{Ruling, Verdict};
use crate::problems::Problem;
use crate::text::english::{self, Noun};
use crate::text::screen::{Ink, escaped};

const INPUT_LINES: usize = 45;
const MESSAGE_LINES: usize = 12;
const SHOWN_WARNINGS: usize = 4;
const LINE_WIDTH: usize = 160;
const EXPLAINED_CASES: usize = 2;

const SEGMENTATION_FAULT: &str = "\
The usual causes are an index out of range, a vector that was never given its
size, a local array too large for the stack, and recursion that never ends.
";

const TRAP: &str = "\
The usual causes are an index out of range, and a function that ends with no
return.
";

const NEEDS_BOTH_CASES: &str = "\
It takes both cases to fail: each one passes alone. The usual causes are state
that is not reset between cases, input that is left unread, and a mistake in
what is printed between two answers.
";

impl<P: Problem> Ruling<P> {
    pub fn verdict(&self) -> Verdict {
        self.result.as_ref().map_or(Verdict::CompilationError, Findings::verdict)
    }

    pub fn failing_input(&self) -> Option<&[u8]> {
        let failure = self.result.as_ref().ok()?.failure.as_ref()?;
        Some(&failure.dataset.input)
    }

    /// Sections with blank lines between them. The last is the verdict's line.
    pub fn in_full(&self, ink: Ink) -> String {
        let mut sections = Vec::from_iter(self.warnings_section());
        let verdict = self.verdict();
        let mut last_line = match &self.result {
            Err(refusal) => {
                sections.extend(compilers_section(refusal));
                format!("{verdict}: {}", refusal.cause)
            }
            Ok(found @ Findings { failure: Some(trial), .. }) => {
                sections.extend(self.failure_sections(found, trial, ink));
                let cause = match (found.worse_run(), &self.crash) {
                    (Some(worse), Some(crash)) => {
                        Some(format!("{}, at {}", short_reason(found, worse), crash.place))
                    }
                    (Some(worse), None) => Some(short_reason(found, worse)),
                    (None, _) => cause(found, trial),
                };
                cause.map_or(verdict.to_string(), |it| format!("{verdict}: {}", escaped(&it)))
            }
            Ok(found) => {
                let runs = Noun::new("run", "runs").count(found.runs);
                format!("{verdict} on {} in {runs}", P::NOUN.count(found.cases))
            }
        };
        if let Some(remark) = self.slowness() {
            last_line += &format!("; {remark}");
        }
        sections.push(last_line + "\n");
        sections.join("\n")
    }

    /// Why it failed, and any remarks, in a line. It is empty for a plain AC.
    pub fn in_short(&self) -> String {
        self.reason_and_remarks(self.slowness())
    }

    /// The same without the time-outs that do not count, which change from run to run.
    pub fn for_the_record(&self) -> String {
        self.reason_and_remarks(None)
    }

    fn reason_and_remarks(&self, slowness: Option<String>) -> String {
        let mut parts = Vec::new();
        match &self.result {
            Err(refusal) => parts.push(with_telling_line(&refusal.cause, &refusal.messages)),
            Ok(found) => {
                let failures = found.failure.as_deref().into_iter().chain(found.worse_run());
                parts.extend(failures.map(|trial| short_reason(found, trial)));
            }
        }
        parts.extend(slowness);
        if let Some([one, other]) = self.mixed_streams {
            parts.push(format!("it mixes {one} and {other}, but Jutge turns sync_with_stdio off"));
        }
        parts.extend(self.missing_function.map(|name| format!("it has no {name}")));
        if let Some(warning) = self.warnings.lines.first() {
            let who =
                if self.warnings.are_p1s { "P1++ would refuse it" } else { "it has warnings" };
            parts.push(format!("{who} ({})", cut(warning)));
        }
        parts.join("; ")
    }

    fn warnings_section(&self) -> Option<String> {
        let all = &self.warnings.lines;
        let mut lines = indented(all.iter().take(SHOWN_WARNINGS).map(String::as_str));
        if all.len() > SHOWN_WARNINGS {
            lines += &format!("  ... and {} more\n", all.len() - SHOWN_WARNINGS);
        }
        let heading = if self.warnings.are_p1s {
            "Jutge's compiler P1++ would refuse the program for these warnings:"
        } else {
            "The compiler warns:"
        };
        (!lines.is_empty()).then(|| format!("{heading}\n{lines}"))
    }

    fn failure_sections(&self, found: &Findings<P>, trial: &Trial<P>, ink: Ink) -> Vec<String> {
        let cases = &trial.dataset.cases;
        let crash = self.crash.as_ref().filter(|_| found.worse_run().is_none());
        let mut sections = vec![input_section(trial)];
        // A program that ran out of time may have held its output back, and any case may be to
        // blame.
        let is_informative = !matches!(trial.mishap, Some(Mishap::TooSlow(_)));
        let Yardstick { version, expected, note } = yardstick(trial);
        if let Some(table) = side_by_side(expected, &trial.stdout).filter(|_| is_informative) {
            sections.push(format!("Output{note}:\n{table}"));
        }
        sections.extend(stderr_section(&trial.stderr, crash));
        if is_informative && !cases.is_empty() {
            // In an input that cannot lose a case, the last one is where things go wrong.
            let last = cases.iter().zip(1..).skip(cases.len().saturating_sub(EXPLAINED_CASES));
            let reasons: String = last.map(|(case, n)| version.explain(case, n, ink)).collect();
            sections.push(format!("{}\n", reasons.trim_matches('\n')));
        }
        if self.needs_both_cases {
            sections.push(NEEDS_BOTH_CASES.into());
        }
        if let Some([one, other]) = self.mixed_streams {
            sections.push(format!(
                "It uses both {one} and {other}. Jutge turns sync_with_stdio off, so the two\n\
                 cannot be mixed there, even if they can on your own machine.\n"
            ));
        }
        match (crash, trial.mishap) {
            (Some(crash), _) => sections.push(crash_section(crash)),
            (_, Some(it)) if it.is_segmentation_fault() => sections.push(SEGMENTATION_FAULT.into()),
            (_, Some(it)) if it.is_trap() => sections.push(TRAP.into()),
            _ => {}
        }
        sections
    }

    fn slowness(&self) -> Option<String> {
        let origins = &self.result.as_ref().ok()?.too_slow_on;
        let remark = "which does not count (see --time-limit)";
        (!origins.is_empty())
            .then(|| format!("too much time on {}, {remark}", english::list(origins)))
    }
}

/// The compiler's messages. If warnings would crowd out the first error, they begin at that.
fn compilers_section(refusal: &Refusal) -> Option<String> {
    let first_error = refusal.messages.lines().position(tells_of_error);
    let skipped = first_error.filter(|&line| line > MESSAGE_LINES / 2).unwrap_or(0);
    let lines = indented(refusal.messages.lines().skip(skipped).take(MESSAGE_LINES));
    (!lines.is_empty()).then(|| format!("The compiler says:\n{lines}"))
}

fn input_section<P: Problem>(trial: &Trial<P>) -> String {
    let input = String::from_utf8_lossy(&trial.dataset.input);
    let mut shown = indented(input.lines().take(INPUT_LINES));
    let hidden = input.lines().skip(INPUT_LINES).count();
    if hidden > 0 {
        shown += &format!("  ... and {hidden} more lines (--save FILE writes them all)\n");
    }
    let count = P::NOUN.count(trial.dataset.cases.len() as u64);
    let origin = &trial.dataset.origin;
    let from = if origin.is_shrunk { "shrunk from" } else { "from" };
    format!("Input ({count}, {from} {}):\n{shown}", origin.words)
}

/// The library's words on a crash are left out if the crash has its own.
fn stderr_section(stderr: &str, crash: Option<&Crash>) -> Option<String> {
    let lines: Vec<&str> = match crash {
        Some(Crash { cause: Some(_), .. }) => crash::own_lines(stderr).collect(),
        _ => stderr.lines().collect(),
    };
    let last = indented(lines[lines.len().saturating_sub(MESSAGE_LINES)..].iter().copied());
    (!last.is_empty()).then(|| format!("End of its stderr:\n{last}"))
}

fn crash_section(Crash { place, line, cause }: &Crash) -> String {
    let cause = cause.map_or(String::new(), |cause| format!(", on {cause}"));
    format!("It crashed at {}{cause}:\n{}", escaped(place), indented([&line[..]].into_iter()))
}

fn short_reason<P: Problem>(found: &Findings<P>, trial: &Trial<P>) -> String {
    let origin = &trial.dataset.origin.words;
    match cause(found, trial) {
        Some(cause) if trial.mishap.is_some() => {
            format!("on {origin}, {}", with_telling_line(&cause, &trial.stderr))
        }
        Some(cause) if trial.dataset.origin.is_file => format!("on {origin}, {cause}"),
        Some(cause) => cause,
        None => {
            let Yardstick { expected, note, .. } = yardstick(trial);
            format!("on {origin}, output {}{note}", in_a_line(expected, &trial.stdout))
        }
    }
}

fn tells_of_error(line: &str) -> bool {
    ["error", "Error", "Exception", "panicked", "Warning:"].iter().any(|word| line.contains(word))
}

/// Adds the first line of `messages` that speaks of an error, if any does.
fn with_telling_line(cause: &str, messages: &str) -> String {
    let mut lines = messages.lines().skip_while(|line| !tells_of_error(line));
    let Some(mut line) = lines.next() else { return cause.into() };
    let mut sentence = line.trim().to_string();
    // GCC's library breaks a sentence after a space, and Rust breaks one after a colon.
    while line.ends_with([' ', ':']) {
        line = lines.next().unwrap_or_default();
        sentence = format!("{sentence} {}", line.trim());
    }
    format!("{cause} ({})", cut(sentence.trim_end()))
}

/// What the verdict's line adds to the verdict.
fn cause<P: Problem>(found: &Findings<P>, trial: &Trial<P>) -> Option<String> {
    Some(match trial.mishap {
        Some(exit) if exit.may_be_abort() => format!("{exit}, which is also what abort() gives"),
        Some(exit @ Mishap::ExitCode(_)) => {
            format!("{exit}; Jutge would give {}", found.on_jutge.code())
        }
        Some(mishap) => mishap.to_string(),
        None => format!("right {}", option_between(found.problem, *found.right_for.first()?)),
    })
}

/// What an output is compared with.
struct Yardstick<'a, P> {
    version: P,
    expected: &'a [u8],
    /// Names the version, if it is not the chosen one.
    note: String,
}

/// A program that is written for other options, and is wrong under them too, should see its real
/// fault. Any other is compared with the chosen version.
fn yardstick<P: Problem>(trial: &Trial<P>) -> Yardstick<'_, P> {
    let chosen = trial.chosen;
    let closest = trial.closest();
    let version = if closest.verdict == Verdict::Accepted { chosen } else { closest.version };
    let mut note = String::new();
    if version != chosen {
        note = format!(" (expected as {})", option_between(chosen, version));
    }
    let expected = trial.dataset.expected(version).expect("the trial has compared with them");
    Yardstick { version, expected, note }
}

fn cut(line: &str) -> String {
    let mark = if line.chars().nth(LINE_WIDTH).is_some() { "..." } else { "" };
    line.chars().take(LINE_WIDTH).chain(mark.chars()).collect()
}

fn indented<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("  {}", escaped(&cut(line).replace('\t', "    ")));
    lines.map(|line| indent(line).trim_end().to_string() + "\n").collect()
}
