//! Finds the version of a problem that the user chose, by an option such as `--lang en` or by a
//! name such as `P16893_en`.

use super::arguments::{Arguments, Flag, conflict};
use super::error::{CommandError, usage};
use crate::judge::versions::{OtherVersion, Versions};
use crate::problems::{Choice, Problem};

const LANG: &str = "--lang";

/// The flags that choose a version.
pub fn options<P: Problem>() -> impl Iterator<Item = Flag> {
    P::CHOICES.iter().map(flag_of)
}

fn flag_of<P>(choice: &Choice<P>) -> Flag {
    Flag { form: choice.form, help: choice.help }
}

pub fn parse<P: Problem>(arguments: &Arguments) -> Result<Versions<P>, CommandError> {
    let by_name = version_in_language(arguments.language.as_deref())?;
    let by_option = version_of_options(arguments)?;
    if by_name.is_some() && by_option.is_some() && by_name != by_option {
        return usage("--lang contradicts the language in the problem's name");
    }
    let chosen: P = by_name.or(by_option).unwrap_or_default();
    let mut others = Vec::new();
    for choice in P::CHOICES.iter().filter(|choice| choice.version != chosen) {
        let flag = flag_of(choice);
        let how = match P::ABOUT.jutge_id {
            // Adding the option would contradict the name.
            Some(id) if by_name.is_some() && flag.name() == LANG => {
                format!("with the name {id}_{}", flag.value())
            }
            _ => format!("with {}", flag.form),
        };
        others.push(OtherVersion { version: choice.version, how });
    }
    // The default version may have no option of its own.
    let choice_of = |version: P| P::CHOICES.iter().find(|choice| choice.version == version);
    if let (Some(choice), None) = (choice_of(chosen), choice_of(P::default())) {
        others
            .push(OtherVersion { version: P::default(), how: format!("without {}", choice.form) });
    }
    Ok(Versions { chosen, others })
}

/// The version that a name such as `P16893_en` chooses, if the answers depend on the language.
fn version_in_language<P: Problem>(language: Option<&str>) -> Result<Option<P>, CommandError> {
    let choices = || P::CHOICES.iter().filter(|choice| flag_of(choice).name() == LANG);
    let Some(language) = language.filter(|_| choices().count() > 0) else { return Ok(None) };
    match choices().find(|choice| flag_of(choice).value() == language) {
        Some(choice) => Ok(Some(choice.version)),
        None => usage(format!("{} has no answers in the language {language:?}", P::ABOUT.name)),
    }
}

fn version_of_options<P: Problem>(arguments: &Arguments) -> Result<Option<P>, CommandError> {
    let mut given = options::<P>().filter(|&flag| arguments.has(flag));
    let Some(first) = given.next() else { return Ok(None) };
    if let Some(other) = given.find(|other| other.name() != first.name()) {
        return conflict(other, first);
    }
    let typed = arguments.value(first).unwrap_or_default();
    let is_typed = |flag: Flag| flag.name() == first.name() && flag.value() == typed;
    if let Some(choice) = P::CHOICES.iter().find(|choice| is_typed(flag_of(choice))) {
        return Ok(Some(choice.version));
    }
    let forms = Vec::from_iter(P::CHOICES.iter().map(|choice| choice.form)).join(" or ");
    usage(format!("expected {forms}, found {typed:?}"))
}
