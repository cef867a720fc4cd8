//! Seeded data for tests and benchmarks. It shares no code with the product's generator.

/// Marsaglia's xorshift. The seed must not be 0.
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.bits() >> 16) as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn permutation(&mut self, len: usize) -> Vec<usize> {
        let mut items: Vec<usize> = (0..len).collect();
        items.sort_by_cached_key(|_| self.bits());
        items
    }

    /// An order of the nine rows, or columns, that keeps a Sudoku's boxes together.
    pub fn order_of_lines(&mut self) -> Vec<usize> {
        let groups = self.permutation(3).into_iter();
        groups.flat_map(|g| self.permutation(3).into_iter().map(move |k| 3 * g + k)).collect()
    }

    /// The 81 cells of a Sudoku solution: a fixed pattern, rearranged and relabelled.
    pub fn solution(&mut self) -> Vec<i64> {
        let rows = self.order_of_lines();
        let columns = self.order_of_lines();
        let digits = self.permutation(9);
        let cell = |r: usize, c: usize| digits[(3 * r + r / 3 + c) % 9] as i64 + 1;
        (0..81).map(|i| cell(rows[i / 9], columns[i % 9])).collect()
    }
}

/// `values` in the judge's layout, `width` to a line.
pub fn rows(values: &[i64], width: usize) -> String {
    let line = |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    values.chunks(width.max(1)).map(line).collect()
}
