//! How the count of sizes 4, 6 and 8 is reached, and how the estimate is.

use crate::counting::estimate::Estimate;
use crate::counting::shape::Shape;
use crate::counting::two_bands::TwoBands;

pub fn two_bands(shape: Shape, &TwoBands { multisets, top_bands, total }: &TwoBands) -> String {
    let size = shape.size();
    let k = shape.columns;
    format!(
        "\
Counting the {size}x{size} Sudoku grids, with boxes 2x{k}

1. Turn the grid so that it is two bands of {k} rows, with boxes 2 columns wide.
   Give each digit a code of {k} bits: its column, left or right, in each top box.
   Each bit is set in {k} of the {size} codes.
   -> {multisets} multisets of codes

2. For each multiset, count its orderings among the digits, and its fillings:
   the ways to order the columns' digits so that no row repeats one.
   -> sum of orderings x fillings = {top_bands} top bands

3. The bottom band has the complementary codes, and so as many fillings.
   -> sum of orderings x fillings^2 = {total}
"
    )
}

/// `exact` is the true count, where that can be computed.
pub fn estimate(shape: Shape, estimate: &Estimate, exact: Option<u128>) -> String {
    let Shape { rows, columns } = shape;
    let size = shape.size();
    let Estimate { bands, stacks, grids } = estimate;
    let verdict = match exact {
        Some(exact) => {
            let error = 100.0 * (grids / exact as f64 - 1.0);
            format!("The exact count is {exact}, so the estimate is off by {error:+.1}%.")
        }
        None => "graella cannot compute the exact count, so it cannot say how far off.".to_string(),
    };
    format!(
        "\
Estimating the {size}x{size} Sudoku grids, with boxes {rows}x{columns}, after Kilfoil, Silver
and Pettersen

This is a heuristic. It fills each box at random, and treats \"the rows are
right\" and \"the columns are right\" as independent, which they are not quite.

  valid bands   b({rows},{columns}) = {bands:.4e}
  valid stacks  b({columns},{rows}) = {stacks:.4e}
  estimate      b({rows},{columns})^{columns} x b({columns},{rows})^{rows} / ({size}!)^{size} = {grids:.4e}

{verdict}
"
    )
}
