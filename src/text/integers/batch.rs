//! The fast path for integers: parses many whole lines ahead, whatever cases they belong to.
//!
//! A loop over bytes mispredicts a branch at the end of nearly every number. This finds all the
//! words in a block of 64 bytes at once, as the bits of a `u64`, and converts each eight digits at
//! a time. It stops before a line with any word that is not an optional `-` and 1 to 16 digits.

use crate::text::lines::Span;

const BLOCK: usize = 64;
/// A block, and room to load eight bytes from anywhere in it.
type Window = [u8; BLOCK + 16];
/// Room for the values of a block.
type Slots = [i64; BLOCK / 2];

/// A batch ends with the first line that takes it past this many values or lines.
const ENOUGH: usize = 1024;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[derive(Default)]
pub struct Batch {
    /// The values of all the lines, and then spare slots.
    values: Vec<i64>,
    line_ends: Vec<usize>,
}

impl Batch {
    pub fn values(&self) -> &[i64] {
        &self.values[..self.line_ends.last().copied().unwrap_or(0)]
    }

    /// For each line, blank or not, how many values there are up to its end.
    pub fn line_ends(&self) -> &[usize] {
        &self.line_ends
    }

    /// Starts again with the first lines of `text`, and returns how far they reach.
    pub fn parse(&mut self, text: &[u8]) -> Span {
        self.line_ends.clear();
        let mut last_window: Window;
        let mut count = 0;
        let mut offset = 0;
        let mut bytes = 0;
        while offset < text.len() {
            let window = match text[offset..].first_chunk() {
                Some(window) => window,
                None => {
                    last_window = padded(&text[offset..]);
                    &last_window
                }
            };
            let Some(slots) = self.slots_from(count) else { break };
            let filled = mask(window, |byte| !is_gap(byte));
            let taken = take_words(window, filled, slots);
            let line_ends = line_ends(window) & lowest_bits(taken.bytes);
            if line_ends != 0 {
                self.end_lines(line_ends, word_starts(filled), count);
                bytes = offset + line_ends.ilog2() as usize + 1;
            }
            count += taken.values;
            offset += taken.bytes;
            let has_enough = line_ends != 0 && count.max(self.line_ends.len()) >= ENOUGH;
            if taken.bytes == 0 || has_enough {
                break;
            }
        }
        Span { bytes, lines: self.line_ends.len() as u64 }
    }

    /// None if memory is refused, which leaves the line to the general path.
    #[inline]
    fn slots_from(&mut self, start: usize) -> Option<&mut Slots> {
        if self.values.len() < start + BLOCK / 2 {
            self.values.try_reserve(ENOUGH).ok()?;
            self.values.resize(self.values.len() + ENOUGH, 0);
        }
        self.values[start..].first_chunk_mut()
    }

    /// Notes the lines that end in a block, before which there were `count` values.
    #[inline]
    fn end_lines(&mut self, mut line_ends: u64, word_starts: u64, count: usize) {
        self.line_ends.extend((0..line_ends.count_ones()).map(|_| {
            // Subtracting 1 clears the lowest bit, and sets all the bits below it.
            let words_before = word_starts & (line_ends - 1) & !line_ends;
            line_ends &= line_ends - 1;
            count + words_before.count_ones() as usize
        }));
    }
}

/// The last bytes of a text, with spaces after them.
fn padded(tail: &[u8]) -> Window {
    let mut window = [b' '; size_of::<Window>()];
    window[..tail.len()].copy_from_slice(tail);
    window
}

/// How much of a block has been read.
struct Taken {
    values: usize,
    /// Up to the first word that was not taken, or all of the block.
    bytes: usize,
}

