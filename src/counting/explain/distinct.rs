//! The Burnside table, with each kind of symmetry in words.

use crate::counting::burnside::{Burnside, Term};
use crate::counting::line_moves::BlockCycle;
use crate::counting::shape::Shape;
use crate::counting::symmetry::SymmetryClass;

pub fn page(shape: Shape, burnside: &Burnside) -> String {
    let fixing: Vec<&Term> = burnside.terms.iter().filter(|term| term.fixed > 0).collect();
    let line = |(number, Term { class, fixed }): (usize, &&Term)| {
        format!("{number:5}  {:6}  {fixed:17}  {}\n", class.size, describe(class))
    };
    let table: String = (1..).zip(&fixing).map(line).collect();
    let size = shape.size();
    let moves = burnside.rearrangements();
    let sum = burnside.sum();
    let all_grids = burnside.terms[0].fixed;
    let symmetric = sum - all_grids;
    let bound = match 100.0 * symmetric as f64 / all_grids as f64 {
        share @ ..100.0 => format!("So at most {share:.4}% of all grids have a symmetry"),
        _ => "That exceeds the number of grids, so it bounds nothing".to_string(),
    };
    format!(
        "\
Counting the essentially different {size}x{size} grids, after Russell and Jarvis

Grids are taken up to relabelling. A rearrangement permutes the rows in each
band, the bands, the columns in each stack and the stacks{transposing}.
There are {moves}, in {classes} conjugacy classes. By Burnside's lemma, the
answer is the average number of grids that a rearrangement leaves unchanged.
Only these {listed} classes fix any grid. The first is the identity, so there are
{kinds} kinds of symmetry that a grid can have. A twist is what has happened to the
lines of a band or stack by the time that it comes back to its place.

class    size        fixed grids  a member
{table}
sum of size x fixed grids = {sum}
divided by {moves} = {distinct}

A grid with a symmetry is counted in the {symmetric} of that sum that do not
come from the identity. {bound}.
",
        transposing = if shape.rows == shape.columns { ", and may transpose" } else { "" },
        classes = burnside.terms.len(),
        listed = fixing.len(),
        kinds = fixing.len() - 1,
        distinct = burnside.distinct(),
    )
}

fn describe(class: &SymmetryClass) -> String {
    let mut steps = Vec::from_iter(class.transposes.then(|| "transpose".to_string()));
    steps.extend(describe_lines(&class.rows, "rows", "band"));
    steps.extend(describe_lines(&class.columns, "columns", "stack"));
    if steps.is_empty() { "the identity".to_string() } else { steps.join("; ") }
}

/// A phrase for each kind of cycle. None is longer than three in a shape that can be counted.
fn describe_lines(cycles: &[BlockCycle], lines: &str, block: &str) -> Vec<String> {
    let verb = |length: usize| if length == 2 { "swap 2" } else { "rotate 3" };
    let other = if cycles.iter().any(|cycle| cycle.blocks > 1) { "the other" } else { "1" };
    let phrase = |same: &[BlockCycle]| match (same[0].blocks, same[0].twist, same.len()) {
        (1, 1, _) => None,
        (1, twist, 1) => Some(format!("{} {lines} in {other} {block}", verb(twist))),
        (1, twist, count) => Some(format!("{} {lines} in {count} {block}s", verb(twist))),
        (blocks, 1, _) => Some(format!("{} {block}s", verb(blocks))),
        (blocks, twist, _) => Some(format!("{} {block}s, twisting {twist} {lines}", verb(blocks))),
    };
    cycles.chunk_by(BlockCycle::eq).filter_map(phrase).collect()
}
