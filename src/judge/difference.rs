//! Shows two outputs side by side, around the first place where they differ.

const CONTEXT_LINES: usize = 2;
const SHOWN_BYTES: usize = 32;

/// How many bytes two texts share at their start.
pub fn common_len(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The first line that differs, counted from 0.
fn first_difference(expected: &[u8], actual: &[u8]) -> usize {
    expected[..common_len(expected, actual)].iter().filter(|&&byte| byte == b'\n').count()
}

/// The lines from line `first` on, made visible, and one more that marks the end.
fn visible_lines(text: &[u8], first: usize) -> impl Iterator<Item = String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').skip(first).map(visible);
    lines.chain(["(end of output)".to_string()])
}

/// Says how the first line that differs does, as in "line 2 is si and not no".
pub fn in_a_line(expected: &[u8], actual: &[u8]) -> String {
    let line = first_difference(expected, actual);
    let expected = visible_lines(expected, line).next().unwrap_or_default();
    let actual = visible_lines(actual, line).next().unwrap_or_default();
    format!("line {} is {actual} and not {expected}", line + 1)
}

/// A table of the lines around the first difference, or None if there is none.
pub fn side_by_side(expected: &[u8], actual: &[u8]) -> Option<String> {
    if expected == actual {
        return None;
    }
    let line = first_difference(expected, actual);
    let first = line.saturating_sub(CONTEXT_LINES);
    let rows = line - first + 1 + CONTEXT_LINES;
    let left: Vec<String> = visible_lines(expected, first).take(rows).collect();
    let right: Vec<String> = visible_lines(actual, first).take(rows).collect();
    let width = left.iter().map(|text| text.chars().count()).fold("expected".len(), usize::max);
    let mut table = format!("    line  {:width$}  actual\n", "expected");
    for row in 0..left.len().max(right.len()) {
        let pointer = if first + row == line { '>' } else { ' ' };
        let number = first + row + 1;
        let expected = left.get(row).map_or("", String::as_str);
        let actual = right.get(row).map_or("", String::as_str);
        table += format!("  {pointer}{number:5}  {expected:width$}  {actual}").trim_end();
        table.push('\n');
    }
    Some(table)
}

/// The start of a line, with its spaces as dots and its other unseen bytes escaped.
fn visible(line: &[u8]) -> String {
    let shown = line[..line.len().min(SHOWN_BYTES)].escape_ascii().to_string().replace(' ', "·");
    if line.len() > SHOWN_BYTES { shown + "..." } else { shown }
}
