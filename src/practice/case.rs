//! What the practice tools need to know about a problem.

use super::random::Random;
use crate::portable::error::Error;
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

/// Makes one case, or a few that belong in a row, to set one kind of trap.
pub type Family<C> = fn(&mut Random) -> Vec<C>;

/// One case of a problem's input, such as a grid.
pub trait Case: Clone + 'static {
    /// Singular and plural.
    const NOUN: [&str; 2];
    /// The inputs that the statement shows.
    const PUBLIC: &[&str];
    const FAMILIES: &[Family<Self>];

    fn read_each(
        input: &mut Scanner,
        visit: impl FnMut(&Self) -> Result<(), Error>,
    ) -> Result<(), Error>;

    /// What comes before `count` cases in the judge's layout.
    fn header(_count: u64) -> String {
        String::new()
    }

    /// In the judge's layout, with whatever parts it from the text before.
    fn layout(&self, is_first: bool) -> String;

    /// Why its answer is what it is. Cases are numbered from 1.
    fn explain(&self, number: u64, look: Look) -> String;

    /// Strictly simpler cases, the boldest first.
    fn simpler(&self) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }
}

/// How an explanation should look.
#[derive(Clone, Copy)]
pub struct Look {
    /// The chosen variant's option, such as `--lang en`.
    pub option: &'static str,
    pub colour: bool,
}

impl Look {
    /// `text` in brackets if it is marked, and else between spaces, to keep columns in line.
    pub fn cell(self, text: &str, is_marked: bool) -> String {
        match (is_marked, self.colour) {
            (false, _) => format!(" {text} "),
            (true, false) => format!("[{text}]"),
            (true, true) => format!("\x1b[1;33m[{text}]\x1b[0m"),
        }
    }
}

pub fn explain_all<C: Case>(input: &mut Scanner, output: &Writer, look: Look) -> Result<(), Error> {
    let mut number = 0;
    C::read_each(input, |case| {
        number += 1;
        output.text(&case.explain(number, look))
    })
}

pub fn read_all<C: Case>(input: &mut Scanner) -> Result<Vec<C>, Error> {
    let mut cases = Vec::new();
    C::read_each(input, |case| {
        cases.push(case.clone());
        Ok(())
    })?;
    Ok(cases)
}

/// A whole input.
pub fn layout<C: Case>(cases: &[C]) -> String {
    let mut text = C::header(cases.len() as u64);
    text.extend(cases.iter().enumerate().map(|(index, case)| case.layout(index == 0)));
    text
}
