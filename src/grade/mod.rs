//! Grades a class. README.md in this folder has the rules as a teacher sees them.
//!
//! 1. [`class`] works out who the students are, with the help of the names that [`moodle`] gives.
//! 2. [`search`] finds each student's programs.
//! 3. [`marks`] has each program judged, and picks the one that counts for its student.
//! 4. The [`sheet`] gets a row for each student, in a form that is safe in a [`spreadsheet`].

pub mod class;
pub mod marks;
mod moodle;
pub mod search;
pub mod sheet;
mod spreadsheet;
