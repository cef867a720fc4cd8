//! A judge's input may have any spaces and line ends between its numbers.

use crate::support::inputs::PROBLEMS;
use crate::support::random::Random;
use crate::support::run::{graella, graella_in_pieces};

/// The same numbers in a random spacing. Some files keep a shape that needs no warning.
fn respaced(clean: &str, random: &mut Random) -> String {
    let any: &[&str] = &[" ", " ", " ", "  ", "   ", "\n", "\n\n", "\n "];
    let [in_line, after_line]: [&[&str]; 2] = random.pick(&[
        [&[" ", "  "], &["\n", "\n", "\n\n", "\n  "]],
        [&["\n"], &["\n", "\n\n"]],
        [&[" ", "  "], &[" "]],
        [any, any],
        [any, any],
    ]);
    let mut text = String::new();
    for line in clean.lines().filter(|line| !line.is_empty()) {
        let mut gaps = after_line;
        for word in line.split(' ') {
            // One odd gap may come late in a file that has been regular until then.
            let is_odd = random.below(400) == 0;
            text += random.pick(if is_odd { any } else { gaps });
            text += word;
            gaps = in_line;
        }
    }
    text + "\n"
}

/// The same with a plus sign before each single digit, which keeps its line from every fast path.
fn for_general_path(text: &str) -> String {
    let is_digit = |word: &str| word.trim_end().len() == 1;
    let signed = |word: &str| if is_digit(word) { format!("+{word}") } else { word.into() };
    text.split_inclusive([' ', '\n']).map(signed).collect()
}

#[test]
fn the_fast_paths_and_the_general_one_agree_in_any_spacing_and_in_tiny_pieces() {
    check_spacings(25);
}

#[test]
#[ignore = "a long sweep"]
fn they_agree_on_many_more_inputs() {
    check_spacings(1000);
}

fn check_spacings(rounds: usize) {
    let random = &mut Random(57);
    for (problem, make) in PROBLEMS {
        let mut complete = 0;
        for _ in 0..rounds {
            let cases = 1 + random.below(4);
            let (mut clean, expected) = make(random, cases);
            match random.below(6) {
                0 => clean.truncate(clean.trim_end().rfind([' ', '\n']).unwrap_or(0)),
                1 => clean += "7 7\n",
                _ => {}
            }
            let text = respaced(&clean, random);
            let whole = graella(problem, &text);
            let pieces = text.as_bytes().chunks(1 + random.below(12));
            assert_eq!(graella_in_pieces(problem, pieces), whole, "{text:?}");
            assert_eq!(graella(problem, for_general_path(&text)), whole, "{text:?}");
            complete += usize::from(whole.code == Some(0) && whole.stdout == expected);
        }
        assert!(
            complete >= rounds / 2,
            "{problem}: only {complete} inputs got the oracle's answers"
        );
    }
}
