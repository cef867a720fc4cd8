//! Seeded random numbers that are the same on every platform.

use std::ops::RangeInclusive;

/// Steele, Lea and Flood's SplitMix64.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(seed)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = self.0;
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^= bits >> 31;
        (bits % bound as u64) as usize
    }

    /// The range must have fewer than 2^32 values.
    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i64
    }

    pub fn shuffled<T, Items: AsMut<[T]>>(&mut self, mut items: Items) -> Items {
        let slice = items.as_mut();
        for last in (1..slice.len()).rev() {
            slice.swap(last, self.below(last + 1));
        }
        items
    }

    /// The numbers below `len`, in a random order.
    pub fn order(&mut self, len: usize) -> Vec<usize> {
        self.shuffled(Vec::from_iter(0..len))
    }

    /// Draws with `make` until a result is `wanted`.
    pub fn until<T>(&mut self, make: impl Fn(&mut Self) -> T, wanted: impl Fn(&T) -> bool) -> T {
        loop {
            let drawn = make(self);
            if wanted(&drawn) {
                return drawn;
            }
        }
    }
}
