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

/// From line `first` on, with a last one that marks the end.
fn visible_lines(text: &[u8], first: usize) -> impl Iterator<Item = String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').skip(first).map(visible);
    lines.chain(["(end of output)".to_string()])
}

pub fn in_a_line(expected: &[u8], actual: &[u8]) -> String {
    let line = first_difference(expected, actual);
    let [expected, actual] =
        [expected, actual].map(|text| visible_lines(text, line).next().unwrap_or_default());
    format!("output line {} is {actual} and not {expected}", line + 1)
}

/// None if they are equal.
pub fn side_by_side(expected: &[u8], actual: &[u8]) -> Option<String> {
    if expected == actual {
        return None;
    }
    let line = first_difference(expected, actual);
    let first = line.saturating_sub(CONTEXT_LINES);
    let shown =
        |text| Vec::from_iter(visible_lines(text, first).take(line - first + 1 + CONTEXT_LINES));
    let [left, right] = [expected, actual].map(shown);
    let width = left.iter().map(|text| text.chars().count()).fold("expected".len(), usize::max);
    let mut table = format!("    line  {:width$}  actual\n", "expected");
    for row in 0..left.len().max(right.len()) {
        let [left, right] = [&left, &right].map(|side| side.get(row).map_or("", String::as_str));
        let (pointer, number) = (if first + row == line { '>' } else { ' ' }, first + row + 1);
        table += format!("  {pointer}{number:5}  {left:width$}  {right}").trim_end();
        table.push('\n');
    }
    Some(table)
}

fn visible(line: &[u8]) -> String {
    let shown = line[..line.len().min(SHOWN_BYTES)].escape_ascii().to_string().replace(' ', "·");
    if line.len() > SHOWN_BYTES { shown + "..." } else { shown }
}
