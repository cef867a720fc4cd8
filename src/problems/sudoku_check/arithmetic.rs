//! Finds wrong numbers that pass for right ones in a check that uses arithmetic in place of a set.

/// Two or three digits, each paired with another that a unit could take in its place unnoticed.
pub type Trade = Vec<[u8; 2]>;

const MEASURES: usize = 5;

/// What people compute: the sum, the product, the XOR, the sum of squares, and the extremes.
fn measures(numbers: &[u8]) -> [u32; MEASURES] {
    let each = || numbers.iter().map(|&number| u32::from(number));
    let extremes = 10 * each().min().unwrap_or(0) + each().max().unwrap_or(0);
    [
        each().sum(),
        each().product(),
        each().fold(0, |a, b| a ^ b),
        each().map(|n| n * n).sum(),
        extremes,
    ]
}

/// The mixes of measures that have been fooled so far. A mix has bit k set if it uses measure k.
#[derive(Default)]
struct Fooled([bool; 1 << MEASURES]);

impl Fooled {
    /// Whether the two lists are the first that some mix cannot tell apart.
    fn fools_new_mix(&mut self, one: &[u8], other: &[u8]) -> bool {
        let one = measures(one);
        let other = measures(other);
        let same: usize = (0..MEASURES).filter(|&k| one[k] == other[k]).map(|k| 1 << k).sum();
        let is_new = same != 0 && !self.0[same];
        if is_new {
            for (mix, is_fooled) in self.0.iter_mut().enumerate() {
                *is_fooled |= mix & !same == 0;
            }
        }
        is_new
    }
}

/// All the sorted lists of `len` digits, with repeats.
fn multisets(len: usize) -> Vec<Vec<u8>> {
    let mut lists = vec![Vec::new()];
    for _ in 0..len {
        let mut longer = Vec::new();
        for start in &lists {
            let lowest = start.last().copied().unwrap_or(1);
            longer.extend((lowest..=9).map(|digit| [&start[..], &[digit]].concat()));
        }
        lists = longer;
    }
    lists
}

/// For each mix of measures that can be fooled, nine numbers that it takes for 1 to 9.
pub fn false_units() -> Vec<Vec<u8>> {
    let right: Vec<u8> = (1..=9).collect();
    let mut fooled = Fooled::default();
    let mut units = multisets(9);
    units.retain(|unit| *unit != right && fooled.fools_new_mix(unit, &right));
    units
}

/// For each mix of measures that can be fooled by one, a trade that fools it.
pub fn trades() -> Vec<Trade> {
    // A unit that keeps its 1 and its 9 keeps its extremes, which the search below cannot see.
    let mut trades = vec![vec![[3, 4], [6, 5]]];
    let mut fooled = Fooled::default();
    for len in [2, 3] {
        let lists = multisets(len);
        for one in &lists {
            for other in &lists {
                let digits = one.iter().chain(other).fold(0_u16, |set, digit| set | 1 << digit);
                let all_differ = digits.count_ones() as usize == 2 * len;
                if all_differ && fooled.fools_new_mix(one, other) {
                    trades.push(one.iter().zip(other).map(|(&a, &b)| [a, b]).collect());
                }
            }
        }
    }
    trades
}
