//! Groups the lines of a table of nine columns into grids. This is the only place that does so.
//!
//! Some lines may or may not be rows: `,,,,,,,,` is either an empty row or a gap. A *grouping* makes
//! grids of nine consecutive lines, each with at least one sure row, and leaves out only lines that
//! need not be rows. We keep the groupings with the fewest grids. A line is *settled* if they all
//! agree on it, and on every line above it.
//!
//! A grouping is a walk down the lines, in which each [`Step`] takes a grid or leaves out a line. So
//! one pass down finds the fewest grids that reach each place, and one pass up finds the steps that
//! the best walks use. The time is linear in the number of lines.

use std::iter::repeat_n;

/// What a line can be. Any line that is left out is called a gap here, even a header.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Row,
    RowOrGap,
    NotRow,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub number: u64,
    pub reading: Reading,
    /// A line that is surely a gap is right above it. In a grid, that is allowed only between bands.
    pub follows_break: bool,
}

impl Candidate {
    fn is_row(&self) -> bool {
        self.reading == Reading::Row
    }
}

/// Consecutive lines, of which the first is not in the middle of a grid.
pub struct Stretch {
    pub lines: Vec<Candidate>,
    /// The number of the last line that was looked at, which may be a gap below them all.
    pub last_line: u64,
    /// The rows of a case: 9, or 3 for a band.
    pub height: usize,
    /// The rows may go on below these lines, so their last grid may be unfinished.
    pub goes_on: bool,
}

/// What is known about the first lines of a stretch, which are given by their numbers.
#[derive(Default)]
pub struct Settled {
    /// The lines above this one are settled.
    first_unsettled: u64,
    /// Those of them that are rows, in order.
    rows: Vec<u64>,
}

impl Settled {
    pub fn includes(&self, line: u64) -> bool {
        line < self.first_unsettled
    }

    pub fn has_row(&self, line: u64) -> bool {
        self.rows.binary_search(&line).is_ok()
    }
}

/// Sure rows that stand together, and are not whole grids.
pub struct BrokenRun {
    pub first_line: u64,
    pub last_line: u64,
    pub rows: usize,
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
    pub fn settle(&self) -> Option<Settled> {
        let best_steps = self.best_steps();
        // One of the best walks. The others share its steps up to the first choice.
        let mut walk = Vec::new();
        let mut first_choice = None;
        let mut at = 0;
        while at < self.first_end() {
            let BestStep { step, has_rival } = best_steps[at]?;
            if has_rival || step == Step::GridWithGaps {
                first_choice.get_or_insert(walk.len());
            }
            walk.push(step);
            at += self.len_of(step);
        }
        let mut sure_steps = first_choice.unwrap_or(walk.len());
        // In a long table with no gaps, leaving out nine empty rows saves a grid, but is wrong.
        if has_few_gaps(&walk) && self.fits_without_gaps() {
            let steps_before_gap = walk.iter().take_while(|&&step| step != Step::LeaveOut);
            sure_steps = sure_steps.min(steps_before_gap.count());
        }
        Some(self.settled_by(&walk[..sure_steps]))
    }

    /// For lines that have no grouping: finds the first run of sure rows that is not whole grids.
    /// The runs above it are settled, but not the gap after them.
    pub fn first_broken_run(&self) -> (Settled, BrokenRun) {
        let mut walk = Vec::new();
        let mut settled_to = 0;
        let mut run = 0..0;
        while let Some(gap) = self.lines[run.end..].iter().position(Candidate::is_row) {
            let start = run.end + gap;
            run = start..self.end_of_run(start);
            if !run.len().is_multiple_of(self.height) {
                break;
            }
            walk.extend(repeat_n(Step::LeaveOut, gap));
            walk.extend(repeat_n(Step::Grid, run.len() / self.height));
            settled_to = self.lines[run.end - 1].number;
        }
        let settled = Settled { first_unsettled: settled_to + 1, ..self.settled_by(&walk) };
        let first_line = self.lines[run.start].number;
        let last_line = self.lines[run.end - 1].number;
        (settled, BrokenRun { first_line, last_line, rows: run.len() })
    }

    /// Where the sure rows from `start` on end. A break between two bands does not end them.
    fn end_of_run(&self, start: usize) -> usize {
        let ends_it = |&at: &usize| {
            let rows = at - start;
            let is_between_bands = rows.is_multiple_of(3) && !rows.is_multiple_of(self.height);
            !self.lines[at].is_row() || (self.lines[at].follows_break && !is_between_bands)
        };
        (start + 1..self.lines.len()).find(ends_it).unwrap_or(self.lines.len())
    }

    /// Says that a line which is surely a gap is right above the line with that number.
    pub fn break_above(&mut self, number: u64) {
        let index = self.lines.partition_point(|line| line.number < number);
        if let Some(line) = self.lines.get_mut(index) {
            line.follows_break = true;
        }
    }

    fn settled_by(&self, walk: &[Step]) -> Settled {
        let mut rows = Vec::new();
        let mut at = 0;
        for &step in walk {
            let next = at + self.len_of(step);
            if step == Step::Grid {
                rows.extend(self.lines[at..next].iter().map(|line| line.number));
            }
            at = next;
        }
        let first_unsettled = self.lines.get(at).map_or(self.last_line + 1, |line| line.number);
        Settled { first_unsettled, rows }
    }

    /// A walk may end here or at any later place.
    fn first_end(&self) -> usize {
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
        let is_gap = |index: usize| lines[index].reading == Reading::RowOrGap;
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

    /// Whether some grouping leaves out no line between its first grid and its last.
    fn fits_without_gaps(&self) -> bool {
        let Some(first_row) = self.lines.iter().position(Candidate::is_row) else { return false };
        let last_row = self.lines.iter().rposition(Candidate::is_row).unwrap_or(first_row);
        let end = self.first_end().min(last_row + 1);
        let mut starts = first_row.saturating_sub(self.height - 1)..=first_row;
        starts.any(|start| (start..end).step_by(self.height).all(|at| self.allows(at, Step::Grid)))
    }
}

/// Whether the walk has a gap between some of its grids, but not between most of them.
fn has_few_gaps(walk: &[Step]) -> bool {
    let runs = walk.split(|&step| step == Step::LeaveOut).filter(|run| !run.is_empty());
    let gaps = runs.clone().count().saturating_sub(1);
    let places_with_no_gap: usize = runs.map(|run| run.len() - 1).sum();
    0 < gaps && gaps < places_with_no_gap
}
