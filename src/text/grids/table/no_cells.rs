//! The errors for a table in which graella finds no columns of cells. Each names the likely cause.

use super::columns::Trouble;
use super::row::{Row, Value};
use crate::text::TextError;
use crate::text::grids::Wanted;
use crate::text::grids::complaints::NO_DECIMALS;
use crate::text::grids::lookalikes::has_rounded_grid;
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

/// Fails if the rows have cells and nothing else, but are too short, as those of a 6×6 puzzle are.
pub fn refuse_short_rows(rows: &[Row]) -> Result<(), TextError> {
    let with_cells = Vec::from_iter(rows.iter().filter(|row| row.cells() > 1));
    let [first, _, ..] = with_cells[..] else { return Ok(()) };
    let is_like_first = |row: &&Row| row.len() == first.len() && row.cells() == row.filled();
    // The smallest Sudoku is 4×4.
    if !(4..9).contains(&first.len()) || !with_cells.iter().all(is_like_first) {
        return Ok(());
    }
    let message =
        format!("the table's rows have {}, and need 9: graella reads only 9×9 grids", first.size());
    Err(TextError::Input { line: first.line, message })
}

/// Fails if a row is long enough to be cells, and has some, but has other text among them.
pub fn refuse_other_text(rows: &[Row], wanted: Wanted) -> Result<(), TextError> {
    if rows.iter().any(|row| has_rounded_grid(row.text)) {
        return Ok(());
    }
    for row in rows.iter().filter(|row| row.len() >= 9 && !row.is_like_title()) {
        let decimals = Vec::from_iter(row.decimals());
        if 2 * decimals.len() > row.filled() {
            let message = format!("{} has {}, but {NO_DECIMALS}", row.name(), quoted(decimals[0]));
            return Err(TextError::Input { line: row.line, message });
        }
        // Any fields that are left over from rows of nine are probably labels, and come first.
        let mut columns = row.len() % 9..row.len();
        let text = columns.find(|&column| row.value(column) == Value::Text);
        if let Some(column) = text.filter(|_| row.cells() > 0) {
            let field = quoted(row.field(column).trim_ascii());
            let cause = format!(
                ": field {} is {field}, which is not a cell (write 0 for an empty cell)",
                column + 1
            );
            return Err(no_row_has_grid(row.line, &cause, wanted));
        }
    }
    Ok(())
}

/// `cause` ends the message, and may be empty.
pub fn no_row_has_grid(line: u64, cause: &str, wanted: Wanted) -> TextError {
    let message = format!(
        "no row of the table has a {}, which is {} cells, in one word or separate{cause}",
        wanted.noun(),
        wanted.cells(),
    );
    TextError::Input { line, message }
}
