//! Where each digit can still go, what follows from that, and which cell is worth a guess.

use super::tables::{self, BAND, BandCells, LEFT_BOX, LEFT_COLUMN, TOP_ROW};
use crate::sudoku::Grid;

#[derive(Clone, Copy)]
pub struct Cell {
    pub band: usize,
    /// Its bit in the band.
    pub place: usize,
}

/// For each band and place, how many guesses there have failed at once.
pub type Failures = [[u32; 27]; 3];

/// A board, as the digits that each cell can still take.
#[derive(Clone, Copy)]
pub struct Candidates {
    /// For each band and digit, counted from 0, the cells where the digit can go.
    places: [[BandCells; 9]; 3],
    /// The same when it was last narrowed, to tell which sets have changed since.
    narrowed: [[BandCells; 9]; 3],
    /// For each band, the cells that no digit has taken yet.
    open: [BandCells; 3],
}

impl Candidates {
    pub fn new(puzzle: &Grid) -> Candidates {
        let mut board =
            Candidates { places: [[BAND; 9]; 3], narrowed: [[0; 9]; 3], open: [BAND; 3] };
        for band in 0..3 {
            // The cells of each number's clues, and of their rows. Index 0 takes the empty cells.
            let mut clues = [0; 10];
            let mut rows = [0; 10];
            for (i, row) in puzzle[3 * band..3 * band + 3].iter().enumerate() {
                for (j, &number) in row.iter().enumerate() {
                    clues[usize::from(number)] |= 1 << (9 * i + j);
                    rows[usize::from(number)] |= TOP_ROW << (9 * i);
                }
            }
            for digit in 0..9 {
                board.places[band][digit] = clues[digit + 1] | (clues[0] & !rows[digit + 1]);
            }
        }
        board
    }

    /// Deduces all that is cheap to deduce. None if there turns out to be no solution.
    pub fn deduce(&mut self) -> Option<()> {
        loop {
            let changed = self.changed_sets();
            if changed != 0 {
                self.narrow(0, changed)?;
                self.narrow(1, changed)?;
                self.narrow(2, changed)?;
            } else if self.fill_cells_with_one_digit()? == 0 {
                return Some(());
            }
        }
    }

    /// Bit 9 * band + digit tells whether that set has changed since it was last narrowed. Finding
    /// them all at once leaves fewer branches to mispredict than asking of each in turn.
    #[inline(always)]
    fn changed_sets(&self) -> u32 {
        let places = self.places.as_flattened();
        let narrowed = self.narrowed.as_flattened();
        (0..27).fold(0, |changed, set| changed | u32::from(places[set] != narrowed[set]) << set)
    }

    /// Follows up each set of a band that is among the `changed`.
    #[inline(always)]
    fn narrow(&mut self, band: usize, changed: u32) -> Option<()> {
        for digit in bits(changed >> (9 * band) & 0o777) {
            // Drop the triads that leave no way to serve every row and every box.
            let triads = tables::triads_of(self.places[band][digit]);
            let places = self.places[band][digit] & tables::possible_cells(triads);
            if places == 0 {
                return None;
            }
            // If a box has the digit in one column, the other bands cannot have it there.
            let columns = tables::lone_columns(places);
            self.places[(band + 1) % 3][digit] &= !columns;
            self.places[(band + 2) % 3][digit] &= !columns;
            // If a row has the digit in one cell, the other digits cannot have that cell.
            let taken = places & tables::certain_cells(triads) & columns;
            self.open[band] &= !taken;
            for others in &mut self.places[band] {
                *others &= !taken;
            }
            self.places[band][digit] = places;
            self.narrowed[band][digit] = places;
        }
        Some(())
    }

    /// Returns how many there were, or None if some cell has no digit left.
    #[inline(always)]
    fn fill_cells_with_one_digit(&mut self) -> Option<usize> {
        let mut filled = 0;
        for band in 0..3 {
            for cell in each(band, self.open_with_at_most(1, band)) {
                self.put(cell, self.first_digit(cell)?);
                filled += 1;
            }
        }
        Some(filled)
    }

