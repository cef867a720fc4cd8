//! Finds the rows of a table that have fewer grids than another, so that none is lost in silence.

#[derive(Clone, Copy)]
pub struct RowSize {
    pub line: u64,
    pub grids: usize,
}

/// A row that has fewer grids than another.
pub struct ShortRow {
    pub short: RowSize,
    pub full: RowSize,
}

#[derive(Default)]
pub struct RowSizes {
    /// The first row with as many grids as any.
    fullest: Option<RowSize>,
}

impl RowSizes {
    /// Compares a row with those above it. If it has more grids than they have, it is the first of
    /// those that is short.
    pub fn add(&mut self, row: RowSize) -> Option<ShortRow> {
        let fullest = *self.fullest.get_or_insert(row);
        if row.grids > fullest.grids {
            self.fullest = Some(row);
            return Some(ShortRow { short: fullest, full: row });
        }
        (row.grids < fullest.grids).then_some(ShortRow { short: row, full: fullest })
    }

    /// Whether a row with that many grids would need no warning.
    pub fn are(&self, grids: usize) -> bool {
        self.fullest.is_some_and(|row| row.grids == grids)
    }
}
