//! Grades a class. README.md in this folder has the rules as a teacher sees them.
//!
//! 1. [`class`] works out who the students are, and [`search`] finds their programs.
//! 2. Each program gets one of the [`marks`], which are written safely for a [`spreadsheet`].

pub mod class;
pub mod marks;
mod moodle;
pub mod search;
mod spreadsheet;
