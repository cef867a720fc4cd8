//! The tests that a program is judged on.
//!
//! The public cases and the traps are kept in memory. There may be any number of other tests, so
//! each of those is generated, or read from its file, when a program reaches it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, iter};

use super::files;
use super::ruling::Remark;
use super::run::SetupError;
use super::test::{Layout, Origin, Test};
use super::versions::Versions;
use crate::problems::Problem;
use crate::problems::cases::{self, Generator, Recipe};
use crate::text::{Input, TextError};

const GENERATED_PER_RUN: usize = 200;
const NOTHING_GENERATED: Recipe = Recipe { seed: 0, cases: 0 };

pub struct Suite<P: Problem> {
    version: P,
    fixed: Vec<Arc<Test<P>>>,
    recipe: Recipe,
    files: Vec<PathBuf>,
    /// The user's inputs that a program does not read as they are, in words for a report.
    rewritten: Vec<String>,
}

/// Making a test can fail for lack of memory, and so can reading its file.
type TestOrError<P> = Result<Arc<Test<P>>, SetupError>;

impl<P: Problem> Suite<P> {
    /// The public cases, the traps, and the cases of `recipe`.
    pub fn usual(version: P, recipe: Recipe) -> Result<Self, TextError> {
        let mut fixed = Vec::new();
        for text in P::PUBLIC {
            let cases = cases::read_all::<P>(Input::new(&mut text.as_bytes(), &mut |_| ()))?;
            fixed.push(Test::new(Origin::new("a public case", "public"), version, cases)?);
        }
        for trap in P::traps() {
            let mut origin =
                Origin::new(format!("the test with {}", trap.kind), trap.kind.replace(' ', "-"));
            origin.is_heavy = trap.is_heavy;
            fixed.push(Test::new(origin, version, trap.cases.into_iter().map(Arc::new).collect())?);
        }
        Ok(Suite { version, fixed, recipe, files: Vec::new(), rewritten: Vec::new() })
    }

    /// Only the user's own cases, in one run.
    pub fn given(version: P, input: Input) -> Result<Self, TextError> {
        let test = Test::read(Origin::new("your input", "given"), version, input)?;
        let rewritten = Vec::from_iter(name_if_rewritten(&test));
        let fixed = vec![test];
        Ok(Suite { version, fixed, recipe: NOTHING_GENERATED, files: Vec::new(), rewritten })
    }

    /// A test for each file. All are read now too, so that a bad one is found before any judging.
    pub fn of_files(
        versions: &Versions<P>,
        files: Vec<PathBuf>,
        warn: fn(&str),
    ) -> Result<Self, SetupError> {
        let version = versions.chosen;
        let mut has_cases = false;
        let mut rewritten = Vec::new();
        for path in &files {
            let test = files::read_test(version, path, warn)?;
            files::check_answers(versions, path, &test)?;
            has_cases |= !test.cases.is_empty();
            rewritten.extend(name_if_rewritten(&test));
        }
        if !has_cases {
            warn("the tests have no cases, so the verdict says little");
        }
        Ok(Suite { version, fixed: Vec::new(), recipe: NOTHING_GENERATED, files, rewritten })
    }

    /// Tells the user which of their inputs a program does not read as they are, if there are any.
    pub fn remark_on_rewriting(&self) -> Option<Remark> {
        (!self.rewritten.is_empty()).then(|| Remark::Rewritten(self.rewritten.clone()))
    }

    /// Whether the user's own input, which [`Suite::given`] has read, has no cases.
    pub fn is_given_no_cases(&self) -> bool {
        self.fixed.iter().all(|test| test.cases.is_empty())
    }

    /// The files of the private tests, in order. The other suites have none.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// The tests that do not come from files.
    fn own_tests(&self) -> impl Iterator<Item = TestOrError<P>> {
        let seed = self.recipe.seed;
        let origin =
            Origin::new(format!("the cases of seed {seed}"), format!("generated-from-seed-{seed}"));
        let mut generator = Generator::<P>::new(self.recipe);
        let generated = iter::from_fn(move || {
            let cases: Vec<_> = generator.by_ref().take(GENERATED_PER_RUN).map(Arc::new).collect();
            (!cases.is_empty()).then(|| Ok(Test::new(origin.clone(), self.version, cases)?))
        });
        self.fixed.iter().cloned().map(Ok).chain(generated)
    }

    /// All the tests, in the order for judging.
    pub fn with_heavy_ones_last(&self) -> impl Iterator<Item = TestOrError<P>> {
        let light =
            self.own_tests().filter(|test| !test.as_ref().is_ok_and(|it| it.origin.is_heavy));
        let heavy = self.fixed.iter().filter(|test| test.origin.is_heavy);
        let mut in_order: Vec<&PathBuf> = self.files.iter().collect();
        in_order.sort_by_key(|file| files::is_heavy(file));
        // Any warnings about a file were given when it was first read.
        let read = in_order.into_iter().map(|file| files::read_test(self.version, file, |_| ()));
        light.chain(heavy.cloned().map(Ok)).chain(read)
    }

    /// Writes every test into a new folder, or else leaves none.
    pub fn export(&self, folder: &Path) -> Result<(), SetupError> {
        fs::create_dir(folder).map_err(|cause| SetupError::cannot("create", folder, cause))?;
        let written = self.write_into(folder);
        if written.is_err() {
            // Half a suite could be mistaken for a whole one. The first error is the one to report.
            let _ = fs::remove_dir_all(folder);
        }
        written
    }

    /// Each name begins with a number, so that sorting the files keeps the tests in order.
    fn write_into(&self, folder: &Path) -> Result<(), SetupError> {
        let width = self.len().to_string().len().max(2);
        for (test, number) in self.own_tests().zip(1_u64..) {
            files::write_test(&*test?, folder, &format!("{number:0width$}"))?;
        }
        Ok(())
    }

    /// How many tests there are, without making any.
    pub fn len(&self) -> u64 {
        let generated = self.recipe.cases.div_ceil(GENERATED_PER_RUN as u64);
        (self.fixed.len() + self.files.len()) as u64 + generated
    }
}

fn name_if_rewritten<P: Problem>(test: &Test<P>) -> Option<String> {
    (test.layout == Layout::Rewritten).then(|| test.origin.words.clone())
}
