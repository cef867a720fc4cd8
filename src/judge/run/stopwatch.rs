//! Measures how long a program would have run so far if it had the machine to itself.
//!
//! On a busy machine a program spends much of its time waiting for a processor, and that is not its
//! fault. So the stopwatch looks at the program a hundred times a second, and counts two things:
//!
//! - **The time that it works.** Threads that are ready together would run side by side, as far as
//!   there are cores, so their processor time is divided among them. Java's helper threads then add
//!   nothing to the time of `main`, and a program with a hundred busy threads gains nothing.
//! - **The time that it sleeps,** which is when none of its threads is ready to run. A program that
//!   has filled its output pipe looks asleep too, but it is waiting for graella, so that is left out.
//!
//! Only Linux gives those figures. Elsewhere the stopwatch is a plain clock. On every system the
//! clock stands still while graella does, as it does after Ctrl-Z.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use super::usage::{self, TICK, Usage};
use crate::parallel;

static CORES: LazyLock<u32> = LazyLock::new(|| parallel::cores() as u32);

/// If two looks are further apart than this, graella itself was held up. We cannot know what the
/// program did in that gap, so the clock leaves out the rest of it.
const LONGEST_STEP: Duration = Duration::from_millis(100);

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

    /// Brings the times up to date. Call it often. `waits_for_us` is asked right after the program
    /// has been seen, and says whether it may have been waiting for graella to read its output.
    pub fn look(&mut self, waits_for_us: impl FnOnce() -> bool) {
        let now = self.time_since_start();
        // Looking more often than Linux counts would tell nothing new.
        if now < self.count.last_look + TICK {
            return;
        }
        let mut look = Look { time: now, usage: Usage::default(), waits_for_us: false };
        if leaves_out_waiting() {
            look.usage = Usage::of(self.process);
            look.waits_for_us = waits_for_us();
        }
        self.count.add(look, *CORES);
    }

    pub fn time_since_start(&self) -> Duration {
        self.started.elapsed()
    }

    /// The time up to the last look, without the gaps in which graella was held up.
    pub fn time_on_clock(&self) -> Duration {
        self.count.on_clock
    }

    /// The program's own time, which is never more than the time since it started.
    pub fn own_time(&self) -> Duration {
        self.count.own_time.min(self.count.last_look)
    }
}

/// What is seen at one moment. With no figures the program looks asleep, so all the time counts.
struct Look {
    time: Duration,
    usage: Usage,
    waits_for_us: bool,
}

/// What has been counted up to the last look.
#[derive(Default)]
struct Count {
    last_look: Duration,
    on_clock: Duration,
    processor_time: Duration,
    own_time: Duration,
}

impl Count {
    fn add(&mut self, Look { time, usage, waits_for_us }: Look, cores: u32) {
        let step = (time - self.last_look).min(LONGEST_STEP);
        let worked = usage.processor_time.saturating_sub(self.processor_time);
        self.own_time += worked / usage.ready_threads.clamp(1, cores);
        if usage.ready_threads == 0 && !waits_for_us {
            self.own_time += step;
        }
        self.processor_time += worked;
        self.on_clock += step;
        self.last_look = time;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(milliseconds: u64, worked: u64, ready_threads: u32) -> Look {
        let usage = Usage { processor_time: Duration::from_millis(worked), ready_threads };
        Look { time: Duration::from_millis(milliseconds), usage, waits_for_us: false }
    }

    /// The own time, in milliseconds, of a program that is seen every 100 ms on two cores. Each
    /// look has its processor time so far, in milliseconds, and its ready threads.
    fn own_time(looks: &[(u64, u32)]) -> u128 {
        let mut count = Count::default();
        for (&(worked, ready_threads), number) in looks.iter().zip(1..) {
            count.add(look(100 * number, worked, ready_threads), 2);
        }
        count.own_time.as_millis()
    }

    #[test]
    fn working_and_sleeping_count_but_waiting_does_not() {
        assert_eq!(own_time(&[(100, 1), (200, 1)]), 200);
        assert_eq!(own_time(&[(0, 0), (0, 0)]), 200);
        assert_eq!(own_time(&[(20, 1), (40, 1)]), 40);
        assert_eq!(own_time(&[(20, 1), (20, 0), (20, 1)]), 120);
    }

    #[test]
    fn threads_share_their_time_among_the_cores() {
        assert_eq!(own_time(&[(40, 2), (60, 1)]), 40);
        assert_eq!(own_time(&[(200, 100), (400, 100)]), 200);
    }

    #[test]
    fn a_process_that_one_look_misses_is_not_counted_twice() {
        assert_eq!(own_time(&[(50, 1), (0, 1), (60, 1)]), 60);
    }

    #[test]
    fn graellas_own_delay_is_not_sleep() {
        let mut count = Count::default();
        count.add(Look { waits_for_us: true, ..look(100, 10, 0) }, 2);
        assert_eq!(count.own_time.as_millis(), 10);
        count.add(look(600_000, 10, 0), 2);
        assert_eq!(count.own_time.as_millis(), 110);
        assert_eq!(count.on_clock.as_millis(), 200);
    }
}
