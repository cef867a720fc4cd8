//! Asks the compiler which variables of a C or C++ program may be used before they have a value.
//!
//! The usual build often gives no warning. At `-O2`, GCC assumes that such a variable has whichever
//! value suits it, and then sees nothing wrong. So the source is compiled once more without that.

use super::compiler::Compiler;
use super::exception::leading_number;
use super::language::{OptionalFlag, optional};
use super::source::Source;

/// The second is GCC's, and the third is Clang's.
const FLAGS: [OptionalFlag; 3] =
    [optional("-O1 -Wall"), optional("-fno-tree-ccp"), optional("-Wconditional-uninitialized")];

pub struct UnsetVariable {
    pub name: String,
    /// The line that may use it.
    pub line: usize,
}

/// Each variable is listed once. There are none if the compiler cannot tell.
pub fn variables(source: &Source, text: &[u8]) -> Vec<UnsetVariable> {
    let compilation = Compiler::all_for(source).next().and_then(|it| it.compile(text, &FLAGS).ok());
    let messages = compilation.map(|it| it.messages).unwrap_or_default();
    let mut variables: Vec<UnsetVariable> = Vec::new();
    for variable in messages.lines().filter_map(|line| warned_of(line, source.language.file)) {
        if variables.iter().all(|known| known.name != variable.name) {
            variables.push(variable);
        }
    }
    variables
}

/// Reads a message such as `program.cc:17:9: warning: 'ok' may be used uninitialized`.
fn warned_of(message: &str, file: &str) -> Option<UnsetVariable> {
    let after_file = message.strip_prefix(file)?.strip_prefix(':')?;
    let (_, warning) = after_file.split_once(": warning: ")?;
    if !warning.ends_with("uninitialized]") {
        return None;
    }
    let name = warning.split(['\'', '‘', '’']).nth(1)?.into();
    Some(UnsetVariable { name, line: leading_number(after_file)? })
}
