//! The caps on the memory and the files of a program that graella builds, and how to tell that a
//! program has failed because of one.
//!
//! On Unix a short shell script sets the caps with `ulimit`, and then becomes the program.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::RunFailure;

pub const MEMORY_BYTES: u64 = 1 << 30;
pub const FILE_BYTES: u64 = 64 << 20;
/// This is what Jutge gives.
pub const STACK_BYTES: u64 = 128 << 20;
/// Each thread reserves as much as the stack's cap, so this leaves room for over a hundred.
pub const SMALL_STACK_BYTES: u64 = 8 << 20;

/// What the script calls itself in its message, if the program will not start.
pub const STARTER: &str = "graella-starter";

/// What a program prints when it is refused memory.
const SIGNS_OF_NO_MEMORY: [&str; 5] = [
    // C++
    "std::bad_alloc",
    // C, with `CHECKED_MALLOC`
    "malloc was refused",
    // Rust
    "memory allocation of ",
    // Python, and Java's OutOfMemoryError
    "MemoryError",
    // Linux, if the global variables leave no room for the libraries
    "failed to map segment",
];

/// What C++ and Python print when they cannot start a thread.
const SIGNS_OF_NO_THREAD: [&str; 2] =
    ["what():  Resource temporarily unavailable", "can't start new thread"];

/// When `malloc` is refused memory it returns NULL, and most programs then crash with no message.
/// This code is linked in around it, to stop the program with one. It is both C and C++.
pub const CHECKED_MALLOC: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);
static void *checked(void *memory, int is_needed) {
    if (memory == NULL && is_needed) {
        fputs("malloc was refused memory\n", stderr);
        abort();
    }
    return memory;
}
void *__wrap_malloc(size_t size) { return checked(__real_malloc(size), size > 0); }
void *__wrap_calloc(size_t count, size_t size) { return checked(__real_calloc(count, size), count > 0 && size > 0); }
void *__wrap_realloc(void *old, size_t size) { return checked(__real_realloc(old, size), size > 0); }
#ifdef __cplusplus
}
#endif
"#;

/// Whether `ulimit` caps the memory. It counts the addresses that a program reserves, used or not,
/// and Java and AddressSanitizer reserve a great many. Those two have caps of their own instead.
#[derive(Clone, Copy, PartialEq)]
pub enum MemoryCap {
    BySystem,
    ByProgram,
}

/// A command that runs `program` within the caps. Its arguments can be added to it.
pub fn capped(program: &OsStr, memory_cap: MemoryCap, stack_bytes: u64) -> Command {
    if !cfg!(unix) {
        return Command::new(program);
    }
    // `ulimit` counts memory in KiB, and files in blocks of 512 bytes. If the system refuses a
    // value, its own limit stays, except that the stack gets as much as the system allows.
    let mut caps = format!(r#"ulimit -s {} || ulimit -s "$(ulimit -Hs)"; "#, stack_bytes >> 10);
    caps += &format!("ulimit -c 0; ulimit -f {}; ", FILE_BYTES / 512);
    if memory_cap == MemoryCap::BySystem {
        caps += &format!("ulimit -v {}; ", MEMORY_BYTES >> 10);
    }
    let script = format!(r#"{{ {caps}}} 2>/dev/null; exec "$@""#);
    let mut command = Command::new("/bin/sh");
    command.args(["-c", &script, STARTER]).arg(program);
    command
}

/// The cap that caused a failure, if one did. `folder` is where the program ran.
pub fn exceeded(
    failure: RunFailure,
    stderr: &str,
    program: &OsStr,
    folder: &Path,
) -> Option<RunFailure> {
    if SIGNS_OF_NO_THREAD.iter().any(|sign| stderr.contains(sign)) {
        return Some(RunFailure::TooManyThreads(MEMORY_BYTES));
    }
    let is_refused_memory = SIGNS_OF_NO_MEMORY.iter().any(|sign| stderr.contains(sign));
    if is_refused_memory || (failure.is_segmentation_fault() && has_huge_globals(program)) {
        return Some(RunFailure::TooMuchMemory(MEMORY_BYTES));
    }
    // Python and Java ignore the signal for a full file. Python then raises an error, and Java may
    // go on as if nothing had happened.
    let is_file_full =
        failure.is_file_size_signal() || stderr.contains("File too large") || has_full_file(folder);
    is_file_full.then_some(RunFailure::FileTooLarge(FILE_BYTES))
}

/// Linux kills a program whose global variables exceed the cap before it starts, with no message.
/// The tool `size`, which comes with the compiler, tells how much memory they take.
fn has_huge_globals(program: &OsStr) -> bool {
    let total_bytes = || -> Option<u64> {
        let table = Command::new("size").arg(program).output().ok()?.stdout;
        // The line under the heading has three sizes, and then their total.
        str::from_utf8(&table).ok()?.lines().nth(1)?.split_whitespace().nth(3)?.parse().ok()
    };
    cfg!(target_os = "linux") && total_bytes().is_some_and(|bytes| bytes >= MEMORY_BYTES)
}

fn has_full_file(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else { return false };
    entries.flatten().any(|entry| entry.metadata().is_ok_and(|file| file.len() == FILE_BYTES))
}
