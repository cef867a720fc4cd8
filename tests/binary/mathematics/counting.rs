//! `sudoku-count` and `sudoku-band`, beyond their samples.

use crate::support::oracle::repeats;
use crate::support::random::{Random, rows};
use crate::support::run::{assert_mentions, graella};

fn is_valid(band: &[i64]) -> bool {
    let in_box = |b: usize| (0..27).filter(move |i| i % 9 / 3 == b).map(|i| band[i]);
    (0..3).all(|k| !repeats(band[9 * k..][..9].iter().copied()) && !repeats(in_box(k)))
}

/// One move of steps 2 to 5, or a relabelling. The result may be no band at all.
fn attempt_move(band: &[i64], random: &mut Random) -> Vec<i64> {
    let mut moved = band.to_vec();
    let three = random.permutation(3);
    let nine = random.permutation(9);
    let mut swap_columns =
        |a: usize, b: usize| (0..3).for_each(|r| moved.swap(9 * r + a, 9 * r + b));
    let holds = |column: usize| (0..3).map(|row| 1 << band[9 * row + column]).sum::<i64>();
    match random.below(12) {
        0 => swap_columns(nine[0], nine[0] / 3 * 3 + three[0]),
        1 => (0..3).for_each(|k| swap_columns(3 * three[0] + k, 3 * three[1] + k)),
        2 => moved.iter_mut().for_each(|cell| *cell = nine[*cell as usize - 1] as i64 + 1),
        3..=5 if holds(nine[0]) == holds(nine[1]) => swap_columns(nine[0], nine[1]),
        _ => {
            for column in &nine[..random.pick(&[2, 3, 4, 9])] {
                moved.swap(9 * three[0] + column, 9 * three[1] + column);
            }
        }
    }
    moved
}

#[test]
#[ignore = "a long sweep"]
fn moves_keep_the_count_of_each_class() {
    let mut random = Random(5);
    let mut bands = String::new();
    let mut expected = Vec::new();
    let page = graella("sudoku-count --explain", "").answer();
    let table = page.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    for words in table.filter(|words| words.len() == 6 && words[1].starts_with("12345")) {
        let mut band: Vec<i64> = words[1..4].concat().bytes().map(|b| (b - b'0').into()).collect();
        for _ in 0..1000 {
            let moved = attempt_move(&band, &mut random);
            bands += &rows(&moved, 9);
            expected.push(if is_valid(&moved) { words[5] } else { "0" });
            band = if is_valid(&moved) { moved } else { band };
        }
    }
    assert_eq!(expected.len(), 44 * 1000);
    let counts = graella("sudoku-band", format!("{}\n{bands}", expected.len())).answer();
    assert!(counts.lines().eq(expected.iter().copied()));

    let pages = graella("sudoku-band --explain", bands).answer();
    for (index, page) in pages.split("Band ").skip(1).enumerate() {
        let class = format!("class {} of 44", index / 1000 + 1);
        assert_eq!(page.contains(&class), expected[index] != "0", "{page}");
        assert_mentions(page, &[&format!("{}: {} completions", index + 1, expected[index])]);
    }
    assert_eq!(pages.matches("Band ").count(), expected.len());
}

#[test]
fn what_is_out_of_reach_is_refused() {
    for arguments in [
        "--size 16",
        "--size 12 --explain",
        "--size 5",
        "--size nine",
        "--distinct --size 8",
        "--estimate --size 25",
    ] {
        let outcome = graella(&format!("sudoku-count {arguments}"), "");
        outcome.complains(2, "", &["--estimate 4, 6, 8, 9, 12 and 16"]);
    }
    for (arguments, message) in [
        ("sudoku-count --source", "sudoku-count has no flag \"--source\""),
        ("sudoku-band --judge", "sudoku-band has no flag \"--judge\""),
        ("sudoku-count file", "sudoku-count reads no FILE, found \"file\""),
        ("sudoku-count --distinct --estimate", "--estimate makes no sense with --distinct"),
    ] {
        graella(arguments, "").complains(2, "", &[message]);
    }
}
