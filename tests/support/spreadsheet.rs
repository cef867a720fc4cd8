//! Random spreadsheets whose grids are known.

use super::minimal_puzzles::{Puzzle, Slip};
use super::oracle;
use super::random::Random;
use super::run::{Outcome, graella, graella_in_pieces};

/// How a spreadsheet writes a grid.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    NineRows,
    CellInEachColumn,
    OneWord,
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    /// 0, 1, 2, ... or 1, 2, 3, ...
    CountsFrom(usize),
    LongNumber,
    Name,
    /// `Row 1` to `Row 9`, for each grid.
    RowName,
    /// A digit that could be a cell, such as the number of a group.
    Digit,
}

#[derive(Clone, Copy, PartialEq)]
enum Header {
    None,
    Names,
    NumbersFrom(usize),
}

/// The choices that are the same in every row of a spreadsheet.
struct Style {
    is_puzzles: bool,
    shape: Shape,
    separator: &'static str,
    labels: Vec<Label>,
    last_column: Option<&'static str>,
    empty_cell: &'static str,
    is_quoted: bool,
}

impl Style {
    fn any(random: &mut Random) -> Self {
        use Label::*;
        let labels: [&[Label]; 10] = [
            &[],
            &[],
            &[],
            &[CountsFrom(0)],
            &[CountsFrom(1)],
            &[Name],
            &[LongNumber],
            &[CountsFrom(1), Name],
            &[LongNumber, Name],
            &[Name, Digit],
        ];
        let shape = random.pick(&[Shape::NineRows, Shape::CellInEachColumn, Shape::OneWord]);
        Style {
            is_puzzles: random.below(2) == 0,
            shape,
            separator: random.pick(&[",", ";", "\t"]),
            labels: random.pick(&labels).into(),
            last_column: random.pick(&[None, None, None, Some(""), Some("easy")]),
            empty_cell: random.pick(&["0", ".", if shape == Shape::OneWord { "0" } else { "" }]),
            is_quoted: random.below(5) == 0,
        }
    }

    fn cell_columns(&self) -> usize {
        match self.shape {
            Shape::NineRows => 9,
            Shape::CellInEachColumn => 81,
            Shape::OneWord => 1,
        }
    }

    /// A line with only its first field filled, as a spreadsheet saves a title or a count.
    fn padded(&self, first: &str) -> Vec<String> {
        let last = usize::from(self.last_column.is_some());
        let mut fields = vec![String::new(); self.labels.len() + self.cell_columns() + last];
        fields[0] = first.into();
        fields
    }

    fn header(&self, header: Header) -> Vec<String> {
        let mut fields = Vec::new();
        for label in &self.labels {
            fields.push(match label {
                Label::CountsFrom(_) if header != Header::Names => String::new(),
                Label::CountsFrom(_) | Label::LongNumber => "id".into(),
                Label::Name => "name".into(),
                Label::RowName => String::new(),
                Label::Digit => "group".into(),
            });
        }
        for column in 0..self.cell_columns() {
            fields.push(match header {
                _ if self.shape == Shape::OneWord => "grid".into(),
                Header::NumbersFrom(first) => (first + column).to_string(),
                _ => format!("c{}", column + 1),
            });
        }
        fields.extend(self.last_column.map(|last| last.replace("easy", "level")));
        fields
    }

    /// The row with this `index`, which is counted from 0.
    fn row(&self, index: usize, cells: &[i64], random: &mut Random) -> Vec<String> {
        let mut fields = Vec::new();
        for label in &self.labels {
            fields.push(match label {
                Label::CountsFrom(first) => (first + index).to_string(),
                Label::LongNumber => (1000 + random.below(9000)).to_string(),
                Label::Name => random.pick(&["Ana", "Bo", "Èlia Puig"]).into(),
                Label::RowName => format!("Row {}", index % 9 + 1),
                Label::Digit => (1 + random.below(3)).to_string(),
            });
        }
        let symbol =
            |&cell: &i64| if cell == 0 { self.empty_cell.into() } else { cell.to_string() };
        if self.shape == Shape::OneWord {
            fields.push(cells.iter().map(symbol).collect());
        } else {
            fields.extend(cells.iter().map(symbol));
        }
        fields.extend(self.last_column.map(String::from));
        fields
    }

