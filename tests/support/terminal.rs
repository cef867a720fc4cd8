//! A terminal for tests. The master side of a pseudo-terminal echoes what is written to it, so the
//! standard library can be both the keyboard and the screen.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use super::run::unless_stuck;

pub struct Terminal(pub File);

impl Terminal {
    pub fn new() -> Self {
        Terminal(File::options().read(true).write(true).open("/dev/ptmx").unwrap())
    }

    pub fn stream(&self) -> Stdio {
        self.0.try_clone().unwrap().into()
    }

    /// What has been shown, up to `end`. An escape appears as `^[`.
    pub fn screen_until(&self, end: &'static str) -> String {
        let mut screen = self.0.try_clone().unwrap();
        unless_stuck(move || {
            let mut seen = String::new();
            let mut byte = [0];
            while !seen.ends_with(end) {
                screen.read_exact(&mut byte).unwrap();
                seen.push(byte[0].into());
            }
            seen
        })
    }
}
