//! Counts and lists, in English.

/// A noun in the singular and the plural.
#[derive(Clone, Copy)]
pub struct Noun {
    pub one: &'static str,
    pub many: &'static str,
}

impl Noun {
    pub const fn new(one: &'static str, many: &'static str) -> Self {
        Noun { one, many }
    }

    /// The number with the right form of the noun: "1 grid", "2 grids".
    pub fn count(self, number: u64) -> String {
        let noun = if number == 1 { self.one } else { self.many };
        format!("{number} {noun}")
    }
}

/// Joins the items as in "a", "a and b" or "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
