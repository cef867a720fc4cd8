//! Finds the name that a mistyped word was meant to be.

/// "; the nearest is NAME", or nothing. A name is near if it contains the word, or begins it, or
/// is a slip or two away.
pub fn hint<'a>(word: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let word = word.trim_start_matches('-').to_lowercase();
    let rank = |name: &'a str| {
        let bare = name.trim_start_matches('-').to_lowercase();
        let is_part = word.len() >= 3 && (bare.contains(&word) || word.starts_with(&bare));
        let slips = slips(word.as_bytes(), bare.as_bytes(), 1 + usize::from(word.len() > 5));
        (is_part || slips.is_some()).then_some(((!is_part, slips.unwrap_or(3)), name))
    };
    let nearest = names.into_iter().filter_map(rank).min_by_key(|&(rank, _)| rank);
    nearest.map_or(String::new(), |(_, name)| format!("; the nearest is {name}"))
}

/// How many letters must be added, dropped, changed or swapped, if it is at most `most`.
fn slips(from: &[u8], to: &[u8], most: usize) -> Option<usize> {
    let same = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let (from, to) = (&from[same..], &to[same..]);
    let is_swap = matches!((from, to), ([a, b, ..], [c, d, ..]) if a == d && b == c);
    let mends = [(0, 1), (1, 0), (1, 1)].into_iter().chain(is_swap.then_some((2, 2)));
    let after = |(a, b)| Some(1 + slips(from.get(a..)?, to.get(b..)?, most.checked_sub(1)?)?);
    if from == to { Some(0) } else { mends.filter_map(after).min() }
}
