//! The `--explain` pages of `sudoku-count` and `sudoku-band`. Every figure on them comes from
//! [`counting`](crate::counting).

pub mod band;
pub mod derivation;
pub mod distinct;
pub mod other_sizes;

/// Digits counted from 0, as people write them, with a space between groups.
fn written<const N: usize>(groups: [impl AsRef<[u8]>; N]) -> String {
    let group = |digits: &[u8]| String::from_iter(digits.iter().map(|&d| char::from(b'1' + d)));
    groups.map(|digits| group(digits.as_ref())).join(" ")
}
