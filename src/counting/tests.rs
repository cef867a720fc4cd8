//! The counts against brute force and published figures.

use std::collections::{BTreeSet, HashMap};

use super::band::Band;
use super::burnside::Burnside;
use super::completions::Completions;
use super::estimate::unordered_bands;
use super::fixed_grids::Patterns;
use super::shape::Shape;
use super::symmetry;

/// Plain backtracking, a cell at a time. A grid has digits from 1, and 0 in an empty cell.
struct BruteForce {
    shape: Shape,
    grid: Vec<u8>,
}

impl BruteForce {
    /// The top `rows` rows, with box 1 numbered in order.
    fn new(shape: Shape, rows: usize) -> Self {
        let mut grid = vec![0; rows * shape.size()];
        for digit in 0..shape.size() {
            grid[digit / shape.columns * shape.size() + digit % shape.columns] = digit as u8 + 1;
        }
        BruteForce { shape, grid }
    }

    fn allows(&self, cell: usize, digit: u8) -> bool {
        let Shape { rows, columns } = self.shape;
        let n = self.shape.size();
        let (row, column) = (cell / n, cell % n);
        let corner = row / rows * rows * n + column / columns * columns;
        let rivals =
            |i: usize| [row * n + i, i * n + column, corner + i / columns * n + i % columns];
        (0..n).flat_map(rivals).all(|rival| self.grid.get(rival) != Some(&digit))
    }

    fn each(&mut self, visit: &mut impl FnMut(&[u8])) {
        let Some(cell) = self.grid.iter().position(|&digit| digit == 0) else {
            return visit(&self.grid);
        };
        for digit in 1..=self.shape.size() as u8 {
            if self.allows(cell, digit) {
                self.grid[cell] = digit;
                self.each(visit);
                self.grid[cell] = 0;
            }
        }
    }

    /// The 9x9 completions in which, for each cell, `step[cell]` holds `renaming[its digit]`.
    fn count_symmetric(&mut self, step: &[usize], renaming: &[u8]) -> u64 {
        let options = |cell| (1..=9).filter(|&digit| self.allows(cell, digit)).collect::<Vec<_>>();
        let empty = (0..81).filter(|&cell| self.grid[cell] == 0).map(|cell| (cell, options(cell)));
        let Some((start, digits)) = empty.min_by_key(|(_, digits)| digits.len()) else { return 1 };
        let before = self.grid.clone();
        let mut count = 0;
        for first in digits {
            let mut cell = start;
            let mut digit = first;
            while self.grid[cell] == 0 && self.allows(cell, digit) {
                self.grid[cell] = digit;
                (cell, digit) = (step[cell], renaming[usize::from(digit) - 1]);
            }
            if (cell, digit) == (start, first) {
                count += self.count_symmetric(step, renaming);
            }
            self.grid.clone_from(&before);
        }
        count
    }
}

/// The same for two grids exactly when one is the other relabelled.
fn unlabelled(grid: impl Iterator<Item = u8>) -> Vec<usize> {
    let grid: Vec<u8> = grid.collect();
    grid.iter().map(|digit| grid.iter().position(|first| first == digit).unwrap()).collect()
}

fn all_grids(shape: Shape) -> BTreeSet<Vec<usize>> {
    let mut grids = BTreeSet::new();
    BruteForce::new(shape, shape.size()).each(&mut |grid| {
        grids.insert(unlabelled(grid.iter().copied()));
    });
    grids
}

/// Swaps of neighbouring lines in a block, and of neighbouring blocks.
fn swaps(size: usize, width: usize) -> Vec<Vec<usize>> {
    let swap = |first: usize, len: usize| {
        let mut lines: Vec<usize> = (0..size).collect();
        lines[first..first + 2 * len].rotate_left(len);
        lines
    };
    let swap_before = |line: usize| match line % width {
        0 => swap(line - width, width),
        _ => swap(line - 1, 1),
    };
    (1..size).map(swap_before).collect()
}

