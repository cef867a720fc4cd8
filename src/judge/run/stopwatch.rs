//! Measures how long a program would have run so far if it had the machine to itself.
//!
//! On a busy machine a program spends much of its time waiting for a processor, and that is not its
//! fault. So the stopwatch looks at the program a hundred times a second, and counts two things:
//!
//! - **The time that it works.** Threads that are ready together would run side by side, as far as
//!   there are cores, so their processor time is divided among them. Java's helper threads then add
//!   nothing to the time of `main`, and a program with a hundred busy threads gains nothing.
//! - **The time that it sleeps,** which is when none of its threads is ready to run.
//!
//! Only Linux gives those figures. Elsewhere the stopwatch is a plain clock.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::usage::{self, TICK, Usage};
use crate::parallel;

static CORES: LazyLock<u32> = LazyLock::new(|| parallel::cores() as u32);

/// Whether a program's time stays the same when other programs run beside it.
pub fn leaves_out_waiting() -> bool {
    usage::is_available()
}

pub struct Stopwatch {
    process: u32,
    started: Instant,
    count: Count,
}

impl Stopwatch {
    pub fn start(process: u32) -> Self {
        Stopwatch { process, started: Instant::now(), count: Count::default() }
    }

    pub fn time_on_clock(&self) -> Duration {
        self.started.elapsed()
    }

    /// The program's own time, which is never more than the clock's. Ask often.
    pub fn own_time(&mut self) -> Duration {
        let on_clock = self.time_on_clock();
        if !leaves_out_waiting() {
            return on_clock;
        }
        // Looking more often than Linux counts would tell nothing new.
        if on_clock >= self.count.last_look + TICK {
            self.count.add_look(on_clock, Usage::of(self.process), *CORES);
        }
        self.count.own_time.min(on_clock)
    }
}

/// What has been counted up to the last look.
#[derive(Default)]
struct Count {
    last_look: Duration,
    processor_time: Duration,
    own_time: Duration,
}

impl Count {
    fn add_look(&mut self, on_clock: Duration, usage: Usage, cores: u32) {
        let worked = usage.processor_time.saturating_sub(self.processor_time);
        self.own_time += worked / usage.ready_threads.clamp(1, cores);
        if usage.ready_threads == 0 {
            self.own_time += on_clock - self.last_look;
        }
        self.processor_time += worked;
        self.last_look = on_clock;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The own time, in milliseconds, of a program that is seen once a second on two cores. Each
    /// look has its processor time so far, in milliseconds, and its ready threads.
    fn own_time(looks: &[(u64, u32)]) -> u128 {
        let mut count = Count::default();
        for (&(milliseconds, ready_threads), second) in looks.iter().zip(1..) {
            let usage =
                Usage { processor_time: Duration::from_millis(milliseconds), ready_threads };
            count.add_look(Duration::from_secs(second), usage, 2);
        }
        count.own_time.as_millis()
    }

    #[test]
    fn working_and_sleeping_count_but_waiting_does_not() {
        assert_eq!(own_time(&[(1000, 1), (2000, 1)]), 2000);
        assert_eq!(own_time(&[(0, 0), (0, 0)]), 2000);
        assert_eq!(own_time(&[(200, 1), (400, 1)]), 400);
        assert_eq!(own_time(&[(200, 1), (200, 0), (200, 1)]), 1200);
    }

    #[test]
    fn threads_share_their_time_among_the_cores() {
        assert_eq!(own_time(&[(400, 2), (600, 1)]), 400);
        assert_eq!(own_time(&[(2000, 100), (4000, 100)]), 2000);
    }

    #[test]
    fn a_process_that_one_look_misses_is_not_counted_twice() {
        assert_eq!(own_time(&[(500, 1), (0, 1), (600, 1)]), 600);
    }
}
