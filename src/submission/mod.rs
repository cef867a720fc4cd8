//! Joins the one file that a judge takes: a problem's solution.rs, its submit.rs, and reader.rs.
//!
//! All three must be ASCII, and build without warnings from rustc 1.63 and edition 2015 up to
//! edition 2024. The crate compiles the last two only so that rustfmt and clippy see them.

#[cfg(test)]
#[clippy::msrv = "1.63"]
#[allow(dead_code)]
pub mod reader;

use crate::problems::Problem;

pub fn source<P: Problem>(problem: P) -> String {
    let (solution, submit) = problem.sources();
    // In one file, the parts need no imports from each other.
    let is_import = |line: &str| line.starts_with("use super::") || line.starts_with("use crate::");
    let main: String = submit.split_inclusive('\n').filter(|line| !is_import(line)).collect();
    let reader = include_str!("reader.rs");
    format!("{solution}\n{main}\n{reader}")
}
