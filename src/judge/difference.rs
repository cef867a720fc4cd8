//! Finds where two outputs differ, and shows them side by side around that place.

use crate::problems::Problem;
use crate::problems::answers;

const CONTEXT_LINES: usize = 2;
const SHOWN_BYTES: usize = 32;
const END: &str = "(end of output)";

/// Two outputs, and the line of each at which they differ, counted from 0. Those lines need not be
/// the same, because one output may have more of them, such as prompts.
pub struct Difference<'a> {
    expected: &'a [u8],
    actual: &'a [u8],
    expected_line: usize,
    actual_line: usize,
}

impl<'a> Difference<'a> {
    /// The first line that differs in any way.
    pub fn in_text(expected: &'a [u8], actual: &'a [u8]) -> Self {
        let common = expected.iter().zip(actual).take_while(|(a, b)| a == b);
        let line = common.filter(|&(&byte, _)| byte == b'\n').count();
        Difference { expected, actual, expected_line: line, actual_line: line }
    }

    /// The first answer that differs, if one does.
    pub fn in_answers<P: Problem>(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        let wanted = answers::of_output(expected, P::answers_in);
        let given = answers::of_output(actual, P::answers_in);
        let right = answers::in_common(&wanted, &given);
        // Where one output has run out of answers, its line is as far below the last right answer
        // as the other's is. That keeps the lines above them level.
        let last_wanted = wanted[..right].last().map_or(0, |answer| answer.line);
        let last_given = given[..right].last().map_or(0, |answer| answer.line);
        let (expected_line, actual_line) = match (wanted.get(right), given.get(right)) {
            (None, None) => return None,
            (Some(wanted), Some(given)) => (wanted.line, given.line),
            (Some(missing), None) => (missing.line, last_given + missing.line - last_wanted),
            (None, Some(extra)) => (last_wanted + extra.line - last_given, extra.line),
        };
        Some(Difference { expected, actual, expected_line, actual_line })
    }

    /// Such as "line 2 is si and not no".
    pub fn in_a_line(&self) -> String {
        let expected =
            visible_lines(self.expected, self.expected_line).next().unwrap_or(END.into());
        let actual = visible_lines(self.actual, self.actual_line).next().unwrap_or(END.into());
        format!("line {} is {actual} and not {expected}", self.actual_line + 1)
    }

    /// A table of the lines around the difference. Their numbers are those of the actual output.
    pub fn side_by_side(&self) -> String {
        let before = CONTEXT_LINES.min(self.expected_line).min(self.actual_line);
        let rows = before + 1 + CONTEXT_LINES;
        let first = self.actual_line - before;
        let left =
            Vec::from_iter(visible_lines(self.expected, self.expected_line - before).take(rows));
        let right = Vec::from_iter(visible_lines(self.actual, first).take(rows));
        let width = left.iter().map(|text| text.chars().count()).fold("expected".len(), usize::max);
        let mut table = format!("    line  {:width$}  actual\n", "expected");
        for row in 0..left.len().max(right.len()) {
            let pointer = if row == before { '>' } else { ' ' };
            let number = first + row + 1;
            let expected = left.get(row).map_or("", String::as_str);
            let actual = right.get(row).map_or("", String::as_str);
            table += format!("  {pointer}{number:5}  {expected:width$}  {actual}").trim_end();
            table.push('\n');
        }
        table
    }
}

/// The lines from line `first` on, made visible, and one more that marks the end.
fn visible_lines(text: &[u8], first: usize) -> impl Iterator<Item = String> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(Some).chain([None]);
    lines.skip(first).map(|line| line.map_or(END.into(), visible))
}

/// The start of a line, with its spaces as dots and its other unseen bytes escaped.
fn visible(line: &[u8]) -> String {
    let shown = line[..line.len().min(SHOWN_BYTES)].escape_ascii().to_string().replace(' ', "·");
    if line.len() > SHOWN_BYTES { shown + "..." } else { shown }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Equilibrium;

    const ONE: &str = "Matriu 1:\nRes\n";
    const TWO: &str = "Matriu 1:\nRes\n\nMatriu 2:\nRes\n";

    fn lines(expected: &str, actual: &str) -> Option<[usize; 2]> {
        let found = Difference::in_answers::<Equilibrium>(expected.as_bytes(), actual.as_bytes());
        found.map(|it| [it.expected_line, it.actual_line])
    }

    #[test]
    fn a_missing_or_an_extra_answer_keeps_the_lines_above_it_level() {
        assert_eq!(lines(TWO, ONE), Some([3, 3]));
        assert_eq!(lines(ONE, TWO), Some([3, 3]));
        assert_eq!(lines(TWO, &format!("Mida?\n{ONE}")), Some([3, 4]));
        assert_eq!(lines(ONE, &format!("Mida?\n{ONE}")), None);
    }
}
