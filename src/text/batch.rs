//! The fast path for integers: parses many ahead, whatever cases they belong to.
//!
//! A loop over bytes mispredicts a branch at the end of nearly every number. This finds all the
//! words in 64 bytes at once, and converts each eight digits at a time. It takes only what is
//! plainly an integer and has fully arrived; the scanner deals with the rest.

const BLOCK: usize = 64;
/// A block, and room to load eight bytes from anywhere in it.
const WINDOW: usize = BLOCK + 16;
pub const CAPACITY: usize = 1024;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Room for the values of a block.
type Slots = [i64; BLOCK / 2];

pub struct Batch {
    pub values: Box<[i64; CAPACITY]>,
    /// For each line, blank or not, how many values there are up to its end. The last line may
    /// go on after the batch.
    pub line_ends: Vec<usize>,
}

impl Batch {
    pub fn new() -> Self {
        Batch { values: Box::new([0; CAPACITY]), line_ends: Vec::new() }
    }

    /// Starts again from `text`, and returns where its last value ends. Stops at a word that is
    /// not an optional `-` and 1 to 16 digits.
    pub fn parse(&mut self, text: &[u8]) -> usize {
        let (mut count, mut used) = (0, 0);
        self.line_ends.clear();
        while let (Some(window), Some(slots)) =
            (text[used..].first_chunk::<WINDOW>(), self.values[count..].first_chunk_mut())
        {
            let filled = mask(window, |byte| !is_gap(byte));
            let (taken, len) = take_words(window, filled, slots);
            if taken == 0 {
                break;
            }
            let is_line_end = |byte: u8| byte == b'\n';
            let has_any = window[..BLOCK].iter().fold(false, |any, &byte| any | is_line_end(byte));
            let mut line_ends =
                if has_any { mask(window, is_line_end) & ((1 << len) - 1) } else { 0 };
            while line_ends != 0 {
                let words_before = filled & !(filled << 1) & (line_ends - 1) & !line_ends;
                self.line_ends.push(count + words_before.count_ones() as usize);
                line_ends &= line_ends - 1;
            }
            (count, used) = (count + taken, used + len);
        }
        self.line_ends.push(count);
        used
    }
}

/// Fills `slots` from the words that end within a block: the runs of ones in `filled`.
/// Returns how many it took, and where the last of them ends.
#[inline(always)]
fn take_words(window: &[u8; WINDOW], filled: u64, slots: &mut Slots) -> (usize, usize) {
    let (mut starts, mut ends) = (filled & !(filled << 1), !filled & filled << 1);
    let all_are_short = filled & filled >> 1 & filled >> 2 & filled >> 3 == 0;
    if let Some(values) = if all_are_short { short_values(window) } else { None } {
        // Going on to a multiple of eight words leaves fewer branches to mispredict.
        let count = ends.count_ones() as usize;
        for eight in slots.chunks_exact_mut(8).take(count.div_ceil(8)) {
            eight.fill_with(|| values[pop_lowest(&mut starts)].into());
        }
        return (count, ends.checked_ilog2().unwrap_or(0) as usize);
    }
    let (mut count, mut len) = (0, 0);
    while ends != 0 {
        let (start, end) = (pop_lowest(&mut starts), pop_lowest(&mut ends));
        let Some(value) = parse(window, start, end) else { break };
        slots[count % slots.len()] = value;
        (count, len) = (count + 1, end);
    }
    (count, len)
}

/// The extra bit tells the compiler that the place is inside the block.
#[inline(always)]
fn pop_lowest(places: &mut u64) -> usize {
    let lowest = (*places | 1 << 63).trailing_zeros();
    *places &= places.wrapping_sub(1);
    lowest as usize
}

#[inline]
fn is_gap(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n')
}

/// For each place in a block, the value of a word of one or two digits that would start there.
/// Vector instructions do 16 places at once. None if any word, or end of a word, is not like that.
#[inline(always)]
fn short_values(window: &[u8; WINDOW]) -> Option<[i8; BLOCK]> {
    // `if`, written so that the compiler cannot make it a branch.
    let choose = |test: bool, yes: u8, no: u8| no ^ ((yes ^ no) & u8::from(test).wrapping_neg());
    let (mut values, mut all_fit) = ([0; BLOCK], true);
    for (i, value) in values.iter_mut().enumerate() {
        let negative = window[i] == b'-';
        let past_sign = |k: usize| choose(negative, window[i + k + 1], window[i + k]);
        let (x, y) = (past_sign(0) ^ b'0', past_sign(1) ^ b'0');
        all_fit &=
            is_gap(window[i]) | (x < 10) & is_gap(choose(y < 10, past_sign(2), past_sign(1)));
        let magnitude = choose(y < 10, x.wrapping_mul(10).wrapping_add(y), x);
        *value = choose(negative, magnitude.wrapping_neg(), magnitude) as i8;
    }
    all_fit.then_some(values)
}

/// Bit i tells whether byte i passes `test`. The multiplication sends the low bit of byte k to
/// bit 56 + k, and no two of its partial products meet.
#[inline]
fn mask(window: &[u8; WINDOW], test: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; BLOCK] = std::array::from_fn(|i| u8::from(test(window[i])));
    let gather = |k: usize| eight_bytes(&flags, 8 * k).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..8).fold(0, |mask, k| mask | gather(k) << (8 * k))
}

#[inline]
fn parse(window: &[u8; WINDOW], start: usize, end: usize) -> Option<i64> {
    let negative = window[start] == b'-';
    let start = start + usize::from(negative);
    let magnitude = match end - start {
        len @ 1..=8 => leading_digits(eight_bytes(window, start), len)?,
        len @ 9..=16 => {
            let high = leading_digits(eight_bytes(window, start), len - 8)?;
            high * 100_000_000 + leading_digits(eight_bytes(window, end - 8), 8)?
        }
        _ => return None,
    };
    Some(if negative { -magnitude } else { magnitude })
}

/// The number in the first `len` bytes, if they are all digits. The shift pads it with leading
/// zeros; then each multiplication joins neighbours, into 2, 4 and 8 digits.
#[inline]
fn leading_digits(bytes: u64, len: usize) -> Option<i64> {
    let ones = (bytes ^ (EACH_BYTE * 0x30)) << (64 - 8 * len);
    // Adding 118 sets the top bit of a byte from 10 to 127.
    if (ones | ones.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 128) != 0 {
        return None;
    }
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64)
}

#[inline]
fn eight_bytes(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[at..at + 8].try_into().expect("there are eight"))
}
