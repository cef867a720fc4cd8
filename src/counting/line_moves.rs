//! The ways to rearrange a grid's rows that keep its bands whole; or its columns, and stacks.
//!
//! Call a band or a stack a *block*. Two moves are *conjugate* if one is the other with the lines
//! renamed by a third. They then fix equally many grids, so one of each class will do. For nine
//! lines, the 1296 moves fall into 22 classes.

use std::collections::BTreeSet;

use super::permutation::{self, Permutation, conjugate};

pub struct LineClass {
    pub member: Permutation,
    pub size: u64,
    /// Moves whose products are all those that commute with `member`.
    pub commuting: Vec<Permutation>,
    pub cycles: Vec<BlockCycle>,
}

/// Some blocks that take each other's places in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockCycle {
    pub blocks: usize,
    /// The longest cycle among a block's lines once it has come back: 1 if they are in order.
    pub twist: usize,
}

/// The classes for `blocks` blocks of `width` lines. The first is that of the identity.
pub fn classes(blocks: usize, width: usize) -> Vec<LineClass> {
    let moves = all_moves(blocks, width);
    let mut classes = Vec::new();
    let mut seen = BTreeSet::new();
    for member in &moves {
        if seen.contains(member) {
            continue;
        }
        let before = seen.len();
        seen.extend(moves.iter().map(|renaming| conjugate(member, renaming)));
        let commuting = moves.iter().filter(|other| conjugate(member, other) == *member);
        classes.push(LineClass {
            member: member.clone(),
            size: (seen.len() - before) as u64,
            commuting: permutation::generators(commuting),
            cycles: block_cycles(member, width),
        });
    }
    classes
}

/// Every move: an order of the blocks, and an order of the lines in each.
fn all_moves(blocks: usize, width: usize) -> Vec<Permutation> {
    let orders = permutation::all(width);
    let mut moves = Vec::new();
    for destinations in permutation::all(blocks) {
        let mut starts = vec![Permutation::new()];
        for block in destinations {
            let mut longer = Vec::new();
            for start in &starts {
                for order in &orders {
                    let lines = order.iter().map(|line| block * width + line);
                    longer.push(start.iter().copied().chain(lines).collect());
                }
            }
            starts = longer;
        }
        moves.extend(starts);
    }
    moves.sort();
    moves
}

/// The cycles of blocks that a move has, the longest first.
fn block_cycles(member: &[usize], width: usize) -> Vec<BlockCycle> {
    let orbit = |line: usize| -> Vec<usize> {
        let next = |&at: &usize| Some(member[at]).filter(|&image| image != line);
        std::iter::successors(Some(line), next).collect()
    };
    let cycle_from = |block: usize| {
        let longest = (0..width).map(|line| orbit(block * width + line)).max_by_key(Vec::len)?;
        let visited: BTreeSet<usize> = longest.iter().map(|line| line / width).collect();
        let cycle = BlockCycle { blocks: visited.len(), twist: longest.len() / visited.len() };
        // Each cycle is given once, by its lowest block.
        (visited.first() == Some(&block)).then_some(cycle)
    };
    let mut cycles: Vec<_> = (0..member.len() / width).filter_map(cycle_from).collect();
    cycles.sort_by(|a, b| b.cmp(a));
    cycles
}
