//! The tests that a program is judged on.
//!
//! The fixed ones are kept. There may be any number of the others, so each is generated, or read
//! from its file, when a program reaches it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, iter};

use super::dataset::{Dataset, Origin};
use super::files;
use super::run::Obstacle;
use crate::problems::Problem;
use crate::problems::cases::{self, Generator, Recipe};
use crate::text::{Error, Input};

const GENERATED_PER_RUN: usize = 200;
const NOTHING_GENERATED: Recipe = Recipe { seed: 0, cases: 0 };

pub struct Suite<P: Problem> {
    fixed: Vec<Arc<Dataset<P>>>,
    recipe: Recipe,
    files: Vec<PathBuf>,
}

/// A test, unless it could not be made or read.
type Reached<P> = Result<Arc<Dataset<P>>, Obstacle>;

impl<P: Problem> Suite<P> {
    /// The public cases, the traps, and the cases of `recipe`.
    pub fn usual(recipe: Recipe) -> Result<Self, Error> {
        let mut fixed = Vec::new();
        for text in P::PUBLIC {
            let cases = cases::read_all::<P>(Input::new(&mut text.as_bytes(), &mut |_| ()))?;
            fixed.push(Dataset::new(Origin::new("a public case", "public"), cases)?);
        }
        for trap in P::traps() {
            let mut origin =
                Origin::new(format!("the trap with {}", trap.kind), trap.kind.replace(' ', "-"));
            origin.is_heavy = trap.is_heavy;
            fixed.push(Dataset::new(origin, trap.cases.into_iter().map(Arc::new).collect())?);
        }
        Ok(Suite { fixed, recipe, files: Vec::new() })
    }

    /// Only the user's own cases, in one run.
    pub fn given(cases: Vec<Arc<P::Case>>) -> Result<Self, Error> {
        let fixed = vec![Dataset::new(Origin::new("your input", "given"), cases)?];
        Ok(Suite { fixed, recipe: NOTHING_GENERATED, files: Vec::new() })
    }

    /// A test for each file. All are read now too, so that a bad one is found before any judging.
    pub fn of_files(problem: P, files: Vec<PathBuf>, warn: fn(&str)) -> Result<Self, Obstacle> {
        let mut has_cases = false;
        for path in &files {
            let dataset = files::read_test(path, warn)?;
            files::check_answers(problem, path, &dataset)?;
            has_cases |= !dataset.cases.is_empty();
        }
        if !has_cases {
            warn("the tests have no cases, so the verdict says little");
        }
        Ok(Suite { fixed: Vec::new(), recipe: NOTHING_GENERATED, files })
    }

    /// Every test in turn.
    fn tests(&self) -> impl Iterator<Item = Reached<P>> {
        let seed = self.recipe.seed;
        let origin =
            Origin::new(format!("the cases of seed {seed}"), format!("generated-from-seed-{seed}"));
        let mut generator = Generator::<P>::new(self.recipe);
        let generated = iter::from_fn(move || {
            let cases: Vec<_> = generator.by_ref().take(GENERATED_PER_RUN).map(Arc::new).collect();
            (!cases.is_empty()).then(|| Ok(Dataset::new(origin.clone(), cases)?))
        });
        // A file's warnings were given when it was first read.
        let read = self.files.iter().map(|path| files::read_test(path, |_| ()));
        self.fixed.iter().cloned().map(Ok).chain(generated).chain(read)
    }

    /// The tests in the order for judging.
    pub fn with_heavy_ones_last(&self) -> impl Iterator<Item = Reached<P>> {
        let light =
            self.tests().filter(|dataset| !dataset.as_ref().is_ok_and(|it| it.origin.is_heavy));
        let heavy = self.fixed.iter().filter(|dataset| dataset.origin.is_heavy);
        light.chain(heavy.cloned().map(Ok))
    }

    /// Writes every test into a new folder, or else leaves none.
    pub fn export(&self, problem: P, folder: &Path) -> Result<(), Obstacle> {
        fs::create_dir(folder).map_err(|cause| Obstacle::cannot("create", folder, cause))?;
        let written = self.write_into(problem, folder);
        if written.is_err() {
            // Half a suite would pass for a whole one. The first error is the one to report.
            let _ = fs::remove_dir_all(folder);
        }
        written
    }

    /// The tests' numbers keep them in order when they are sorted.
    fn write_into(&self, problem: P, folder: &Path) -> Result<(), Obstacle> {
        let width = self.len().to_string().len().max(2);
        for (dataset, number) in self.tests().zip(1_u64..) {
            files::write_test(problem, &*dataset?, folder, &format!("{number:0width$}"))?;
        }
        Ok(())
    }

    /// How many tests there are, without making any.
    pub fn len(&self) -> u64 {
        let generated = self.recipe.cases.div_ceil(GENERATED_PER_RUN as u64);
        (self.fixed.len() + self.files.len()) as u64 + generated
    }
}
