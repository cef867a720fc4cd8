//! Lines that are safe to open in a spreadsheet, whichever separator it splits them at.

use crate::text::screen::escaped;

/// A spreadsheet runs a cell that begins with one of these as a formula. A quote is listed because
/// it removes the quotes around a cell first.
const UNSAFE_STARTS: [char; 9] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '"'];

pub fn starts_unsafely(text: &str) -> bool {
    text.trim_start().starts_with(UNSAFE_STARTS)
}

/// The text with an apostrophe before anything that could become a formula. A spreadsheet may
/// start a new cell after any comma or semicolon. Tabs and line ends are escaped.
fn defused(text: &str) -> String {
    let mut safe = String::new();
    for cell in escaped(text).split_inclusive([',', ';']) {
        if starts_unsafely(cell) {
            safe.push('\'');
        }
        safe += cell;
    }
    safe
}

pub fn with_tabs(fields: &[&str]) -> String {
    Vec::from_iter(fields.iter().map(|field| defused(field))).join("\t") + "\n"
}

/// The fields as RFC 4180 writes them in a row, with every one quoted.
pub fn csv_fields(fields: &[String]) -> String {
    let quoted = |field: &String| format!("\"{}\"", defused(field).replace('"', "\"\""));
    Vec::from_iter(fields.iter().map(quoted)).join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_begins_a_formula() {
        let fields = ["=1", "x,=1+2,;=3+4;", "a, -1;＠b,\"=5\"", "1-2\t+3\n"];
        assert_eq!(with_tabs(&fields), "'=1\tx,'=1+2,;'=3+4;\ta,' -1;'＠b,'\"=5\"\t1-2\\t+3\\n\n");
        assert_eq!(
            csv_fields(&["＋1", "a \"b\"", ""].map(String::from)),
            "\"'＋1\",\"a \"\"b\"\"\",\"\""
        );
    }
}
