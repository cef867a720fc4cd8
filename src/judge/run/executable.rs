//! Looks at a file that is meant to be run as it is, to tell whether it is a program, or why it
//! will not start.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::language::Language;

/// What to do about a file that would not start, where the system's own words would mislead.
pub fn advice(path: &Path, cause: &io::Error) -> Option<String> {
    const NOT_A_KNOWN_FORMAT: Option<i32> = Some(if cfg!(windows) { 193 } else { 8 });
    let is_refused = matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
    if !path.is_file() || !(is_refused || cause.raw_os_error() == NOT_A_KNOWN_FORMAT) {
        return None;
    }
    let line = first_line(path);
    Some(if Language::of(path).is_some() {
        "it is a source file: leave out the --, and graella builds it".into()
    } else if !is_executable(path) {
        "it is not executable".into()
    } else if path.file_name() == Some(path.as_os_str()) {
        format!("it is not on the PATH: try ./{}", path.to_string_lossy().escape_debug())
    } else if line.starts_with("#!") && line.ends_with('\r') {
        "its #! line ends in a carriage return: save the file with LF line ends".into()
    } else if line.starts_with("#!") {
        format!("its #! line {line:?} names no program that can be run")
    } else if !is_refused {
        "it is not a program for this machine, and as a script it lacks a #! line".into()
    } else {
        return None;
    })
}

/// Whether it is a script or a compiled program that may be run. Some disks mark every file as
/// executable, even a PDF, so the file must also begin as a program does.
pub fn is_built_program(path: &Path) -> bool {
    // A script, and a program for Linux, for Windows and for a Mac (which has two forms).
    const STARTS: [&[u8]; 5] =
        [b"#!", b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\0\0\0\x02"];
    let head = first_bytes(path);
    is_executable(path) && STARTS.iter().any(|start| head.starts_with(start))
}

/// The file's first line, cut at 200 bytes. It is empty if the file cannot be read.
pub fn first_line(path: &Path) -> String {
    String::from_utf8_lossy(&first_bytes(path)).split('\n').next().unwrap_or_default().into()
}

fn first_bytes(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(200).read_to_end(&mut head));
    }
    head
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"))
}
