//! The fast paths against the obvious versions, wherever a read happens to end.

use super::memory_streams::{Transcript, answer};
use crate::problems::equilibrium::Equilibrium;
use crate::problems::sudoku_check::SudokuCheck;
use crate::text::batch::Batch;

const FIGURE: &str = include_str!("../../samples/sudoku-check/figure.inp");

#[test]
fn pieces_of_every_size_give_the_same_result() {
    type Run = fn(&[u8], usize) -> Transcript;
    let matrices = include_str!("../../samples/equilibrium/number-widths.inp");
    for (run, clean) in [(answer::<SudokuCheck> as Run, FIGURE), (answer::<Equilibrium>, matrices)]
    {
        let pasted = clean.replace('\n', "\u{a0}\r\n").replace('-', "\u{2212}");
        let pasted = format!("\u{feff}{pasted}\x1a");
        let broken = format!("{}\u{1f600}", &clean.replace('\n', "\r\n")[..clean.len()]);
        let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let answer = run(clean.as_bytes(), usize::MAX);
        let failure = run(broken.as_bytes(), usize::MAX);
        assert!(answer.error.is_none() && failure.error.as_ref().unwrap().contains("1f600"));
        for (input, expected) in [
            (Vec::from(clean), &answer),
            (utf16(&pasted), &answer),
            (pasted.into(), &answer),
            (utf16(&format!("\u{feff}{broken}")), &failure),
            (broken.into(), &failure),
        ] {
            for size in 1..=input.len() {
                assert_eq!(&run(&input, size), expected, "pieces of {size}");
            }
        }
    }
}

/// Read a byte at a time, a row never arrives whole, so it takes the general path.
#[test]
fn a_grid_with_any_byte_changed_reads_as_on_the_general_path() {
    for place in 0..170 {
        for byte in *b"\0\t\n\x0e\x1f !-./0159:\xb1" {
            let mut input = Vec::from(FIGURE);
            input[place] = byte;
            let [whole, bytewise] = [usize::MAX, 1].map(|n| answer::<SudokuCheck>(&input, n));
            assert_eq!(whole, bytewise, "{byte} at {place}");
        }
    }
}

/// Puts `word` after `offset` bytes of other numbers, and compares with `str::parse`.
fn check_batch(word: &[u8], offset: usize) {
    let before = "7 ".repeat(offset / 2) + &"\n".repeat(offset % 2);
    let text = [before.as_bytes(), word, b"\n3\n\n4 5 x", &[b' '; 80]].concat();
    let parse = |word: &[u8]| -> Option<i64> {
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        let is_plain = digits.len() <= 16 && digits.iter().all(u8::is_ascii_digit);
        String::from_utf8_lossy(word).parse().ok().filter(|_| is_plain)
    };
    let values = |text: &[u8]| -> Vec<i64> {
        let words = text.split(|byte| b" \n".contains(byte)).filter(|word| !word.is_empty());
        words.map_while(parse).collect()
    };
    let mut batch = Batch::new();
    let (taken, expected) = (&text[..batch.parse(&text)], values(&text));
    assert_eq!(batch.values[..expected.len()], expected, "{}", text.escape_ascii());
    assert_eq!(values(taken), expected);
    let ends = (0..=taken.len()).filter(|&end| taken.get(end).is_none_or(|&byte| byte == b'\n'));
    assert_eq!(batch.line_ends, Vec::from_iter(ends.map(|end| values(&taken[..end]).len())));
}

#[test]
fn a_batch_matches_parse_at_every_offset() {
    for offset in 0..=66 {
        for len in 1..=18 {
            for digits in ["908172635445362718", "999999999999999999", "000000000000000001"] {
                check_batch(&digits.as_bytes()[..len], offset);
                check_batch(format!("-{}", &digits[..len]).as_bytes(), offset);
            }
        }
    }
    (-999..=999).for_each(|value: i32| check_batch(value.to_string().as_bytes(), 5));
}

#[test]
fn a_batch_stops_at_any_foreign_byte() {
    for word in ["1", "12", "-1", "-12", "123", "12345678", "-123456789012"] {
        for place in 0..word.len() {
            for byte in 0..=255 {
                let mut word = Vec::from(word);
                word[place] = byte;
                check_batch(&word, 3);
            }
        }
    }
}
