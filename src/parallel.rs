//! Shares tasks among all the cores, and keeps their results in order.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::thread;

/// How many threads can run at once.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on every task. Each result goes to `deliver` as soon as those before it have gone.
/// If `deliver` fails, no more tasks are begun. One task alone starts no thread.
pub fn in_order<Task: Sync, Done: Send, Error: Send>(
    tasks: &[Task],
    work: impl Fn(&Task) -> Done + Sync,
    deliver: impl FnMut(Done) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let queue = Queue { begun: 0, delivered: 0, early: BTreeMap::new(), deliver, outcome: Ok(()) };
    let queue = Mutex::new(queue);
    let lock = || queue.lock().expect("no worker panics");
    // Tasks differ in cost, so each thread takes the next one whenever it is free.
    let take_tasks = || {
        loop {
            let Some(index) = lock().begin_task(tasks.len()) else { break };
            let done = work(&tasks[index]);
            lock().finish_task(index, done);
        }
    };
    let threads = if tasks.len() > 1 { cores().min(tasks.len()) } else { 1 };
    thread::scope(|scope| {
        for _ in 1..threads {
            // If a thread is refused, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, take_tasks);
        }
        take_tasks();
    });
    queue.into_inner().expect("no worker panics").outcome
}

struct Queue<Done, Deliver, Error> {
    begun: usize,
    delivered: usize,
    /// The results that wait for an earlier one, by the index of their task.
    early: BTreeMap<usize, Done>,
    deliver: Deliver,
    outcome: Result<(), Error>,
}

impl<Done, Deliver: FnMut(Done) -> Result<(), Error>, Error> Queue<Done, Deliver, Error> {
    /// The index of the next task, unless all have begun or a delivery has failed.
    fn begin_task(&mut self, tasks: usize) -> Option<usize> {
        let index = self.begun;
        self.begun += 1;
        (index < tasks && self.outcome.is_ok()).then_some(index)
    }

    fn finish_task(&mut self, index: usize, done: Done) {
        self.early.insert(index, done);
        while self.outcome.is_ok() {
            let Some(next) = self.early.remove(&self.delivered) else { break };
            self.outcome = (self.deliver)(next);
            self.delivered += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::in_order;

    #[test]
    fn results_come_in_the_order_of_their_tasks() {
        let tasks: Vec<u64> = (0..2000).collect();
        let uneven_work = |&task: &u64| (0..task % 97 * 50).map(std::hint::black_box).sum::<u64>();
        let mut results = Vec::new();
        let outcome: Result<(), ()> = in_order(&tasks, uneven_work, |sum| {
            results.push(sum);
            Ok(())
        });
        assert_eq!(outcome, Ok(()));
        assert_eq!(results, Vec::from_iter(tasks.iter().map(uneven_work)));
    }

    #[test]
    fn nothing_is_delivered_after_a_failure() {
        let tasks: Vec<u32> = (0..100).collect();
        let mut delivered = Vec::new();
        let deliver = |task: u32| {
            delivered.push(task);
            if task == 3 { Err("full") } else { Ok(()) }
        };
        assert_eq!(in_order(&tasks, |&task| task, deliver), Err("full"));
        assert_eq!(delivered, [0, 1, 2, 3]);
    }

    #[test]
    fn one_task_stays_on_this_thread() {
        let here = std::thread::current().id();
        let is_here = |id| if id == here { Ok(()) } else { Err(id) };
        assert_eq!(in_order(&[()], |()| std::thread::current().id(), is_here), Ok(()));
    }
}