    fn line(&self, fields: &[String]) -> String {
        let quote = if self.is_quoted { "\"" } else { "" };
        let fields = Vec::from_iter(fields.iter().map(|field| format!("{quote}{field}{quote}")));
        fields.join(self.separator) + "\n"
    }

    /// Makes a row one field too short or too long, or mistypes one of its cells.
    fn damage(&self, row: &mut Vec<String>, random: &mut Random) {
        let column = self.labels.len() + random.below(self.cell_columns());
        match random.below(3) {
            0 if self.shape == Shape::OneWord => drop(row[column].pop()),
            0 => drop(row.remove(column)),
            1 if self.shape != Shape::OneWord => row.insert(column, "7".into()),
            _ => row[column] = "?".into(),
        }
    }
}

/// A grid, and the right answer to it.
struct Case {
    cells: Vec<i64>,
    answer: String,
}

impl Case {
    fn any(is_puzzle: bool, random: &mut Random) -> Self {
        let mut cells = random.solution();
        if !is_puzzle {
            cells.swap(0, random.pick(&[0, 1, 40]));
            let answer = if oracle::is_solution(&cells) { "si" } else { "no" };
            return Case { cells, answer: answer.into() };
        }
        // Each empty cell is the only one of its column, so the puzzle has just one solution.
        let answer = cells.iter().map(i64::to_string).collect();
        for column in 0..9 {
            cells[9 * random.below(9) + column] = 0;
        }
        Case { cells, answer }
    }
}

/// A random sheet, and the right answers to it.
pub struct Spreadsheet {
    pub text: String,
    pub subcommand: &'static str,
    pub answers: Vec<String>,
    /// The index of the grid that has the damaged row.
    pub damaged: Option<usize>,
    pub has_gaps: bool,
    /// It has no labels, and every grid has a clue in its first and its last row.
    pub is_easy: bool,
}

impl Spreadsheet {
    pub fn any(is_damaged: bool, random: &mut Random) -> Self {
        let style = Style::any(random);
        // A damaged row needs another beside it. Alone, an id and 80 cells look just like a grid.
        let fewest = if is_damaged && style.shape == Shape::CellInEachColumn { 2 } else { 1 };
        let count = fewest + random.below(5);
        let mut lines = Vec::new();
        if random.below(4) == 0 {
            lines.push(style.padded("Exam"));
        }
        if random.below(5) == 0 {
            lines.push(style.padded(&count.to_string()));
        }
        let numbers = Header::NumbersFrom(random.below(2));
        let header = random.pick(&[Header::None, Header::Names, numbers]);
        if header != Header::None {
            lines.push(style.header(header));
        }
        let mut rows = Vec::new();
        let mut answers = Vec::new();
        let rows_in_grid = if style.shape == Shape::NineRows { 9 } else { 1 };
        for _ in 0..count {
            let case = Case::any(style.is_puzzles, random);
            for cells in case.cells.chunks(81 / rows_in_grid) {
                rows.push(style.row(rows.len(), cells, random));
            }
            answers.push(case.answer);
        }
        let damaged_row = is_damaged.then(|| random.below(rows.len()));
        if let Some(row) = damaged_row {
            style.damage(&mut rows[row], random);
        }
        Spreadsheet {
            text: lines.iter().chain(&rows).map(|fields| style.line(fields)).collect(),
            subcommand: if style.is_puzzles { "sudoku-solve" } else { "sudoku-check" },
            answers,
            damaged: damaged_row.map(|row| row / rows_in_grid),
            has_gaps: false,
            is_easy: style.labels.is_empty(),
        }
    }

