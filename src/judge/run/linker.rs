//! Puts a linker's messages into plain words. The linker runs after the compiler, and joins each
//! call of a function to its definition.

use std::path::Path;

/// GNU's linker writes the first before each name that it misses, and Apple's writes the second
/// after it.
const BEFORE_NAME: &str = "undefined reference to ";
const AFTER_NAME: &str = ", referenced from:";

const UNDEFINED_FUNCTION: &str = "a function is declared and never defined: in the declaration and \
    in the definition, compare its name, and the type, the const and the & of each parameter";
const UNDEFINED_NAME: &str = "a name is used and never defined: check its spelling, and that it is \
    defined in this file";

/// What the student should look for, if the linker misses a definition.
pub fn advice(messages: &str) -> Option<&'static str> {
    let name = messages.lines().find_map(missing_name)?;
    // Only a C++ function has its parameters in its name. In C it may not even be declared.
    Some(if name.contains('(') { UNDEFINED_FUNCTION } else { UNDEFINED_NAME })
}

/// The compiler's messages, and then one line for each name that the linker misses. The linker's
/// other lines are about temporary files, which the student has never seen.
pub fn tidied(messages: &str) -> String {
    let mut lines = Vec::new();
    let mut names = Vec::new();
    for line in messages.lines() {
        match missing_name(line) {
            Some(name) if names.contains(&name) => {}
            Some(name) => {
                names.push(name);
                lines.push(format!("{BEFORE_NAME}{name}\n"));
            }
            None if has_printed(line) => {}
            None => lines.push(format!("{line}\n")),
        }
    }
    lines.concat()
}

/// Whether the line begins with the linker's own name, as in `/usr/bin/ld: `.
pub fn has_printed(line: &str) -> bool {
    let program = line.split_once(": ").and_then(|(path, _)| Path::new(path).file_stem());
    program.is_some_and(|name| name == "ld" || name == "collect2")
}

/// The name that the linker misses, if this line gives one.
pub fn missing_name(line: &str) -> Option<&str> {
    match line.split_once(BEFORE_NAME) {
        Some((_, name)) => Some(name),
        None => line.trim().strip_suffix(AFTER_NAME),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn apples_linker_gets_the_same_advice() {
        let messages = "Undefined symbols for architecture arm64:\n  \
            \"twice(int)\", referenced from:\n      _main in a.o\nld: symbol(s) not found\n";
        assert_eq!(advice(messages), Some(UNDEFINED_FUNCTION));
        assert!(tidied(messages).contains("\nundefined reference to \"twice(int)\"\n"));
    }
}
