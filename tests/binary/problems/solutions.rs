//! The answers of `sudoku-check` and `equilibrium`, against the oracles.

use crate::support::inputs::PROBLEMS;
use crate::support::random::Random;
use crate::support::run::graella;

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
fn many_points_survive_the_buffer_boundaries() {
    let output = graella("equilibrium", format!("300 {}", "0 ".repeat(90_000))).answer();
    let points = (0..90_000).map(|cell| format!("  ({}, {})", cell / 300, cell % 300));
    assert!(output.lines().skip(1).eq(points));
}
