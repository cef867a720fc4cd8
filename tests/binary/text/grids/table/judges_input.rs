//! A judge's input may have tabs, and that does not make it a table.

use crate::support::oracle;
use crate::support::random::Random;
use crate::support::run::graella;
use crate::support::tables::{S, ZEROS, check_table};

#[test]
fn a_judges_input_with_tabs_is_not_a_table() {
    for text in ["1 / S\t", "\t / 1\tS", "\t / 1 / S"] {
        for between in ["\t\t", "\t", "\t\n"] {
            assert_eq!(check_table(text, between).answer(), "si\n", "{text:?} with {between:?}");
        }
    }
    let long = format!("2000{}", " / S\t".repeat(2000));
    assert!(check_table(&long, "\t\t").answer() == "si\n".repeat(2000));
}

/// The ids and the clues are 82 integers, and the first of them is 1.
#[test]
fn a_table_that_has_as_many_integers_by_chance_is_still_a_table() {
    let dense = S.replacen(['1', '2', '3', '4'], "0", 29);
    let mut text = String::new();
    for (id, puzzle) in [(1, ZEROS), (2, &dense)] {
        let cells = Vec::from_iter(puzzle.chars().map(String::from)).join("\t");
        text += &format!("{id}\t{}\n", cells.replace('0', ""));
    }
    assert_eq!(text.split_whitespace().count(), 82);
    let expected = graella("sudoku-solve", format!("{ZEROS}\n{dense}")).answer();
    assert_eq!(graella("sudoku-solve", text).answer(), expected);
}

#[test]
fn a_judges_input_may_have_any_mix_of_whitespace() {
    check_mixes(100);
}

#[test]
#[ignore = "a long sweep"]
fn many_more_mixes_of_whitespace_are_read() {
    check_mixes(1500);
}

fn check_mixes(rounds: usize) {
    const GAPS: [&str; 8] = [" ", "  ", "\t", "\t", "\t\t", " \t", "\t ", "\t\t\t"];
    const LINE_ENDS: [&str; 7] = ["\n", "\n", "\r\n", "\t\n", "\n\t", "\n\n", "\n\t\n"];
    let random = &mut Random(490);
    for _ in 0..rounds {
        let count = 1 + random.below(4);
        let mut numbers = Vec::new();
        let mut answers = String::new();
        for _ in 0..count {
            let mut grid = random.solution();
            grid.swap(0, random.pick(&[0, 0, 40]));
            answers += if oracle::is_solution(&grid) { "si\n" } else { "no\n" };
            numbers.extend(grid);
        }
        // Each file uses only a few kinds of gap, so that many look as regular as a table.
        let gaps = Vec::from_iter((0..=random.below(2)).map(|_| random.pick(&GAPS)));
        let ends = Vec::from_iter((0..=random.below(2)).map(|_| random.pick(&LINE_ENDS)));
        let any_width = 1 + random.below(100);
        let width = random.pick(&[1, 3, 5, 7, 9, 9, 10, 27, 41, 81, 81, 82, 162, any_width]);
        let mut text = format!("{}{count}", random.pick(&["", "", "\t\n", "\t", "\n"]));
        // A first line that is exactly a row or a grid has no count.
        let shares_line = random.below(3) == 0 && width != 8 && width != 80;
        for (index, number) in numbers.iter().enumerate() {
            let begins_line = index % width == 0 && !(index == 0 && shares_line);
            text += random.pick(if begins_line { &ends } else { &gaps });
            text += &number.to_string();
        }
        text += random.pick(&ends);
        let outcome = graella("sudoku-check", &text);
        assert_eq!((outcome.code, &outcome.stdout), (Some(0), &answers), "{text:?}\n{outcome:?}");
    }
}