    /// Up to 50 puzzles in nine columns, with everything that could be taken for one of their rows.
    /// Each is a shuffled one of the `models`.
    pub fn of_minimal_puzzles(models: &[Puzzle], slip: Option<Slip>, random: &mut Random) -> Self {
        use Label::*;
        let labels: [&[Label]; 6] = [&[], &[], &[], &[RowName], &[Name], &[CountsFrom(1)]];
        let style = Style {
            is_puzzles: true,
            shape: Shape::NineRows,
            labels: random.pick(&labels).into(),
            last_column: None,
            empty_cell: random.pick(&["", "", "", "0"]),
            ..Style::any(random)
        };
        let most = random.pick(&[1, 3, 10, 50]);
        let count = 1 + random.below(most);
        let gap = vec![style.padded(""); random.pick(&[0, 0, 1, 1, 2])];
        let damaged = slip.map(|slip| slip.place_among(count, random));
        let has_titles = random.below(3) == 0;
        // Eight rows and one more line have the very bytes of a sound file of nine lines. And with
        // no blank cells, the header 1 to 9 is a row if that makes whole grids.
        let could_be_nine_lines = slip.is_some() && count == 1;
        let could_be_a_row = could_be_nine_lines || (slip.is_some() && style.empty_cell == "0");
        let numbers = Header::NumbersFrom(if could_be_a_row { 0 } else { random.below(2) });
        let header = random.pick(&[Header::None, Header::None, Header::Names, numbers]);
        let repeats_header = random.below(4) == 0;
        let mut lines = Vec::new();
        if random.below(4) == 0 && !could_be_nine_lines {
            lines.push(style.padded(&count.to_string()));
            lines.extend(gap.clone());
        }
        let mut answers = Vec::new();
        let mut is_easy = style.labels.is_empty();
        for index in 0..count {
            if index > 0 {
                lines.extend(gap.clone());
            }
            if has_titles {
                lines.push(style.padded(&format!("Sudoku {}", index + 1)));
            }
            if header != Header::None && (index == 0 || repeats_header) {
                lines.push(style.header(header));
            }
            let puzzle = match slip {
                Some(slip) if damaged == Some(index) => slip.damaged_puzzle(models, random),
                _ => models[random.below(models.len())].shuffled(random),
            };
            is_easy &= !puzzle.cells.starts_with(&[0; 9]) && !puzzle.cells.ends_with(&[0; 9]);
            for (row, cells) in puzzle.cells.chunks(9).enumerate() {
                lines.push(style.row(9 * index + row, cells, random));
            }
            answers.push(puzzle.solution.iter().map(i64::to_string).collect());
        }
        if !could_be_nine_lines {
            lines.extend(vec![style.padded(""); random.pick(&[0, 0, 1, 3, 12])]);
        }
        let text = lines.iter().map(|fields| style.line(fields)).collect();
        let has_gaps = !gap.is_empty();
        Spreadsheet { text, subcommand: "sudoku-solve", answers, damaged, has_gaps, is_easy }
    }

    /// What graella makes of the sheet, which must be the same if it arrives line by line.
    pub fn outcome(&self) -> Outcome {
        let outcome = graella(self.subcommand, &self.text);
        let lines = self.text.split_inclusive('\n').map(str::as_bytes);
        assert_eq!(graella_in_pieces(self.subcommand, lines), outcome, "{}", self.text);
        outcome
    }

    /// Whether the answers are the right ones. Some may be missing, if graella says so.
    pub fn accepts(&self, outcome: &Outcome) -> bool {
        let given = self.answers_in(&outcome.stdout);
        let mut others = self.answers.clone();
        if let Some(damaged) = self.damaged {
            others.remove(damaged);
        }
        match outcome.code {
            Some(0) => given == self.answers || (given == others && !outcome.stderr.is_empty()),
            Some(1) => self.answers.starts_with(&given) || others.starts_with(&given),
            _ => false,
        }
    }

    /// Each `si` or `no`, or each solution as 81 digits. A count before the solutions is left out.
    pub fn answers_in(&self, output: &str) -> Vec<String> {
        let lines = output.lines().filter(|line| line.parse::<u8>().is_err());
        let letters: String = lines.flat_map(str::split_whitespace).collect();
        let answers = letters.as_bytes().chunks(self.answers[0].len());
        answers.map(|answer| String::from_utf8_lossy(answer).into()).collect()
    }
}
