//! Runs programs, and checks what they print.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::paths::graella_path;

#[derive(Debug, PartialEq)]
pub struct Outcome {
    /// None if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// The output of a run that went well.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    /// Drops the warnings about grids that are not finished, for a test that gives such grids on
    /// purpose. text/grids/unfinished.rs tests those warnings.
    pub fn allowing_unfinished(self) -> Self {
        let is_other = |line: &&str| !(line.contains("warning") && line.contains("finished"));
        Outcome { stderr: self.stderr.split_inclusive('\n').filter(is_other).collect(), ..self }
    }

    /// Asserts the exit code, the answers earned, and one line on stderr with all of `parts`.
    #[track_caller]
    pub fn complains(self, code: i32, earned: &str, parts: &[&str]) {
        assert_eq!((self.code, self.stdout.as_str()), (Some(code), earned), "{}", self.stderr);
        assert_eq!(self.stderr.lines().count(), 1, "{}", self.stderr);
        assert_mentions(&self.stderr, parts);
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is missing from:\n{text}");
    }
}

/// graella with `arguments`, split at spaces. A script that it judges can call it as `$GRAELLA`.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(graella_path());
    command.args(arguments.split_whitespace()).env("GRAELLA", graella_path());
    // With this variable, a judged program that panics is many times slower.
    command.env_remove("RUST_BACKTRACE");
    command
}

pub fn graella(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    run(&mut command(arguments), input)
}

pub fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(command);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

pub fn finish(child: Child) -> Outcome {
    let output = unless_stuck(|| child.wait_with_output().unwrap());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The exit code of a command whose output nobody reads, as after `| head -0`.
pub fn run_into_closed_pipe(command: &mut Command) -> Option<i32> {
    let (_, writer) = std::io::pipe().unwrap();
    finish(command.stdout(writer).stderr(Stdio::null()).spawn().unwrap()).code
}

/// Asserts that `answer` comes while the input is still open.
pub fn assert_answers_at_once(command: &mut Command, case: &str, answer: &str) {
    let mut child = start(command);
    child.stdin.as_mut().unwrap().write_all(case.as_bytes()).unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let mut seen = vec![0; answer.len()];
    let seen = unless_stuck(move || stdout.read_exact(&mut seen).map(|()| seen));
    assert_eq!(seen.unwrap(), answer.as_bytes());
    finish(child);
}

/// Turns a hang into a failure. The wait is far too long to be a test of speed.
pub fn unless_stuck<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(120)).expect("it hangs")
}

/// Like [`graella`], but each read of graella's gets just one of the `pieces`, however busy the
/// machine is. Its stdin is a socket that keeps them apart, and an empty piece ends the input.
#[cfg(target_os = "linux")]
pub fn graella_in_pieces<'a>(arguments: &str, pieces: impl Iterator<Item = &'a [u8]>) -> Outcome {
    let (ours, theirs) = std::os::unix::net::UnixDatagram::pair().unwrap();
    let child = command(arguments)
        .stdin(std::os::fd::OwnedFd::from(theirs))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn();
    let pieces = Vec::from_iter(pieces.map(Vec::from).chain([Vec::new()]));
    // Sending fails if graella has stopped at an error, and then the rest does not matter.
    thread::spawn(move || pieces.iter().all(|piece| ours.send(piece).is_ok()));
    finish(child.unwrap())
}

/// Other systems have no such socket that waits when it is full, so there the pieces come together.
#[cfg(not(target_os = "linux"))]
pub fn graella_in_pieces<'a>(arguments: &str, pieces: impl Iterator<Item = &'a [u8]>) -> Outcome {
    graella(arguments, Vec::from_iter(pieces).concat())
}
