//! The process's input and output: FILE or stdin, and stdout or a new file.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use super::error::{CommandError, tell, warn};
use crate::judge::run::SetupError;
use crate::text::screen::Ink;
use crate::text::{Input, TextError};

const BUFFER: usize = 1 << 16;
const END_KEY: &str =
    if cfg!(windows) { "Ctrl-Z on a new line, and then Enter" } else { "Ctrl-D on a new line" };

/// Runs `work` on `file`, or on stdin if that is absent or `-`.
pub fn read<T>(
    file: Option<&OsStr>,
    work: impl FnOnce(Input) -> Result<T, TextError>,
) -> Result<T, CommandError> {
    let Some(path) = file.filter(|&name| name != "-") else {
        let mut stdin = io::stdin().lock();
        let is_typed = stdin.is_terminal();
        if is_typed {
            tell(format_args!("reading from the keyboard; to end the input, press {END_KEY}"));
        }
        return Ok(work(Input { is_typed, ..Input::new(&mut stdin, &mut warn) })?);
    };
    let mut file = File::open(path).map_err(|cause| SetupError::cannot("read", path, cause))?;
    let is_typed = file.is_terminal();
    match work(Input { is_typed, ..Input::new(&mut file, &mut warn) }) {
        Err(TextError::Read(cause)) => Err(SetupError::cannot("read", path, cause).into()),
        result => Ok(result?),
    }
}

/// Whether stdin is a file that is not empty, as after `< my.inp`. This reads none of it.
pub fn is_stdin_a_file_with_text() -> bool {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let about = copy.and_then(|copy| File::from(copy).metadata());
    about.is_ok_and(|about| about.is_file() && about.len() > 0)
}

pub fn stdout() -> BufWriter<Stdout> {
    BufWriter::with_capacity(BUFFER, io::stdout())
}

/// Sends what `work` writes to a new file, or else to stdout. If that fails, no file is left.
pub fn write(
    file: Option<&Path>,
    work: impl FnOnce(&mut BufWriter<&mut dyn Write>) -> Result<(), TextError>,
) -> Result<(), CommandError> {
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
        Err(TextError::Write(cause)) => Err(cannot_save(path, cause)),
        result => Ok(result?),
    }
}

fn cannot_save(path: &Path, cause: io::Error) -> CommandError {
    SetupError::cannot("save to", path, cause).into()
}

fn create(path: &Path) -> Result<File, CommandError> {
    File::create_new(path).map_err(|cause| cannot_save(path, cause))
}

/// Fails now if [`write()`] could not create the file later. The file is removed again, so that
/// Ctrl-C in between does not leave an empty one.
pub fn check_can_create(path: &Path) -> Result<(), CommandError> {
    create(path)?;
    fs::remove_file(path).map_err(|cause| cannot_save(path, cause))
}

pub fn write_bytes(file: Option<&Path>, bytes: &[u8]) -> Result<(), CommandError> {
    write(file, |out| Ok(out.write_all(bytes)?))
}

pub fn print(text: &str) -> Result<(), CommandError> {
    write_bytes(None, text.as_bytes())
}

/// Colour, if stdout is a terminal that can show it and the user has not turned it off.
pub fn ink() -> Ink {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    // The old console of Windows sets neither variable, and would show the codes as text.
    let is_offered = !variable("WT_SESSION").is_empty() || !variable("TERM").is_empty();
    let is_wanted = is_offered && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    if is_wanted && io::stdout().is_terminal() { Ink::Colour } else { Ink::Plain }
}
