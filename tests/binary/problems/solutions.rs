//! Seeded inputs against the oracles, in many layouts; and mutated inputs.

use crate::support::inputs::{PROBLEMS, matrices};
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
