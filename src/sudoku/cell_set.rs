//! Sets of cells, for grids of up to 128 of them.

/// Bit i is set if cell i is in the set.
pub type CellSet = u128;

/// The set of cells 0 to `count - 1`.
pub const fn first_cells(count: usize) -> CellSet {
    (1 << count) - 1
}

pub fn has_cell(cells: CellSet, cell: usize) -> bool {
    cells >> cell & 1 == 1
}

pub fn set_of(cells: impl IntoIterator<Item = usize>) -> CellSet {
    cells.into_iter().fold(0, |set, cell| set | 1 << cell)
}

/// The cells of a set, from the lowest.
pub fn each_cell(mut cells: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(lowest)
    })
}

/// The cells in which two grids of one size differ.
pub fn difference(one: &[u8], other: &[u8]) -> CellSet {
    set_of((0..one.len()).filter(|&cell| one[cell] != other[cell]))
}
