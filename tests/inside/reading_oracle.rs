//! The rules for input, written naively: the whole text is split into lines and words first, and
//! its shape is judged afterwards.

use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub struct Reading {
    /// The complete cases. An empty cell is 0, and one outside 0 to 9 is -1.
    pub cases: Vec<Vec<i64>>,
    pub warning_line: Option<usize>,
    /// Where the reading stopped at something that it could not use.
    pub stop_line: Option<usize>,
    pub is_error: bool,
}

struct Word {
    text: String,
    line: usize,
    is_first: bool,
    follows_bar: bool,
}

const INVALID: char = '\u{fffd}';
const END: usize = usize::MAX;

fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(&Vec::from_iter(bytes.chunks(2).map(|two| unit([two[0], two[1]]))))
}

fn words(bytes: &[u8], is_sudoku: bool) -> Vec<Word> {
    let is_space =
        |c: char| c.is_whitespace() || ";\u{feff}\u{200b}".contains(c) || (c == ',' && is_sudoku);
    let text = decode(bytes).replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
    let text = text.replace("\r\n", "\n").replace('\u{2212}', "-");
    let text = text.trim_end_matches(is_space);
    let text = text.strip_suffix('\x1a').unwrap_or(text);
    let is_ruling = |c: char| is_space(c) || "-+=*|".contains(c) || ('─'..='╿').contains(&c);
    let mut words = Vec::new();
    for (text, line) in text.split(['\n', '\r']).zip(1..) {
        let text = match is_sudoku {
            true if text.chars().all(is_ruling) => continue,
            true => text.replace(['|', '│', '║'], " | ").replace('#', " #"),
            false => text.to_string(),
        };
        let (mut is_first, mut follows_bar) = (true, false);
        for text in text.split(is_space).filter(|text| !text.is_empty()) {
            let is_bar = is_sudoku && text == "|";
            if !is_bar {
                words.push(Word { text: text.into(), line, is_first, follows_bar });
            }
            (is_first, follows_bar) = (is_first && is_bar, is_bar);
        }
    }
    words
}

fn is_prose(word: &str, letters: usize) -> bool {
    word.starts_with('#') || word.chars().take_while(|c| c.is_alphabetic()).count() >= letters
}

fn is_cells(word: &str, len: usize) -> bool {
    word.len() == len && word.chars().all(|c| ".0123456789".contains(c))
}

fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    word.len() <= 128 && !digits.is_empty() && digits.chars().all(|c| c.is_ascii_digit())
}

/// The words that are left on the first one's line.
fn line_of(words: &[Word]) -> &[Word] {
    words.chunk_by(|a, b| a.line == b.line).next().unwrap_or_default()
}

/// The cells that `words` start with at that index of a case, and how many words they take.
fn cells(words: &[Word], index: usize, total: usize) -> Option<(Vec<i64>, usize)> {
    let digits = |text: &str| text.chars().map(|c| c.to_digit(10).unwrap_or(0).into()).collect();
    let (text, starts_row) = (&words.first()?.text, index.is_multiple_of(9));
    if text == "." || (index == 0 && is_cells(text, total)) || (starts_row && is_cells(text, 9)) {
        return Some((digits(text), 1));
    }
    if let [a, b, c, ..] = line_of(words) {
        let is_barred = starts_row && b.follows_bar && c.follows_bar;
        if is_barred && [a, b, c].iter().all(|word| is_cells(&word.text, 3)) {
            return Some((digits(&format!("{}{}{}", a.text, b.text, c.text)), 3));
        }
    }
    let value = text.parse().ok().filter(|value| (0..=9).contains(value));
    is_integer(text).then(|| (vec![value.unwrap_or(-1)], 1))
}

fn has_no_count(words: &[Word], total: usize) -> bool {
    let first = line_of(words);
    let widths = |mut rest: &[Word]| {
        let mut widths = Vec::new();
        while rest.first().is_some_and(|word| !is_prose(&word.text, 1)) {
            let (cells, used) = cells(rest, widths.iter().sum(), total).unwrap_or((vec![0], 1));
            widths.push(cells.len());
            rest = &rest[used..];
        }
        widths
    };
    match widths(first)[..] {
        [] => false,
        [cells, ..] if cells == total => true,
        [9] if is_integer(&first[0].text) && first[0].text.len() == 9 => {
            widths(line_of(&words[first.len()..])) == [9]
        }
        [1, ..] if widths(&first[1..]).first() > Some(&1) => false,
        ref all => [9, total].contains(&all.iter().sum()),
    }
}

/// What a word, or a barred row, turned out to be.
struct Use {
    line: usize,
    /// None for a size or a count.
    values: Option<usize>,
    case: usize,
    width: usize,
    total: usize,
}

struct Reader<'a> {
    rest: &'a [Word],
    uses: Vec<Use>,
    cases: Vec<Vec<i64>>,
}

/// Fails with the line at which the reading stops.
type Step<T = ()> = Result<T, usize>;

