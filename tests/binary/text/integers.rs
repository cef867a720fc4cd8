//! Unusual input: what is read, and how the rest is refused.

use crate::support::grids::SOLUTION;
use crate::support::inputs::ONE_POINT;
use crate::support::run::graella;

#[test]
fn a_mark_crlf_and_a_final_ctrl_z_are_read() {
    for input in [&b"\xef\xbb\xbf1\r\n5\r\n\x1a"[..], b"1\n5\x1a\r\n", b"\xff\xfe1\0 \x005\0\x1a\0"]
    {
        assert_eq!(graella("equilibrium", input).answer(), ONE_POINT);
    }
    graella("equilibrium", "1 5\n\x1a\n1 5").complains(1, ONE_POINT, &["line 2", "\\x1a"]);
}

#[test]
fn every_kind_of_line_end_ends_a_line() {
    for end in ["\n", "\r", "\r\n", "\u{85}", "\u{2028}", "\u{2029}"] {
        graella("equilibrium", "1\n5\n1\nx".replace('\n', end)).complains(
            1,
            ONE_POINT,
            &["line 4"],
        );
    }
}

#[test]
fn no_matrices_give_no_output() {
    for input in ["", " \n\n", "\u{feff}", "\x1a"] {
        assert_eq!(graella("equilibrium", input).answer(), "");
        assert_eq!(graella("equilibrium --final-blank-line", input).answer(), "");
    }
}

#[test]
fn a_short_matrix_keeps_the_earlier_answers() {
    let parts = ["line 6", "matrix 2 ends after 3 of 4 values", "cell (1, 1)"];
    graella("equilibrium", "1\n5\n2\n1\n2\n3").complains(1, ONE_POINT, &parts);
    graella("equilibrium", "10000 1 2 3").complains(1, "", &["3 of 100000000 values"]);
}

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
fn missing_grids_are_named() {
    let check = |input: &str| graella("sudoku-check", input);
    check("").complains(1, "", &["line 1", "the number of grids", "the end of the input"]);
    check("-1").complains(1, "", &["negative count"]);
    check(&format!("2\n{SOLUTION}")).complains(1, "si\n", &["line 2", "grid 2 of 2 is missing"]);
    check("1 1 2 3").complains(1, "", &["ends after 3 of 81 values", "row 1, column 4"]);
    check("1\n123456789\n4 y").complains(1, "", &["line 3", "row 2, column 2", "\"y\""]);
}

#[test]
fn data_after_the_last_grid_gets_a_warning() {
    graella("sudoku-check", format!("1\n{SOLUTION}\n7")).complains(0, "si\n", &["warning: line 4"]);
}

#[test]
fn digits_make_a_row_or_a_grid_only_at_its_start() {
    let check = |grid: &str| graella("sudoku-check", format!("1\n{grid}")).allowing_unfinished();
    assert_eq!(check(&SOLUTION.replace(' ', "")).answer(), "si\n");
    assert_eq!(check(&SOLUTION.replace("123456789", "1,2,3,4;5;6, 7 8 9")).answer(), "si\n");
    for first_row in ["1 123456789 3 4 5 6 7 8 9", "+12345678 2 3 4 5 6 7 8 9", "023456789"] {
        assert_eq!(check(&SOLUTION.replace("123456789", first_row)).answer(), "no\n");
    }
    let huge_cell = format!("{} 2 3 4 5 6 7 8 9", "1".repeat(80));
    assert_eq!(check(&SOLUTION.replace("123456789", &huge_cell)).answer(), "no\n");
}
