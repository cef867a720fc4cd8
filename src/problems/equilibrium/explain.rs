//! Draws a matrix with its sums and points, or sums it up if it would not fit on a screen.

use std::collections::BTreeMap;

use super::matrix::Matrix;
use super::solution::sums;
use crate::text::words::{self, Ink};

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

const POINT: [&str; 2] = ["point", "points"];

pub fn explain(matrix: &Matrix, ink: Ink) -> String {
    let (row_sums, column_sums): (Vec<_>, Vec<_>) =
        sums(matrix.rows()).iter().map(|sums| (sums.row, sums.column)).unzip();
    let mut ties: BTreeMap<i128, Tie> = BTreeMap::new();
    for index in 0..matrix.size {
        ties.entry(row_sums[index]).or_default().rows.push(index);
        ties.entry(column_sums[index]).or_default().columns.push(index);
    }
    ties.retain(|_, tie| tie.points() > 0);
    let points = words::count(ties.values().map(Tie::points).sum(), POINT);
    let body = drawing(matrix, &row_sums, &column_sums, ink).unwrap_or_else(|| summary(&ties));
    format!("{size} x {size}, {points}\n{body}", size = matrix.size)
}

/// None if there is nothing to draw, or too much.
fn drawing(matrix: &Matrix, row_sums: &[i128], column_sums: &[i128], ink: Ink) -> Option<String> {
    let size = Some(matrix.size).filter(|size| (1..=SCREEN_ROWS).contains(size))?;
    let len = |number: &i128| number.to_string().len();
    let values = matrix.rows().iter().flatten().map(|&value| value.into());
    let in_columns = values.chain(column_sums.iter().copied()).chain([size as i128 - 1]);
    let width = in_columns.map(|number| len(&number)).max()?;
    let margin = row_sums.iter().map(len).fold("sum".len(), usize::max);
    let cell = |number: i128, is_point| ink.cell(&format!("{number:width$}"), is_point);
    let line = |label: &str, cells: String, sum: &str| {
        format!("  {label:>3} |{cells}| {sum:>margin$}").trim_end().to_string() + "\n"
    };
    let rule = format!("  ----+{}+-{}\n", "-".repeat(size * (width + 2)), "-".repeat(margin));
    let mut text = line("", (0..size).map(|j| cell(j as i128, false)).collect(), "sum") + &rule;
    for ((i, row), sum) in matrix.rows().iter().enumerate().zip(row_sums) {
        let cells = row.iter().zip(column_sums).map(|(&v, other)| cell(v.into(), sum == other));
        text += &line(&i.to_string(), cells.collect(), &sum.to_string());
    }
    text += &rule;
    text += &line("sum", column_sums.iter().map(|&sum| cell(sum, false)).collect(), "");
    (rule.len() <= SCREEN_WIDTH).then_some(text)
}

fn summary(ties: &BTreeMap<i128, Tie>) -> String {
    let line = |(sum, tie): (&i128, &Tie)| {
        let (rows, columns) = (ranges("row", &tie.rows), ranges("column", &tie.columns));
        format!("  sum {sum}: {rows}; {columns} ({})\n", words::count(tie.points(), POINT))
    };
    let mut text: String = ties.iter().take(SCREEN_ROWS).map(line).collect();
    match ties.len() {
        0 => text += "  no row has the same sum as a column\n",
        1..=SCREEN_ROWS => {}
        all => text += &format!("  ... and {} more shared sums\n", all - SCREEN_ROWS),
    }
    text
}

/// "row 4", "rows 0-2 and 7".
fn ranges(noun: &str, indices: &[usize]) -> String {
    let mut runs = indices.chunk_by(|a, b| a + 1 == *b);
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    let mut items: Vec<String> = runs.by_ref().take(LISTED_RANGES).map(range).collect();
    if let unlisted @ 1.. = runs.flatten().count() {
        items.push(format!("{unlisted} more"));
    }
    format!("{noun}{} {}", if indices.len() > 1 { "s" } else { "" }, words::list(items))
}
