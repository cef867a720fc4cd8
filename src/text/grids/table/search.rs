//! Finds the ways to group lines into grids, and the part on which the best ones agree.
//!
//! A *grouping* makes grids of nine consecutive lines, each with at least one sure row, and leaves
//! out only lines that need not be rows. The best groupings are those with the fewest grids.
//!
//! A grouping is a walk down the lines, in which each [`Step`] takes a grid or leaves out a line. So
//! one pass down finds the fewest grids that reach each place, and one pass up finds the steps that
//! the best walks use. The time is linear in the number of lines.

use super::stretch::{Reading, Stretch};

/// The first lines of a stretch, up to the first on which the best groupings differ.
pub struct Agreed {
    /// How many lines those are.
    pub len: usize,
    /// The index of the first line of each grid among them.
    pub grids: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    LeaveOut,
    Grid,
    /// Three bands with a gap between them. We do not answer such a grid, but must see it, because
    /// its lines could otherwise be cut into other grids.
    GridWithGaps,
}

const LINES_WITH_GAPS: usize = 11;

/// A step that some walk with the fewest grids takes.
#[derive(Clone, Copy)]
struct BestStep {
    step: Step,
    /// Another such walk takes a different step from the same place.
    has_rival: bool,
}

/// The grids of a walk. Of two walks with as many, the one with fewer gaps inside them is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Grids {
    all: u32,
    with_gaps: u32,
}

impl Grids {
    fn after(self, step: Step) -> Self {
        Grids {
            all: self.all + u32::from(step != Step::LeaveOut),
            with_gaps: self.with_gaps + u32::from(step == Step::GridWithGaps),
        }
    }
}

impl Stretch {
    /// None if the lines have no grouping.
    pub fn search(&self) -> Option<Agreed> {
        let best_steps = self.best_steps();
        let mut grids = Vec::new();
        let mut at = 0;
        while at < self.first_end() {
            let BestStep { step, has_rival } = best_steps[at]?;
            if has_rival || step == Step::GridWithGaps {
                break;
            }
            if step == Step::Grid {
                grids.push(at);
            }
            at += self.len_of(step);
        }
        Some(Agreed { len: at, grids })
    }

    /// A walk may end here or at any later place.
    pub fn first_end(&self) -> usize {
        let unfinished = if self.goes_on { LINES_WITH_GAPS - 1 } else { 0 };
        self.lines.len().saturating_sub(unfinished)
    }

    fn len_of(&self, step: Step) -> usize {
        match step {
            Step::LeaveOut => 1,
            Step::Grid => self.height,
            Step::GridWithGaps => LINES_WITH_GAPS,
        }
    }

    fn allows(&self, at: usize, step: Step) -> bool {
        let Some(lines) = self.lines.get(at..at + self.len_of(step)) else { return false };
        let has = |reading| lines.iter().any(|line| line.reading == reading);
        let is_gap = |index: usize| lines[index].may_be_gap();
        let is_broken = |row: usize| !row.is_multiple_of(3) && lines[row].follows_break;
        match step {
            Step::LeaveOut => !has(Reading::Row),
            Step::Grid => {
                has(Reading::Row) && !has(Reading::NotRow) && !(0..self.height).any(is_broken)
            }
            Step::GridWithGaps => self.height == 9 && is_gap(3) && is_gap(7) && has(Reading::Row),
        }
    }

    fn steps_from(&self, at: usize) -> impl Iterator<Item = Step> {
        let all = [Step::LeaveOut, Step::Grid, Step::GridWithGaps];
        all.into_iter().filter(move |&step| self.allows(at, step))
    }

    /// The best step from each place that the best walks pass. If the rows go on, any of the last
    /// places may be the right end, so the best walks to each of them count.
    fn best_steps(&self) -> Vec<Option<BestStep>> {
        let places = self.lines.len() + 1;
        let mut fewest: Vec<Option<Grids>> = vec![None; places];
        fewest[0] = Some(Grids::default());
        for at in 0..places {
            let Some(so_far) = fewest[at] else { continue };
            for step in self.steps_from(at) {
                let grids = so_far.after(step);
                let best = &mut fewest[at + self.len_of(step)];
                *best = Some(best.map_or(grids, |other| other.min(grids)));
            }
        }
        let mut best_steps: Vec<Option<BestStep>> = vec![None; places];
        for at in (0..self.first_end()).rev() {
            let Some(so_far) = fewest[at] else { continue };
            for step in self.steps_from(at) {
                let next = at + self.len_of(step);
                let leads_to_end = next >= self.first_end() || best_steps[next].is_some();
                if leads_to_end && fewest[next] == Some(so_far.after(step)) {
                    match &mut best_steps[at] {
                        Some(best) => best.has_rival = true,
                        None => best_steps[at] = Some(BestStep { step, has_rival: false }),
                    }
                }
            }
        }
        best_steps
    }
}
