//! Jutge P76807, "Sudoku", by Jordi Petit: fill in the empty cells of a puzzle.
//!
//! Deduce all that is cheap to deduce; then guess a cell, and try the other way too. The
//! deductions follow the band method of JCZSolve. A band is three rows, and for each band and
//! digit we keep the set of cells where that digit can still go. A triad is three cells that share
//! a row and a box. A digit is in three of a band's nine triads: one in each row and in each box.

/// 0 is an empty cell, and the others are from 1 to 9.
pub type Grid = [[u8; 9]; 9];

/// The solutions of a puzzle, but no more than two: enough to tell whether there is just one.
pub fn solutions(puzzle: &Grid) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut board = Board::new(puzzle);
    if board.deduce().is_some() {
        board.search(&mut found, &mut [[0; 27]; 3]);
    }
    found
}

/// Some cells of a band: bit 9 * row + column.
type Cells = u32;
const BAND: Cells = (1 << 27) - 1;
const TOP_ROW: Cells = 0b111_111_111;
const LEFT_COLUMN: Cells = 1 | 1 << 9 | 1 << 18;

/// By band and then by cell: how many guesses there have failed at once.
type Failures = [[u32; 27]; 3];

#[derive(Clone, Copy)]
struct Board {
    /// By band and then by digit, counted from 0: where the digit can go.
    places: [[Cells; 9]; 3],
    /// The same when it was last narrowed, to tell which sets have changed since.
    narrowed: [[Cells; 9]; 3],
    /// By band: the cells that no digit has taken yet.
    open: [Cells; 3],
}

impl Board {
    fn new(puzzle: &Grid) -> Board {
        let mut board = Board { places: [[BAND; 9]; 3], narrowed: [[0; 9]; 3], open: [BAND; 3] };
        for band in 0..3 {
            // The cells of each digit's clues, and of their rows. Index 0 takes the empty cells.
            let (mut clues, mut rows) = ([0; 10], [0; 10]);
            for (i, row) in puzzle[3 * band..3 * band + 3].iter().enumerate() {
                for (j, &number) in row.iter().enumerate() {
                    clues[number as usize] |= 1 << (9 * i + j);
                    rows[number as usize] |= TOP_ROW << (9 * i);
                }
            }
            for digit in 0..9 {
                board.places[band][digit] = clues[digit + 1] | (clues[0] & !rows[digit + 1]);
            }
        }
        board
    }

    fn search(&self, found: &mut Vec<Grid>, failures: &mut Failures) {
        let (band, cell) = match self.cell_to_guess(failures) {
            Some(choice) => choice,
            None => return found.push(self.grid()),
        };
        let mut ways = [*self; 2];
        let digit = ways[0].put_first_digit(band, cell).expect("an open cell has a digit left");
        ways[1].places[band][digit] &= !cell;
        for way in &mut ways {
            match way.deduce() {
                Some(()) => way.search(found, failures),
                None => failures[band][cell.trailing_zeros() as usize] += 1,
            }
            if found.len() == 2 {
                return;
            }
        }
    }

    /// None if there turns out to be no solution.
    fn deduce(&mut self) -> Option<()> {
        let mut is_stuck = false;
        while !is_stuck {
            is_stuck = true;
            while self.narrow(0)? | self.narrow(1)? | self.narrow(2)? {}
            for band in 0..3 {
                for cell in each(self.open_with_at_most(1, band)) {
                    self.put_first_digit(band, cell)?;
                    is_stuck = false;
                }
            }
        }
        Some(())
    }

    /// Follows up each set of a band that has changed, and tells whether any had.
    #[inline(always)]
    fn narrow(&mut self, band: usize) -> Option<bool> {
        let mut has_changed = false;
        for digit in 0..9 {
            let mut places = self.places[band][digit];
            if places == self.narrowed[band][digit] {
                continue;
            }
            // Drop the triads that leave no way to serve every row and every box.
            let row = |i: u32| facts(places >> (9 * i)).boxes << (3 * i);
            let triads = facts(row(0) | row(1) | row(2));
            places &= triads.in_some_way;
            if places == 0 {
                return None;
            }
            // If a box has the digit in one column, the other bands cannot have it there.
            let columns = facts(places | places >> 9 | places >> 18).lone_columns;
            self.places[(band + 1) % 3][digit] &= !columns;
            self.places[(band + 2) % 3][digit] &= !columns;
            // If a row has the digit in one cell, the other digits cannot have that cell.
            let taken = places & triads.in_every_way & columns;
            self.open[band] &= !taken;
            self.places[band].iter_mut().for_each(|others| *others &= !taken);
            self.places[band][digit] = places;
            self.narrowed[band][digit] = places;
            has_changed = true;
        }
        Some(has_changed)
    }

