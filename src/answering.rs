//! The loop from the cases of an input to their answers, which every subcommand that reads shares.
//!
//! Whenever the reader is about to wait for more input, all the answers so far are written out.
//! They are written out before an error too, so none that was earned is lost.

use std::io::Write;

use crate::parallel;
use crate::text::{CaseName, Event, Format, Input, TextError};

pub struct Answering<'a, Case, Out> {
    pub format: Format<Case>,
    pub input: Input<'a>,
    pub out: Out,
}

impl<Case, Out: Write> Answering<'_, Case, Out> {
    /// Answers each case as soon as it is read.
    pub fn in_turn(
        self,
        mut answer: impl FnMut(&Case, CaseName, &mut Out) -> Result<(), TextError>,
    ) -> Result<(), TextError> {
        let Answering { format, input, mut out } = self;
        let repeats_count = input.repeats_count;
        let result = (format.read)(input, &mut |event| match event {
            Event::Case(case, name) => answer(case, name, &mut out),
            Event::Count(count) if repeats_count => Ok(writeln!(out, "{count}")?),
            Event::Count(_) => Ok(()),
            Event::Pause => Ok(out.flush()?),
        });
        out.flush()?;
        result
    }
}

impl<Case: Default + Sync, Out: Write + Send> Answering<'_, Case, Out> {
    /// Gives the same bytes, with the cases that have arrived shared among all the cores. A core
    /// takes `per_task` cases at a time, so an input of no more than that starts no thread.
    pub fn in_parallel(
        self,
        per_task: usize,
        answer: impl Fn(&Case, CaseName, &mut Vec<u8>) -> Result<(), TextError> + Sync,
    ) -> Result<(), TextError> {
        let Answering { format, input, mut out } = self;
        let repeats_count = input.repeats_count;
        let answer_task = |task: &&[(Case, CaseName)]| {
            let mut answers = Vec::new();
            for (case, name) in *task {
                answer(case, *name, &mut answers)?;
            }
            Ok(answers)
        };
        let answer_all = |cases: Vec<(Case, CaseName)>, out: &mut Out| -> Result<(), TextError> {
            let tasks: Vec<_> = cases.chunks(per_task).collect();
            parallel::in_order(&tasks, answer_task, |answers: Result<Vec<u8>, TextError>| {
                out.write_all(&answers?)?;
                out.flush().map_err(TextError::Write)
            })?;
            Ok(out.flush()?)
        };
        // The reader pauses after each read, so these are never many.
        let mut waiting = Vec::new();
        let result = (format.read)(input, &mut |event| match event {
            Event::Case(case, name) => {
                waiting.push((std::mem::take(case), name));
                Ok(())
            }
            Event::Count(count) if repeats_count => Ok(writeln!(out, "{count}")?),
            Event::Count(_) => Ok(()),
            Event::Pause => answer_all(std::mem::take(&mut waiting), &mut out),
        });
        answer_all(waiting, &mut out)?;
        result
    }
}
