//! Text on a terminal: what must be escaped, and how cells are marked.

use std::path::Path;

/// The path as text. A byte that is not UTF-8 is written like `\xed`, so that two names that differ
/// only in such bytes do not look the same.
pub fn path_text(path: &Path) -> String {
    let mut text = String::new();
    for chunk in path.as_os_str().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}

/// Escapes what could upset a terminal, or change the order or the lines of what it shows.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let changes_layout = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || changes_layout {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether marks are in colour.
#[derive(Clone, Copy)]
pub enum Ink {
    Plain,
    Colour,
}

impl Ink {
    /// `text` in brackets if it is marked, and else between spaces, to keep columns in line.
    pub fn cell(self, text: &str, is_marked: bool) -> String {
        match self {
            _ if !is_marked => format!(" {text} "),
            Ink::Plain => format!("[{text}]"),
            Ink::Colour => format!("\x1b[1;33m[{text}]\x1b[0m"),
        }
    }
}
