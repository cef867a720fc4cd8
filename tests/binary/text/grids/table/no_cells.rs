//! A table in which graella finds no cells is told the true cause, and no other.

use crate::support::grids::{SPACED, check_expanded};
use crate::support::run::assert_mentions;
use crate::support::tables::{P, SEPARATORS, solve};

#[test]
fn an_unknown_mark_for_an_empty_cell_is_named() {
    for mark in ["None", "?"] {
        for (label, column) in [("", 1), ("Ana,", 2)] {
            let row = |row: &[u8]| {
                let cells = Vec::from_iter(row.iter().map(|&cell| char::from(cell).to_string()));
                format!("{label}{}\n", cells.join(",").replace('.', mark))
            };
            let outcome = solve(String::from_iter(P.as_bytes().chunks(9).map(row)));
            assert!(!outcome.stderr.contains("rounds"), "{}", outcome.stderr);
            outcome.complains(1, "", &["line 1:", &format!("field {column} is \"{mark}\"")]);
        }
    }
}

#[test]
fn rounding_is_blamed_only_if_a_number_is_rounded() {
    for (grid, is_rounded) in [("9.64852E+80", true), ("absent", false), ("", false)] {
        let outcome = solve(format!("id,grid\n1,\n2,{grid}\n"));
        assert_mentions(&outcome.stderr, &["no row of the table has a grid"]);
        assert_eq!(outcome.stderr.contains("rounds a long number"), is_rounded, "{grid}");
    }
}

#[test]
fn a_smaller_puzzle_is_told_how_long_its_rows_are() {
    let puzzle = "1,5,,,,\n,,,,3,5\n2,,,1,,\n,,4,,,6\n,,,,,\n3,,,,1,\n";
    let many = puzzle.repeat(20);
    for text in [puzzle, &puzzle.replace(',', "\t"), &puzzle.replace(',', ";"), &many] {
        solve(text).complains(1, "", &["line 1:", "rows have 6 fields, and need 9"]);
    }
}

#[test]
fn a_table_with_no_grid_at_all_is_an_error_that_says_so() {
    let long = format!("id,grid\n{}", "1,9.64852E+80\n".repeat(30_000));
    for table in
        ["id,name,grid\n1,Ana,9.6E+80\n2,Bo,9.6E+80", "1,9.6E+80", "Ana,\nBo,", "1,\n2,", &long]
    {
        for separator in SEPARATORS {
            let outcome = check_expanded(&table.replace(',', separator));
            assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), ""));
            assert_mentions(&outcome.stderr, &["no row of the table has a grid"]);
            assert!(!outcome.stderr.contains("count"), "{}", outcome.stderr);
        }
    }
    // These are the rows of a grid, with the wrong mark for an empty cell.
    let marked = SPACED.replace(' ', ",").replace('2', "?");
    check_expanded(&marked).complains(1, "", &["row 1, column 2", "found \"?\""]);
}
