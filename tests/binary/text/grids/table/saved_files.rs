//! The spreadsheets in tests/tables, whose rows or columns are easy to misread.

use std::fs;

use crate::support::oracle;
use crate::support::run::{graella, graella_in_pieces};

/// A file's name, the line at which each puzzle that gets an answer begins, and any error.
type Expected = (&'static str, &'static [usize], Option<&'static str>);

const TABLES: [Expected; 16] = [
    ("count-in-second-column", &[2], None),
    ("doubled-row", &[1, 11, 21, 31], Some("line 41: the grid that begins here has 10 rows")),
    ("failed-formula", &[], Some("line 3: the grid that begins here has 8 rows")),
    ("header-above-eight-rows", &[], Some("line 2: the grid that begins here has 8 rows")),
    ("labelled-rows", &[2], None),
    ("last-row-not-saved", &[1], Some("line 11: the grid that begins here has 8 rows")),
    ("margin-or-mark", &[], Some("add a header that names each column")),
    ("missing-row", &[], Some("line 190: the grid that begins here has 8 rows")),
    ("numbered-columns", &[2], None),
    ("one-clue-in-first-row", &[], Some("the grid that begins here")),
    ("title-above-labels", &[], Some("line 1: graella cannot tell whether this line is a row")),
    ("titles-with-hash", &[2, 13, 24, 35, 46, 57, 68, 79, 90, 101], None),
    ("two-stacked", &[1, 10], None),
    ("two-titles-lost-row", &[], Some("line 2: the grid that begins here has 8 rows")),
    ("wide-gap-last-row-not-saved", &[2], Some("line 14: the grid that begins here has 8 rows")),
    ("zeros-then-blanks", &[1, 10, 19], Some("line 29: the grid that begins here has 8 rows")),
];

/// The oracle's solution to the puzzle that begins at that line. Its cells are the last 9 fields of
/// each line, or the last 81.
fn solution_at(text: &str, first_line: usize) -> String {
    let mut cells = Vec::new();
    for line in text.lines().skip(first_line - 1).take(9) {
        let fields = Vec::from_iter(line.split(',').map(|field| field.parse().unwrap_or(0)));
        cells.extend(&fields[fields.len() % 9..]);
    }
    let [solution] = &oracle::solutions(&cells)[..] else { panic!("line {first_line}") };
    solution.iter().map(i64::to_string).collect()
}

#[test]
fn each_saved_table_gets_its_answers_or_its_error_whole_and_line_by_line() {
    assert_eq!(fs::read_dir("tests/tables").unwrap().count(), TABLES.len());
    for (name, first_lines, error) in TABLES {
        let text = fs::read_to_string(format!("tests/tables/{name}.csv")).unwrap();
        let outcome = graella("sudoku-solve", &text);
        let lines = text.split_inclusive('\n').map(str::as_bytes);
        assert_eq!(graella_in_pieces("sudoku-solve", lines), outcome, "{name}");

        let count = if name.starts_with("count") { "1" } else { "" };
        let solutions = String::from_iter(first_lines.iter().map(|&it| solution_at(&text, it)));
        assert_eq!(
            outcome.stdout.replace([' ', '\n'], ""),
            format!("{count}{solutions}"),
            "{name}"
        );
        assert_eq!(outcome.code, Some(error.is_some().into()), "{name}");
        assert_eq!(outcome.stderr.is_empty(), error.is_none(), "{name}");
        assert!(outcome.stderr.contains(error.unwrap_or("")), "{name}: {}", outcome.stderr);
    }
}
