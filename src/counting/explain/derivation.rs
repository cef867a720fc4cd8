//! How the number of 9x9 grids is reached.

use super::written;
use crate::counting::columns::{ALL_DIGITS, Digits, members};
use crate::counting::derivation::{Class, Derivation, TopRows};
use crate::counting::permutation::factorial;

pub fn page(derivation: &Derivation) -> String {
    let Derivation {
        pure,
        mixed,
        normal_bands,
        after_permuting,
        after_rectangles,
        after_exchanges,
        nested,
        classes,
        ..
    } = derivation;
    let rows = |TopRows { digit_sets, bands }: &TopRows, name: &str| {
        let kinds = digit_sets.len() as u64;
        let each = bands / kinds;
        format!("{kinds:2} {name} with {each:6} bands each ({} x 6^6)", each / 6_u64.pow(6))
    };
    let line = |(number, Class { first_band, bands, completions, .. }): (usize, &Class)| {
        let rows = written([0, 1, 2].map(|row| first_band.row(row)));
        format!("   {number:5}  {rows}  {bands:7}  {completions:10}\n")
    };
    let table: String = (1..).zip(classes).map(line).collect();
    let sum: u64 = classes.iter().map(|class| class.bands * class.completions).sum();
    let relabellings = factorial(9);
    let count = classes.len();
    let nesting = if nested == after_exchanges {
        format!("Each of the {after_exchanges} classes falls inside one of these.")
    } else {
        format!("Only {nested} of the {after_exchanges} classes fall inside one of these.")
    };
    let all_bands = pure.bands + mixed.bands;
    // Swapping boxes 2 and 3 pairs the top rows off. Of each pair, list the one with 4 in box 2.
    let sets = pure.digit_sets.iter().chain(&mixed.digit_sets);
    let mut halves: Vec<String> = sets.filter(|&set| set >> 3 & 1 == 1).map(top_row).collect();
    halves.sort();
    let top_rows: String =
        halves.chunks(5).map(|five| format!("     {}\n", five.join("   "))).collect();
    format!(
        "\
Counting the 9x9 Sudoku grids, after Felgenhauer and Jarvis

The top band is the first three rows, which make up boxes 1, 2 and 3. Each
step merges top bands that can be completed in equally many ways.

1. Relabelling the digits turns a grid into a grid, so fix box 1 as
   123/456/789, for a factor 9! = {relabellings}. The top row of box 2 then holds
   one row of box 1 (pure) or digits from two (mixed):
     {pure_rows}
     {mixed_rows}
   Up to the order within a box, these are the {half} top rows. Swapping boxes 2
   and 3 gives the other {half}.
{top_rows}   -> {all_bands} top bands

2. Reordering a stack's columns, or the stacks, turns a grid into a grid. Sort
   the columns within boxes 2 and 3, and order those two boxes. Every later
   move is followed by relabelling and by this normalisation.
   -> {all_bands} / {factor} = {normal_bands} bands, where {factor} = 3! x 3! x 2

3. For the same reason, permute the rows, box 1's columns, and the boxes.
   -> {after_permuting} classes

4. The lower bands see only which digits each column holds. Swapping the
   corners of a rectangle ab/ba keeps that, and keeps the band valid.
   -> {after_rectangles} classes

5. So does swapping two columns that hold the same three digits, or two rows
   over 3 or 4 columns in which they hold the same digits.
   -> {after_exchanges} classes

6. Keep only each column's set of digits, up to relabelling and to the order
   of columns and boxes. {nesting}
   -> {count} classes

7. Each class has m top bands, and each of those has n completions. To find n,
   choose the column sets of the middle band, which fix the bottom band's, and
   multiply the numbers of bands that have those sets (Stertenbrink, Pettersen
   and Russell).

   class  representative band                  m           n
{table}
   sum of m x n = {sum}
   times 9!     = {total}
",
        pure_rows = rows(pure, "pure top rows, "),
        mixed_rows = rows(mixed, "mixed top rows,"),
        half = halves.len(),
        factor = all_bands / *normal_bands as u64,
        total = u128::from(sum) * relabellings,
    )
}

/// The whole top row, given the digits that it has in box 2.
fn top_row(&in_second: &Digits) -> String {
    written([0b111, in_second, ALL_DIGITS ^ 0b111 ^ in_second].map(members))
}
