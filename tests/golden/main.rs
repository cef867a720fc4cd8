//! Runs every sample in samples/, and names each one with its result.
//!
//! This is a test program of its own, so that `cargo test --test golden` builds nothing else.

#[path = "../support/paths.rs"]
#[expect(dead_code, reason = "the samples need no scratch folder")]
mod paths;
#[path = "../support/samples/mod.rs"]
mod samples;

use std::io::{self, Write};
use std::path::Path;

#[test]
fn golden() {
    // Cargo hides what `println!` writes in a test that passes, but not a direct write.
    let mut screen = io::stdout();
    writeln!(screen).unwrap();
    let has_passed = samples::run_all(Path::new("samples"), &mut screen).unwrap();
    assert!(has_passed, "see the lines marked FAILED above");
}
