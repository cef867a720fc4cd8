//! Sorts a subcommand's arguments into flags, such as `--lang en`, and operands, such as the
//! name of a file.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{CommandError, usage};
use super::spelling;
use crate::judge::run::language::Language;

#[derive(Clone, Copy)]
pub struct Flag {
    /// The name, then a space and a value if it takes one: `--seed N`.
    pub form: &'static str,
    pub help: &'static str,
}

impl Flag {
    pub fn name(self) -> &'static str {
        self.form.split_once(' ').map_or(self.form, |(name, _)| name)
    }

    /// What the form shows after the name, which is empty if the flag takes no value.
    pub fn value(self) -> &'static str {
        self.form.split_once(' ').map_or("", |(_, value)| value)
    }
}

pub const HELP: Flag = Flag { form: "--help", help: "Show this page" };
pub const VERSION: Flag = Flag { form: "--version", help: "Show the version" };

/// Refuses two flags that cannot be given together.
pub fn conflict<T>(flag: Flag, other: Flag) -> Result<T, CommandError> {
    usage(format!("{} makes no sense with {}", flag.name(), other.name()))
}

/// The long form of a flag that has a short one.
pub fn spell_out(word: &str) -> &str {
    match word {
        "-h" => HELP.form,
        "-V" => VERSION.form,
        _ => word,
    }
}

#[derive(Default)]
pub struct Arguments {
    /// Each flag's name and value, which is empty if it takes none.
    flags: Vec<(&'static str, OsString)>,
    operands: Vec<OsString>,
    /// All that follows `--`.
    pub trailing: Vec<OsString>,
    /// The language in the subcommand's name, such as "en" in `P16893_en`.
    pub language: Option<String>,
}

impl Arguments {
    /// Takes `--name`, `--name VALUE` and `--name=VALUE`, before or after the operands.
    pub fn parse(
        subcommand: &str,
        known: &[Flag],
        words: &[OsString],
    ) -> Result<Self, CommandError> {
        let mut parsed = Arguments::default();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text = word.to_string_lossy();
            if text == "--" {
                parsed.trailing = words.cloned().collect();
                break;
            }
            if text == "-" || !text.starts_with('-') {
                parsed.operands.push(word.clone());
                continue;
            }
            let (name, attached) = match word.to_str().and_then(|text| text.split_once('=')) {
                Some((name, value)) => (name, Some(OsString::from(value))),
                None => (spell_out(&text), None),
            };
            let Some(&flag) = known.iter().find(|flag| flag.name() == name) else {
                let hint = spelling::hint(name, known.iter().map(|flag| flag.name()));
                return usage(format!(
                    "{subcommand} has no flag {name:?}{hint} (see graella {subcommand} --help)"
                ));
            };
            let value = match attached {
                Some(value) if !flag.value().is_empty() => value,
                Some(_) => return usage(format!("{name} takes no value")),
                None if !flag.value().is_empty() => match words.next() {
                    Some(value) if !value.to_string_lossy().starts_with("--") => value.clone(),
                    _ => return usage(format!("{name} needs a value, as in {}", flag.form)),
                },
                None => OsString::new(),
            };
            if parsed.value(flag).is_some_and(|earlier| earlier != value) {
                return usage(format!("{name} is given twice, with different values"));
            }
            parsed.flags.push((flag.name(), value));
        }
        Ok(parsed)
    }

    pub fn value(&self, flag: Flag) -> Option<&OsStr> {
        let (_, value) = self.flags.iter().find(|(name, _)| *name == flag.name())?;
        Some(value)
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }

    /// The flag's value, if it is given. `expected` describes what `parse` accepts.
    pub fn parsed<T>(
        &self,
        flag: Flag,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, CommandError> {
        let Some(text) = self.value(flag) else { return Ok(None) };
        match text.to_str().and_then(parse) {
            None => usage(format!("{}: expected {expected}, found {text:?}", flag.name())),
            value => Ok(value),
        }
    }

    /// The flag's value as a time. A huge or tiny value becomes the nearest `Duration`.
    pub fn seconds(&self, flag: Flag) -> Result<Option<Duration>, CommandError> {
        self.parsed(flag, "a positive number", |text| {
            let seconds = text.parse().ok().filter(|&it: &f64| it > 0.0 && it.is_finite())?;
            let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
            Some(time.max(Duration::from_nanos(1)))
        })
    }

    /// The flag's value, as the name of a file or a folder to create.
    pub fn new_path(&self, flag: Flag) -> Result<Option<PathBuf>, CommandError> {
        match self.value(flag) {
            Some(name) if name == "-" => {
                usage(format!("{} needs a name to create, and - is not one", flag.name()))
            }
            name => Ok(name.map(PathBuf::from)),
        }
    }

    pub fn seed(&self, flag: Flag) -> Result<u64, CommandError> {
        Ok(self.parsed(flag, "a natural number below 2^64", |text| text.parse().ok())?.unwrap_or(1))
    }

    /// All the operands. Those after `--` may begin with a dash.
    pub fn operands(&self) -> impl Iterator<Item = &OsString> {
        self.operands.iter().chain(&self.trailing)
    }

    /// The FILE operand, if there is one. Two or more are a mistake.
    pub fn file(&self) -> Result<Option<&OsStr>, CommandError> {
        at_most_one(self.operands())
    }

    /// The FILE operand, for `--judge`, where the words after `--` are a command and not files.
    pub fn file_before_command(&self) -> Result<Option<&OsStr>, CommandError> {
        at_most_one(self.operands.iter())
    }

    /// Fails if there is an operand. `what` is the flag or the subcommand that takes none.
    pub fn no_file(&self, what: &str) -> Result<(), CommandError> {
        self.file()?.map_or(Ok(()), |word| usage(format!("{what} reads no FILE, found {word:?}")))
    }
}

/// The advice for someone who gives a source file where an input should be.
pub const ADD_JUDGE: &str = "to judge a program, add --judge";

/// Whether the word is named like a source file, such as `mine.cc`.
pub fn is_source(word: impl AsRef<Path>) -> bool {
    Language::of(word.as_ref()).is_some()
}

fn at_most_one<'a>(
    mut files: impl Iterator<Item = &'a OsString>,
) -> Result<Option<&'a OsStr>, CommandError> {
    match (files.next(), files.next()) {
        (Some(first), Some(second)) => {
            let has_source = is_source(first) || is_source(second);
            let advice = if has_source { format!("; {ADD_JUDGE}") } else { String::new() };
            usage(format!("expected one FILE, found {first:?} and {second:?}{advice}"))
        }
        (file, _) => Ok(file.map(OsString::as_os_str)),
    }
}
