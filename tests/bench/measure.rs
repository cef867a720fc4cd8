//! Measures whole processes whose stdin is a file.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

const ROUNDS: usize = 9;

pub struct Job<'a> {
    program: PathBuf,
    arguments: Vec<&'a str>,
    input: &'a Path,
}

impl<'a> Job<'a> {
    pub fn new(
        program: impl AsRef<Path>,
        arguments: impl IntoIterator<Item = &'a str>,
        input: &'a Path,
    ) -> Self {
        Job { program: program.as_ref().into(), arguments: Vec::from_iter(arguments), input }
    }

    fn command(&self, stdout: Stdio) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(File::open(self.input).unwrap()).stdout(stdout);
        // A loose input gets a warning, which would land in the middle of a table.
        command.stderr(Stdio::null());
        command
    }

    pub fn output(&self) -> Vec<u8> {
        let output = self.command(Stdio::piped()).output().unwrap();
        assert!(output.status.success());
        output.stdout
    }

    pub fn milliseconds(&self) -> f64 {
        let mut command = self.command(Stdio::null());
        let started = Instant::now();
        assert!(command.status().unwrap().success());
        1000.0 * started.elapsed().as_secs_f64()
    }

    /// The last high-water mark that Linux showed before the process ended.
    pub fn peak_memory(&self) -> String {
        let mut child = self.command(Stdio::null()).spawn().unwrap();
        let status = format!("/proc/{}/status", child.id());
        let high_water = || -> Option<f64> {
            let text = fs::read_to_string(&status).ok()?;
            text.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
        };
        let peak = std::iter::from_fn(high_water).last();
        assert!(child.wait().unwrap().success());
        peak.map_or("not measured".into(), |kibibytes| format!("{:.0} MiB", kibibytes / 1024.0))
    }
}

/// The jobs take turns, so that a slow spell of the machine falls on them all.
pub fn median_times(jobs: &[Job]) -> Vec<String> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..ROUNDS {
        jobs.iter().zip(&mut times).for_each(|(job, times)| times.push(job.milliseconds()));
    }
    let median = |mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        let middle = times[ROUNDS / 2];
        format!("{middle:.*} ms", usize::from(middle < 10.0))
    };
    times.into_iter().map(median).collect()
}
