//! Checks the shape of a case: how its values are spread over lines.
//!
//! A judge reads words and ignores lines, so one missing value shifts every later case. A case
//! should have its lines to itself, with a row on each, a value on each, or everything on one.

use super::CaseName;
use super::english::Noun;

const VALUE: Noun = Noun::new("value", "values");

/// The shape of the lines of one case so far.
#[derive(Clone, Copy, Default)]
pub struct CaseLines {
    width: usize,
    total: usize,
    /// How many values the first line had, which every later line must match. 0 until then.
    per_line: usize,
    first_line: u64,
}

/// What a line holds.
pub struct LineContents {
    pub number: u64,
    /// "size" or "count", if the line starts with one. That is not among its values.
    pub header: Option<&'static str>,
    pub values: usize,
}

impl CaseLines {
    #[inline]
    pub fn new(rows: usize, width: usize) -> Self {
        CaseLines { width, total: rows * width, per_line: 0, first_line: 0 }
    }

    pub fn per_line(&self) -> usize {
        self.per_line
    }

    pub fn has_a_value_a_line(&self) -> bool {
        self.per_line == 1
    }

    /// Whether the line fits the case. The first one with values sets the pattern for the rest.
    #[inline]
    pub fn accept(&mut self, line: &LineContents) -> bool {
        if self.per_line > 0 || line.values == 0 {
            return line.values == self.per_line;
        }
        let fits = self.total > 0 && [1, self.width, self.total].contains(&line.values);
        if fits {
            self.per_line = line.values;
            self.first_line = line.number;
        }
        fits
    }

    /// The case's first line, if that had one value and no other has followed. `values_so_far` are
    /// those of the case. If the next line does not fit, it is this first line that is the odd one.
    pub fn line_of_lone_value(&self, values_so_far: usize) -> Option<u64> {
        (self.has_a_value_a_line() && values_so_far == 1).then_some(self.first_line)
    }

    /// The warning for a line that does not fit.
    #[cold]
    pub fn complaint(&self, line: &LineContents, case: CaseName) -> String {
        let CaseLines { width, total, first_line, .. } = self;
        let expected = match self.per_line {
            _ if *total == 0 => "size 0".to_string(),
            0 if line.values > 2 * width => format!("rows of {width}, and {total} in all"),
            1 if *width > 1 => format!("one value on each line from line {first_line} on"),
            _ => format!("rows of {width}"),
        };
        let mut found = VALUE.count(line.values as u64);
        if let Some(header) = line.header {
            found += &format!(" after the {header}");
        }
        format!("line {} has {found} where {} has {expected}", line.number, case.without_count())
    }
}

/// The warning for a line with one value, before lines with more.
pub fn lone_value(line: u64, width: usize, case: CaseName) -> String {
    format!("line {line} has 1 value where {} has rows of {width}", case.without_count())
}

/// The same if that value follows a `header`, which is "size" or "count".
pub fn second_number_is_cell(line: u64, header: &str, case: CaseName) -> String {
    format!(
        "line {line} has two numbers, but a {header} is one number, so the second was read as a \
         cell of {}",
        case.without_count()
    )
}
