//! Text for people: counts and lists in English, escapes, and marks.

/// "1 grid", "2 grids".
pub fn count(number: u64, [one, many]: [&str; 2]) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// Escapes what could upset a terminal, or change the order or the lines of what it shows.
pub fn escaped(text: &str) -> String {
    let is_harmful =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown =
        |c: char| if is_harmful(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(shown).collect()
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
        match (is_marked, self) {
            (false, _) => format!(" {text} "),
            (true, Ink::Plain) => format!("[{text}]"),
            (true, Ink::Colour) => format!("\x1b[1;33m[{text}]\x1b[0m"),
        }
    }
}
