//! One sample: runs graella on its input, and compares the output byte for byte.

use std::fmt;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// The files `SUBCOMMAND/NAME.inp`, `NAME.args` and `NAME.cor`. Only the last must exist.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Sample {
    pub subcommand: String,
    pub name: String,
}

impl Sample {
    /// The error says what is wrong, in words for the person who wrote the sample.
    pub fn check(&self, graella: &str, root: &Path) -> Result<(), String> {
        let file = |ending: &str| root.join(format!("{self}.{ending}"));
        if !file("cor").exists() {
            return Err(format!("{}.cor is missing: save the correct output in it", self.name));
        }
        let mut graella = Command::new(graella);
        graella.arg(&self.subcommand);
        if file("args").exists() {
            graella.args(text_of(&file("args")).split_whitespace());
        }
        if file("inp").exists() {
            graella.stdin(File::open(file("inp")).unwrap());
        }
        let output = graella.output().unwrap();
        if !output.status.success() {
            return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
        }
        compare(&text_of(&file("cor")), &String::from_utf8_lossy(&output.stdout))
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.subcommand, self.name)
    }
}

fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap()).into()
}

/// The error shows the first line that differs.
fn compare(expected: &str, actual: &str) -> Result<(), String> {
    let expected: Vec<&str> = expected.split_inclusive('\n').collect();
    let actual: Vec<&str> = actual.split_inclusive('\n').collect();
    for index in 0..expected.len().max(actual.len()) {
        if expected.get(index) != actual.get(index) {
            return Err(format!(
                "line {} differs\n  expected {}\n  actual   {}",
                index + 1,
                visible(expected.get(index)),
                visible(actual.get(index))
            ));
        }
    }
    Ok(())
}

/// The line with a dot for each space, and `\n` for its end.
fn visible(line: Option<&&str>) -> String {
    match line {
        Some(line) => line.escape_debug().to_string().replace(' ', "·"),
        None => "(end of output)".into(),
    }
}
