//! `--grade`: src/grade.

mod class;
mod moodle;
#[cfg(target_os = "linux")]
mod partial_marks;
mod sheet;
mod table;
