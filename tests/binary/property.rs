//! Seeded inputs against the oracles, in many layouts; and mutated inputs.

use crate::oracle;
use crate::random::{Random, rows};
use crate::support::graella;

pub fn grid(random: &mut Random) -> Vec<i64> {
    let mut grid = random.solution();
    let a = random.below(81);
    let b = random.below(9);
    match random.below(7) {
        0 => grid.swap(a, a / 9 * 9 + b),
        1 => grid.swap(a, a % 9 + 9 * b),
        2 => (0..9).for_each(|c| grid.swap(a / 9 * 9 + c, 9 * b + c)),
        3 => grid[a] = b as i64 + 1,
        4 => grid[a] = random.pick(&[0, 10, -grid[a], grid[a] + 16, grid[a] + 256, 1 << 32]),
        _ => {}
    }
    grid
}

pub fn matrix(random: &mut Random) -> Vec<i64> {
    let size = random.pick(&[0, 1, 2, 2, 3, 3, 4, 7, 10, 11, 23]);
    let kind = random.below(4);
    let digits = 1 + random.below(18) as u32;
    let mut value = || match kind {
        0 => random.below(3) as i64 - 1,
        1 => random.below(250) as i64 - 99,
        2 => random.pick(&[i64::MIN, i64::MAX, 0, 1, -1, 1 << 62]),
        _ => random.bits() as i64 % 10_i64.pow(digits),
    };
    let mut matrix: Vec<i64> = (0..size * size).map(|_| value()).collect();
    if size > 0 && random.below(2) == 0 {
        // Balance cell (0, 0) through one value, so that misreading any other loses the point.
        let gap: i128 = (1..size).map(|k| matrix[k * size] as i128 - matrix[k] as i128).sum();
        let last = &mut matrix[size - 1];
        *last = i64::try_from(*last as i128 + gap).unwrap_or(0);
    }
    matrix
}

fn grids(random: &mut Random, count: usize) -> (String, String) {
    let grids: Vec<_> = (0..count).map(|_| grid(random)).collect();
    let body: String = grids.iter().map(|grid| format!("\n{}", rows(grid, 9))).collect();
    let answer = |grid: &Vec<i64>| if oracle::is_solution(grid) { "si\n" } else { "no\n" };
    (format!("{count}\n{body}"), grids.iter().map(answer).collect())
}

fn matrices(random: &mut Random, count: usize) -> (String, String) {
    let matrices: Vec<_> = (0..count).map(|_| matrix(random)).collect();
    let text = |m: &Vec<i64>| format!("{}\n{}\n", m.len().isqrt(), rows(m, m.len().isqrt()));
    (matrices.iter().map(text).collect(), oracle::equilibrium(&matrices))
}

type Maker = fn(&mut Random, usize) -> (String, String);
pub const PROBLEMS: [(&str, Maker); 2] = [("sudoku-check", grids), ("equilibrium", matrices)];

fn scatter(clean: &str, random: &mut Random) -> String {
    let spaces = [" ", " ", " ", "  ", "\t", "\n", "\r", "\r\n", "\n\n", "\u{a0}", "\u{2003}"];
    let token = |token: &str| {
        let token = match (random.below(12), token.strip_prefix('-')) {
            (0, Some(digits)) => format!("\u{2212}{digits}"),
            (0, None) => format!("+{token}"),
            (1, None) if token.len() == 1 => format!("000{token}"),
            _ => token.to_string(),
        };
        token + random.pick(&spaces)
    };
    clean.split_whitespace().map(token).collect()
}

#[test]
fn answers_match_the_oracles_in_every_layout() {
    let mut random = Random(2);
    for (problem, make) in PROBLEMS {
        let (clean, expected) = make(&mut random, 3000);
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
        };
        let scattered = scatter(&clean, &mut random);
        let layouts = [
            clean.as_bytes().to_vec(),
            clean.trim_end().into(),
            clean.replace('\n', " \r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace('\n', " ").into(),
            format!("\u{feff}{clean}\x1a").into(),
            utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes),
            utf16(&scattered, u16::to_be_bytes),
            scattered.into(),
        ];
        for (index, input) in layouts.iter().enumerate() {
            let outcome = graella(problem, input).allowing_unfinished();
            assert!(outcome.stdout == expected, "{problem}, layout {index}");
            // The last two have their line ends anywhere.
            assert_eq!(
                (outcome.code, outcome.stderr.lines().count()),
                (Some(0), usize::from(index > 6))
            );
        }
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
