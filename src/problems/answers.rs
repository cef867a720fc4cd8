//! The answers in an output, as opposed to the format in which they are printed.
//!
//! Each problem picks its own answers out of an output, such as the words `si` and `no`. Two outputs
//! have the same answers if those lists are equal.
//!
//! In Catalan, `si` also means "if", so a title or a prompt may have such a word by chance. Each line
//! is therefore cut at `:` and `?`, and a piece with any word that we do not know is a *sentence*.
//! Sentences count only if the rest of the output has too few answers.

use super::Problem;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    Keyword(&'static str),
    /// An integer, with its minus sign if it has one.
    Number(&'a str),
    OtherWord,
}

/// The words and the numbers of a line in lower case, without the spaces and the punctuation.
///
/// Keywords with nothing between them, as in `sino`, are told apart. A keyword is not looked for
/// inside any other word, such as `nombre`.
pub fn tokens<'a>(line: &'a str, keywords: &[&'static str]) -> Vec<Token<'a>> {
    // A letter that was not saved as UTF-8 has become the replacement character.
    let is_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = line[start..].chars().next() {
        let (before, rest) = line.split_at(start);
        if is_letter(first) {
            let len = rest.find(|c| !is_letter(c)).unwrap_or(rest.len());
            tokens.extend(only_keywords(&rest[..len], keywords).unwrap_or(vec![Token::OtherWord]));
            start += len;
        } else if first.is_ascii_digit() {
            let len = rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len());
            let sign = usize::from(before.ends_with('-'));
            tokens.push(Token::Number(&line[start - sign..start + len]));
            start += len;
        } else {
            start += first.len_utf8();
        }
    }
    tokens
}

/// The keywords that make up the whole word, if some do.
fn only_keywords<'a>(mut word: &str, keywords: &[&'static str]) -> Option<Vec<Token<'a>>> {
    let mut found = Vec::new();
    while !word.is_empty() {
        let keyword = keywords.iter().find(|&keyword| word.starts_with(keyword))?;
        found.push(Token::Keyword(keyword));
        word = &word[keyword.len()..];
    }
    Some(found)
}

/// Whether the words inside the sentences of an output are answers.
#[derive(Clone, Copy, PartialEq)]
pub enum Sentences {
    Count,
    DoNotCount,
}

impl Sentences {
    /// Decides for a whole output.
    pub fn of_whole_output<P: Problem>(output: &[u8], wanted: &[String]) -> Self {
        let rest = of_output::<P>(output, Sentences::DoNotCount);
        if rest.len() >= wanted.len() {
            return Sentences::DoNotCount;
        }
        // If only a point is missing, a prompt that looks like a heading cannot make up for it.
        let cases = P::cases_in(&rest);
        let all = of_output::<P>(output, Sentences::Count);
        let adds_cases = cases >= P::cases_in(wanted) && P::cases_in(&all) > cases;
        if adds_cases { Sentences::DoNotCount } else { Sentences::Count }
    }

    /// Decides for the output of a program that was stopped, which always has too few answers.
    pub fn of_stopped_output<P: Problem>(output: &[u8], wanted: &[String]) -> Self {
        let has_no_others = of_output::<P>(output, Sentences::DoNotCount).is_empty();
        let are_right = wanted.starts_with(&of_output::<P>(output, Sentences::Count));
        if has_no_others || are_right { Sentences::Count } else { Sentences::DoNotCount }
    }
}

/// All the answers of an output, or of a part of one. Each answer is written in the same way,
/// whatever the format of the output.
pub fn of_output<P: Problem>(output: &[u8], sentences: Sentences) -> Vec<String> {
    let has_only_known_words =
        |piece: &&str| !tokens(piece, P::KEYWORDS).contains(&Token::OtherWord);
    let mut answers = Vec::new();
    for line in String::from_utf8_lossy(output).to_lowercase().lines() {
        if sentences == Sentences::Count || P::KEYWORDS.is_empty() {
            answers.extend(P::answers_in(line));
        } else {
            let pieces = line.split_inclusive([':', '?']).filter(has_only_known_words);
            answers.extend(P::answers_in(&String::from_iter(pieces)));
        }
    }
    answers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::sudoku_solve::SudokuSolve;
    use crate::problems::{Equilibrium, SudokuCheck};

    fn answers<P: Problem>(output: impl AsRef<[u8]>) -> Vec<String> {
        of_output::<P>(output.as_ref(), Sentences::Count)
    }

    #[test]
    fn the_answers_of_a_checker_are_its_words_for_yes_and_no() {
        let expected = answers::<SudokuCheck>("si\nno\nsi\n");
        assert_eq!(expected.len(), 3);
        for same in ["sí\nno\nSÍ", "yes no yes", "sinosi", "Nombre de casos: si\nno.\nGrid 3: si"]
        {
            assert_eq!(answers::<SudokuCheck>(same), expected, "{same}");
        }
        assert_eq!(answers::<SudokuCheck>(b"s\xed\nno\ns\xed\n"), expected);
        for other in ["", "si\nno\n", "si\nsi\nno\n", "si no\nsi no\nsi no\n", "1\n0\n1\n"] {
            assert_ne!(answers::<SudokuCheck>(other), expected, "{other}");
        }
    }

    #[test]
    fn the_answers_for_matrices_are_the_headings_the_points_and_res() {
        let right = "Matriu 1: \n  Res\n\nMatriu 2: \n  (0, 1)\n  (1, 0)\n";
        let expected = answers::<Equilibrium>(right);
        assert_eq!(expected.len(), 5);
        for same in [
            right.replace(", ", ","),
            right.replace(':', ""),
            right.replace("u 1", "u 0").replace("u 2", "u 1"),
            right.replace('\n', ""),
            right.replace(['(', ')', ','], ""),
            right.replace("Matriu", "Mida de la matriu (fins a 100): Matrix"),
        ] {
            assert_eq!(answers::<Equilibrium>(&same), expected, "{same}");
        }
        for other in [
            right.replace("  (0, 1)\n", ""),
            right.replace("(0, 1)", "(0, 0) (0, 1)"),
            right.replace("(0, 1)\n  (1, 0)", "(1, 0)\n  (0, 1)"),
            right.replace("(0, 1)", "(0, -1)"),
            right.replace("Res", ""),
            right.replace("Matriu 2: ", ""),
        ] {
            assert_ne!(answers::<Equilibrium>(&other), expected, "{other}");
        }
    }

    #[test]
    fn the_answers_of_a_solver_are_its_grids() {
        let grid = "1 2 3 4 5 6 7 8 9\n".repeat(9);
        let right = format!("2\n\n{grid}\nno solution\n");
        let expected = answers::<SudokuSolve>(&right);
        assert_eq!(expected.len(), 10);
        for same in [
            right.replace("\n\n", "\n").replacen("2\n", "Sudoku 1:\n", 1),
            right.replace("3 ", "3 | "),
            right.replace('\n', ""),
        ] {
            assert_eq!(answers::<SudokuSolve>(&same), expected, "{same}");
        }
        for other in [right.replacen('5', ".", 1), right.replacen('5', "0", 1), grid] {
            assert_ne!(answers::<SudokuSolve>(&other), expected, "{other}");
        }
    }
}
