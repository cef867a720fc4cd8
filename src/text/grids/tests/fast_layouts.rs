//! The fast layouts against `parse`: whatever they accept, it must read as the same cells.

use crate::text::grids::layouts;
use crate::text::grids::parse::{Kind, ParsedLine};
use crate::text::lines::{Line, Part, Span};

const CELLS: &str = "\
53..7....600195000.98....6.800060003400803001700020006060000280000419005000080079123456789";

/// The first cells in each fast layout, with `width` of them to a row.
fn in_each_layout(rows: usize, width: usize) -> [String; 9] {
    let cells: Vec<String> = CELLS.chars().take(rows * width).map(String::from).collect();
    let with = |separator, end| cells.chunks(width).map(|row| row.join(separator) + end).collect();
    let word = cells.concat();
    let pair = format!("{word},{}\n", word.replace('0', "4"));
    let [packed, packed_with_crlf] = [with("", "\n"), with("", "\n ")];
    [
        with(" ", "\n"),
        with(",", "\n"),
        with(";", "\n"),
        with(" ", "  \n "),
        packed,
        packed_with_crlf,
        word + "\n",
        pair.replace(',', ";"),
        pair,
    ]
}

/// The cells that a fast layout finds, and the lines that they take.
fn read_fast<const ROWS: usize>(text: &[u8]) -> Option<(Vec<u8>, Span)> {
    let mut pair = [[[0; 9]; ROWS]; 2];
    if let Some(span) = layouts::one_case(text, true, &mut pair[0]) {
        return Some((pair[0].concat(), span));
    }
    let span = layouts::two_words(text, &mut pair)?;
    Some((pair.concat().concat(), span))
}

fn assert_parse_agrees<const ROWS: usize>(text: &[u8]) {
    let Some((fast_cells, span)) = read_fast::<ROWS>(text) else { return };
    let shown = text.escape_ascii();
    let lines = text[..span.bytes].strip_suffix(b"\n").unwrap().split(|&byte| byte == b'\n');
    assert_eq!(lines.clone().count() as u64, span.lines, "{shown}");
    let mut line = ParsedLine::new(9 * ROWS);
    let mut cells: Vec<u8> = Vec::new();
    for text in lines {
        line.parse(Line { number: 1, text, part: Part::Whole });
        let is_row = line.kind == Kind::Cells && line.cells.len() == 9;
        assert!(is_row || line.kind == Kind::Record, "{shown}");
        assert!(line.rest().is_empty() && line.strays().next().is_none(), "{shown}");
        cells.extend(&line.cells);
    }
    assert_eq!(cells, fast_cells, "{shown}");
}

#[test]
fn each_layout_is_taken_whole() {
    for text in in_each_layout(9, 9) {
        let text = format!(" {text}");
        let span = Span {
            bytes: text.trim_end_matches(' ').len(),
            lines: text.matches('\n').count() as u64,
        };
        assert_eq!(read_fast::<9>(text.as_bytes()).unwrap().1, span, "{text}");
    }
}

fn sweep<const ROWS: usize>() {
    for (height, width) in [(ROWS - 1, 9), (ROWS + 1, 9), (ROWS, 8), (ROWS, 10)] {
        for text in in_each_layout(height, width) {
            assert_parse_agrees::<ROWS>(text.repeat(2).as_bytes());
        }
    }
    for text in in_each_layout(ROWS, 9) {
        for place in 0..text.len() {
            for byte in 0..=255 {
                let mut changed = text.repeat(2).into_bytes();
                changed[place] = byte;
                assert_parse_agrees::<ROWS>(&changed);
            }
        }
    }
}

#[test]
fn another_size_or_any_changed_byte_is_refused_or_read_as_parse_reads_it() {
    sweep::<3>();
    sweep::<9>();
}
