//! Collects one output stream of a tested program, in bounded memory.
//!
//! We cannot wait for the pipe to close, because a process that the program started may keep it
//! open for ever. So graella keeps a writing end of the pipe too. Once the program has ended,
//! graella writes a random marker there. Everything before the marker is the program's output.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::usage;

/// A pipe that is full has at least this many bytes in it.
const FULL_PIPE: usize = 32 << 10;

#[derive(Clone, Copy)]
pub enum Keep {
    /// Stop reading once there are more bytes than this.
    UpTo(usize),
    /// Drop all but this many of the earliest bytes.
    First(usize),
    /// Drop all but this many of the latest bytes.
    Last(usize),
}

pub struct Tap {
    writer: PipeWriter,
    marker: [u8; 8],
    reader: JoinHandle<io::Result<Vec<u8>>>,
    activity: Arc<Activity>,
}

/// What the thread that reads the pipe tells about itself.
#[derive(Default)]
struct Activity {
    /// Its folder in /proc, once it has started.
    thread: OnceLock<PathBuf>,
    has_emptied_full_pipe: AtomicBool,
}

impl Tap {
    /// Returns the tap, and the end of its pipe that the program is to write to.
    pub fn open(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        let theirs = writer.try_clone()?;
        let marker = RandomState::new().hash_one(0).to_le_bytes();
        let activity = Arc::new(Activity::default());
        let shared = Arc::clone(&activity);
        let reader = thread::Builder::new().spawn(move || collect(pipe, marker, keep, &shared))?;
        Ok((Tap { writer, marker, reader, activity }, theirs))
    }

    /// Whether a program that has just been seen asleep may have been waiting for room in the pipe.
    ///
    /// If the pipe was full, the reader either still has work to do, or has emptied it since the
    /// last call. We ask in that order, so that it cannot finish unseen between the two questions.
    pub fn was_behind(&self) -> bool {
        let has_work = self.activity.thread.get().is_none_or(|thread| usage::is_ready(thread));
        let has_emptied = self.activity.has_emptied_full_pipe.swap(false, Ordering::SeqCst);
        has_work || has_emptied
    }

    pub fn has_overflowed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn close(mut self) -> io::Result<Vec<u8>> {
        // The program may have made the pipe non-blocking. Any other failure means that the
        // reader has stopped by itself.
        while self.writer.write(&self.marker).is_err_and(|e| e.kind() == ErrorKind::WouldBlock) {
            thread::yield_now();
        }
        drop(self.writer);
        self.reader.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

fn collect(
    mut pipe: PipeReader,
    marker: [u8; 8],
    keep: Keep,
    activity: &Activity,
) -> io::Result<Vec<u8>> {
    activity.thread.get_or_init(usage::own_thread);
    let mut kept = Vec::new();
    let mut chunk = vec![0; 1 << 16];
    loop {
        let count = match pipe.read(&mut chunk) {
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            count => count?,
        };
        if count >= FULL_PIPE {
            activity.has_emptied_full_pipe.store(true, Ordering::SeqCst);
        }
        let unsearched = kept.len().saturating_sub(marker.len());
        kept.try_reserve(count)?;
        kept.extend_from_slice(&chunk[..count]);
        let found = kept[unsearched..].windows(marker.len()).position(|window| window == marker);
        kept.truncate(found.map_or(kept.len(), |place| unsearched + place));
        match keep {
            Keep::UpTo(limit) if kept.len() > limit + marker.len() => return Ok(kept),
            Keep::First(limit) if found.is_some() => kept.truncate(limit),
            // The last few bytes may be the start of the marker.
            Keep::First(limit) if kept.len() > limit + marker.len() => {
                kept.drain(limit..kept.len() - marker.len());
            }
            Keep::UpTo(_) | Keep::First(_) => {}
            Keep::Last(limit) => drop(kept.drain(..kept.len().saturating_sub(limit))),
        }
        if found.is_some() || count == 0 {
            kept.shrink_to_fit();
            return Ok(kept);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(target_os = "linux")]
    #[test]
    fn a_tap_is_behind_after_a_full_pipe_until_it_catches_up() {
        let (tap, mut writer) = Tap::open(Keep::Last(0)).unwrap();
        writer.write_all(&vec![0; 1 << 20]).unwrap();
        assert!(tap.was_behind());
        while tap.was_behind() {
            thread::yield_now();
        }
        tap.close().unwrap();
    }

    #[test]
    fn a_tap_keeps_what_it_is_told_to() {
        for len in [0, 100, 200_000] {
            let sent: Vec<u8> = (0..len).map(|index| (index % 251) as u8).collect();
            let kept = |keep| {
                let (tap, mut writer) = Tap::open(keep).unwrap();
                writer.write_all(&sent).unwrap();
                tap.close().unwrap()
            };
            assert_eq!(kept(Keep::First(100)), sent[..len.min(100)]);
            assert_eq!(kept(Keep::Last(100)), sent[len.saturating_sub(100)..]);
            assert!(kept(Keep::UpTo(len)) == sent);
        }
    }
}
