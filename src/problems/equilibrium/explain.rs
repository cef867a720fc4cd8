//! Draws a matrix with its sums and points, or sums it up if it would not fit on a screen.

use std::collections::BTreeMap;

use super::solution::{Sums, sums};
use crate::text::english::{self, Noun};
use crate::text::integers::Matrix;
use crate::text::screen::Ink;

const POINT: Noun = Noun::new("point", "points");
const SCREEN_WIDTH: usize = 100;
const SCREEN_ROWS: usize = 20;
const LISTED_RANGES: usize = 8;

/// Some rows and columns that all have the same sum, so that each pair of them is a point.
#[derive(Default)]
struct Tie {
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Tie {
    fn points(&self) -> u64 {
        (self.rows.len() * self.columns.len()) as u64
    }
}

pub fn explain(matrix: &Matrix, ink: Ink) -> String {
    let size = matrix.size();
    let Sums { rows: row_sums, columns: column_sums } = sums(matrix.rows());
    let mut ties: BTreeMap<i128, Tie> = BTreeMap::new();
    for index in 0..size {
        ties.entry(row_sums[index]).or_default().rows.push(index);
        ties.entry(column_sums[index]).or_default().columns.push(index);
    }
    ties.retain(|_, tie| tie.points() > 0);
    let points = POINT.count(ties.values().map(Tie::points).sum());
    let body = drawing(matrix, &row_sums, &column_sums, ink).unwrap_or_else(|| summary(&ties));
    format!("{size} x {size}, {points}\n{body}")
}

/// The matrix as a table with its points marked. None if there is nothing to draw, or too much.
fn drawing(matrix: &Matrix, row_sums: &[i128], column_sums: &[i128], ink: Ink) -> Option<String> {
    let size = matrix.size();
    if !(1..=SCREEN_ROWS).contains(&size) {
        return None;
    }
    let values = matrix.rows().iter().flatten();
    let width = widest(values).max(widest(column_sums)).max(widest([size - 1]));
    let margin = widest(row_sums).max("sum".len());
    let rule = format!("  ----+{}+-{}\n", "-".repeat(size * (width + 2)), "-".repeat(margin));
    if rule.len() > SCREEN_WIDTH {
        return None;
    }
    let cell = |number: i128, is_point| ink.cell(&format!("{number:width$}"), is_point);
    let line = |label: &str, cells: String, sum: &str| {
        format!("  {label:>3} |{cells}| {sum:>margin$}").trim_end().to_string() + "\n"
    };

    let mut text = line("", (0..size).map(|j| cell(j as i128, false)).collect(), "sum");
    text += &rule;
    for (i, row) in matrix.rows().iter().enumerate() {
        let cells = (0..size).map(|j| cell(row[j].into(), row_sums[i] == column_sums[j]));
        text += &line(&i.to_string(), cells.collect(), &row_sums[i].to_string());
    }
    text += &rule;
    text += &line("sum", column_sums.iter().map(|&sum| cell(sum, false)).collect(), "");
    Some(text)
}

/// How many characters the longest of the numbers takes.
fn widest(numbers: impl IntoIterator<Item = impl ToString>) -> usize {
    numbers.into_iter().map(|number| number.to_string().len()).max().unwrap_or(0)
}

fn summary(ties: &BTreeMap<i128, Tie>) -> String {
    let mut text = String::new();
    for (sum, tie) in ties.iter().take(SCREEN_ROWS) {
        let rows = ranges("row", &tie.rows);
        let columns = ranges("column", &tie.columns);
        text += &format!("  sum {sum}: {rows}; {columns} ({})\n", POINT.count(tie.points()));
    }
    match ties.len() {
        0 => text += "  no row has the same sum as a column\n",
        1..=SCREEN_ROWS => {}
        all => text += &format!("  ... and {} more shared sums\n", all - SCREEN_ROWS),
    }
    text
}

/// Names the indices briefly, as in "row 4" or "rows 0-2 and 7".
fn ranges(noun: &str, indices: &[usize]) -> String {
    let mut runs = indices.chunk_by(|a, b| a + 1 == *b);
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let mut items: Vec<String> = runs.by_ref().take(LISTED_RANGES).map(range).collect();
    let unlisted = runs.flatten().count();
    if unlisted > 0 {
        items.push(format!("{unlisted} more"));
    }
    let plural = if indices.len() > 1 { "s" } else { "" };
    format!("{noun}{plural} {}", english::list(items))
}
