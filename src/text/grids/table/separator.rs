//! Decides which sign stands between the fields of a table. Any other sign is then only text.

use super::row::{Row, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
}

impl Separator {
    /// The separator that this line uses. `total` is the number of cells in a case.
    pub fn of(line: &[u8], total: usize) -> Self {
        // A tab that is at either end, or after another separator, is only a space.
        let is_lone_tab = |pair: &[u8]| pair[1] == b'\t' && !b",;\t".contains(&pair[0]);
        if line.trim_ascii().windows(2).any(is_lone_tab) {
            return Separator::Tab;
        }
        match (Separator::Comma.is_in(line), Separator::Semicolon.is_in(line)) {
            (false, false) => Separator::Tab,
            (true, false) => Separator::Comma,
            (false, true) => Separator::Semicolon,
            (true, true) => Separator::comma_or_semicolon(line, total),
        }
    }

    /// In a line with both signs, such as `Bo;9;6;4;...;7,5`, the separator is the one that cuts
    /// out more cells. Decimals count too, so that `9,0;6,0` is refused for what it is.
    fn comma_or_semicolon(line: &[u8], total: usize) -> Self {
        let cells_with = |separator| {
            let row = Row::new(0, line, separator, total);
            let grids = row.values().filter(|&value| value == Value::Grid).count();
            let blanks = row.len() - row.filled();
            grids * total + row.cells() + blanks + row.decimals().count()
        };
        if cells_with(Separator::Comma) > cells_with(Separator::Semicolon) {
            Separator::Comma
        } else {
            Separator::Semicolon
        }
    }

    pub fn byte(self) -> u8 {
        match self {
            Separator::Tab => b'\t',
            Separator::Comma => b',',
            Separator::Semicolon => b';',
        }
    }

    pub fn is_in(self, line: &[u8]) -> bool {
        line.contains(&self.byte())
    }
}
