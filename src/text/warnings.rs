//! Decides which warnings about an input are worth giving.

/// After this many warnings of one kind, the rest are only counted.
const MOST_LISTED: u64 = 10;

/// The warnings of one kind so far.
#[derive(Default)]
struct Tally {
    count: u64,
    latest_line: u64,
}

impl Tally {
    /// Counts one more, and says whether it is to be listed.
    fn add(&mut self, line: u64) -> bool {
        self.count += 1;
        self.latest_line = line;
        self.count <= MOST_LISTED
    }
}

/// The warning about a line with too many or too few values. Only the first such line gets one,
/// because its mistake shifts all the later values.
enum ShapeWarning {
    NotDue,
    /// It is about the first line of data, and is dropped if that turns out to be the only one.
    Held(String),
    Given,
}

pub struct Warnings<'a> {
    warn: &'a mut dyn FnMut(&str),
    shape: ShapeWarning,
    /// The numbers of the first and the latest line with data, or 0 if there has been none.
    first_data_line: u64,
    latest_data_line: u64,
    doubtful_lines: Tally,
    unfinished_grids: Tally,
}

impl<'a> Warnings<'a> {
    pub fn new(warn: &'a mut dyn FnMut(&str)) -> Self {
        Warnings {
            warn,
            shape: ShapeWarning::NotDue,
            first_data_line: 0,
            latest_data_line: 0,
            doubtful_lines: Tally::default(),
            unfinished_grids: Tally::default(),
        }
    }

    /// Notes that the line with that number holds data.
    #[inline]
    pub fn note_data(&mut self, line: u64) {
        if self.first_data_line == 0 {
            self.first_data_line = line;
        }
        self.latest_data_line = line;
        if let ShapeWarning::Held(message) = &self.shape {
            if line > self.first_data_line {
                (self.warn)(message);
                self.shape = ShapeWarning::Given;
            }
        }
    }

    pub fn latest_data_line(&self) -> u64 {
        self.latest_data_line
    }

    /// Whether a warning waits to see if there is a second line of data.
    pub fn is_holding(&self) -> bool {
        matches!(self.shape, ShapeWarning::Held(_))
    }

    /// Whether the warning about shape has been given. After it, lines no longer matter.
    #[inline]
    pub fn has_warned_of_shape(&self) -> bool {
        matches!(self.shape, ShapeWarning::Given)
    }

    /// Warns of a line with too many or too few values, unless an earlier line had that warning.
    pub fn misshapen(&mut self, message: impl FnOnce() -> String) {
        if !matches!(self.shape, ShapeWarning::NotDue) {
            return;
        }
        if self.latest_data_line == self.first_data_line {
            self.shape = ShapeWarning::Held(message());
        } else {
            (self.warn)(&message());
            self.shape = ShapeWarning::Given;
        }
    }

    /// Warns of data past the count.
    pub fn left_over(&mut self, line: u64, count: u64, count_line: u64) {
        let reason = format!("line {count_line} gave {count} as the number of cases");
        (self.warn)(&format!("line {line}: ignoring data after the last case ({reason})"));
    }

    /// Warns that a line may not be read as it was meant, as when what looks like data is skipped.
    pub fn doubtful(&mut self, line: u64, message: &str) {
        if line != self.doubtful_lines.latest_line && self.doubtful_lines.add(line) {
            (self.warn)(&format!("line {line}: {message}"));
        }
    }

    /// Warns of a grid that cannot be a finished Sudoku.
    pub fn unfinished(&mut self, line: u64, message: impl FnOnce() -> String) {
        if self.unfinished_grids.add(line) {
            (self.warn)(&format!("line {line}: {}", message()));
        }
    }

    /// Says how many warnings of each kind there were in all, if some were not listed.
    pub fn finish(&mut self) {
        for (Tally { count, latest_line }, what) in [
            (&self.doubtful_lines, "lines that may have been misread"),
            (&self.unfinished_grids, "grids that are not finished"),
        ] {
            if *count > MOST_LISTED {
                (self.warn)(&format!("line {latest_line}: the last of {count} {what}"));
            }
        }
    }
}
