//! Looks at a file that is meant to be run as it is, to explain why it will not start.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// What to do about a file that would not start, where the system's own words would mislead.
pub fn advice(path: &Path, cause: &io::Error) -> Option<String> {
    const NOT_A_KNOWN_FORMAT: Option<i32> = Some(if cfg!(windows) { 193 } else { 8 });
    let is_refused = matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::PermissionDenied);
    if !path.is_file() || !(is_refused || cause.raw_os_error() == NOT_A_KNOWN_FORMAT) {
        return None;
    }
    let line = first_line(path);
    Some(if is_archive(path) {
        "it is an archive: unpack it first".into()
    } else if !is_executable(path) {
        "it is not executable, and graella builds only a lone source file of a language that it \
         knows"
            .into()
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

pub fn is_archive(path: &Path) -> bool {
    const ENDINGS: [&str; 8] = ["zip", "rar", "7z", "tar", "gz", "tgz", "bz2", "xz"];
    let ending = path.extension().unwrap_or_default();
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The file's first line, cut at 200 bytes. It is empty if the file cannot be read.
pub fn first_line(path: &Path) -> String {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(200).read_to_end(&mut head));
    }
    String::from_utf8_lossy(&head).split('\n').next().unwrap_or_default().into()
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"))
}
