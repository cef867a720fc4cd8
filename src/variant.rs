//! One way to run a solution: the option that selects it, and the call that it makes.

use crate::portable::error::Error;
use crate::portable::program;
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

pub struct Variant {
    /// As typed, such as `--lang en`. Empty for a default that has no option.
    pub option: &'static str,
    pub help: &'static str,
    pub solve: fn(&mut Scanner, &Writer) -> Result<(), Error>,
    /// The file that holds the solution, and what `solve` does as source text.
    pub module: Module,
    pub call: &'static str,
}

impl Variant {
    /// The output for an input in the judge's format.
    pub fn answer(&self, input: &str) -> Result<Vec<u8>, Error> {
        let mut output = Vec::new();
        program::run(&mut input.as_bytes(), &mut output, self.solve)?;
        Ok(output)
    }
}

/// A file of [`portable`](crate::portable), embedded at build time.
pub struct Module {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! module {
    ($name:ident) => {
        $crate::variant::Module {
            name: stringify!($name),
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/src/portable/",
                stringify!($name),
                ".rs"
            )),
        }
    };
}

/// `variant!(option, help, module, arguments...)` calls `solve(input, output, arguments...)` in
/// that module of [`portable`](crate::portable). The binary's call and a submission's both come
/// from these tokens, so they cannot differ.
macro_rules! variant {
    ($option:expr, $help:expr, $module:ident $(, $argument:expr)* $(,)?) => {
        $crate::variant::Variant {
            option: $option,
            help: $help,
            solve: |input, output| {
                use $crate::portable::$module::*;
                solve(input, output $(, $argument)*)
            },
            module: $crate::variant::module!($module),
            call: concat!("solve(input, output", $(", ", stringify!($argument),)* ")"),
        }
    };
}
pub(crate) use {module, variant};
