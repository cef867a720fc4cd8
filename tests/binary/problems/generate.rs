//! `--generate`: its layout, and that every family turns up.

use std::collections::BTreeSet;

use crate::support::oracle;
use crate::support::random::rows;
use crate::support::run::graella;

fn numbers(text: &str) -> Vec<i64> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn the_seed_decides_the_bytes() {
    for problem in ["sudoku-check", "equilibrium"] {
        let with = |flags: &str| graella(&format!("{problem} --generate {flags}"), "").answer();
        assert_eq!(with(""), with("--seed 1 --cases 200"));
        assert_ne!(with(""), with("--seed 0"));
        assert_eq!(graella(problem, with("--cases 0")).answer(), "");
    }
}

#[test]
fn grids_set_every_trap() {
    for seed in 0..10 {
        let text =
            graella(&format!("sudoku-check --generate --cases 40 --seed {seed}"), "").answer();
        let cells = numbers(&text).split_off(1);
        let grids: Vec<&[i64]> = cells.chunks(81).collect();
        let body: String = grids.iter().map(|grid| format!("\n{}", rows(grid, 9))).collect();
        assert_eq!(text, format!("40\n{body}"));
        assert!(cells.len() == 40 * 81 && cells.iter().all(|cell| (1..=9).contains(cell)));
        assert_eq!(BTreeSet::from_iter(&grids).len(), 40);

        let broken: Vec<[bool; 3]> = grids.iter().map(|grid| oracle::broken_rules(grid)).collect();
        for only in 0..3 {
            assert!(broken.contains(&[0, 1, 2].map(|rule| rule == only)));
        }
        let steps = broken.windows(2).map(|pair| [pair[0], pair[1]].map(|b| b == [false; 3]));
        assert_eq!(BTreeSet::from_iter(steps).len(), 4);
    }
}

#[test]
fn matrices_set_every_trap() {
    for seed in 0..10 {
        let text =
            graella(&format!("equilibrium --generate --cases 22 --seed {seed}"), "").answer();
        let mut cases = Vec::new();
        for part in text.trim_end().split("\n\n") {
            let values = numbers(part).split_off(1);
            let size = values.len().isqrt();
            assert_eq!(format!("{part}\n"), format!("{size}\n{}", rows(&values, size)));
            assert!(values.iter().map(|value| value.abs()).sum::<i64>() < 1 << 31);
            cases.push((size, oracle::points(&values)));
        }
        assert_eq!(cases.len(), 22);
        assert!(text.contains('-'));
        assert!(cases.windows(2).any(|pair| pair[0].0 >= 20 && (1..=5).contains(&pair[1].0)));
        type Trap = fn(usize, &[(usize, usize)]) -> bool;
        let traps: [Trap; 7] = [
            |size, _| size == 0,
            |size, _| size == 1,
            |size, points| size > 1 && points.is_empty(),
            |size, points| size > 1 && points.len() == 1,
            |size, points| size > 1 && points.len() == size * size,
            |_, points| points.iter().any(|&(i, j)| !points.contains(&(j, i))),
            |_, points| points.iter().any(|&(i, j)| i >= 10 && j >= 10),
        ];
        for (index, trap) in traps.iter().enumerate() {
            assert!(cases.iter().any(|(size, points)| trap(*size, points)), "trap {index}");
        }
    }
}