    /// The open cells that have no more than `most` digits left, for `most` up to 3.
    fn open_with_at_most(&self, most: usize, band: usize) -> Cells {
        let mut over = [0; 4];
        for p in self.places[band] {
            over =
                [over[0] | p, over[1] | over[0] & p, over[2] | over[1] & p, over[3] | over[2] & p];
        }
        self.open[band] & !over[most]
    }

    /// Takes the cell's lowest digit out of the rest of its row. Narrowing does all else.
    fn put_first_digit(&mut self, band: usize, cell: Cells) -> Option<usize> {
        let digit = self.places[band].iter().position(|places| places & cell != 0)?;
        self.places[band][digit] &= cell | !(TOP_ROW << (cell.trailing_zeros() / 9 * 9));
        Some(digit)
    }

    /// Of the cells with fewest digits, the one that sees most open cells and has failed most.
    /// Failures draw the search to a hidden contradiction, which could otherwise take minutes.
    fn cell_to_guess(&self, failures: &Failures) -> Option<(usize, Cells)> {
        let with_at_most = |most| [0, 1, 2].map(|band| self.open_with_at_most(most, band));
        let choices = (2..=3).map(with_at_most).find(|cells| *cells != [0; 3]).unwrap_or(self.open);
        let (mut best, mut best_score) = (None, 0);
        for (band, &cells) in choices.iter().enumerate() {
            for cell in each(cells) {
                let (i, j) = (cell.trailing_zeros() / 9, cell.trailing_zeros() % 9);
                let row_and_box = TOP_ROW << (9 * i) | (7 * LEFT_COLUMN) << (j / 3 * 3);
                let column = |other: usize| self.open[other % 3] >> j & LEFT_COLUMN;
                let seen = (self.open[band] & row_and_box).count_ones()
                    + (column(band + 1) | column(band + 2) << 1).count_ones();
                let score = seen + failures[band][(9 * i + j) as usize];
                if score > best_score {
                    (best, best_score) = (Some((band, cell)), score);
                }
            }
        }
        best
    }

    fn grid(&self) -> Grid {
        let mut grid = [[0; 9]; 9];
        for (i, row) in grid.iter_mut().enumerate() {
            for (digit, places) in self.places[i / 3].iter().enumerate() {
                row[(places >> (i % 3 * 9)).trailing_zeros() as usize] = digit as u8 + 1;
            }
        }
        grid
    }
}

/// The cells of a set, one by one.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        Some(lowest).filter(|&cell| cell != 0)
    })
}

/// What follows from nine bits. All 512 cases are worked out while compiling.
#[derive(Clone, Copy)]
struct Facts {
    /// If they are the cells of a row: the boxes that they touch.
    boxes: u32,
    /// If they are columns: the cells of those that are alone in their box.
    lone_columns: Cells,
    /// If they are triads, bit 3 * row + box: think of the ways to pick one in each row and box.
    in_some_way: Cells,
    in_every_way: Cells,
}

fn facts(bits: u32) -> &'static Facts {
    static TABLE: [Facts; 512] = {
        let blank = Facts { boxes: 0, lone_columns: 0, in_some_way: 0, in_every_way: BAND };
        let (mut table, mut step) = ([blank; 512], 0);
        // For each case, six steps: the six ways, and the three boxes twice over.
        while step < 512 * 6 {
            let (bits, k) = (step / 6, step % 3);
            let in_box = (bits & 7 << (3 * k)) as u32;
            table[bits].boxes |= ((in_box != 0) as u32) << k;
            table[bits].lone_columns |= in_box.is_power_of_two() as u32 * in_box * LEFT_COLUMN;
            let [a, b, c] =
                [[0, 4, 8], [0, 5, 7], [1, 3, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6]][step % 6];
            if bits >> a & bits >> b & bits >> c & 1 == 1 {
                let cells = 7 << (3 * a) | 7 << (3 * b) | 7 << (3 * c);
                table[bits].in_some_way |= cells;
                table[bits].in_every_way &= cells;
            }
            step += 1;
        }
        table
    };
    &TABLE[(bits & TOP_ROW) as usize]
}
