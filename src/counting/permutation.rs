//! Permutations of 0..n, each as the list of where every element goes.

use std::collections::BTreeSet;

pub type Permutation = Vec<usize>;

pub fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}

pub fn identity(n: usize) -> Permutation {
    (0..n).collect()
}

/// Every permutation of n elements, made by putting the last in each place among the others.
pub fn all(n: usize) -> Vec<Permutation> {
    let Some(last) = n.checked_sub(1) else { return vec![Vec::new()] };
    let insertions = |shorter: Permutation| {
        (0..n).map(move |place| [&shorter[..place], &[last], &shorter[place..]].concat())
    };
    all(last).into_iter().flat_map(insertions).collect()
}

/// The permutation that does `first`, and then `second`.
pub fn compose(first: &[usize], second: &[usize]) -> Permutation {
    first.iter().map(|&image| second[image]).collect()
}

/// What `moved` becomes when the elements are renamed by `renaming`.
pub fn conjugate(moved: &[usize], renaming: &[usize]) -> Permutation {
    let mut result = vec![0; moved.len()];
    for (element, &image) in moved.iter().enumerate() {
        result[renaming[element]] = renaming[image];
    }
    result
}

/// A few elements of `group` whose products give all of it.
pub fn generators<'a>(group: impl Iterator<Item = &'a Permutation>) -> Vec<Permutation> {
    let mut chosen = Vec::new();
    let mut reached = BTreeSet::new();
    for element in group {
        if reached.contains(element) {
            continue;
        }
        chosen.push(element.clone());
        let mut pending: Vec<_> = reached.iter().chain([element]).cloned().collect();
        while let Some(known) = pending.pop() {
            let products = chosen.iter().map(|step| compose(&known, step));
            pending.extend(products.filter(|product| reached.insert(product.clone())));
        }
    }
    chosen
}

/// The permutation of a grid's cells that moves its rows and its columns in those ways.
pub fn on_cells(rows: &[usize], columns: &[usize]) -> Permutation {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(columns.iter().map(|column| row * columns.len() + column));
    }
    cells
}

/// The permutation of a grid's cells that turns its rows into columns.
pub fn transposition(size: usize) -> Permutation {
    (0..size * size).map(|cell| cell % size * size + cell / size).collect()
}
