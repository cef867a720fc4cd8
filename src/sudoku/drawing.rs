//! Draws a grid for a person, with its rows and columns numbered.

use crate::text::words::Ink;

/// A digit, or a dot for an empty cell.
pub fn symbol(number: u8) -> char {
    if number == 0 { '.' } else { char::from(b'0' + number) }
}

pub fn drawing(
    symbol: impl Fn(usize) -> char,
    is_marked: impl Fn(usize) -> bool,
    ink: Ink,
) -> String {
    const RULE: &str = "    +---------+---------+---------+\n";
    let mut text = format!("      1  2  3   4  5  6   7  8  9\n{RULE}");
    for row in 0..9 {
        text += &format!("  {} |", row + 1);
        for cell in 9 * row..9 * row + 9 {
            text += &ink.cell(&symbol(cell).to_string(), is_marked(cell));
            text += if cell % 3 == 2 { "|" } else { "" };
        }
        text += "\n";
        text += if row % 3 == 2 { RULE } else { "" };
    }
    text
}
