//! An error names its line, and quotes the word that is wrong.

use crate::support::inputs::{ONE_POINT, PROBLEMS, matrices};
use crate::support::random::Random;
use crate::support::run::graella;

#[test]
fn a_bad_token_is_quoted() {
    let table: [(&[u8], &[&str]); 13] = [
        (b"1\n5\x000\n", &["line 2", "matrix 1, cell (0, 0)", "an integer", r#""5\x000""#]),
        (b"1\n2.5\n", &["line 2", "\"2.5\""]),
        (b"1&nbsp;5\n", &["line 1", "a size", "\"1&nbsp\""]),
        (b"n\n1\n5\n", &["line 1", "\"n\""]),
        (b"1\n-\n", &["\"-\""]),
        (b"1\n+-5\n", &["\"+-5\""]),
        (b"1\n\xff\x1b\n", &[r#""\xff\x1b""#]),
        (b"1\n1,5\n", &["\"1,5\"", "separate values with spaces"]),
        (b"1\n9223372036854775808\n", &["out of range"]),
        (b"1\n-9223372036854775809\n", &["out of range"]),
        (b"-3\n", &["negative size"]),
        (b"4000000000\n1 2 3", &["line 1", "10000"]),
        (b"10001", &["10000"]),
    ];
    for (input, parts) in table {
        graella("equilibrium", input).complains(1, "", parts);
    }
    graella("equilibrium", "[[1, 2], [3, 4]]").complains(1, "", &["found \"[[1,\"\n"]);
}

#[test]
fn a_printable_character_is_shown_as_itself() {
    let past_the_cut = format!("•{}", "é".repeat(20));
    for (word, shown) in [
        ("•", "\"•\"".to_string()),
        ("d'é", "\"d'é\"".into()),
        ("•\u{202e}\u{9b}\x07", r#""•\u{202e}\u{9b}\x07""#.into()),
        (&past_the_cut, format!("\"•{}\"...", "é".repeat(15))),
    ] {
        graella("equilibrium", format!("{word} Input")).complains(1, "", &[&shown]);
    }
}

#[test]
fn a_token_has_up_to_128_bytes() {
    assert_eq!(graella("equilibrium", format!("1 {:0128}", 5)).answer(), ONE_POINT);
    for len in [129, 1 << 20] {
        let outcome = graella("equilibrium", format!("1 {}", "0".repeat(len)));
        assert!(outcome.stderr.len() < 200);
        outcome.complains(1, "", &["\"...", "128 bytes"]);
    }
}

#[test]
fn an_error_far_into_the_input_names_its_line() {
    let (clean, expected) = matrices(&mut Random(3), 2000);
    let line = format!("line {}:", clean.lines().count() + 2);
    for end in ["\n", "\r\n", "\r"] {
        let input = format!("{clean}1\nx\n").replace('\n', end);
        graella("equilibrium", input).complains(1, &expected, &[&line, "matrix 2001"]);
    }
}

#[test]
#[ignore = "a long sweep"]
fn mutated_input_never_panics_or_hangs() {
    let mut random = Random(4);
    let junk: [&[u8]; 10] =
        [b"", b" ", b"-", b"\0", b"\xff", b"\xe2\x88", b"\x1a", b",", b"7", &[b'9'; 200]];
    for (problem, make) in PROBLEMS {
        for _ in 0..400 {
            let mut input = make(&mut random, 3).0.into_bytes();
            for _ in 0..=random.below(3) {
                let start = random.below(input.len() + 1);
                let end = input.len().min(start + random.pick(&[0, 1, 1, 5, 1000]));
                input.splice(start..end, random.pick(&junk).iter().copied());
            }
            let outcome = graella(problem, &input).allowing_unfinished();
            let mut lines = outcome.stderr.lines().peekable();
            lines.next_if(|line| line.starts_with("graella: warning: line "));
            lines.next_if(|line| line.contains("ignoring data after the last case"));
            let error = lines.next_if(|line| line.starts_with("graella: line "));
            let is_sound = outcome.code == Some(error.is_some().into()) && lines.next().is_none();
            assert!(is_sound, "{outcome:?} on {}", input.escape_ascii());
        }
    }
}
