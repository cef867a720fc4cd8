//! One way to run a solution: the option that selects it, and the call that it makes.

use crate::portable::error::Error;
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

pub struct Variant {
    /// As typed, such as `--lang en`. Empty for a default that has no option.
    pub option: &'static str,
    pub help: &'static str,
    pub solve: fn(&mut Scanner, &Writer) -> Result<(), Error>,
}

/// `variant!(option, help, solve, arguments...)`, where `solve` is a function in
/// [`portable`](crate::portable) that takes the input, the output and the arguments.
macro_rules! variant {
    ($option:expr, $help:expr, $solve:path $(, $argument:expr)* $(,)?) => {
        Variant {
            option: $option,
            help: $help,
            solve: |input, output| $solve(input, output $(, $argument)*),
        }
    };
}
pub(crate) use variant;
