//! A line on the terminal that says how the judging goes, once it has taken a second.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// The line is wiped when this is dropped.
pub struct Progress(Option<(Sender<String>, JoinHandle<()>)>);

impl Progress {
    pub fn start() -> Self {
        let (sender, receiver) = mpsc::channel();
        let spawn = || thread::Builder::new().spawn(move || paint(&receiver)).ok();
        Progress(io::stderr().is_terminal().then(spawn).flatten().map(|painter| (sender, painter)))
    }

    pub fn say(&self, status: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(status);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, painter)) = self.0.take() {
            drop(sender);
            let _ = painter.join();
        }
    }
}

fn paint(statuses: &Receiver<String>) {
    let (started, mut status, mut width) = (Instant::now(), String::new(), 0);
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
