//! The process's input and output: FILE or stdin, decoded, and stdout.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use super::failure::{Failure, tell};
use crate::decode::{Comma, Decoder};
use crate::portable::error::Error;
use crate::portable::program;
use crate::portable::scanner::Scanner;
use crate::portable::writer::Writer;

/// Runs `work` on `file` and stdout, and warns of any data that it leaves unread. On a terminal
/// it does not look for such data, which would keep the user waiting.
pub fn process<T>(
    file: Option<&OsStr>,
    comma: Comma,
    work: impl FnOnce(&mut Scanner, &Writer) -> Result<T, Error>,
) -> Result<T, Failure> {
    let path = file.filter(|&name| name != "-");
    let name_the_file = |error| match (error, path) {
        (Error::Read(cause), Some(path)) => {
            Failure::File { action: "read", path: path.into(), cause }
        }
        (error, _) => Failure::Solution(error),
    };
    let (on_terminal, source): (bool, Box<dyn Read>) = match path {
        Some(path) => {
            let file = File::open(path).map_err(Error::Read).map_err(name_the_file)?;
            (file.is_terminal(), Box::new(file))
        }
        None => (io::stdin().is_terminal(), Box::new(io::stdin().lock())),
    };
    let mut source = Decoder::new(source, comma);
    program::run(&mut source, &mut io::stdout().lock(), |input, output| {
        let result = work(input, output)?;
        output.flush()?;
        if !on_terminal && input.has_more()? {
            let line = input.line();
            tell(format_args!("warning: line {line}: ignoring data after the last case"));
        }
        Ok(result)
    })
    .map_err(name_the_file)
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
    Ok(written.map_err(Error::Write)?)
}
