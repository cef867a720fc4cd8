//! What Linux tells about a running program, in the folder /proc. The manual page proc(5) describes
//! its files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

/// Linux counts processor time in steps of this size.
pub const TICK: Duration = Duration::from_millis(10);

/// The figures of a program, together with all the processes that it has started.
#[derive(Default)]
pub struct Usage {
    /// How long its threads have run, added up. That includes those that have ended.
    pub processor_time: Duration,
    /// The threads that are running now, or waiting for a processor.
    pub ready_threads: u32,
}

/// Whether this system has the files that [`Usage::of`] reads.
pub fn is_available() -> bool {
    static HAS_FILES: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    cfg!(target_os = "linux") && *HAS_FILES
}

impl Usage {
    /// A thread or a process may end while we look. It is then left out, and the next look finds
    /// its time in its parent.
    pub fn of(program: u32) -> Self {
        let mut usage = Usage::default();
        let mut processes = vec![program.to_string()];
        while let Some(id) = processes.pop() {
            let process = Path::new("/proc").join(id);
            usage.processor_time += Stat::read(&process).processor_time();
            for thread in fs::read_dir(process.join("task")).into_iter().flatten().flatten() {
                if is_ready(&thread.path()) {
                    usage.ready_threads += 1;
                }
                let children = text_of(&thread.path().join("children"));
                processes.extend(children.split_whitespace().map(String::from));
            }
        }
        usage
    }
}

/// The folder of the thread that calls this. It is empty on a system that has none.
pub fn own_thread() -> PathBuf {
    fs::canonicalize("/proc/thread-self").unwrap_or_default()
}

/// Whether the thread with this folder is running now, or waiting for a processor.
pub fn is_ready(thread: &Path) -> bool {
    Stat::read(thread).0.starts_with('R')
}

/// The fields of a `stat` file that follow the name, as in `42 (program.exe) R 41 ...`.
struct Stat(String);

impl Stat {
    fn read(folder: &Path) -> Self {
        let text = text_of(&folder.join("stat"));
        // The name may have brackets and spaces of its own.
        let (_, fields) = text.rsplit_once(") ").unwrap_or_default();
        Stat(fields.into())
    }

    /// Four fields have the time in its own code and in the system's, and then the same for its
    /// children that have ended.
    fn processor_time(&self) -> Duration {
        let times = self.0.split(' ').skip(11).take(4);
        TICK * times.filter_map(|ticks| ticks.parse::<u32>().ok()).sum()
    }
}

/// The most memory that a running process has held.
pub fn peak_mebibytes(process: u32) -> Option<u64> {
    let status = text_of(Path::new(&format!("/proc/{process}/status")));
    let (_, after) = status.split_once("VmHWM:")?;
    let kibibytes: u64 = after.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes >> 10)
}

/// The text is empty if the file has gone.
fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_four_times_are_added_up_in_hundredths_of_a_second() {
        let stat = Stat("R 41 42 41 0 -1 4194304 85 7 3 1 100 20 3 4000 20 0 1".into());
        assert_eq!(stat.processor_time(), Duration::from_millis(41_230));
    }
}