impl Reader<'_> {
    fn line(&self) -> usize {
        self.rest.first().map_or(END, |word| word.line)
    }

    fn take(&mut self, words: usize, values: Option<usize>, width: usize, total: usize) {
        self.uses.push(Use { line: self.line(), values, case: self.cases.len(), width, total });
        self.rest = &self.rest[words..];
    }

    fn integer(&self) -> Step<i64> {
        let word = self.rest.first().filter(|word| is_integer(&word.text));
        word.and_then(|word| word.text.parse().ok()).ok_or(self.line())
    }

    fn skip_line(&mut self) -> Step<Vec<String>> {
        let (line, number) = (line_of(self.rest), self.line());
        self.rest = &self.rest[line.len()..];
        let is_bad = line.iter().any(|word| word.text.contains([INVALID, '\0']));
        if is_bad { Err(number) } else { Ok(line.iter().map(|word| word.text.clone()).collect()) }
    }

    fn skip_titles(&mut self, holds_case: impl Fn(&[String]) -> bool) -> Step {
        while self.rest.first().is_some_and(|word| word.is_first && is_prose(&word.text, 2)) {
            let (line, title) = (self.line(), self.skip_line()?);
            let is_all_titles = self.rest.is_empty() && self.uses.is_empty();
            if is_all_titles || (!title[0].starts_with('#') && holds_case(&title)) {
                return Err(line);
            }
        }
        Ok(())
    }

    fn matrices(&mut self) -> Step {
        let holds_matrix = |title: &[String]| {
            title.split(|word| word.parse::<i64>().is_err()).any(|run| {
                let size = run.first().map_or(0, |word| word.parse::<i128>().unwrap());
                size >= 2 && size * size + 1 == run.len() as i128
            })
        };
        while self.skip_titles(holds_matrix).map(|()| !self.rest.is_empty())? {
            let size = usize::try_from(self.integer()?).ok().filter(|&size| size <= 10_000);
            let (size, mut matrix) = (size.ok_or(self.line())?, Vec::new());
            self.take(1, None, size, size * size);
            while matrix.len() < size * size {
                matrix.push(self.integer()?);
                self.take(1, Some(1), size, size * size);
            }
            self.cases.push(matrix);
        }
        Ok(())
    }

    /// `is_done` is set once the counted cases are all read.
    fn grids(&mut self, total: usize, is_done: &mut bool) -> Step {
        let holds_grid = |title: &[String]| {
            let text = title.concat().replace(|c| ('─'..='╿').contains(&c), "");
            let mut runs = text.split(|c: char| c.is_ascii_alphabetic() || !c.is_ascii());
            runs.any(|run| run.matches(|c: char| c == '.' || c.is_ascii_digit()).count() >= total)
        };
        self.skip_titles(holds_grid)?;
        let mut count = None;
        if !has_no_count(self.rest, total) {
            count = Some(usize::try_from(self.integer()?).or(Err(self.line()))?);
            self.take(1, None, 9, total);
        }
        let mut first_line = 0;
        loop {
            *is_done = count == Some(self.cases.len());
            if self.line() == first_line && is_prose(&self.rest[0].text, 1) {
                self.skip_line()?;
            }
            self.skip_titles(holds_grid)?;
            if *is_done || (count.is_none() && self.rest.is_empty()) {
                return if self.rest.is_empty() { Ok(()) } else { Err(self.line()) };
            }
            let mut grid = Vec::new();
            first_line = self.line();
            while grid.len() < total {
                let (cells, used) = cells(self.rest, grid.len(), total).ok_or(self.line())?;
                let Word { text, is_first, .. } = &self.rest[0];
                let is_packed = is_cells(text, 9) || is_cells(text, total);
                let is_misplaced = is_packed && *is_first && cells == [-1] && grid.ends_with(&[-1]);
                // A case that holds a misplaced word is never in good shape.
                self.take(used, Some(if is_misplaced { END / 256 } else { cells.len() }), 9, total);
                grid.extend(cells);
            }
            self.cases.push(grid);
        }
    }

    /// The first line before `stop` that is in no accepted shape.
    fn misshapen_line(&self, stop: usize) -> Option<usize> {
        let lines: Vec<&[Use]> = self.uses.chunk_by(|a, b| a.line == b.line).collect();
        let mut per_line = BTreeMap::new();
        let is_good = |line: &[Use]| {
            let Use { case, width, total, .. } = line[0];
            let rest = &line[usize::from(line[0].values.is_none())..];
            let values: usize = rest.iter().filter_map(|each| each.values).sum();
            rest.iter().all(|each| each.values == Some(total) && total > 9)
                || rest.iter().all(|each| each.case == case && each.values.is_some())
                    && [1, width, total].contains(&values)
                    && *per_line.entry(case).or_insert(values) == values
        };
        let is_one_line = lines.len() == 1 && stop == END;
        let verdicts =
            lines.iter().map(|line| line[0].line).zip(lines.iter().copied().map(is_good));
        verdicts
            .take_while(|&(line, _)| line < stop && !is_one_line)
            .find(|it| !it.1)
            .map(|it| it.0)
    }
}

/// Reads Sudoku cases of `cells` cells, or matrices if that is None.
pub fn read(bytes: &[u8], cells: Option<usize>) -> Reading {
    let (words, mut is_done) = (words(bytes, cells.is_some()), false);
    let mut reader = Reader { rest: &words, uses: Vec::new(), cases: Vec::new() };
    let stop = match cells {
        Some(total) => reader.grids(total, &mut is_done).err(),
        None => reader.matrices().err(),
    };
    let warning_line = reader.misshapen_line(stop.unwrap_or(END));
    Reading {
        warning_line: warning_line.or(stop.filter(|_| is_done)),
        stop_line: stop.filter(|&line| line != END),
        is_error: stop.is_some() && !is_done,
        cases: reader.cases,
    }
}
