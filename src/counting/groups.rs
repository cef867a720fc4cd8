//! Sorts the items 0..n into groups as pairs of them turn out to be alike (union-find).

pub struct Groups {
    /// Following these leads to the lowest item of the group, its *leader*.
    parents: Vec<usize>,
}

impl Groups {
    pub fn of_one_each(items: usize) -> Self {
        Groups { parents: (0..items).collect() }
    }

    pub fn leader(&mut self, mut item: usize) -> usize {
        while self.parents[item] != item {
            self.parents[item] = self.parents[self.parents[item]];
            item = self.parents[item];
        }
        item
    }

    pub fn join(&mut self, one: usize, other: usize) {
        let one = self.leader(one);
        let other = self.leader(other);
        self.parents[one.max(other)] = one.min(other);
    }

    pub fn leaders(&self) -> Vec<usize> {
        (0..self.parents.len()).filter(|&item| self.parents[item] == item).collect()
    }
}
