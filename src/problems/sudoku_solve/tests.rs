//! The backtracker that is submitted, against the engine that the command runs; and shrinking.

use super::{SudokuSolve, solution};
use crate::problems::Problem;
use crate::random::Random;
use crate::sudoku::{entry_of, fill, grid_of, solver};

#[test]
fn both_solvers_give_the_same_answers() {
    let random = &mut Random::new(15);
    let mut by_number_of_solutions = [0; 3];
    for _ in 0..3000 {
        let mut cells = fill::solved(random);
        let gaps = random.below(58);
        for cell in random.order(81).into_iter().take(gaps) {
            cells[cell] = 0;
        }
        if random.below(3) == 0 {
            cells[random.below(81)] = 1 + random.below(9) as u8;
        }
        let plain = solution::solutions(&grid_of(&cells));
        let fast = solver::solutions(&grid_of(&cells));
        // Of several solutions, each may find a different two.
        assert!(plain == fast || (plain.len(), fast.len()) == (2, 2), "{cells:?}");
        by_number_of_solutions[plain.len()] += 1;
    }
    assert!(by_number_of_solutions.iter().all(|&count| count > 300), "{by_number_of_solutions:?}");
}

#[test]
fn a_puzzle_is_made_simpler_by_each_row_with_a_gap_and_then_by_each_gap() {
    let solution = fill::solved(&mut Random::new(15));
    let with_gaps = |gaps: &[usize]| {
        entry_of(std::array::from_fn(|cell| if gaps.contains(&cell) { 0 } else { solution[cell] }))
    };
    let expected: [&[usize]; 5] = [&[80], &[9, 17], &[17, 80], &[9, 80], &[9, 17]];
    assert!(SudokuSolve::simpler(&with_gaps(&[9, 17, 80])).eq(expected.map(with_gaps)));
}
