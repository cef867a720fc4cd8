//! The fast paths against the obvious versions, wherever a read happens to end.

use std::io::{self, Read};

use super::scanner::is_space;
use super::{integers, program};
use crate::decode::Decoder;
use crate::problems::{PROBLEMS, Problem};

/// Gives `size` bytes at a time.
struct Pieces<'a> {
    rest: &'a [u8],
    size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.rest).take(self.size as u64).read(buffer)
    }
}

/// The output, then the error if there is one.
fn transcript(name: &str, input: &[u8], size: usize) -> String {
    let Problem { comma, variants, .. } = PROBLEMS.iter().find(|each| each.name == name).unwrap();
    let (mut source, mut output) = (Decoder::new(Pieces { rest: input, size }, *comma), Vec::new());
    let error = program::run(&mut source, &mut output, variants[0].solve).err();
    String::from_utf8(output).unwrap() + &error.map_or(String::new(), |error| error.to_string())
}

const FIGURE: &str = include_str!("../../samples/sudoku-check/figure.inp");

#[test]
fn pieces_of_every_size_give_the_same_result() {
    let matrices = include_str!("../../samples/equilibrium/number-widths.inp");
    for (name, clean) in [("sudoku-check", FIGURE), ("equilibrium", matrices)] {
        let pasted = clean.replace('\n', "\u{a0}\r\n").replace('-', "\u{2212}");
        let pasted = format!("\u{feff}{pasted}\x1a");
        let broken = format!("{}\u{1f600}", &clean.replace('\n', "\r\n")[..clean.len()]);
        let utf16 = pasted.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let answer = transcript(name, clean.as_bytes(), usize::MAX);
        let failure = transcript(name, broken.as_bytes(), usize::MAX);
        assert!(!answer.contains("line") && failure.contains("line"));
        for (input, expected) in [
            (Vec::from(clean), &answer),
            (pasted.into(), &answer),
            (utf16, &answer),
            (broken.into(), &failure),
        ] {
            for size in 1..=input.len() {
                assert_eq!(&transcript(name, &input, size), expected, "pieces of {size}");
            }
        }
    }
}

/// Read a byte at a time, a row never arrives whole, so it takes the general path.
#[test]
fn a_grid_with_any_byte_changed_reads_as_on_the_general_path() {
    for place in 0..170 {
        for byte in *b"\0\t\n\x0e\x1f !-/0159:\xb1" {
            let mut input = Vec::from(FIGURE);
            input[place] = byte;
            let [whole, bytewise] = [usize::MAX, 1].map(|n| transcript("sudoku-check", &input, n));
            assert_eq!(whole, bytewise, "{byte} at {place}");
        }
    }
}

#[test]
fn spaces_are_the_six_of_ascii() {
    for byte in 0..=255 {
        assert_eq!(is_space(byte), b" \t\n\x0b\x0c\r".contains(&byte));
    }
}

/// Puts `token` after `offset` bytes of other numbers, and compares with `str::parse`.
fn check_plain(token: &[u8], offset: usize) {
    let before = "7 ".repeat(offset / 2) + &" ".repeat(offset % 2);
    let text = [before.as_bytes(), token, &b"\n3".repeat(80)].concat();
    let parse = |word: &[u8]| -> Option<i64> {
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        let is_plain = digits.len() <= 16 && digits.iter().all(u8::is_ascii_digit);
        String::from_utf8_lossy(word).parse().ok().filter(|_| is_plain)
    };
    let words = |text: &[u8]| -> Vec<Option<i64>> {
        text.split(|&byte| is_space(byte)).filter(|word| !word.is_empty()).map(parse).collect()
    };
    // With few values to fill, short numbers take the same path as long ones.
    for len in [offset / 2 + 2, offset / 2 + 12] {
        let mut values = vec![0; len];
        let expected: Vec<i64> = words(&text).into_iter().take(len).map_while(|v| v).collect();
        let (count, used) = integers::take_plain(&text, &mut values);
        assert_eq!(values[..count], expected, "{}", text.escape_ascii());
        assert_eq!(words(&text[used..]), words(&text)[count..]);
    }
}

#[test]
fn plain_integers_match_parse_at_every_offset() {
    for offset in 0..=66 {
        for len in 1..=18 {
            for digits in ["908172635445362718", "999999999999999999", "000000000000000001"] {
                check_plain(&digits.as_bytes()[..len], offset);
                check_plain(format!("-{}", &digits[..len]).as_bytes(), offset);
            }
        }
    }
    (-999..=999).for_each(|value: i32| check_plain(value.to_string().as_bytes(), 5));
}

#[test]
fn plain_integers_stop_at_any_foreign_byte() {
    for token in ["1", "12", "-1", "-12", "123", "12345678", "-123456789012"] {
        for place in 0..token.len() {
            for byte in 0..=255 {
                let mut token = Vec::from(token);
                token[place] = byte;
                check_plain(&token, 3);
            }
        }
    }
}
