//! Finds samples/SUBCOMMAND/NAME.{inp,args,cor}, and compares an output with one.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Sample {
    pub subcommand: String,
    pub flags: String,
    pub input: Vec<u8>,
    expected: PathBuf,
}

pub fn all() -> Vec<Sample> {
    let entries = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let folders = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples"));
    let files = folders.filter(|path| path.is_dir()).flat_map(|folder| entries(&folder));
    let is_part =
        |path: &PathBuf| path.extension().is_some_and(|e| e == "inp" || e == "args" || e == "cor");
    let names: BTreeSet<_> = files.filter(is_part).map(|file| file.with_extension("cor")).collect();
    assert!(!names.is_empty(), "there are no samples");
    names.into_iter().map(Sample::load).collect()
}

impl Sample {
    fn load(expected: PathBuf) -> Self {
        assert!(expected.exists(), "{} is missing", expected.display());
        let optional = |extension| match fs::read(expected.with_extension(extension)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.unwrap(),
        };
        Sample {
            subcommand: expected.parent().unwrap().file_name().unwrap().display().to_string(),
            flags: String::from_utf8(optional("args")).unwrap().trim().to_string(),
            input: optional("inp"),
            expected,
        }
    }

    /// What is wrong with a run, if anything.
    pub fn fault(&self, outcome: &crate::support::Outcome) -> Option<String> {
        let fault = if outcome.code != Some(0) {
            format!("exit code {:?}: {}", outcome.code, outcome.stderr)
        } else {
            first_difference(&fs::read_to_string(&self.expected).unwrap(), &outcome.stdout)?
        };
        Some(format!("{}: {fault}", self.expected.display()))
    }
}

fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let visible = |line: Option<&str>| match line {
        Some(line) => line.escape_debug().to_string().replace(' ', "·"),
        None => "(end of output)".to_string(),
    };
    let mut expected = expected.split_inclusive('\n');
    let mut actual = actual.split_inclusive('\n');
    let pairs = std::iter::repeat_with(|| (expected.next(), actual.next()));
    let mut numbered = pairs.take_while(|&pair| pair != (None, None)).zip(1..);
    let ((expected, actual), line) = numbered.find(|((a, b), _)| a != b)?;
    Some(format!("line {line}\n  expected {}\n  actual   {}", visible(expected), visible(actual)))
}

#[test]
fn a_difference_is_located_and_visible() {
    assert_eq!(first_difference("a\n", "a\n"), None);
    let shown = first_difference("a\nb \n", "a\nb\n").unwrap();
    assert_eq!(shown, "line 2\n  expected b·\\n\n  actual   b\\n");
    assert!(first_difference("a\n", "a\n\n").unwrap().contains("expected (end of output)"));
}
