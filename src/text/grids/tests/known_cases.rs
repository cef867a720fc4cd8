//! Known cases, written in a random accepted form: whole, with one line damaged, and mangled.

use crate::random::Random;
use crate::text::Format;
use crate::text::grids::{BANDS, Entry, NoGrid, PUZZLES, SOLUTIONS};
use crate::text::testing::{Transcript, inputs, mangle, one_in, pick, read_twice, saved};

const BETWEEN_CASES: [&str; 7] =
    ["", "Grid 01", "# 1 2 3", "puzzle,solution", "És de 2006.", "=====", ",,,,,,,,"];
const BETWEEN_ROWS: [&str; 5] = ["", "------+------", "*===*", "├───┼───┤", "# band"];

/// How a file writes its cases.
#[derive(Clone, Copy)]
struct Form {
    /// What stands between cells, between threes, and between rows.
    gaps: [&'static str; 3],
    /// What stands before and after each line of a case.
    wrapping: [&'static str; 2],
    empty: &'static str,
}

impl Form {
    fn any(random: &mut Random) -> Self {
        let (gaps, wrapping) = pick(
            random,
            &[
                ([" ", " ", "\n"], ["", ""]),
                ([" ", " ", "\n"], ["", ""]),
                ([" ", " ", " "], ["", ""]),
                ([" ", " ", " "], ["", " easy"]),
                ([" ", " │ ", "\n"], ["| ", " ║"]),
                (["", "", "\n"], ["", ""]),
                (["", "", " "], ["", ""]),
                (["", " ", "\n"], ["", ""]),
                (["", "|", "\n"], ["", ""]),
                ([",", ",", "\n"], ["", ""]),
                ([";", ";", ";"], ["", ""]),
                (["\",\"", "\",\"", "\n"], ["\"", "\""]),
                ([", ", ", ", "], ["], ["[[", "]]"]),
                ([", ", ", ", "\n"], ["[", "],"]),
                (["", "", ""], ["", ""]),
                (["", "", ""], ["\"", "\",26,Expert,"]),
                (["", "", ""], ["00a1b2 ", " 7.2"]),
                (["", "", ""], ["forum:", " # 1"]),
            ],
        );
        let has_fields = [",", ";", "\",\""].contains(&gaps[0]);
        let empty = if has_fields && one_in(random, 2) {
            ""
        } else {
            pick(random, &[".", ".", "0", "0", "_", "x", "X", "*", "-"])
        };
        Form { gaps, wrapping, empty }
    }

    /// Whether a case is one field among others, as in a row of a table.
    fn is_table(self) -> bool {
        self.is_one_word() && self.wrapping[1].contains(',')
    }

    fn is_one_word(self) -> bool {
        self.gaps == ["", "", ""]
    }

    /// The cells of each line of the case.
    fn cells_by_line(self, rows: &[[u8; 9]]) -> Vec<Vec<String>> {
        let symbol = |&cell: &u8| if cell == 0 { self.empty.into() } else { cell.to_string() };
        let cells: Vec<String> = rows.as_flattened().iter().map(symbol).collect();
        let per_line = if self.gaps[2] == "\n" { 9 } else { cells.len() };
        cells.chunks(per_line).map(Vec::from).collect()
    }

    fn line(self, cells: &[String]) -> String {
        let mut line = self.wrapping[0].to_string();
        for (index, cell) in cells.iter().enumerate() {
            line += match index {
                0 => "",
                _ if index % 9 == 0 && self.gaps[2] != "\n" => self.gaps[2],
                _ if index % 3 == 0 => self.gaps[1],
                _ => self.gaps[0],
            };
            line += cell;
        }
        line + self.wrapping[1]
    }
}

/// A line of a file that holds cells.
struct DataLine {
    index: usize,
    case: usize,
    cells: Vec<String>,
}

struct GridFile {
    form: Form,
    lines: Vec<String>,
    data_lines: Vec<DataLine>,
    count: Option<u64>,
    cases: Vec<Entry>,
}

/// The first row has clues and an empty cell, which a form with blanks or dashes needs there. A
/// band is full, since an empty cell in it is an error.
fn any_grid(rows: usize, random: &mut Random) -> [[u8; 9]; 9] {
    let mut grid = [[0; 9]; 9];
    for (i, row) in grid[..rows].iter_mut().enumerate() {
        if rows == 3 {
            row.fill_with(|| 1 + random.below(9) as u8);
        } else if i == 0 || i == rows - 1 || !one_in(random, 8) {
            row.fill_with(|| random.below(14).saturating_sub(4) as u8);
            row[1 + random.below(2)] = 1 + random.below(9) as u8;
            row[3 + random.below(2)] = 1 + random.below(9) as u8;
            row[5 + random.below(4)] = 0;
        }
    }
    grid
}

impl GridFile {
    fn any(rows: usize, random: &mut Random) -> Self {
        let cases = 1 + random.below(3);
        let count = one_in(random, 2).then_some(cases as u64);
        let form = Form::any(random);
        let mut file = GridFile { form, lines: vec![], data_lines: vec![], count, cases: vec![] };
        if let Some(count) = count {
            file.sometimes_add(&BETWEEN_CASES, random);
            file.lines.push(format!("{count}{}", pick(random, &["", "", ",,,,,,,,"])));
        }
        for case in 0..cases {
            // With blank cells, something must stand between every two grids, or between none.
            if form.empty.is_empty() && case > 0 {
                file.lines.push(pick(random, &BETWEEN_CASES).into());
            } else {
                file.sometimes_add(&BETWEEN_CASES, random);
            }
            if one_in(random, 12) {
                let no_grid = pick(random, &NoGrid::ALL);
                file.lines.push(no_grid.to_string());
                file.cases.push(Entry { no_grid: Some(no_grid), ..Entry::default() });
            } else {
                file.add_grid(rows, random);
            }
        }
        file.sometimes_add(&BETWEEN_CASES, random);
        file
    }

    fn sometimes_add(&mut self, lines: &[&str], random: &mut Random) {
        let line = pick(random, lines);
        let is_row_without_grid = self.form.is_table() && line.contains(',');
        if one_in(random, 4) && !is_row_without_grid {
            self.lines.push(line.into());
        }
    }

    fn add_grid(&mut self, rows: usize, random: &mut Random) {
        let grid = any_grid(rows, random);
        for (row, cells) in self.form.cells_by_line(&grid[..rows]).into_iter().enumerate() {
            if row % 3 == 0 {
                self.sometimes_add(&BETWEEN_ROWS, random);
            }
            let index = self.lines.len();
            self.lines.push(self.form.line(&cells));
            self.data_lines.push(DataLine { index, case: self.cases.len(), cells });
        }
        self.cases.push(grid.into());
    }

    /// Spoils one line of data, and returns how many cases come before it.
    fn damage(&mut self, random: &mut Random) -> usize {
        if self.data_lines.is_empty() {
            return self.cases.len();
        }
        let line = &self.data_lines[random.below(self.data_lines.len())];
        let mut cells = line.cells.clone();
        let place = random.below(cells.len());
        match random.below(4) {
            0 => drop(cells.remove(place)),
            // Nine digits and a blank field would be a good row with a comma after it.
            1 => cells.insert(place, if self.form.empty.is_empty() { "" } else { "7" }.into()),
            2 => cells[place] = "?".into(),
            _ => cells[0].insert_str(0, if self.form.is_one_word() { "hard" } else { "Row: " }),
        }
        self.lines[line.index] = self.form.line(&cells);
        line.case
    }
}

fn each_file(mut check: impl FnMut(&Format<Entry>, GridFile, &mut Random)) {
    let random = &mut Random::new(14);
    for _ in 0..inputs() {
        let (format, rows) = pick(random, &[(&SOLUTIONS, 9), (&PUZZLES, 9), (&BANDS, 3)]);
        check(format, GridFile::any(rows, random), random);
    }
}

/// Reads the file, and leaves out the warnings about unfinished grids, since every grid here has
/// empty cells. So any warning that is left is about the form of the file.
fn read_file(format: &Format<Entry>, file: &GridFile, random: &mut Random) -> Transcript<Entry> {
    let mut read = read_twice(format, &saved(&file.lines, random), random);
    read.warnings.retain(|warning| !warning.contains("finished"));
    read
}

#[test]
fn each_unfinished_solution_gets_a_warning_with_its_first_line() {
    let random = &mut Random::new(30);
    for _ in 0..inputs() {
        let file = GridFile::any(9, random);
        let mut expected = Vec::new();
        for lines in file.data_lines.chunk_by(|one, other| one.case == other.case) {
            let DataLine { index, case, .. } = lines[0];
            let cells = file.cases[case].grid.as_flattened();
            let empty = cells.iter().filter(|&&cell| cell == 0).count();
            expected.push(format!(
                "line {}: grid {} has {empty} empty cells, so it is not a finished grid",
                index + 1,
                case + 1
            ));
        }
        let read = read_twice(&SOLUTIONS, &saved(&file.lines, random), random);
        assert_eq!(read.warnings, expected, "{}", file.lines.join("\n"));
    }
}

#[test]
fn every_accepted_form_gives_its_cases_quietly() {
    each_file(|format, file, random| {
        let read = read_file(format, &file, random);
        let is_right = read.cases == file.cases && read.count == file.count;
        assert!(is_right && read.is_quiet(), "{}\n{read:?}", file.lines.join("\n"));
    });
}

#[test]
fn a_damaged_line_spoils_no_earlier_case_and_nothing_in_silence() {
    each_file(|format, mut file, random| {
        let intact = file.damage(random);
        let read = read_file(format, &file, random);
        // With one cell too many on the first line, its first cell may happen to be a true count.
        let has_gained_count = file.count.is_none() && read.count == Some(file.cases.len() as u64);
        let is_noticed = !read.is_quiet() || read.cases == file.cases || has_gained_count;
        // Damage may leave a table's columns in doubt, or all its rows since the latest gap.
        let is_doubt = |it: &String| it.contains("cannot tell") || it.contains("here or above");
        let is_undecided =
            read.error.as_ref().is_some_and(is_doubt) && file.cases.starts_with(&read.cases);
        let is_sound =
            is_undecided || (read.cases.starts_with(&file.cases[..intact]) && is_noticed);
        assert!(is_sound, "{}\n{read:?}", file.lines.join("\n"));
    });
}

#[test]
fn mangled_input_is_read_or_refused_with_a_line_number() {
    each_file(|format, file, random| {
        let mut bytes = saved(&file.lines, random);
        mangle(&mut bytes, random);
        let read = read_twice(format, &bytes, random);
        assert!(read.warnings.iter().chain(&read.error).all(|it| it.starts_with("line ")));
        let lacks_cases = read.count.is_some_and(|count| count > read.cases.len() as u64);
        assert!(!lacks_cases || read.error.is_some(), "{}", bytes.escape_ascii());
    });
}
