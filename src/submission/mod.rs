//! Makes the one file that a judge takes, in Rust or in C++.
//!
//! The Rust file is a problem's solution.rs, its submit.rs, and reader.rs. All three must be ASCII,
//! and build without warnings from rustc 1.63 and edition 2015 up to edition 2024. The crate
//! compiles the last two only so that rustfmt and clippy see them.
//!
//! In both languages an option is a constant, on a line of its own that begins with `const`.

#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
pub mod reader;

/// The texts of a problem's files, and the options to build into them.
pub struct Submission {
    pub solution_rs: &'static str,
    pub submit_rs: &'static str,
    pub solution_cc: Option<&'static str>,
    pub constants: Vec<Constant>,
}

pub struct Constant {
    pub name: &'static str,
    /// A literal that means the same in Rust and in C++, such as `true` or `"yes"`.
    pub value: String,
}

impl Submission {
    pub fn in_rust(&self) -> String {
        // In one file, the parts need no imports from each other.
        let is_import =
            |line: &str| line.starts_with("use super::") || line.starts_with("use crate::");
        let lines = self.submit_rs.split_inclusive('\n');
        let main: String = lines.filter(|line| !is_import(line)).collect();
        let reader = include_str!("reader.rs");
        format!("{}\n{}\n{reader}", self.solution_rs, self.with_constants(&main))
    }

    /// None if the problem has no solution.cc.
    pub fn in_cpp(&self) -> Option<String> {
        Some(self.with_constants(self.solution_cc?))
    }

    fn with_constants(&self, source: &str) -> String {
        let mut text = String::new();
        for line in source.lines() {
            let declaration = line.split_once(" = ").map_or("", |(left, _value)| left);
            match self.constants.iter().find(|constant| declares(declaration, constant.name)) {
                Some(constant) => text += &format!("{declaration} = {};\n", constant.value),
                None => text += &format!("{line}\n"),
            }
        }
        text
    }
}

/// Whether the text is like Rust's `const NAME: bool` or C++'s `const bool NAME`.
fn declares(declaration: &str, name: &str) -> bool {
    declaration.starts_with("const ") && declaration.split([' ', ':']).any(|word| word == name)
}
