//! Rows, columns and boxes.

#[derive(Clone, Copy)]
pub enum Unit {
    Row,
    Column,
    Box,
}

impl Unit {
    pub const ALL: [Unit; 3] = [Unit::Row, Unit::Column, Unit::Box];

    /// Which of the nine units of this kind has that cell.
    pub fn of(self, cell: usize) -> usize {
        match self {
            Unit::Row => cell / 9,
            Unit::Column => cell % 9,
            Unit::Box => cell / 27 * 3 + cell % 9 / 3,
        }
    }

    /// For each unit of this kind, the numbers that it repeats: bit n stands for n.
    pub fn repeats(self, cells: &[u8]) -> [u16; 9] {
        let mut seen = [0; 9];
        let mut repeated = [0; 9];
        for (cell, number) in cells.iter().enumerate() {
            repeated[self.of(cell)] |= seen[self.of(cell)] & 1 << number;
            seen[self.of(cell)] |= 1 << number;
        }
        repeated
    }
}
