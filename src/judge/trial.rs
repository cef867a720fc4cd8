//! One run of a program on some cases, and what it earned.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::process::{Program, Run, RunError};
use super::verdict::Verdict;
use crate::problems::{Problem, cases};
use crate::text::Output;

pub struct Trial<P: Problem> {
    pub cases: Vec<Rc<P::Case>>,
    pub input: Arc<Vec<u8>>,
    pub expected: Vec<u8>,
    pub run: Run,
    pub verdict: Verdict,
}

impl<P: Problem> Trial<P> {
    pub fn new(
        problem: P,
        program: &Program,
        cases: Vec<Rc<P::Case>>,
        limit: Duration,
    ) -> Result<Self, RunError> {
        let (count, each) = (cases.len() as u64, cases.iter().map(Rc::as_ref));
        let input = Arc::new(Output::capture(|out| cases::write_input::<P>(count, each, out))?);
        let expected = cases::answers(problem, &cases)?;
        // Leaves room for debugging output, which deserves a WA that shows it.
        let output_limit = (1 << 20) + 2 * expected.len() + 8 * input.len();
        let run = program.run(&input, limit, output_limit).map_err(RunError::Program)?;
        Ok(Trial { verdict: Verdict::of(&run, &expected), cases, input, expected, run })
    }
}
