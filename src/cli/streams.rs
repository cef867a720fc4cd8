//! The process's input and output: FILE or stdin, and stdout or a new file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use super::failure::{Failure, warn};
use crate::text::screen::Ink;
use crate::text::{Error, Input};

const BUFFER: usize = 1 << 16;

/// Runs `work` on `file`, or on stdin if that is absent or `-`.
pub fn read<T>(
    file: Option<&OsStr>,
    work: impl FnOnce(Input) -> Result<T, Error>,
) -> Result<T, Failure> {
    let Some(path) = file.filter(|&name| name != "-") else {
        let mut stdin = io::stdin().lock();
        let is_typed = stdin.is_terminal();
        return Ok(work(Input { is_typed, ..Input::new(&mut stdin, &mut warn) })?);
    };
    let mut file = File::open(path).map_err(|cause| Failure::file("read", path, cause))?;
    let is_typed = file.is_terminal();
    match work(Input { is_typed, ..Input::new(&mut file, &mut warn) }) {
        Err(Error::Read(cause)) => Err(Failure::file("read", path, cause)),
        result => Ok(result?),
    }
}

pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(BUFFER, io::stdout())
}

/// Sends what `work` writes to a new file, or else to stdout. If that fails, no file is left.
pub fn write(
    file: Option<&Path>,
    work: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> Result<(), Error>,
) -> Result<(), Failure> {
    let send = |sink: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(BUFFER, sink);
        work(&mut out)?;
        Ok(out.flush()?)
    };
    let Some(path) = file else { return Ok(send(&mut io::stdout())?) };
    let result = send(&mut create(path)?);
    if result.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(path);
    }
    match result {
        Err(Error::Write(cause)) => Err(Failure::file("save to", path, cause)),
        result => Ok(result?),
    }
}

fn create(path: &Path) -> Result<File, Failure> {
    File::create_new(path).map_err(|cause| Failure::file("save to", path, cause))
}

/// Fails now if [`write()`] would fail to create the file. It leaves none, in case of a Ctrl-C.
pub fn check_can_create(path: &Path) -> Result<(), Failure> {
    create(path)?;
    fs::remove_file(path).map_err(|cause| Failure::file("save to", path, cause))
}

pub fn write_bytes(file: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    write(file, |out| Ok(out.write_all(bytes)?))
}

pub fn print(text: &str) -> Result<(), Failure> {
    write_bytes(None, text.as_bytes())
}

pub fn ink() -> Ink {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    // The old console of Windows sets neither variable, and would show the codes as text.
    let is_offered = !variable("WT_SESSION").is_empty() || !variable("TERM").is_empty();
    let is_wanted = is_offered && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    if is_wanted && io::stdout().is_terminal() { Ink::Colour } else { Ink::Plain }
}
