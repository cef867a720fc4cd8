//! How a top band finds its class in the table of `sudoku-count --explain`.

use super::written;
use crate::counting::band::Band;
use crate::counting::derivation::{Class, Derivation};

/// The page for a band, which must be valid.
pub fn page(band: &Band, derivation: &Derivation) -> String {
    let (number, Class { first_band, bands, completions, .. }) = derivation.class_of(band);
    let stages = [*band, band.relabelled(), band.normalised(), *first_band];
    let row = |row: usize| {
        let boxes = |Band(boxes): Band| written(boxes.map(|columns| columns.map(|it| it[row])));
        format!("  {}\n", stages.map(boxes).join("    "))
    };
    format!(
        "\
{completions} completions
  as given       relabelled     reduced        class {number} of {classes}
{rows}  Relabelling puts box 1 in order. Reducing sorts the columns of boxes 2 and 3,
  and then those boxes. The class has m = {bands} bands with box 1 in order,
  and each has n = {completions} completions.
",
        classes = derivation.classes.len(),
        rows = [0, 1, 2].map(row).concat(),
    )
}
