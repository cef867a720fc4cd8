//! Remembers how the cases so far are spaced, which tells a table whether it has gaps.

use crate::text::grids::pour::Cases;

#[derive(Clone, Copy, Default)]
pub struct Spacing {
    /// The first and the last line of the latest case. Both are 0 if there has been none.
    pub first_line: u64,
    pub last_line: u64,
    /// How far it has been, at the least, from the last line of a case to the first of the next.
    pub least_distance: Option<u64>,
    /// The cases right above the latest one, with no line between them, and where those begin.
    pub cases_above: usize,
    pub first_line_above: u64,
}

impl Spacing {
    /// Notes the latest case, if it is whole and new. Call this before each line. Of several cases
    /// that end between two calls, as on the fast path, it sees only the last.
    pub fn update(&mut self, cases: &Cases) {
        let first_line = cases.first_line_of_case();
        if cases.is_in_case() || first_line == self.first_line {
            return;
        }
        let distance = (self.last_line > 0).then(|| first_line - self.last_line);
        if let Some(distance) = distance {
            self.least_distance = Some(self.least_distance.unwrap_or(distance).min(distance));
        }
        if distance == Some(1) {
            self.cases_above += 1;
        } else {
            self.cases_above = 0;
            self.first_line_above = first_line;
        }
        self.first_line = first_line;
        self.last_line = cases.latest_data_line();
    }
}
