//! Lines that are too long to be held whole.

use crate::support::grids::{SPACED, barred, expanded};
use crate::support::inputs::PROBLEMS;
use crate::support::random::Random;
use crate::support::run::graella;

#[test]
fn a_line_of_over_a_mebibyte_loses_no_case() {
    for (grid, count) in [(expanded("S,", 81), 30_000), (SPACED.replace('\n', " "), 15_000)] {
        let line = format!("{count} {}", grid.repeat(count));
        assert!(graella("sudoku-check", line).answer() == "si\n".repeat(count));
    }
    // Each indent puts the cuts at another place in a row.
    for indent in [0, 4, 8] {
        let text = format!("10000\n{}{}", " ".repeat(indent), barred(" ").repeat(10_000));
        assert!(graella("sudoku-check", text).answer() == "si\n".repeat(10_000));
    }
}

#[test]
fn a_line_of_over_a_mebibyte_may_have_wide_gaps() {
    let random = &mut Random(58);
    for (problem, make) in PROBLEMS {
        let (clean, expected) = make(random, 5000);
        let line = Vec::from_iter(clean.split_whitespace()).join("  ");
        assert!(line.len() > 1 << 20);
        assert!(graella(problem, line).allowing_unfinished().answer() == expected, "{problem}");
    }
}
