//! A line on the terminal that says how the judging goes, once it has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// A callback that receives progress messages.
pub type Status<'a> = &'a dyn Fn(String);

/// The line is wiped when this is dropped.
pub struct Progress(Arc<Mutex<StatusLine>>);

#[derive(Default)]
struct StatusLine {
    /// Nothing is shown while this is empty.
    status: String,
    /// How many characters are on the screen.
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        let line = Arc::default();
        if io::stderr().is_terminal() {
            let watched = Arc::downgrade(&line);
            // If the thread is refused, the judging goes on without the line.
            let _ = thread::Builder::new().spawn(move || paint(&watched));
        }
        Progress(line)
    }

    pub fn say(&self, status: String) {
        lock(&self.0).status = status;
    }

    /// Keeps the line off the screen while `print` writes there.
    pub fn hidden_for<T>(&self, print: impl FnOnce() -> T) -> T {
        let mut line = lock(&self.0);
        if line.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", line.width);
            line.width = 0;
        }
        print()
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.say(String::new());
        self.hidden_for(|| ());
    }
}

fn lock(line: &Mutex<StatusLine>) -> MutexGuard<'_, StatusLine> {
    line.lock().expect("no thread panics")
}

fn paint(line: &Weak<Mutex<StatusLine>>) {
    let started = Instant::now();
    thread::sleep(Duration::from_secs(1));
    while let Some(shared) = line.upgrade() {
        let mut line = lock(&shared);
        if !line.status.is_empty() {
            let text = format!("{} s: {}", started.elapsed().as_secs(), line.status);
            line.width = text.len().max(line.width);
            let _ = write!(io::stderr(), "\r{text:0$}", line.width);
        }
        drop(line);
        thread::sleep(Duration::from_millis(250));
    }
}
