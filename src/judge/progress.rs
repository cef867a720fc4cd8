//! A line on the terminal that says how the judging goes, once it has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The line is wiped when this is dropped.
pub struct Progress {
    /// None if stderr is not a terminal.
    painter: Option<Painter>,
}

struct Painter {
    statuses: Sender<String>,
    thread: JoinHandle<()>,
}

impl Progress {
    pub fn start() -> Self {
        if !io::stderr().is_terminal() {
            return Progress { painter: None };
        }
        let (statuses, receiver) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || paint(&receiver));
        Progress { painter: thread.ok().map(|thread| Painter { statuses, thread }) }
    }

    pub fn say(&self, status: String) {
        if let Some(painter) = &self.painter {
            let _ = painter.statuses.send(status);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Painter { statuses, thread }) = self.painter.take() {
            drop(statuses);
            let _ = thread.join();
        }
    }
}

fn paint(statuses: &Receiver<String>) {
    let started = Instant::now();
    let mut status = String::new();
    let mut width = 0;
    loop {
        match statuses.recv_timeout(Duration::from_millis(250)) {
            Ok(news) => status = news,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if let seconds @ 1.. = started.elapsed().as_secs() {
            let line = format!("{seconds} s: {status}");
            width = line.len().max(width);
            let _ = write!(io::stderr(), "\r{line:width$}");
        }
    }
    if width > 0 {
        let _ = write!(io::stderr(), "\r{:width$}\r", "");
    }
}
