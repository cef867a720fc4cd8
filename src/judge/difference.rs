//! Finds where two outputs differ, and shows them side by side around that place.

use crate::problems::Problem;
use crate::problems::answers;

const CONTEXT_LINES: usize = 2;
const SHOWN_BYTES: usize = 32;
const END: &str = "(end of output)";

/// Two outputs, and the line of each at which they differ, counted from 0. Those lines need not be
/// the same, because one output may have more blank lines.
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

    /// The first line whose answers differ from those of the expected line at the same place. Blank
    /// lines are left out of both outputs. None if all the answers are right.
    pub fn in_answers<P: Problem>(expected: &'a [u8], actual: &'a [u8]) -> Option<Self> {
        let answers_of = |text| answers::of_output(text, P::answers_in);
        if answers_of(expected) == answers_of(actual) {
            return None;
        }
        let mut wanted = filled_lines(expected);
        let mut given = filled_lines(actual);
        // The lines right below the latest two that had the same answers.
        let mut expected_line = 0;
        let mut actual_line = 0;
        loop {
            // Where one output has ended, it goes down as far as the other. That keeps the lines
            // above them level.
            match (wanted.next(), given.next()) {
                (Some(wanted), Some(given))
                    if answers_of(wanted.text) == answers_of(given.text) =>
                {
                    expected_line = wanted.index + 1;
                    actual_line = given.index + 1;
                    continue;
                }
                (Some(wanted), Some(given)) => {
                    expected_line = wanted.index;
                    actual_line = given.index;
                }
                (Some(missing), None) => {
                    actual_line += missing.index - expected_line;
                    actual_line = actual_line.max(lines(actual).count());
                    expected_line = missing.index;
                }
                (None, Some(extra)) => {
                    expected_line += extra.index - actual_line;
                    expected_line = expected_line.max(lines(expected).count());
                    actual_line = extra.index;
                }
                (None, None) => return None,
            }
            return Some(Difference { expected, actual, expected_line, actual_line });
        }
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

/// A line that is not blank, and its place among all the lines, counted from 0.
struct FilledLine<'a> {
    index: usize,
    text: &'a [u8],
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn filled_lines(text: &[u8]) -> impl Iterator<Item = FilledLine<'_>> {
    let all = lines(text).enumerate().map(|(index, text)| FilledLine { index, text });
    all.filter(|line| !line.text.trim_ascii().is_empty())
}

/// The lines from line `first` on, made visible, and one more that marks the end.
fn visible_lines(text: &[u8], first: usize) -> impl Iterator<Item = String> {
    let with_end = lines(text).map(Some).chain([None]);
    with_end.skip(first).map(|line| line.map_or(END.into(), visible))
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
    use crate::random::Random;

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
        assert_eq!(lines(TWO, &format!("\n{ONE}")), Some([3, 4]));
        assert_eq!(lines(ONE, &format!("Mida?\n{ONE}")), None);
    }

    #[test]
    fn a_prompt_is_shown_before_a_wrong_answer() {
        assert_eq!(lines(TWO, &format!("Mida?\n{ONE}")), Some([0, 0]));
    }

    /// Each line comes with a number for what it means, which is 0 if it has no answer.
    #[test]
    fn the_two_lines_are_always_at_the_same_place() {
        const LINES: [(&str, u8); 9] = [
            ("Matriu 1:", 1),
            ("Matriu 2", 1),
            ("Res", 2),
            ("(0, 1)", 3),
            ("(0,1)", 3),
            ("(1, 0)", 4),
            ("Cap punt", 0),
            ("Matiu 1:", 0),
            ("", 0),
        ];
        let random = &mut Random::new(50);
        for _ in 0..3000 {
            let expected = Vec::from_iter((0..random.below(8)).map(|_| LINES[random.below(9)]));
            let mut actual = expected.clone();
            for _ in 0..=random.below(3) {
                let start = random.below(actual.len() + 1);
                let end = actual.len().min(start + random.below(2));
                actual.splice(start..end, vec![LINES[random.below(9)]; random.below(2)]);
            }
            let outputs = [expected, actual];
            let texts = outputs.each_ref().map(|it| it.iter().map(|it| format!("{}\n", it.0)));
            let [expected_text, actual_text] = texts.map(String::from_iter);
            let found = Difference::in_answers::<Equilibrium>(
                expected_text.as_bytes(),
                actual_text.as_bytes(),
            );

            let [wanted, given] =
                outputs.map(|it| Vec::from_iter(it.into_iter().filter(|it| !it.0.is_empty())));
            let answers = |output: &[(&str, u8)]| {
                Vec::from_iter(output.iter().map(|it| it.1).filter(|&meaning| meaning > 0))
            };
            assert_eq!(found.is_none(), answers(&wanted) == answers(&given));
            let Some(found) = found else { continue };
            let place = wanted.iter().zip(&given).take_while(|(a, b)| a.1 == b.1).count();
            let shown = |output: &[(&str, u8)]| match output.get(place) {
                Some((text, _)) => text.replace(' ', "·") + "\\n",
                None => END.into(),
            };
            let ending = format!(" is {} and not {}", shown(&given), shown(&wanted));
            assert!(found.in_a_line().ends_with(&ending), "{expected_text:?} {actual_text:?}");
        }
    }
}
