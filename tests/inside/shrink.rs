//! The shrinker, with failures that no real program would have so reliably.

use std::rc::Rc;

use crate::judge::shrink::shrink;
use crate::problems::sudoku_check::SudokuCheck;

#[test]
fn a_small_failure_is_found_after_a_larger_one_that_cannot_shrink() {
    let cases: Vec<_> = (0..8).map(|_| Rc::default()).collect();
    let number = |case| cases.iter().position(|other| Rc::ptr_eq(&case, other)).unwrap();
    let mut smallest = Vec::new();
    shrink::<SudokuCheck>(&cases, |candidate| {
        let numbers: Vec<usize> = candidate.iter().cloned().map(number).collect();
        let fails = numbers.starts_with(&[0, 1, 2]) || numbers.contains(&6);
        if fails {
            smallest = numbers;
        }
        Some(fails)
    });
    assert_eq!(smallest, [6]);
}
