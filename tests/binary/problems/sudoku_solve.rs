//! `sudoku-solve` and `sudoku-clues`, against a naive solver.

use crate::support::grids::{SEVENTEEN, SOLUTION, cells, clues, line, without};
use crate::support::oracle;
use crate::support::random::Random;
use crate::support::run::{assert_answers_at_once, assert_mentions, command, graella};

/// With any number of solutions.
fn puzzle(random: &mut Random) -> Vec<i64> {
    let mut cells = random.solution();
    let gaps = random.pick(&[0, 5, 30, 42, 46, 50, 54]);
    random.permutation(81).into_iter().take(gaps).for_each(|cell| cells[cell] = 0);
    if random.below(3) == 0 {
        cells[random.below(81)] = 1 + random.below(9) as i64;
    }
    cells
}

fn verdict(puzzle: &[i64], if_unique: impl Fn(&[i64]) -> String) -> String {
    match &oracle::solutions(puzzle)[..] {
        [] => "no solution\n".into(),
        [only] => if_unique(only),
        _ => "several solutions\n".into(),
    }
}

/// Random puzzles, and the stages of digging some grids down to minimal ones.
fn puzzles(random: &mut Random, dug_grids: usize) -> Vec<Vec<i64>> {
    let mut puzzles: Vec<_> = (0..250 * dug_grids).map(|_| puzzle(random)).collect();
    for _ in 0..dug_grids {
        let mut dug = random.solution();
        for cell in random.permutation(81) {
            puzzles.push(without(&dug, cell));
            if oracle::solutions(&without(&dug, cell)).len() == 1 {
                dug[cell] = 0;
            }
        }
        puzzles.push(dug);
    }
    puzzles
}

#[test]
fn solutions_and_clues_match_the_naive_solver() {
    check_against_naive_solver(&puzzles(&mut Random(9), 1));
}

#[test]
#[ignore = "a long sweep"]
fn many_more_match_the_naive_solver() {
    check_against_naive_solver(&puzzles(&mut Random(10), 6));
}

fn check_against_naive_solver(puzzles: &[Vec<i64>]) {
    let input: String = puzzles.iter().map(|puzzle| line(puzzle)).collect();
    let solved: String = puzzles.iter().map(|puzzle| verdict(puzzle, line)).collect();
    assert!(graella("sudoku-solve", &input).answer() == solved);

    let describe = |puzzle: &[i64]| {
        let is_needed = |&cell: &usize| oracle::solutions(&without(puzzle, cell)).len() > 1;
        let word = if clues(puzzle).iter().all(is_needed) { "minimal" } else { "redundant" };
        format!("{} {word}\n", clues(puzzle).len())
    };
    let described: String = puzzles.iter().map(|it| verdict(it, |_| describe(it))).collect();
    assert_mentions(&described, &["no solution", "several", "minimal", "redundant"]);
    assert!(graella("sudoku-clues", &input).answer() == described);
}

/// A search that does not learn from its failures spends up to a minute on each of these.
#[test]
fn sparse_puzzles_do_not_hang() {
    let sparse = "\
000000020000000009000000000000000500000000002000000000000000000020070005000000000
004000600000000000000001098005090800000000050000000000000000300000000000000000000
";
    assert_eq!(
        graella("sudoku-solve", sparse.repeat(50)).answer(),
        "several solutions\n".repeat(100)
    );
}

#[test]
fn a_cell_out_of_range_is_an_error() {
    for (subcommand, earned) in
        [("sudoku-solve", SOLUTION.replace(' ', "")), ("sudoku-clues", "81 redundant\n".into())]
    {
        for stray in ["10", "-1", "12345678"] {
            let outcome = graella(subcommand, format!("{SOLUTION}{stray}"));
            outcome.complains(1, &earned, &["line 2", "grid 2, row 1, column 1", stray]);
        }
    }
}

#[test]
fn generated_puzzles_are_like_a_newspapers() {
    let text = graella("sudoku-solve --generate --cases 60 --seed 4", "").answer();
    let puzzles: Vec<Vec<i64>> = text.split("\n\n").skip(1).map(cells).collect();
    assert!(text.starts_with("60\n\n") && puzzles.len() == 60);
    assert!(puzzles.iter().all(|puzzle| oracle::solutions(puzzle).len() == 1));
    assert!(puzzles.iter().any(|puzzle| !puzzle.contains(&0)));
    assert!(puzzles.iter().filter(|puzzle| oracle::needs_a_guess(puzzle)).count() >= 10);
}

#[test]
fn answers_come_before_more_input_and_before_an_error() {
    let many = SEVENTEEN.repeat(200);
    assert_answers_at_once(&mut command("sudoku-clues"), &many, &"17 minimal\n".repeat(200));
    assert_answers_at_once(&mut command("sudoku-solve"), "3\n", "3\n");
    let solved = graella("sudoku-solve", SEVENTEEN).answer().repeat(200);
    graella("sudoku-solve", many + "?").complains(1, &solved, &["line 201"]);
}
