//! The reader of matrices: its fast paths against the obvious versions, and files of known cases.

use super::batch::Batch;
use super::{MATRICES, Matrix};
use crate::random::Random;
use crate::text::testing::{inputs, mangle, one_in, pick, read_twice, saved, transcript};

/// Puts `word` after `offset` bytes of other numbers, and compares with `str::parse`.
fn check_batch(word: &[u8], offset: usize) {
    let before = "7 ".repeat(offset / 2) + &"\n".repeat(offset % 2);
    let text = [before.as_bytes(), word, b"\n3\n\n4 5\n6 x\n7\n"].concat();
    let plain_integer = |word: &[u8]| -> Option<i64> {
        let digits = word.strip_prefix(b"-").unwrap_or(word);
        let is_plain = digits.len() <= 16 && digits.iter().all(u8::is_ascii_digit);
        String::from_utf8_lossy(word).parse().ok().filter(|_| is_plain)
    };
    let mut batch = Batch::default();
    let span = batch.parse(&text);
    let mut bytes = 0;
    let mut all_values = Vec::new();
    let mut line_ends = Vec::new();
    for line in text.split(|&byte| byte == b'\n') {
        let words = line.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
        let Some(values) = words.map(plain_integer).collect::<Option<Vec<_>>>() else { break };
        all_values.extend(values);
        line_ends.push(all_values.len());
        bytes += line.len() + 1;
    }
    let found = (batch.values(), batch.line_ends(), span.bytes);
    assert_eq!(found, (&all_values[..], &line_ends[..], bytes), "{}", text.escape_ascii());
}

#[test]
fn a_batch_matches_parse_at_every_offset() {
    for offset in 0..=130 {
        for len in 1..=18 {
            for digits in ["908172635445362718", "999999999999999999", "000000000000000001"] {
                check_batch(&digits.as_bytes()[..len], offset);
                check_batch(format!("-{}", &digits[..len]).as_bytes(), offset);
            }
        }
    }
    for value in -999..=999 {
        check_batch(value.to_string().as_bytes(), 5);
    }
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

fn joined(values: &[i64], gap: &str) -> String {
    Vec::from_iter(values.iter().map(i64::to_string)).join(gap)
}

#[test]
fn short_rows_are_copied_right_at_every_size() {
    for size in 0..=12 {
        let matrix = Matrix::from_fn(size, |i, j| (10 * i + j) as i64);
        let rows: String = matrix.rows().iter().map(|row| joined(row, " ") + "\n").collect();
        let text = format!("{size}\n{rows}").repeat(3);
        let whole = transcript(&MATRICES, text.as_bytes(), usize::MAX);
        assert_eq!(whole.cases, vec![matrix; 3]);
        assert_eq!(whole, transcript(&MATRICES, text.as_bytes(), 1));
    }
}

#[test]
fn pieces_of_every_size_give_the_same_result() {
    let clean = include_str!("../../../samples/equilibrium/number-widths.inp");
    let pasted = clean.replace('\n', "\u{a0}\r\n").replace('-', "\u{2212}");
    let pasted = format!("\u{feff}{pasted}\x1a");
    let broken = format!("{}\u{1f600}", &clean.replace('\n', "\r\n")[..clean.len()]);
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let answer = transcript(&MATRICES, clean.as_bytes(), usize::MAX);
    let failure = transcript(&MATRICES, broken.as_bytes(), usize::MAX);
    assert!(answer.is_quiet() && failure.error.as_ref().unwrap().contains('\u{1f600}'));
    for (input, expected) in [
        (Vec::from(clean), &answer),
        (utf16(&pasted), &answer),
        (pasted.into(), &answer),
        (utf16(&format!("\u{feff}{broken}")), &failure),
        (broken.into(), &failure),
    ] {
        for size in 1..=input.len() {
            assert_eq!(&transcript(&MATRICES, &input, size), expected, "pieces of {size}");
        }
    }
}

/// Known matrices, written in a random accepted form.
#[derive(Default)]
struct MatrixFile {
    lines: Vec<String>,
    /// For each line that is a row of three values or more: its index, and that of its matrix.
    rows: Vec<(usize, usize)>,
    matrices: Vec<Matrix>,
}

impl MatrixFile {
    fn any(random: &mut Random) -> Self {
        let mut file = MatrixFile::default();
        for _ in 0..=random.below(4) {
            if one_in(random, 4) {
                file.lines.push(pick(random, &["", "Input", "# 1 2 3", "Test 2 of 3:"]).into());
            }
            let size = pick(random, &[0, 1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
            let factor = pick(random, &[1, 1, 1, 7, 100_003, 92_233_720_368_547_758]);
            file.add(Matrix::from_fn(size, |_, _| factor * random.within(-20..=99)), random);
        }
        file
    }

    fn add(&mut self, matrix: Matrix, random: &mut Random) {
        let size = matrix.size();
        let values = matrix.rows().concat();
        let per_line = pick(random, &[size, size, size, size, 1, size * size]).max(1);
        let gap = pick(random, &[" ", " ", " ", ";", "\t", " +"]);
        self.lines.push(size.to_string());
        let size_line = self.lines.len() - 1;
        let shares_size_line = one_in(random, 6);
        for (index, some) in values.chunks(per_line).enumerate() {
            let text = joined(some, gap).replace("+-", "-");
            if index == 0 && shares_size_line {
                self.lines[size_line] += &format!(" {text}");
                continue;
            }
            if per_line == size && size >= 3 {
                self.rows.push((self.lines.len(), self.matrices.len()));
            }
            self.lines.push(text);
        }
        self.matrices.push(matrix);
    }
}

fn each_file(mut check: impl FnMut(MatrixFile, &mut Random)) {
    let random = &mut Random::new(14);
    for _ in 0..inputs() {
        check(MatrixFile::any(random), random);
    }
}

#[test]
fn every_accepted_form_gives_its_matrices_quietly() {
    each_file(|file, random| {
        let read = read_twice(&MATRICES, &saved(&file.lines, random), random);
        assert!(read.cases == file.matrices && read.is_quiet(), "{:?}\n{read:?}", file.lines);
    });
}

#[test]
fn a_short_or_long_or_spoilt_row_is_named() {
    each_file(|mut file, random| {
        if file.rows.is_empty() {
            return;
        }
        let (index, intact) = pick(random, &file.rows);
        let row = &mut file.lines[index];
        match random.below(3) {
            0 => row.truncate(row.rfind([' ', ';', '\t']).unwrap()),
            1 => *row += " 7",
            _ => *row += "?",
        }
        let read = read_twice(&MATRICES, &saved(&file.lines, random), random);
        let first_message = read.warnings.first().or(read.error.as_ref()).unwrap();
        let named = first_message.split([' ', ':']).nth(1).unwrap();
        assert_eq!(named, (index + 1).to_string(), "{:?}\n{read:?}", file.lines);
        assert!(read.cases.starts_with(&file.matrices[..intact]));
    });
}

#[test]
fn mangled_input_is_read_or_refused_with_a_line_number() {
    each_file(|file, random| {
        let mut bytes = saved(&file.lines, random);
        mangle(&mut bytes, random);
        let read = read_twice(&MATRICES, &bytes, random);
        assert!(read.warnings.iter().chain(&read.error).all(|it| it.starts_with("line ")));
    });
}
