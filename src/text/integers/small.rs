//! The fast path for small matrices: a whole one at once, if it has its size and each of its rows
//! on a line, and lies within the batch.

use super::Matrix;
use super::batch::Batch;

/// Copying this many values and dropping the excess is quicker than a call to `memcpy`.
const LARGEST: usize = 8;

/// Reads the next matrix, after any blank lines, and tells whether it was in that layout.
#[inline]
pub fn read(batch: &mut Batch, matrix: &mut Matrix) -> bool {
    batch.skip_blank_lines();
    let (values, &[size_at, ref later_starts @ ..]) = batch.unread() else { return false };
    if later_starts.is_empty() {
        return false;
    }
    let size = match usize::try_from(values[size_at]) {
        Ok(size @ 1..=LARGEST) if size <= matrix.storage.len() => size,
        _ => return false,
    };
    let Some(row_starts) = later_starts.get(..=size) else {
        return false;
    };
    let mut start = size_at + 1;
    if row_starts[0] != start {
        return false;
    }
    for (row, &end) in matrix.storage.iter_mut().zip(&row_starts[1..]) {
        let Some(padded) = values[start..].first_chunk::<LARGEST>() else { return false };
        if end != start + size {
            return false;
        }
        row.clear();
        row.extend_from_slice(padded);
        row.truncate(size);
        start = end;
    }
    matrix.size = size;
    batch.skip_lines(1 + size);
    true
}
