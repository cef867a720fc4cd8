//! The sign that stands between the fields of a table. A table has one, and any other is only text.

#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    Tab,
    Comma,
    Semicolon,
}

impl Separator {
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
