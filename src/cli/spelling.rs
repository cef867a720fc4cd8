//! Finds the name that a mistyped word was meant to be.

/// A name that contains the word if there is one, and the fewest edits away among equals.
pub fn nearest<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> &'a str {
    let word = word.trim_start_matches('-').to_lowercase();
    let remoteness = |name: &&str| {
        let name = name.trim_start_matches('-');
        (!name.contains(&word), edit_distance(&word, name))
    };
    names.into_iter().min_by_key(remoteness).unwrap_or_default()
}

/// Levenshtein's distance, a row of the table at a time.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.len()).collect();
    for old in from.bytes() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (j, new) in to.bytes().enumerate() {
            let replaced = diagonal + usize::from(old != new);
            diagonal = row[j + 1];
            row[j + 1] = replaced.min(row[j] + 1).min(diagonal + 1);
        }
    }
    row[to.len()]
}
