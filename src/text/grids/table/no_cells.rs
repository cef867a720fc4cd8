//! The errors for a table in which graella finds no columns of cells. Each names the likely cause.

use super::columns::Trouble;
use super::row::Row;
use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::complaints::NO_DECIMALS;
use crate::text::word::quoted;

pub fn no_columns(row: &Row, trouble: Trouble, wanted: Wanted) -> TextError {
    let cause = match trouble {
        Trouble::NoReading => format!(
            "but it needs 9 cells side by side for a row, or {} for a {}: add the missing cells, \
             or remove the extra ones",
            wanted.cells(),
            wanted.noun()
        ),
        Trouble::TwoReadings(cells) => format!(
            "and graella cannot tell which {cells} columns are the cells: check that the rows are \
             equally long, and then remove the other columns (a comma at the end makes one), or \
             add a header that names each column, such as id,c1,c2,...,c{cells}"
        ),
    };
    let message = format!("{} has {}, {cause}", row.name(), row.size());
    TextError::Input { line: row.line, message }
}

/// Fails if a row would be cells, were they not written with decimals.
pub fn refuse_decimals(rows: &[Row]) -> Result<(), TextError> {
    for row in rows.iter().filter(|row| row.len() >= 9) {
        let decimals = Vec::from_iter(row.decimals());
        if 2 * decimals.len() > row.filled() {
            let message = format!("{} has {}, but {NO_DECIMALS}", row.name(), quoted(decimals[0]));
            return Err(TextError::Input { line: row.line, message });
        }
    }
    Ok(())
}
