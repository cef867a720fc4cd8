//! Encodings, line ends and unusual spaces.

use crate::support::grids::{SPACED, check_quietly};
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
fn marks_and_zero_width_spaces_are_spaces() {
    assert_eq!(check_quietly(&format!("\u{feff}{SPACED}").repeat(2)), "si\nsi\n");
    assert_eq!(check_quietly(&SPACED.replace(' ', "\u{200b}")), "si\n");
    assert_eq!(graella("equilibrium", "\u{feff}1\n\u{feff}5\u{200b}\n").answer(), ONE_POINT);
}

#[test]
fn another_encoding_is_named() {
    for problem in ["sudoku-check", "equilibrium"] {
        for input in
            [&b"1\0\n\x005\0"[..], b"\x001\0\n", b"#\0 \0\n\0", b"1\xa05", b"Soluci\xf3\n0"]
        {
            graella(problem, input).complains(1, "", &["line 1", "save the file as UTF-8"]);
        }
    }
}
