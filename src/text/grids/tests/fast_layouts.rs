//! The fast layouts against the general path, which is the one that reads a case when it arrives
//! in pieces smaller than itself.

use crate::text::grids::{BANDS, SOLUTIONS, layouts};
use crate::text::lines::Span;
use crate::text::testing::transcript;

const CELLS: &str = "\
53..7....600195000.98....6.800060003400803001700020006060000280000419005000080079123456789";

/// The first cells in each fast layout, with `width` of them to a row.
fn in_each_layout(rows: usize, width: usize) -> [String; 4] {
    let cells: Vec<String> = CELLS.chars().take(rows * width).map(String::from).collect();
    let with = |separator, end| cells.chunks(width).map(|row| row.join(separator) + end).collect();
    [with(" ", "\n"), with(",", "\n"), with(" ", "  \n "), with("", "") + "\n"]
}

/// `text` follows a count, and a good case follows it.
fn assert_same_on_both_paths(rows: usize, text: &[u8]) {
    let format = if rows == 3 { BANDS } else { SOLUTIONS };
    let input = [b"2\n", text, in_each_layout(rows, 9)[0].as_bytes()].concat();
    let fast = transcript(&format, &input, usize::MAX);
    assert_eq!(fast, transcript(&format, &input, 26), "{}", text.escape_ascii());
}

#[test]
fn each_layout_is_taken_whole() {
    for text in in_each_layout(9, 9) {
        let text = format!(" \n\n{text}");
        let span = Span {
            bytes: text.trim_end_matches(' ').len(),
            lines: text.matches('\n').count() as u64,
        };
        assert_eq!(layouts::read(text.as_bytes(), &mut [[0; 9]; 9]), Some(span), "{text}");
    }
}

#[test]
fn a_row_or_a_cell_more_or_less_reads_as_on_the_general_path() {
    for rows in [3, 9] {
        for (height, width) in [(rows, 9), (rows - 1, 9), (rows + 1, 9), (rows, 8), (rows, 10)] {
            for text in in_each_layout(height, width) {
                assert_same_on_both_paths(rows, text.as_bytes());
            }
        }
    }
}

#[test]
fn any_changed_byte_reads_as_on_the_general_path() {
    for rows in [3, 9] {
        for text in in_each_layout(rows, 9) {
            for place in 0..text.len() {
                for byte in *b"\n\x1f !,-./09:x\xb1" {
                    let mut changed = Vec::from(&*text);
                    changed[place] = byte;
                    assert_same_on_both_paths(rows, &changed);
                }
            }
        }
    }
}
