//! Reduces a failing input to a small one that fails in the same way.

use std::sync::Arc;

use crate::problems::Problem;

/// Calls `fails` on smaller and smaller inputs. It must say whether the program still fails on that
/// input, or return None to stop. The result is the last input for which it said true. No input is
/// made empty.
pub fn shrink<P: Problem>(
    original: &[Arc<P::Case>],
    fails: impl FnMut(&[Arc<P::Case>]) -> Option<bool>,
) -> Option<()> {
    let mut shrinker = Shrinker::<P, _> { cases: original.to_vec(), fails };
    shrinker.reduce()?;
    // The cases that are left may all be needed, and yet one or two of the others may fail alone.
    for window in original.windows(1).chain(original.windows(2)) {
        if window.len() < shrinker.cases.len() && shrinker.attempt(window.to_vec())? {
            shrinker.reduce()?;
        }
    }
    Some(())
}

struct Shrinker<P: Problem, F> {
    cases: Vec<Arc<P::Case>>,
    fails: F,
}

impl<P: Problem, F: FnMut(&[Arc<P::Case>]) -> Option<bool>> Shrinker<P, F> {
    fn attempt(&mut self, candidate: Vec<Arc<P::Case>>) -> Option<bool> {
        let fails = (self.fails)(&candidate)?;
        if fails {
            self.cases = candidate;
        }
        Some(fails)
    }

    fn reduce(&mut self) -> Option<()> {
        self.drop_cases()?;
        while self.simplify_cases()? {
            self.drop_cases()?;
        }
        Some(())
    }

    /// Drops halves, then quarters and so on, until no single case can go.
    fn drop_cases(&mut self) -> Option<()> {
        let mut chunk = self.cases.len().div_ceil(2);
        loop {
            let before = self.cases.len();
            let mut end = before;
            while end > 0 {
                let start = end.saturating_sub(chunk);
                if end - start < self.cases.len() {
                    self.attempt([&self.cases[..start], &self.cases[end..]].concat())?;
                }
                end = start;
            }
            if chunk <= 1 && self.cases.len() == before {
                return Some(());
            }
            chunk = chunk.div_ceil(2);
        }
    }

    /// One pass over each case's simplifications. Tells whether any was kept.
    fn simplify_cases(&mut self) -> Option<bool> {
        let mut changed = false;
        for index in 0..self.cases.len() {
            let mut refused = 0;
            'case: loop {
                let case = self.cases[index].clone();
                for simpler in P::simpler(&case).skip(refused) {
                    let mut candidate = self.cases.clone();
                    candidate[index] = Arc::new(simpler);
                    if self.attempt(candidate)? {
                        changed = true;
                        continue 'case;
                    }
                    refused += 1;
                }
                break;
            }
        }
        Some(changed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Equilibrium;
    use crate::problems::SudokuCheck;
    use crate::text::integers::Matrix;

    /// Shrinks `len` cases, for a program that `fails` on them by their numbers.
    fn smallest(len: usize, fails: impl Fn(&[usize]) -> bool) -> Vec<usize> {
        let cases: Vec<_> = (0..len).map(|_| Arc::default()).collect();
        let number = |case| cases.iter().position(|other| Arc::ptr_eq(&case, other)).unwrap();
        let mut smallest = Vec::new();
        shrink::<SudokuCheck>(&cases, |candidate| {
            let numbers: Vec<usize> = candidate.iter().cloned().map(number).collect();
            let has_failed = fails(&numbers);
            if has_failed {
                smallest = numbers;
            }
            Some(has_failed)
        });
        smallest
    }

    #[test]
    fn a_small_failure_is_found_after_a_larger_one_that_cannot_shrink() {
        assert_eq!(smallest(8, |cases| cases.starts_with(&[0, 1, 2]) || cases.contains(&6)), [6]);
    }

    /// Shrinks one matrix, for a program that `fails` on some matrices.
    fn smallest_matrix(start: Matrix, fails: fn(&[Vec<i64>]) -> bool) -> Vec<Vec<i64>> {
        let mut smallest = Vec::new();
        shrink::<Equilibrium>(&[Arc::new(start)], |candidate| {
            let has_failed = fails(candidate[0].rows());
            if has_failed {
                smallest = candidate[0].rows().to_vec();
            }
            Some(has_failed)
        });
        smallest
    }

    #[test]
    fn a_matrix_keeps_only_the_size_and_the_values_that_the_failure_needs() {
        let start = || Matrix::from_fn(14, |i, j| 3 * i as i64 - 50 * j as i64);
        assert_eq!(smallest_matrix(start(), |rows| rows.len() > 10), vec![vec![0; 11]; 11]);
        assert_eq!(smallest_matrix(start(), |rows| rows.concat().iter().any(|&it| it < 0)), [[-1]]);
        let is_lopsided = |rows: &[Vec<i64>]| rows.len() > 1 && rows[0][1] != rows[1][0];
        let mut values = smallest_matrix(start(), is_lopsided).concat();
        values.sort();
        assert_eq!(values, [0, 0, 0, 1]);
    }

    #[test]
    fn size_1_is_preferred_to_size_0() {
        for size in [0, 5] {
            assert_eq!(smallest_matrix(Matrix::from_fn(size, |_, _| 7), |_| true), [[0]]);
        }
        assert_eq!(smallest_matrix(Matrix::default(), |rows| rows != [[0]]), [[1]]);
    }

    #[test]
    fn a_failure_that_needs_many_cases_keeps_just_that_many() {
        assert_eq!(smallest(300, |cases| cases.len() >= 256).len(), 256);
    }
}