#[test]
fn small_sizes_match_brute_force() {
    for (shape, relabellings) in [(Shape::new(2, 2), 24), (Shape::new(2, 3), 720)] {
        let n = shape.size();
        let mut grids = all_grids(shape);
        assert_eq!(shape.total(), Some(grids.len() as u128 * relabellings));

        let burnside = Burnside::new(shape).unwrap();
        for term in &burnside.terms {
            let step = &term.class.member;
            let is_fixed =
                |grid: &&Vec<usize>| (0..n * n).all(|i| grid[step[i]] == grid[step[grid[i]]]);
            assert_eq!(term.fixed, grids.iter().filter(is_fixed).count() as u128);
        }

        let on_cells = |to: &dyn Fn(usize, usize) -> usize| -> Vec<usize> {
            (0..n * n).map(|cell| to(cell / n, cell % n)).collect()
        };
        let mut moves = Vec::from_iter((n == 4).then(|| on_cells(&|r, c| c * n + r)));
        moves.extend(swaps(n, shape.rows).iter().map(|to| on_cells(&|r, c| to[r] * n + c)));
        moves.extend(swaps(n, shape.columns).iter().map(|to| on_cells(&|r, c| r * n + to[c])));
        let mut distinct = 0;
        while let Some(first) = grids.pop_first() {
            distinct += 1;
            let mut pending = vec![first];
            while let Some(grid) = pending.pop() {
                let moved = |step: &Vec<usize>| unlabelled(step.iter().map(|&i| grid[i] as u8));
                pending.extend(moves.iter().map(moved).filter(|moved| grids.remove(moved)));
            }
        }
        assert_eq!(burnside.distinct(), distinct);
    }
}

/// Moves of order 9 or more leave backtracking few choices. Each kind of relabelling that can go
/// with one is tried once, and stands for all that have its cycle lengths.
#[test]
fn cheap_symmetry_classes_match_backtracking() {
    let patterns = Patterns::new(Shape::CLASSIC);
    let mut nonzero = 0;
    let turns_all_stacks = |class: &&symmetry::SymmetryClass| {
        let twists_all_bands = class.rows[0].blocks == 3 && class.rows[0].twist == 3;
        twists_all_bands && !class.transposes && class.columns[0].blocks == 3
    };
    for class in symmetry::classes(Shape::CLASSIC).iter().filter(turns_all_stacks) {
        let mut expected = 0.0;
        let mut lengths = vec![Vec::<usize>::new()];
        while let Some(cycles) = lengths.pop() {
            let left = 9 - cycles.iter().sum::<usize>();
            let longest = cycles.last().map_or(left, |&last| last.min(left));
            lengths.extend((1..=longest).map(|next| [&cycles[..], &[next]].concat()));
            if left == 0 {
                let mut renaming = Vec::new();
                let mut commuting = 1;
                for (index, &len) in cycles.iter().enumerate() {
                    let first = renaming.len();
                    renaming.extend((1..=len).map(|k| (first + k % len + 1) as u8));
                    commuting *= len * cycles[..=index].iter().filter(|&&l| l == len).count();
                }
                let mut search = BruteForce { shape: Shape::CLASSIC, grid: vec![0; 81] };
                expected +=
                    search.count_symmetric(&class.member, &renaming) as f64 / commuting as f64;
            }
        }
        assert_eq!(patterns.fixed_by(class) as f64, expected);
        nonzero += usize::from(expected > 0.0);
    }
    assert_eq!(nonzero, 2);
}

#[test]
#[ignore = "a long sweep"]
fn bands_per_class_match_brute_force() {
    let classes = Completions::new().classes;
    let mut found = HashMap::new();
    BruteForce::new(Shape::CLASSIC, 3).each(&mut |cells| {
        let band = Band::from_cells(|row, column| cells[9 * row + column] - 1);
        *found.entry(classes.class_of(band.column_sets())).or_insert(0) += 1;
    });
    assert_eq!(found, classes.all.iter().map(|class| class.bands()).enumerate().collect());
}

#[test]
fn band_counts_match_the_published_ones() {
    assert_eq!(unordered_bands(3, 3) * 6_u128.pow(9), 948_109_639_680);
    // b(4, 4) = 16! * 46506177615378500246568960, and both sides are divided by 24^16.
    let common = 2_u128.pow(15) * 3_u128.pow(6);
    let relabellings = (1..=16).product::<u128>();
    let published = 46_506_177_615_378_500_246_568_960;
    let orders = 24_u128.pow(16) / common;
    assert_eq!(published % orders, 0);
    assert_eq!(unordered_bands(4, 4), published / orders * (relabellings / common));
}
