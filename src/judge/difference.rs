//! Shows two outputs side by side, around the first place where they differ.

const CONTEXT_LINES: usize = 2;
const SHOWN_BYTES: usize = 32;

/// None if they are equal.
pub fn side_by_side(expected: &[u8], actual: &[u8]) -> Option<String> {
    let same = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
    if same == expected.len() && same == actual.len() {
        return None;
    }
    let line = expected[..same].iter().filter(|&&byte| byte == b'\n').count();
    let first = line.saturating_sub(CONTEXT_LINES);
    let [left, right] = [expected, actual].map(|text| {
        let lines = text.split_inclusive(|&byte| byte == b'\n').skip(first).map(visible);
        let lines = lines.chain(["(end of output)".to_string()]);
        lines.take(line - first + 1 + CONTEXT_LINES).collect::<Vec<_>>()
    });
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
