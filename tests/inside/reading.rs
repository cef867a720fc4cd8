//! Seeded files in every accepted form, whole and damaged, against the oracle, in pieces of every
//! size. `GRAELLA_INPUTS` sets how many files each test makes.

use super::memory_streams::{Transcript, answer, record};
use super::random::Random;
use super::{oracle, reading_oracle};
use crate::problems::equilibrium::Equilibrium;
use crate::text::{Format, Grids};

const TITLES: [&str; 7] =
    ["Grid 01", "# 1 2 3", "Input", "puzzle,solution", "És la 2", "  Test 2 of 3:", "#"];
const RULES: [&str; 5] = ["------+------", "*===*", "├───┼───┤", "| - |", "-"];
const JUNK: [&str; 24] = [
    "",
    "",
    " ",
    "\n",
    "\n",
    "\r",
    "-",
    "+",
    ".",
    "|",
    "#",
    ",",
    ";",
    "0",
    "7",
    " 1 ",
    "x",
    "no ",
    "\0",
    "\x1a",
    "\u{a0}",
    "\u{200b}",
    "123456789",
    "\u{1f600}",
];

fn sometimes(random: &mut Random, lines: &[&str]) -> String {
    if random.below(4) == 0 { format!("{}\n", random.pick(lines)) } else { String::new() }
}

fn sudoku_file(random: &mut Random, rows: usize) -> String {
    let (count, style) = (random.pick(&[0, 1, 1, 2, 2, 3]), random.below(8));
    let mut text = sometimes(random, &TITLES);
    text +=
        &random.pick(&[format!("{count}\n"), format!("{count} "), String::new(), String::new()]);
    for _ in 0..count {
        let mut cells: Vec<String> =
            (0..9 * rows).map(|_| (1 + random.below(9)).to_string()).collect();
        for _ in 0..random.below(3) {
            let odd = if random.below(4) == 0 { &["-5", "+5", "100"][..] } else { &[".", "0"] };
            cells[random.below(9 * rows)] = random.pick(odd).into();
        }
        let style = if random.below(8) == 0 { random.below(8) } else { style };
        // Between cells, between threes and between rows.
        let [small, medium, large] = match style {
            0 | 1 => [" ", " ", "\n"],
            2 => ["", "", "\n"],
            3 => ["", "", ""],
            4 => ["", random.pick(&["|", " │ "]), "\n"],
            5 => [" ", " | ", " ║\n"],
            6 => [",", ",", random.pick(&["\n", ","])],
            _ => random.pick(&[["\n"; 3], ["", "", " "]]),
        };
        let row =
            |row: &[String]| Vec::from_iter(row.chunks(3).map(|it| it.join(small))).join(medium);
        let rule = if large.ends_with('\n') { sometimes(random, &RULES) } else { String::new() };
        text += &Vec::from_iter(cells.chunks(9).map(row)).join(&format!("{large}{rule}"));
        text += random.pick(&["\n", "\n", "\n", "\n\n", "\n\n", ",", " ED=1.2\n", "#5\n"]);
        text += &sometimes(random, &[TITLES[0], TITLES[1], RULES[0]]);
    }
    text
}

fn matrix_file(random: &mut Random) -> String {
    let mut text = String::new();
    for _ in 0..random.below(5) {
        let (size, digits) = (random.below(6), random.pick(&[1, 1, 2, 7, 18]));
        let [small, large] =
            random.pick(&[[" ", "\n"], [" ", "\n"], [";", "\n"], ["\n"; 2], ["\t"; 2]]);
        let mut value = |_| (random.bits() as i64 % 10_i64.pow(digits)).to_string();
        let rows = (0..size).map(|_| Vec::from_iter((0..size).map(&mut value)).join(small));
        let body = Vec::from_iter(rows).join(large);
        text += &sometimes(random, &TITLES);
        text += &format!("{size}{}{body}", random.pick(&["\n", "\n", " "]));
        text += random.pick(&["\n", "\n", "\n\n", "\n\n", " "]);
    }
    text
}

/// Damages about half of the files, and saves each in some way.
fn saved(text: String, random: &mut Random) -> Vec<u8> {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..random.pick(&[0, 0, 0, 1, 1, 3]) {
        let start = random.below(chars.len() + 1);
        let end = chars.len().min(start + random.pick(&[0, 0, 1, 1, 2, 18, 1000]));
        chars.splice(start..end, random.pick(&JUNK).chars());
    }
    let end = random.pick(&["\n", "\n", "\n", "\r\n", " \r\n", "\r", "\u{2028}"]);
    let text = String::from_iter(chars).replace('\n', end) + random.pick(&["", "", "", "\x1a"]);
    let marked = format!("\u{feff}{text}");
    match random.below(24) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
        3 => marked.into(),
        _ => text.into(),
    }
}

fn cells_read<const ROWS: usize>(input: &[u8], size: usize) -> Transcript {
    record(input, size, |input: &mut Grids<ROWS>| {
        let (mut rows, mut strays) = ([[0; 9]; ROWS], Vec::new());
        input.read_count()?;
        while input.next(&mut rows, &mut strays)? {
            let mut cells = Vec::from_iter(rows.as_flattened().iter().map(|&cell| i64::from(cell)));
            strays.iter().for_each(|stray| cells[stray.cell] -= 1);
            input.output().text(format!("{cells:?}"))?;
        }
        Ok(())
    })
}

fn line_named(message: &str) -> usize {
    message.split([' ', ':']).nth(1).unwrap().parse().unwrap()
}

fn check(cells: Option<usize>, run: fn(&[u8], usize) -> Transcript) {
    let inputs = std::env::var("GRAELLA_INPUTS").map_or(20_000, |text| text.parse().unwrap());
    // How many were clean, warned of, refused, and both.
    let (mut random, mut outcomes) = (Random(9), [0; 4]);
    for _ in 0..inputs {
        let text = match cells {
            Some(cells) => sudoku_file(&mut random, cells / 9),
            None => matrix_file(&mut random),
        };
        let input = saved(text, &mut random);
        let (actual, expected) = (run(&input, usize::MAX), reading_oracle::read(&input, cells));
        let size = 1 + random.below(input.len() + 1) / random.pick(&[1, 8, 64]);
        assert_eq!(run(&input, size), actual, "in pieces of {size}: {}", input.escape_ascii());

        let output = match cells {
            Some(_) => expected.cases.iter().map(|cells| format!("{cells:?}")).collect(),
            None => oracle::equilibrium(&expected.cases),
        };
        let warning = actual.warnings.first().map(|message| line_named(message));
        // The line that stops the reading is warned of only if it was too long by then.
        let is_optional = expected.is_error && expected.warning_line.is_none();
        let agrees = actual.output == output
            && actual.error.is_some() == expected.is_error
            && actual.warnings.len() <= 1
            && (warning == expected.warning_line || (is_optional && warning == expected.stop_line));
        assert!(agrees, "{}\n{actual:?}\n{expected:?}", input.escape_ascii());
        outcomes[usize::from(warning.is_some()) + 2 * usize::from(expected.is_error)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > inputs / 50), "{outcomes:?}");
}

#[test]
fn grids_are_read_as_the_oracle_reads_them() {
    check(Some(81), cells_read::<9>);
}

#[test]
fn bands_are_read_as_the_oracle_reads_them() {
    check(Some(27), cells_read::<3>);
}

#[test]
fn matrices_are_read_as_the_oracle_reads_them() {
    check(None, answer::<Equilibrium>);
}
