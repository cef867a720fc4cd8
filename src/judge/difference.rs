//! Finds where two outputs differ, and shows them side by side around that place.

use std::collections::HashSet;
use std::ops::Range;

use crate::problems::Problem;
use crate::problems::answers::{self, Sentences};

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

    /// The first line whose answers differ from those of the expected line at the same place. Lines
    /// with no answer, such as prompts, are passed over. None if all the answers are right.
    pub fn in_answers<P: Problem>(
        expected: &'a [u8],
        actual: &'a [u8],
        sentences: Sentences,
    ) -> Option<Self> {
        let wanted = answer_lines::<P>(expected, Sentences::Count);
        let given = answer_lines::<P>(actual, sentences);
        if answers_of(&wanted).eq(answers_of(&given)) {
            return None;
        }
        let same = wanted.iter().zip(&given).take_while(|(a, b)| a.answers == b.answers).count();
        // The lines right below the last two that have the same answers.
        let expected_start = wanted[..same].last().map_or(0, |line| line.index + 1);
        let actual_start = given[..same].last().map_or(0, |line| line.index + 1);
        let wanted_index = wanted.get(same).map(|line| line.index);
        let mut given_index = given.get(same).map(|line| line.index);
        if answers_of(&given).count() < answers_of(&wanted).count() {
            let between = actual_start..given_index.unwrap_or(usize::MAX);
            given_index = unknown_answer(expected, actual, between).or(given_index);
        }
        // Where one output has ended, it goes down as far as the other. That keeps the lines above
        // them level.
        let (expected_line, actual_line) = match (wanted_index, given_index) {
            (Some(wanted), Some(given)) => (wanted, given),
            (Some(missing), None) => {
                let level = actual_start + missing - expected_start;
                (missing, level.max(lines(actual).count()))
            }
            (None, Some(extra)) => {
                let level = expected_start + extra - actual_start;
                (level.max(lines(expected).count()), extra)
            }
            (None, None) => return None,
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

/// A line that has answers, and its place among all the lines, counted from 0.
struct AnswerLine {
    index: usize,
    answers: Vec<String>,
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn answer_lines<P: Problem>(text: &[u8], sentences: Sentences) -> Vec<AnswerLine> {
    let all = lines(text).map(|line| answers::of_output::<P>(line, sentences)).enumerate();
    let all = all.map(|(index, answers)| AnswerLine { index, answers });
    all.filter(|line| !line.answers.is_empty()).collect()
}

fn answers_of(lines: &[AnswerLine]) -> impl Iterator<Item = &String> {
    lines.iter().flat_map(|line| &line.answers)
}

/// The first of the program's lines `between` two answers that may be an answer in words that we do
/// not know, as `Cap punt` is. It cannot be one if it is blank, or is a line of the expected output,
/// such as the count. Nor can a line that was printed among the right answers, such as a prompt.
fn unknown_answer(expected: &[u8], actual: &[u8], between: Range<usize>) -> Option<usize> {
    let known = lines(actual).take(between.start).chain(lines(expected));
    let known: HashSet<&[u8]> = known.map(<[u8]>::trim_ascii).collect();
    let is_unknown = |line: &[u8]| !line.is_empty() && !known.contains(line);
    let mut candidates = lines(actual).enumerate().take(between.end).skip(between.start);
    candidates.find(|(_, line)| is_unknown(line.trim_ascii())).map(|(index, _)| index)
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
        let found = Difference::in_answers::<Equilibrium>(
            expected.as_bytes(),
            actual.as_bytes(),
            Sentences::Count,
        );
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
    fn a_prompt_is_passed_over() {
        let point = "Matriu 1:\n(0, 1)\n";
        // The next answer is right, or there are as many answers, or the prompt has been seen.
        assert_eq!(lines(TWO, &format!("Mida?\n{ONE}")), Some([3, 4]));
        assert_eq!(lines(point, "Matriu 1:\nPunts:\n(1, 0)\n"), Some([1, 2]));
        let one_short = format!("Mida?\n{point}Mida?\n{ONE}");
        assert_eq!(lines(&format!("{point}(1, 0)\n{ONE}"), &one_short), Some([2, 4]));
        // There are too many answers, so none is missing.
        assert_eq!(lines(ONE, "Matriu 1:\nPunts:\n(0, 1)\n(1, 0)\n"), Some([1, 2]));
        // Nothing is expected in its place.
        assert_eq!(lines(ONE, &format!("{ONE}Mida?\n{ONE}")), Some([3, 3]));
    }

    #[test]
    fn an_answer_in_other_words_is_blamed_below_a_prompt() {
        assert_eq!(lines(TWO, &format!("Mida?\n{}", TWO.replace("Res", "Cap punt"))), Some([1, 2]));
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
            ("", 0),
            ("Cap punt", 0),
            ("Matiu 1:", 0),
        ];
        let random = &mut Random::new(50);
        for _ in 0..3000 {
            let expected = Vec::from_iter((0..random.below(8)).map(|_| LINES[random.below(7)]));
            let mut actual = expected.clone();
            for _ in 0..=random.below(3) {
                let start = random.below(actual.len() + 1);
                let end = actual.len().min(start + random.below(2));
                actual.splice(start..end, vec![LINES[random.below(9)]; random.below(2)]);
            }
            let text = |output: &[(&str, u8)]| {
                String::from_iter(output.iter().map(|it| format!("{}\n", it.0)))
            };
            let answers = |output: &[(&str, u8)]| {
                Vec::from_iter(output.iter().map(|it| it.1).filter(|&meaning| meaning > 0))
            };
            let expected_text = text(&expected);
            let actual_text = text(&actual);
            let found = Difference::in_answers::<Equilibrium>(
                expected_text.as_bytes(),
                actual_text.as_bytes(),
                Sentences::Count,
            );
            assert_eq!(found.is_none(), answers(&expected) == answers(&actual));
            let Some(found) = found else { continue };
            let Difference { expected_line, actual_line, .. } = found;

            // All the answers above the two lines agree, and the next ones do not.
            let (above_wanted, wanted) = expected.split_at(expected_line.min(expected.len()));
            let (above_given, given) = actual.split_at(actual_line.min(actual.len()));
            assert_eq!(answers(above_wanted), answers(above_given), "{expected:?} {actual:?}");
            assert_ne!(answers(wanted).first(), answers(given).first(), "{expected:?} {actual:?}");
            if given.first().is_some_and(|line| line.1 == 0) {
                assert_ne!(given[0].0, "");
                assert!(answers(&actual).len() < answers(&expected).len());
            }
            let shown = |output: &[(&str, u8)]| match output.first() {
                Some((text, _)) => text.replace(' ', "·") + "\\n",
                None => END.into(),
            };
            let ending = format!(" is {} and not {}", shown(given), shown(wanted));
            assert!(found.in_a_line().ends_with(&ending), "{expected_text:?} {actual_text:?}");
        }
    }
}
