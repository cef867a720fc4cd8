//! The whole way from a command or a source file to what is said of it.

use std::path::Path;

use super::build::{Build, Source};
use super::program::Program;
use super::progress::Progress;
use super::{Findings, Judge, Obstacle, Verdict, report};
use crate::problems::Problem;
use crate::text::screen::Ink;

pub enum Ruling<P: Problem> {
    Ran(Box<Findings<P>>),
    NotBuilt { cause: String, messages: String },
}

impl<P: Problem> Judge<P> {
    /// Builds the program if it is a lone source file, and judges it.
    pub fn rule(&self, program: &Program, warn: fn(&str)) -> Result<Ruling<P>, Obstacle> {
        let lone_source =
            Source::at(Path::new(&program.name)).filter(|_| program.arguments.is_empty());
        let Some(source) = lone_source else { return self.run(program, &Progress::start()) };
        let text = source.text()?;
        let is_missing = |name: &&str| !String::from_utf8_lossy(&text).contains(name);
        if let Some(name) = P::REQUIRED_FUNCTION.filter(is_missing) {
            warn(&format!("{:?} has no {name}, which the statement requires", source.path));
        }
        let progress = Progress::start();
        progress.say("building".into());
        match source.build(&text)? {
            Build::Done(program, _folder) => self.run(&program, &progress),
            Build::Failed { cause, messages } => Ok(Ruling::NotBuilt { cause, messages }),
        }
    }

    fn run(&self, program: &Program, progress: &Progress) -> Result<Ruling<P>, Obstacle> {
        let mut found = self.examine(program, progress)?;
        if self.shrinks {
            self.shrink(program, &mut found, progress);
        }
        Ok(Ruling::Ran(Box::new(found)))
    }
}

impl<P: Problem> Ruling<P> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Ruling::Ran(found) => found.verdict,
            Ruling::NotBuilt { .. } => Verdict::CompilationError,
        }
    }

    pub fn report(&self, ink: Ink) -> String {
        match self {
            Ruling::Ran(found) => report::in_full(found, ink),
            Ruling::NotBuilt { cause, messages } => report::failed_build(cause, messages),
        }
    }

    /// None if the program was accepted.
    pub fn reason(&self) -> Option<String> {
        match self {
            Ruling::Ran(found) => report::reason(found),
            Ruling::NotBuilt { cause, messages } => {
                Some(report::with_telling_line(cause, messages))
            }
        }
    }

    pub fn failing_input(&self) -> Option<&[u8]> {
        let Ruling::Ran(found) = self else { return None };
        Some(&found.failure.as_ref()?.input)
    }
}
