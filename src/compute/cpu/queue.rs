//! An in-order queue of parallel loops, worked off by Bevy's compute pool.
//!
//! No thread ever waits for a task that has not started: whoever needs a result joins in the work.
//! So the queue drains even when the pool is busy, or has no threads at all.

use std::{
    collections::VecDeque,
    ops::Range,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use bevy::tasks::{ComputeTaskPool, TaskPool};

/// The fewest indices that a thread takes at once: some microseconds of work.
const MIN_SHARE: u32 = 128;
/// Times that a thread looks for the next loop before it lets other threads have its core.
const SPINS: u32 = 2_000;

struct Loop {
    len: u32,
    body: Arc<dyn Fn(Range<u32>) + Send + Sync>,
}

#[derive(Default)]
struct Work {
    loops: VecDeque<Loop>,
    /// Of the first loop: the indices handed out, and those finished.
    claimed: u32,
    finished: u32,
    /// Tasks that have been spawned and have not yet found the queue empty.
    helpers: usize,
}

pub(super) struct WorkQueue {
    work: Mutex<Work>,
    /// Loops finished since the start. Written under the lock.
    done: AtomicU64,
    pool_threads: usize,
}

impl WorkQueue {
    pub fn new() -> Arc<Self> {
        let pool_threads = ComputeTaskPool::get_or_init(TaskPool::new).thread_num();
        Arc::new(Self { work: Mutex::default(), done: AtomicU64::new(0), pool_threads })
    }

    /// The pool's threads and the one that waits, as far as there are cores for them.
    pub fn threads(&self) -> usize {
        (self.pool_threads + 1).min(bevy::tasks::available_parallelism())
    }

    fn lock(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues calls of `body` that cover `0..len` between them. `len` is at least 1.
    pub fn push(self: &Arc<Self>, len: u32, body: impl Fn(Range<u32>) + Send + Sync + 'static) {
        let mut work = self.lock();
        work.loops.push_back(Loop { len, body: Arc::new(body) });
        let useful = self.pool_threads.min(len.div_ceil(4 * MIN_SHARE) as usize).max(1);
        let missing = useful.saturating_sub(work.helpers);
        work.helpers += missing;
        drop(work);
        for _ in 0..missing {
            let queue = self.clone();
            ComputeTaskPool::get()
                .spawn(async move { queue.work_until(u64::MAX).helpers -= 1 })
                .detach();
        }
    }

    /// A mark that is passed when everything queued so far is done.
    pub fn mark(&self) -> u64 {
        let work = self.lock();
        self.done.load(Ordering::Relaxed) + work.loops.len() as u64
    }

    pub fn is_passed(&self, mark: u64) -> bool {
        self.done.load(Ordering::Acquire) >= mark
    }

    pub fn wait(&self, mark: u64) {
        drop(self.work_until(mark));
    }

    /// Works until the mark is passed or the queue is empty, and returns with the lock still held.
    fn work_until(&self, mark: u64) -> MutexGuard<'_, Work> {
        let mut work = self.lock();
        loop {
            let done = self.done.load(Ordering::Relaxed);
            let Some(first) = work.loops.front().filter(|_| done < mark) else { return work };
            let (len, left) = (first.len, first.len - work.claimed);
            if left == 0 {
                drop(work);
                self.idle_until(done + 1);
                work = self.lock();
                continue;
            }
            // Shares shrink towards the end, so that the threads finish together.
            let share = (left / (2 * self.pool_threads as u32 + 2)).max(MIN_SHARE).min(left);
            let (body, start) = (first.body.clone(), work.claimed);
            work.claimed += share;
            drop(work);
            body(start..start + share);
            work = self.lock();
            work.finished += share;
            if work.finished == len {
                work.loops.pop_front();
                (work.claimed, work.finished) = (0, 0);
                self.done.store(done + 1, Ordering::Release);
            }
        }
    }

    /// Waits for other threads to finish the shares that they are running.
    fn idle_until(&self, mark: u64) {
        let mut spins = 0;
        while !self.is_passed(mark) {
            if spins < SPINS {
                spins += 1;
                std::hint::spin_loop();
            } else {
                std::thread::yield_now();
            }
        }
    }
}