/// Fills `slots` from the words that end within a block: the runs of ones in `filled`.
#[inline(never)]
fn take_words(window: &Window, filled: u64, slots: &mut Slots) -> Taken {
    let mut starts = word_starts(filled);
    let mut ends = !filled & filled << 1;
    let all_are_short = filled & filled >> 1 & filled >> 2 & filled >> 3 == 0;
    if let Some(short) = if all_are_short { short_values(window) } else { None } {
        let values = ends.count_ones() as usize;
        // Going on to a multiple of eight words leaves fewer branches to mispredict.
        for eight in slots.chunks_exact_mut(8).take(values.div_ceil(8)) {
            eight.fill_with(|| short[pop_lowest(&mut starts)].into());
        }
        return Taken { values, bytes: BLOCK - filled.leading_ones() as usize };
    }
    let mut values = 0;
    while ends != 0 {
        let start = pop_lowest(&mut starts);
        let Some(value) = parse(window, start, pop_lowest(&mut ends)) else {
            return Taken { values, bytes: start };
        };
        slots[values % slots.len()] = value;
        values += 1;
    }
    Taken { values, bytes: BLOCK - filled.leading_ones() as usize }
}

fn word_starts(filled: u64) -> u64 {
    filled & !(filled << 1)
}

/// Most blocks of a large matrix have none, which is quicker to see than where they are.
#[inline(always)]
fn line_ends(window: &Window) -> u64 {
    let has_any = window[..BLOCK].iter().fold(false, |any, &byte| any | (byte == b'\n'));
    if has_any { mask(window, |byte| byte == b'\n') } else { 0 }
}

fn lowest_bits(count: usize) -> u64 {
    if count >= BLOCK { u64::MAX } else { (1 << count) - 1 }
}

/// Clears the lowest bit and returns its place, or 63 if there is none.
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

/// The same as an `if`, written so that the compiler cannot make it a branch.
#[inline(always)]
fn choose(test: bool, yes: u8, no: u8) -> u8 {
    no ^ ((yes ^ no) & u8::from(test).wrapping_neg())
}

/// For each place in a block, the value of a word of one or two digits that would start there.
/// Vector instructions do 16 places at once. None if any word, or end of a word, is not like that.
#[inline(always)]
fn short_values(window: &Window) -> Option<[i8; BLOCK]> {
    let mut values = [0; BLOCK];
    let mut all_fit = true;
    for (i, value) in values.iter_mut().enumerate() {
        let is_negative = window[i] == b'-';
        let past_sign = |k: usize| choose(is_negative, window[i + k + 1], window[i + k]);
        let first = past_sign(0) ^ b'0';
        let second = past_sign(1) ^ b'0';
        let has_two_digits = second < 10;
        let after_digits = choose(has_two_digits, past_sign(2), past_sign(1));
        all_fit &= is_gap(window[i]) | (first < 10) & is_gap(after_digits);
        let magnitude = choose(has_two_digits, first.wrapping_mul(10).wrapping_add(second), first);
        *value = choose(is_negative, magnitude.wrapping_neg(), magnitude) as i8;
    }
    all_fit.then_some(values)
}

/// Bit i tells whether byte i passes `test`. The multiplication sends the low bit of byte k to
/// bit 56 + k, and no two of its partial products meet.
#[inline]
fn mask(window: &Window, test: impl Fn(u8) -> bool) -> u64 {
    let flags: [u8; BLOCK] = std::array::from_fn(|i| u8::from(test(window[i])));
    let mut mask = 0;
    for k in 0..8 {
        let eight_bits = eight_bytes(&flags, 8 * k).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        mask |= eight_bits << (8 * k);
    }
    mask
}

#[inline]
fn parse(window: &Window, start: usize, end: usize) -> Option<i64> {
    let is_negative = window[start] == b'-';
    let start = start + usize::from(is_negative);
    let magnitude = match end - start {
        len @ 1..=8 => leading_digits(eight_bytes(window, start), len)?,
        9..=16 => long_magnitude(window, start, end)?,
        _ => return None,
    };
    Some(if is_negative { -magnitude } else { magnitude })
}

/// The value of 9 to 16 digits. They are rare, and the loop is quicker without this in it.
#[cold]
fn long_magnitude(window: &Window, start: usize, end: usize) -> Option<i64> {
    let high = leading_digits(eight_bytes(window, start), end - start - 8)?;
    let low = leading_digits(eight_bytes(window, end - 8), 8)?;
    Some(high * 100_000_000 + low)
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
