//! Draws a grid for a person, with its rows and columns numbered.

use super::cell_set::{CellSet, has_cell};
use crate::text::screen::Ink;

/// A digit, or a dot for an empty cell.
pub fn symbol(number: u8) -> char {
    if number == 0 { '.' } else { char::from(b'0' + number) }
}

/// A 9x9 grid, with the `marked` cells in brackets.
pub fn drawing(cells: &[u8], marked: CellSet, ink: Ink) -> String {
    let symbols: Vec<char> = cells.iter().map(|&number| symbol(number)).collect();
    drawing_of_symbols(&symbols, 3, marked, ink)
}

/// A grid of any size up to 9, whose boxes are `box_width` columns wide.
pub fn drawing_of_symbols(symbols: &[char], box_width: usize, marked: CellSet, ink: Ink) -> String {
    let size = symbols.len().isqrt();
    let box_height = size / box_width;
    let rule = format!("    +{}\n", format!("{}+", "---".repeat(box_width)).repeat(box_height));
    let mut heading = String::from("    ");
    for column in 0..size {
        heading += if column % box_width == 0 { "  " } else { " " };
        heading += &format!("{} ", column + 1);
    }
    let mut text = format!("{}\n{rule}", heading.trim_end());
    for row in 0..size {
        text += &format!("  {} |", row + 1);
        for column in 0..size {
            let cell = size * row + column;
            text += &ink.cell(&symbols[cell].to_string(), has_cell(marked, cell));
            if (column + 1) % box_width == 0 {
                text += "|";
            }
        }
        text += "\n";
        if (row + 1) % box_height == 0 {
            text += &rule;
        }
    }
    text
}
