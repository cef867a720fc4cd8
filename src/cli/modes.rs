//! Finds which of a subcommand's modes the arguments ask for, and refuses flags that do not fit it.

use super::arguments::{Arguments, Flag, conflict};
use super::error::{CommandError, usage};

/// Turns the arguments into a request, which is an enum with a variant for each mode.
pub type Parser<Request> = fn(&Arguments) -> Result<Request, CommandError>;

/// A flag that changes what a subcommand does, such as `--judge`.
pub struct Mode<Request> {
    pub flag: Flag,
    /// The flags that only some modes take, such as `--seed`, and that this one does.
    pub settings: &'static [Flag],
    pub parse: Parser<Request>,
}

impl<Request> Mode<Request> {
    fn takes(&self, setting: Flag) -> bool {
        self.settings.iter().any(|own| own.name() == setting.name())
    }
}

/// Parses the arguments for the one mode whose flag is given, or with `plain` if none is.
pub fn parse<Request>(
    arguments: &Arguments,
    modes: &[Mode<Request>],
    plain: Parser<Request>,
) -> Result<Request, CommandError> {
    let mut given_modes = modes.iter().filter(|mode| arguments.has(mode.flag));
    let all_settings = modes.iter().flat_map(|mode| mode.settings).copied();
    let mut given_settings = all_settings.filter(|&setting| arguments.has(setting));
    let Some(mode) = given_modes.next() else {
        let Some(setting) = given_settings.next() else { return plain(arguments) };
        let takers = modes.iter().filter(|mode| mode.takes(setting));
        let names: Vec<&str> = takers.map(|mode| mode.flag.name()).collect();
        return usage(format!("{} needs {}", setting.name(), names.join(" or ")));
    };
    if let Some(other) = given_modes.next() {
        return conflict(other.flag, mode.flag);
    }
    if let Some(setting) = given_settings.find(|&setting| !mode.takes(setting)) {
        return conflict(setting, mode.flag);
    }
    (mode.parse)(arguments)
}
