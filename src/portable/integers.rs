//! A fast path for long runs of integers.
//!
//! A loop over bytes mispredicts a branch at the end of nearly every number. This finds all the
//! tokens in 64 bytes at once, and converts each eight digits at a time. It takes only what is
//! plainly an integer and has fully arrived; the scanner deals with the rest.

use super::scanner::is_space;

const BLOCK: usize = 64;
/// A block, and room to load a whole word from anywhere in it.
const WINDOW: usize = BLOCK + 16;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Fills the start of `values` from the start of `text`. Returns how many values it took, and
/// how many bytes. Stops at a token that is not an optional `-` and 1 to 16 digits.
pub fn take_plain(text: &[u8], values: &mut [i64]) -> (usize, usize) {
    let (mut count, mut used) = (0, 0);
    while let Some(window) = text.get(used..used + WINDOW) {
        let filled = !space_mask(&window[..BLOCK]);
        let slots = &mut values[count..];
        let all_are_short = filled & filled >> 1 & filled >> 2 & filled >> 3 == 0;
        let (taken, bytes) = if all_are_short && slots.len() > 8 {
            let short = short_values(window);
            take_tokens(filled, slots, |start, end| match short[start] {
                i8::MIN => parse(window, start, end),
                value => Some(i64::from(value)),
            })
        } else {
            take_tokens(filled, slots, |start, end| parse(window, start, end))
        };
        count += taken;
        used += bytes;
        if taken == 0 || count == values.len() {
            break;
        }
    }
    (count, used)
}

/// Fills `slots` from the tokens that end within a block: the runs of ones in `filled`.
/// Returns how many it took, and where the next one starts.
#[inline(always)]
fn take_tokens(
    filled: u64,
    slots: &mut [i64],
    value_of: impl Fn(usize, usize) -> Option<i64>,
) -> (usize, usize) {
    let (mut starts, mut ends) = (filled & !(filled << 1), !filled & filled << 1);
    let mut count = 0;
    while ends != 0 && count < slots.len() {
        // The extra bit tells the compiler that the start is inside the block.
        let start = (starts | 1 << 63).trailing_zeros();
        match value_of(start as usize, ends.trailing_zeros() as usize) {
            Some(value) => slots[count] = value,
            None => break,
        }
        count += 1;
        starts &= starts - 1;
        ends &= ends - 1;
    }
    (count, starts.trailing_zeros() as usize)
}

/// For each place in a block, the value of the token that would start there if it has one or two
/// digits, else `i8::MIN`. Vector instructions do 16 places at once, so this pays when many
/// tokens are wanted and none is longer than three bytes.
#[inline]
fn short_values(window: &[u8]) -> [i8; BLOCK] {
    // `if`, written so that the compiler cannot make it a branch.
    let choose = |test: bool, yes: u8, no: u8| no ^ ((yes ^ no) & u8::from(test).wrapping_neg());
    let mut values = [0; BLOCK];
    for (i, value) in values.iter_mut().enumerate() {
        let negative = window[i] == b'-';
        let past_sign = |k: usize| choose(negative, window[i + k + 1], window[i + k]);
        let (x, y) = (past_sign(0) ^ b'0', past_sign(1) ^ b'0');
        let is_short = (x < 10) & is_space(choose(y < 10, past_sign(2), past_sign(1)));
        let magnitude = choose(y < 10, x.wrapping_mul(10).wrapping_add(y), x);
        let signed = choose(negative, magnitude.wrapping_neg(), magnitude);
        *value = choose(is_short, signed, i8::MIN as u8) as i8;
    }
    values
}

/// Bit i tells whether `block[i]` is a space. The multiplication sends the low bit of byte k to
/// bit 56 + k, and no two of its partial products meet.
#[inline]
fn space_mask(block: &[u8]) -> u64 {
    let mut flags = [0; BLOCK];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        *flag = u8::from(is_space(byte));
    }
    let gather = |k: usize| word_at(&flags, 8 * k).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (0..8).fold(0, |mask, k| mask | gather(k) << (8 * k))
}

#[inline]
fn parse(window: &[u8], start: usize, end: usize) -> Option<i64> {
    let negative = window[start] == b'-';
    let start = start + usize::from(negative);
    let magnitude = match end - start {
        len @ 1..=8 => leading_digits(word_at(window, start), len)?,
        len @ 9..=16 => {
            let high = leading_digits(word_at(window, start), len - 8)?;
            high * 100_000_000 + leading_digits(word_at(window, end - 8), 8)?
        }
        _ => return None,
    };
    Some(if negative { -magnitude } else { magnitude })
}

/// The number in the first `len` bytes of `word`, if they are all digits. The shift pads it
/// with leading zeros; then each multiplication joins neighbours, into 2, 4 and 8 digits.
#[inline]
fn leading_digits(word: u64, len: usize) -> Option<i64> {
    let ones = (word ^ (EACH_BYTE * 0x30)) << (64 - 8 * len);
    // Adding 118 sets the top bit of a byte from 10 to 127.
    if (ones | ones.wrapping_add(EACH_BYTE * 118)) & (EACH_BYTE * 128) != 0 {
        return None;
    }
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64)
}

#[inline]
fn word_at(bytes: &[u8], at: usize) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[at..at + 8]);
    u64::from_le_bytes(word)
}
