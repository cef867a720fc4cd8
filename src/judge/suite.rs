//! The tests that a program is judged on.
//!
//! A class is judged on the same tests again and again, so they are kept. But there may be any
//! number of them, so those that do not fit in a bounded memory are made anew for each program.

use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::files;
use super::run::Obstacle;
use super::test::{Origin, Test};
use crate::problems::Problem;
use crate::problems::cases::{self, Generator, Recipe};
use crate::text::{Error, Input};

const GENERATED_PER_RUN: usize = 200;
/// No more tests are kept once their inputs have this many bytes. With its cases and its answers,
/// a test takes some thirty times the memory of its input at worst.
const MOST_KEPT_INPUT: usize = 8 << 20;

pub struct Suite<P: Problem> {
    kept: Vec<Rc<Test<P>>>,
    room: usize,
    /// What makes the tests that come after those.
    supply: Supply<P>,
}

#[derive(Clone)]
enum Supply<P: Problem> {
    Generated { generator: Generator<P>, seed: u64 },
    Files(std::vec::IntoIter<PathBuf>),
}

impl<P: Problem> Supply<P> {
    fn next_test(&mut self) -> Option<Result<Rc<Test<P>>, Obstacle>> {
        match self {
            // The file's warnings were given when it was first read.
            Supply::Files(paths) => Some(files::read_test(&paths.next()?, |_| ())),
            Supply::Generated { generator, seed } => {
                let cases: Vec<_> = generator.take(GENERATED_PER_RUN).collect();
                let origin = Origin::new(
                    format!("the cases of seed {seed}"),
                    format!("generated-from-seed-{seed}"),
                );
                (!cases.is_empty()).then(|| Ok(Test::new(origin, cases)?))
            }
        }
    }
}

impl<P: Problem> Suite<P> {
    fn new(kept: Vec<Rc<Test<P>>>, supply: Supply<P>) -> Self {
        Suite { kept, room: MOST_KEPT_INPUT, supply }
    }

    /// The public cases, the traps, and the cases of `recipe`.
    pub fn usual(recipe: Recipe) -> Result<Self, Error> {
        let mut fixed = Vec::new();
        for text in P::PUBLIC {
            let cases = cases::read_all::<P>(Input::new(&mut text.as_bytes(), &mut |_| ()))?;
            fixed.push(Test::new(Origin::new("a public case", "public"), cases)?);
        }
        for trap in P::traps() {
            let mut origin =
                Origin::new(format!("the trap with {}", trap.kind), trap.kind.replace(' ', "-"));
            origin.is_heavy = trap.is_heavy;
            fixed.push(Test::new(origin, trap.cases.into_iter().map(Rc::new).collect())?);
        }
        let generator = Generator::new(recipe);
        Ok(Suite::new(fixed, Supply::Generated { generator, seed: recipe.seed }))
    }

    /// Only the user's own cases, in one run.
    pub fn given(cases: Vec<Rc<P::Case>>) -> Result<Self, Error> {
        let origin = Origin::new("your input", "given");
        Ok(Suite::new(vec![Test::new(origin, cases)?], Supply::Files(Default::default())))
    }

    /// A test for each file. All are read now, so that a bad one is found before any judging.
    pub fn of_files(problem: P, mut paths: Vec<PathBuf>, warn: fn(&str)) -> Result<Self, Obstacle> {
        let mut suite = Suite::new(Vec::new(), Supply::Files(Default::default()));
        let mut has_cases = false;
        for path in &paths {
            let test = files::read_test(path, warn)?;
            files::check_answers(problem, path, &test)?;
            has_cases |= !test.cases.is_empty();
            if suite.room > 0 {
                suite.keep(test);
            }
        }
        if !has_cases {
            warn("the tests have no cases, so the verdict says little");
        }
        suite.supply = Supply::Files(paths.split_off(suite.kept.len()).into_iter());
        Ok(suite)
    }

    fn keep(&mut self, test: Rc<Test<P>>) {
        self.room = self.room.saturating_sub(test.input.len());
        self.kept.push(test);
    }

    /// Every test in turn. One that is not kept yet is made only when it is reached.
    pub fn tests(&mut self) -> impl Iterator<Item = Result<Rc<Test<P>>, Obstacle>> {
        let mut past_the_kept = None;
        (0..).map_while(move |index| {
            if index == self.kept.len() && self.room > 0 {
                match self.supply.next_test()? {
                    Ok(test) => self.keep(test),
                    failed => return Some(failed),
                }
            }
            match self.kept.get(index) {
                Some(test) => Some(Ok(Rc::clone(test))),
                None => past_the_kept.get_or_insert_with(|| self.supply.clone()).next_test(),
            }
        })
    }

    /// Writes every test into a new folder. Their numbers keep them in order when they are sorted.
    pub fn export(&mut self, problem: P, folder: &Path) -> Result<(), Obstacle> {
        fs::create_dir(folder).map_err(|cause| Obstacle::cannot("create", folder, cause))?;
        let width = self.len().to_string().len().max(2);
        for (test, number) in self.tests().zip(1_u64..) {
            files::write_test(problem, &*test?, folder, &format!("{number:0width$}"))?;
        }
        Ok(())
    }

    /// How many tests there are, without making any.
    pub fn len(&self) -> u64 {
        let to_come = match &self.supply {
            Supply::Generated { generator, .. } => {
                generator.cases_left().div_ceil(GENERATED_PER_RUN as u64)
            }
            Supply::Files(paths) => paths.len() as u64,
        };
        self.kept.len() as u64 + to_come
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::Equilibrium;

    fn all_tests(suite: &mut Suite<Equilibrium>) -> Vec<Rc<Test<Equilibrium>>> {
        suite.tests().map(|test| test.ok().unwrap()).collect()
    }

    #[test]
    fn tests_are_kept_while_there_is_room_and_are_the_same_after_that() {
        let generator = Generator::new(Recipe { seed: 3, cases: 700 });
        let mut roomy = Suite::new(Vec::new(), Supply::Generated { generator, seed: 3 });
        let mut cramped = Suite { room: 1, ..Suite::new(Vec::new(), roomy.supply.clone()) };
        let expected = all_tests(&mut roomy);
        assert_eq!((expected.len(), cramped.len()), (4, 4));
        assert!(all_tests(&mut roomy).iter().zip(&expected).all(|(a, b)| Rc::ptr_eq(a, b)));
        for _ in 0..2 {
            let inputs = all_tests(&mut cramped).into_iter().map(|test| test.input.clone());
            assert!(inputs.eq(expected.iter().map(|test| test.input.clone())));
            assert_eq!(cramped.kept.len(), 1);
        }
    }
}
