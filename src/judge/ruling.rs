//! All that the judge has to say about a program.

use std::fmt;

use super::Verdict;
use super::decision::Scorecard;
use super::run::build::{CompileError, CompilerWarnings};
use super::run::crash::Crash;
use super::trial::Trial;
use crate::problems::{Declaration, Problem};
use crate::text::english;

pub struct Ruling<P: Problem> {
    pub verdict: Verdict,
    /// It has every private test if the purpose is grading, and else those that were run.
    pub scorecard: Scorecard,
    /// Every answer is right, whatever its format and the program's exit code.
    pub solves_all: bool,
    pub outcome: Outcome<P>,
    pub remarks: Vec<Remark>,
}

/// What there is to show with the verdict.
pub enum Outcome<P: Problem> {
    Accepted {
        runs: u64,
        cases: u64,
    },
    NotBuilt(CompileError),
    /// Every answer is right, but the output is not the expected one.
    WrongFormat {
        example: Finding<P>,
        /// If that output is another version's, how to choose that one, as in "with --lang en".
        how: Option<String>,
    },
    Failed(Box<Diagnosis<P>>),
}

/// The failed runs that the author should hear of.
pub struct Diagnosis<P: Problem> {
    /// The first run that has a wrong answer, or is cut short. If there is none, it is the first with
    /// a wrong format, or else the first that fails at all.
    pub first: Finding<P>,
    /// Another failure that earned the verdict, if it is worse than the first.
    pub worse: Option<Finding<P>>,
}

/// A failed run, and what more has been found out about it.
pub struct Finding<P: Problem> {
    pub trial: Trial<P>,
    /// Its input has two cases, and the program is right on each of them alone.
    pub needs_both_cases: bool,
    /// The program does better on the same cases if their spaces and line ends are plainer.
    pub trips_on_spacing: bool,
    pub crash: Option<Crash>,
}

/// Something that the author should know, but that does not change the verdict.
pub enum Remark {
    /// Its EE is only for an exit code, so Jutge would give this verdict.
    JutgeWouldGive(Verdict),
    /// On every input, it prints the right answers and then those for one more case.
    OneCaseMore {
        /// The input begins with the number of its cases.
        has_count: bool,
    },
    /// The heavy tests that it did not finish.
    TooSlowOn(Vec<String>),
    /// Every test is a heavy one, and it ran out of time on them all.
    NothingFinished,
    /// Besides its other failure, it prints right answers in a wrong format.
    WrongFormat {
        words: String,
        place: String,
    },
    /// The two names by which it uses one stream, such as `printf` and `cout`.
    MixedStreams([&'static str; 2]),
    /// The compiler's warnings that may explain why the program fails. There is at least one.
    Suspects(Vec<String>),
    /// The function that the statement requires is not in the source.
    MissingFunction(&'static str),
    NeverCalled(&'static str),
    /// The statement gives this declaration, and the source has a different one.
    OtherDeclaration(&'static Declaration),
    Warnings(CompilerWarnings),
    /// The program does not read these inputs of the user's as they are. There is at least one.
    Rewritten(Vec<String>),
}

impl<P: Problem> Diagnosis<P> {
    /// The failure that is shown last, which is the worst.
    pub fn last(&self) -> &Finding<P> {
        self.worse.as_ref().unwrap_or(&self.first)
    }
}

impl<P: Problem> Finding<P> {
    /// A failure that has not been looked into.
    pub fn of(trial: &Trial<P>) -> Self {
        Finding {
            trial: trial.clone(),
            needs_both_cases: false,
            trips_on_spacing: false,
            crash: None,
        }
    }
}

impl<P: Problem> Outcome<P> {
    /// The first input that the report shows.
    pub fn failing_input(&self) -> Option<&[u8]> {
        match self {
            Outcome::Accepted { .. } | Outcome::NotBuilt(_) => None,
            Outcome::WrongFormat { example, .. } => Some(&example.trial.test.input),
            Outcome::Failed(diagnosis) => Some(&diagnosis.first.trial.test.input),
        }
    }
}

impl Remark {
    /// The compiler's lines that go with the remark. Most remarks have none.
    pub fn details(&self) -> &[String] {
        match self {
            Remark::Suspects(lines) => lines,
            Remark::Warnings(warnings) => &warnings.lines,
            _ => &[],
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Remark::JutgeWouldGive(verdict) => write!(
                f,
                "Jutge looks only at the output, and not at the exit code, so Jutge would give {}",
                verdict.code()
            ),
            Remark::OneCaseMore { .. } => write!(
                f,
                "the answers are right until the input ends, and then it answers one case more"
            ),
            Remark::TooSlowOn(tests) => {
                let tests = english::list(tests);
                write!(f, "too much time on {tests}, which does not count (see --time-limit)")
            }
            Remark::NothingFinished => {
                write!(f, "time does not count on a heavy test, but AC needs a finished test")
            }
            Remark::WrongFormat { words, place } => write!(f, "{words}: {place}"),
            Remark::MixedStreams([one, other]) => write!(
                f,
                "it uses both {one} and {other}, which do not mix because Jutge turns \
                 sync_with_stdio off"
            ),
            Remark::Suspects(_) => write!(f, "the compiler's warnings may point to the mistake"),
            Remark::MissingFunction(name) => write!(f, "it has no function named {name}"),
            Remark::NeverCalled(name) => {
                write!(f, "{name} is never called, but the statement says to use it")
            }
            Remark::OtherDeclaration(Declaration { what, in_statement, .. }) => {
                write!(f, "{what} is not the statement's, which is {in_statement}")
            }
            Remark::Warnings(warnings) if warnings.are_from_gcc => {
                write!(f, "Jutge's compiler P1++ may refuse it for its warnings")
            }
            Remark::Warnings(_) => write!(f, "the compiler warns"),
            Remark::Rewritten(inputs) => {
                write!(f, "graella has rewritten {}", inputs[0])?;
                if inputs.len() > 1 {
                    write!(f, " and {} more", inputs.len() - 1)?;
                }
                write!(
                    f,
                    " in the judge's layout, which is what a program reads. A file is kept as it \
                     is only if it has just the statement's numbers, with spaces between them, \
                     and every line ends in a Unix line end with no space before it"
                )
            }
        }
    }
}
