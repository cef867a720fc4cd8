//! Finds the name that a mistyped word was meant to be.

/// How far a name is from the word. The fields are in their order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    /// Neither is a part of the other.
    is_apart: bool,
    edits: usize,
}

/// "; the nearest is NAME", or nothing if no name is near the word.
pub fn hint<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let near = names.into_iter().filter_map(|name| Some((distance(word, name)?, name)));
    match near.min_by(|(one, _), (other, _)| one.cmp(other)) {
        Some((_, name)) => format!("; the nearest is {name}"),
        None => String::new(),
    }
}

/// A name is near if it contains the word, or begins it, or differs by a letter or two.
fn distance(word: &str, name: &str) -> Option<Distance> {
    let word = word.trim_start_matches('-').to_lowercase();
    let name = name.trim_start_matches('-').to_lowercase();
    let is_part = word.len() >= 3 && (name.contains(&word) || word.starts_with(&name));
    let most_edits = if word.len() > 5 { 2 } else { 1 };
    let edits = edit_distance(word.as_bytes(), name.as_bytes(), most_edits);
    let distance = Distance { is_apart: !is_part, edits: edits.unwrap_or(usize::MAX) };
    (is_part || edits.is_some()).then_some(distance)
}

/// How many letters must be added, dropped, changed or swapped, if it is at most `most`.
fn edit_distance(from: &[u8], to: &[u8], most: usize) -> Option<usize> {
    if from == to {
        return Some(0);
    }
    let same = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let from = &from[same..];
    let to = &to[same..];
    // Each edit at the first difference uses up some letters of each word: adding a letter, dropping
    // one, changing one, and perhaps swapping two.
    let mut edits = vec![(0, 1), (1, 0), (1, 1)];
    if matches!((from, to), ([a, b, ..], [c, d, ..]) if a == d && b == c) {
        edits.push((2, 2));
    }
    let left = most.checked_sub(1)?;
    let after_edit = |(in_from, in_to)| edit_distance(from.get(in_from..)?, to.get(in_to..)?, left);
    Some(1 + edits.into_iter().filter_map(after_edit).min()?)
}
