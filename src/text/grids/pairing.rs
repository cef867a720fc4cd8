//! Whether two grids on one line are a puzzle and its solution, which make a single case.

#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    PuzzleFirst,
    SolutionFirst,
    /// Each grid is a case of its own.
    Separate,
}

impl Pairing {
    /// The puzzles are the grids that are never full, if the others have been. `has_been_full` is
    /// for the first and the second grid: of one line, or of all the first rows of a table.
    pub fn of(has_been_full: [bool; 2]) -> Self {
        match has_been_full {
            [false, true] => Pairing::PuzzleFirst,
            [true, false] => Pairing::SolutionFirst,
            _ => Pairing::Separate,
        }
    }

    /// Which of the two grids is the puzzle: 0 or 1.
    pub fn puzzle(self) -> Option<usize> {
        match self {
            Pairing::PuzzleFirst => Some(0),
            Pairing::SolutionFirst => Some(1),
            Pairing::Separate => None,
        }
    }
}
