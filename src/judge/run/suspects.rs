//! Asks the compiler which lines of a C or C++ program look like mistakes.
//!
//! The usual build misses some. At `-O2`, for example, GCC assumes that a variable with no value has
//! whichever value suits it, and then sees nothing wrong. So the source is compiled once more.

use super::compiler::Compiler;
use super::language::{OptionalFlag, optional};
use super::source::Source;

/// The second is GCC's, and the third is Clang's. Both help to find a variable with no value.
const FLAGS: [OptionalFlag; 3] = [
    optional("-O1 -Wall -Wextra"),
    optional("-fno-tree-ccp"),
    optional("-Wconditional-uninitialized"),
];

/// The warnings that are nearly always harmless. A message ends with such a name.
const HARMLESS: [&str; 9] = [
    "[-Wsign-compare]",
    "[-Wunused-variable]",
    "[-Wunused-const-variable",
    "[-Wunused-parameter]",
    "[-Wunused-function]",
    "[-Wunused-result]",
    "[-Wimplicit-int]",
    "[-Wmissing-field-initializers]",
    "narrowing]",
];

/// The compiler's warnings about the source, as in `mine.c:9:25: warning: format '%d' expects...`.
/// There are none if the compiler cannot be run.
pub fn warnings(source: &Source, text: &[u8]) -> Vec<String> {
    let Some(compiler) = Compiler::all_for(source).next() else { return Vec::new() };
    let Ok(compilation) = compiler.compile(text, &FLAGS) else { return Vec::new() };
    let mut lines = compiler.warnings_in(&compilation);
    // A warning about a line of the C++ library would only confuse.
    lines.retain(|line| line.starts_with(&source.own_name()));
    lines.retain(|line| !HARMLESS.iter().any(|name| line.contains(name)));
    lines
}
