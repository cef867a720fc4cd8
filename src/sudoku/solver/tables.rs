//! What follows from nine bits of a band. Each table has all 512 cases, made while compiling.

/// Some cells of a band: bit 9 * row + column.
pub type BandCells = u32;
pub const BAND: BandCells = 0o777_777_777;
pub const TOP_ROW: BandCells = 0o777;
pub const LEFT_COLUMN: BandCells = 0o001_001_001;
pub const LEFT_BOX: BandCells = 0o007_007_007;

type Lookup = [u32; 512];

/// The triads that have some of those cells.
#[inline]
pub fn triads_of(cells: BandCells) -> usize {
    static BOXES: Lookup = boxes_of_row();
    let in_row = |row: u32| BOXES[(cells >> (9 * row) & TOP_ROW) as usize] << (3 * row);
    (in_row(0) | in_row(1) | in_row(2)) as usize % 512
}

/// The cells of the triads that are part of some way to take one in each row and in each box.
#[inline]
pub fn possible_cells(triads: usize) -> BandCells {
    static POSSIBLE: Lookup = cells_of_ways().in_some;
    POSSIBLE[triads]
}

/// The cells of the triads that are part of every such way.
#[inline]
pub fn certain_cells(triads: usize) -> BandCells {
    static CERTAIN: Lookup = cells_of_ways().in_every;
    CERTAIN[triads]
}

/// The whole columns that are the only one in their box to have any of those cells.
#[inline]
pub fn lone_columns(cells: BandCells) -> BandCells {
    static LONE: Lookup = columns_alone_in_box();
    LONE[((cells | cells >> 9 | cells >> 18) & TOP_ROW) as usize]
}

/// For some cells of a row, the boxes that have any of them.
const fn boxes_of_row() -> Lookup {
    let mut table = [0; 512];
    let mut row = 0;
    while row < 512 {
        let left = (row & 0o007 != 0) as u32;
        let middle = (row & 0o070 != 0) as u32;
        let right = (row & 0o700 != 0) as u32;
        table[row] = left | middle << 1 | right << 2;
        row += 1;
    }
    table
}

/// For some columns, the cells of those that are alone in their box.
const fn columns_alone_in_box() -> Lookup {
    let mut table = [0; 512];
    let mut columns = 0;
    while columns < 512 {
        let mut first_column = 0;
        while first_column < 9 {
            let in_box = columns as u32 & 0o7 << first_column;
            if in_box.is_power_of_two() {
                table[columns] |= in_box * LEFT_COLUMN;
            }
            first_column += 3;
        }
        columns += 1;
    }
    table
}

/// The six ways to take one triad in each row and in each box.
const WAYS: [[usize; 3]; 6] = [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]];

/// The cells of a way, if all three of its triads are among `triads`.
const fn cells_of_way([a, b, c]: [usize; 3], triads: usize) -> Option<BandCells> {
    let is_open = triads >> a & triads >> b & triads >> c & 1 == 1;
    if is_open { Some(0o7 << (3 * a) | 0o7 << (3 * b) | 0o7 << (3 * c)) } else { None }
}

/// For some triads, the union of the ways that they allow, and the intersection of those ways.
struct CellsOfWays {
    in_some: Lookup,
    in_every: Lookup,
}

const fn cells_of_ways() -> CellsOfWays {
    let mut tables = CellsOfWays { in_some: [0; 512], in_every: [BAND; 512] };
    let mut triads = 0;
    while triads < 512 {
        let mut way = 0;
        while way < WAYS.len() {
            if let Some(cells) = cells_of_way(WAYS[way], triads) {
                tables.in_some[triads] |= cells;
                tables.in_every[triads] &= cells;
            }
            way += 1;
        }
        triads += 1;
    }
    tables
}
