//! The fast path for a judge's input in any spacing: lines of single digits with spaces between
//! them. It is slower than the fixed [`layouts`](super::layouts), and takes what they do not.

use crate::text::lines::Span;

/// Some whole lines, and how many cells they have.
#[derive(Default)]
pub struct DigitLines {
    pub span: Span,
    pub cells: usize,
}

/// Reads whole lines from the start of `text` into `cells`, until it has `enough` cells.
///
/// It stops before a line that has anything but single digits, or more of them than there is room
/// for. It also stops before a line that `accepts` refuses, which is told the number of lines above
/// it and the number of its cells. The last line that it takes is never blank.
#[inline(never)]
pub fn read(
    text: &[u8],
    cells: &mut [u8],
    enough: usize,
    mut accepts: impl FnMut(u64, usize) -> bool,
) -> DigitLines {
    let mut taken = DigitLines::default();
    let mut filled = 0;
    let mut lines = 0;
    let mut bytes = text.iter();
    while let Some(&first) = bytes.next() {
        let mut gap = first;
        if first.is_ascii_digit() {
            let (Some(cell), Some(&next)) = (cells.get_mut(filled), bytes.next()) else { break };
            *cell = first - b'0';
            filled += 1;
            gap = next;
        }
        if gap == b' ' {
            continue;
        }
        if gap != b'\n' {
            break;
        }
        lines += 1;
        if filled == taken.cells {
            continue;
        }
        if !accepts(lines - 1, filled - taken.cells) {
            break;
        }
        taken = DigitLines { span: Span { bytes: text.len() - bytes.len(), lines }, cells: filled };
        if filled >= enough {
            break;
        }
    }
    taken
}
