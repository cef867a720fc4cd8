//! The process's input and output: FILE or stdin, and stdout or a new file.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};

use super::failure::{Failure, warn};
use crate::text::words::Ink;
use crate::text::{Error, Format, Output, Streams};

/// Runs `work` on `file` and stdout.
pub fn process<F: Format, T>(
    file: Option<&OsStr>,
    work: impl FnOnce(&mut F) -> Result<T, Error>,
) -> Result<T, Failure> {
    let path = file.filter(|&name| name != "-");
    let name_the_file = |error| match (error, path) {
        (Error::Read(cause), Some(path)) => {
            Failure::File { action: "read", path: path.into(), cause }
        }
        (error, _) => Failure::Text(error),
    };
    let (is_typed, source): (bool, Box<dyn Read>) = match path {
        Some(path) => {
            let file = File::open(path).map_err(Error::Read).map_err(name_the_file)?;
            (file.is_terminal(), Box::new(file))
        }
        None => (io::stdin().is_terminal(), Box::new(io::stdin().lock())),
    };
    let output = Output::new(io::stdout().lock());
    F::run(Streams { source, is_typed, output, warn: Box::new(warn) }, work).map_err(name_the_file)
}

/// Sends what `work` writes to a new file, or else to stdout.
pub fn write(
    file: Option<&OsStr>,
    work: impl FnOnce(&mut Output) -> Result<(), Error>,
) -> Result<(), Failure> {
    let send = |mut out: Output| work(&mut out).and_then(|()| out.flush());
    let Some(path) = file else { return Ok(send(Output::new(io::stdout().lock()))?) };
    match File::create_new(path).map_err(Error::Write).and_then(|file| send(Output::new(file))) {
        Err(Error::Write(cause)) => {
            Err(Failure::File { action: "save to", path: path.into(), cause })
        }
        result => Ok(result?),
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    write(None, |out| out.text(text))
}

pub fn ink() -> Ink {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let is_wanted = variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    if is_wanted && io::stdout().is_terminal() { Ink::Colour } else { Ink::Plain }
}
