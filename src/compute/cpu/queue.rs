//! An in-order queue of parallel-for loops, executed on Bevy's compute task pool.
//!
//! No thread ever waits for a task that has not started: a thread that needs a result helps with
//! the work. So the queue drains even when the pool is busy or has no threads.

use std::{
    collections::VecDeque,
    ops::Range,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering},
    },
};

use bevy::tasks::{ComputeTaskPool, TaskPool};

/// The minimum chunk of indices that a thread claims: a few microseconds of work.
const MIN_CHUNK: u32 = 128;
/// How many times a thread spins for the next loop before it starts yielding.
const SPINS: u32 = 2_000;

struct Loop {
    len: u32,
    body: Arc<dyn Fn(Range<u32>) + Send + Sync>,
}

#[derive(Default)]
struct Work {
    loops: VecDeque<Loop>,
    /// How many indices of the front loop have been claimed, and how many are finished.
    claimed: u32,
    finished: u32,
    /// Spawned tasks that have not yet found the queue empty.
    helpers: usize,
}

pub(super) struct WorkQueue {
    work: Mutex<Work>,
    /// The number of loops finished so far. Written under the lock.
    done: AtomicU64,
    pool_threads: usize,
}

impl WorkQueue {
    pub fn new() -> Arc<Self> {
        let pool_threads = ComputeTaskPool::get_or_init(TaskPool::new).thread_num();
        Arc::new(Self { work: Mutex::default(), done: AtomicU64::new(0), pool_threads })
    }

    /// The pool's threads plus the waiting thread, capped at the available parallelism.
    pub fn threads(&self) -> usize {
        (self.pool_threads + 1).min(bevy::tasks::available_parallelism())
    }

    fn lock(&self) -> MutexGuard<'_, Work> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Queues calls of `body` on ranges that partition `0..len`. `len` must be at least 1.
    pub fn push(self: &Arc<Self>, len: u32, body: impl Fn(Range<u32>) + Send + Sync + 'static) {
        let mut work = self.lock();
        work.loops.push_back(Loop { len, body: Arc::new(body) });
        let useful = self.pool_threads.min(len.div_ceil(4 * MIN_CHUNK) as usize).max(1);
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

    /// Returns a fence value that is passed once everything queued so far is done.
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
            // Chunks shrink toward the end of the loop, so that the threads finish together.
            let share = (left / (2 * self.pool_threads as u32 + 2)).max(MIN_CHUNK).min(left);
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

    /// Waits for other threads to finish their chunks.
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