    /// The open cells that have no more than `most` digits left, for `most` up to 3.
    #[inline(always)]
    fn open_with_at_most(&self, most: usize, band: usize) -> BandCells {
        // `more_than[n]` has the cells with more than n of the digits so far.
        let mut more_than = [0; 4];
        for places in self.places[band] {
            more_than[3] |= more_than[2] & places;
            more_than[2] |= more_than[1] & places;
            more_than[1] |= more_than[0] & places;
            more_than[0] |= places;
        }
        self.open[band] & !more_than[most]
    }

    pub fn allows(&self, cell: Cell, digit: usize) -> bool {
        self.places[cell.band][digit] >> cell.place & 1 == 1
    }

    /// The lowest digit that the cell can take, if it can take any.
    pub fn first_digit(&self, cell: Cell) -> Option<usize> {
        (0..9).find(|&digit| self.allows(cell, digit))
    }

    pub fn open_cells_for(&self, digit: usize) -> Vec<Cell> {
        (0..3).flat_map(|band| each(band, self.places[band][digit] & self.open[band])).collect()
    }

    /// Takes the digit out of the rest of the cell's row. Narrowing does all else.
    fn put(&mut self, Cell { band, place }: Cell, digit: usize) {
        self.places[band][digit] &= 1 << place | !(TOP_ROW << (place / 9 * 9));
    }

    /// A copy in which the cell has the digit.
    pub fn with(mut self, cell: Cell, digit: usize) -> Candidates {
        self.put(cell, digit);
        self
    }

    /// A copy in which the cell cannot have the digit.
    pub fn without(mut self, cell: Cell, digit: usize) -> Candidates {
        self.places[cell.band][digit] &= !(1 << cell.place);
        self
    }

    /// Of the cells with fewest digits, the one that sees most open cells and has failed most.
    /// None if the board is solved.
    pub fn cell_to_guess(&self, failures: &Failures) -> Option<Cell> {
        let mut choices = [0, 1, 2].map(|band| self.open_with_at_most(2, band));
        if choices == [0; 3] {
            choices = [0, 1, 2].map(|band| self.open_with_at_most(3, band));
        }
        if choices == [0; 3] {
            choices = self.open;
        }
        let mut best = None;
        let mut best_score = 0;
        for (band, &cells) in choices.iter().enumerate() {
            for cell in each(band, cells) {
                let score = self.open_in_sight(cell) + failures[band][cell.place];
                if score > best_score {
                    best = Some(cell);
                    best_score = score;
                }
            }
        }
        best
    }

    /// How many open cells share a row, a box or a column with this one, counting itself.
    fn open_in_sight(&self, Cell { band, place }: Cell) -> u32 {
        let column = place % 9;
        let row_and_box = TOP_ROW << (place - column) | LEFT_BOX << (column / 3 * 3);
        let in_column = |other: usize| self.open[other % 3] >> column & LEFT_COLUMN;
        let elsewhere = in_column(band + 1) | in_column(band + 2) << 1;
        // Counting bits is slow on some processors, so both sets are counted at once.
        (u64::from(elsewhere) << 32 | u64::from(self.open[band] & row_and_box)).count_ones()
    }

    /// The grid of a solved board.
    pub fn grid(&self) -> Grid {
        let mut grid = [[0; 9]; 9];
        for (i, row) in grid.iter_mut().enumerate() {
            for (digit, places) in self.places[i / 3].iter().enumerate() {
                row[(places >> (i % 3 * 9)).trailing_zeros() as usize] = digit as u8 + 1;
            }
        }
        grid
    }
}

/// The cells of a set, from the lowest.
fn each(band: usize, cells: BandCells) -> impl Iterator<Item = Cell> {
    bits(cells).map(move |place| Cell { band, place })
}

/// The places of the bits that are set, from the lowest.
fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
