//! A cache of CUDA graphs for runs (recurring sequences of launches).
//!
//! Host cost per kernel: about 5 µs to launch directly, 14 µs to add to a new graph, 1.5 µs to
//! update its argument in a graph, and nothing to relaunch unchanged. So a recurring sequence of
//! passes gets one graph that is updated in place, and a run whose buffers and times recur too gets
//! a dedicated graph.

use bevy::platform::collections::HashMap;

use super::{
    driver::{Driver, GraphDriver, Handle, KernelNode, call},
    launch::{Launch, mix},
};
use crate::common::error::Result;

/// Shorter runs are launched directly.
const SHORTEST: usize = 3;
/// The use counts at which a graph pays off: for a shared graph, and for a dedicated one.
const USES: [u32; 2] = [2, 8];
/// The cache's capacity. When it is full, the least recently used half is evicted.
const MAX_KNOWN: usize = 4096;

/// A linear graph of kernel nodes. Its context must be current when it is dropped.
struct Graph {
    driver: &'static GraphDriver,
    graph: Handle,
    executable: Handle,
    nodes: Vec<(Handle, Launch)>,
}

impl Graph {
    fn new(driver: &'static GraphDriver, run: &[Launch]) -> Result<Self> {
        let mut made =
            Self { driver, graph: 0, executable: 0, nodes: Vec::with_capacity(run.len()) };
        // SAFETY: the pointers are to live values, and each handle was made by the call before.
        unsafe {
            call!(driver, cuGraphCreate(&mut made.graph, 0))?;
            for launch in run {
                let (mut node, before) = (0, made.nodes.last().map(|&(node, _)| node));
                let before = before.as_slice();
                let first = before.first().map_or(std::ptr::null(), std::ptr::from_ref);
                launch.with_node(|described| {
                    call!(
                        driver,
                        cuGraphAddKernelNode(&mut node, made.graph, first, before.len(), described)
                    )
                })?;
                made.nodes.push((node, *launch));
            }
            call!(driver, cuGraphInstantiateWithFlags(&mut made.executable, made.graph, 0))?;
        }
        Ok(made)
    }

    /// Updates the nodes' arguments to match `run`, and returns whether that succeeded. Earlier
    /// launches of the graph are unaffected.
    fn change_to(&mut self, run: &[Launch]) -> bool {
        let Self { driver, executable, nodes, .. } = self;
        nodes.len() == run.len()
            && nodes.iter_mut().zip(run).all(|((node, old), new)| {
                let is_same = old.arguments() == new.arguments();
                // SAFETY: the node is this graph's, and keeps its kernel.
                let set = |described: &KernelNode| unsafe {
                    call!(driver, cuGraphExecKernelNodeSetParams(*executable, *node, described))
                };
                old.pass.index == new.pass.index
                    && (is_same || new.with_node(set).map(|()| *old = *new).is_ok())
            })
    }
}

impl Drop for Graph {
    fn drop(&mut self) {
        // SAFETY: each handle is 0 or ours. The driver keeps what is running until it is done.
        unsafe {
            if self.executable != 0 {
                (self.driver.cuGraphExecDestroy)(self.executable);
            }
            if self.graph != 0 {
                (self.driver.cuGraphDestroy)(self.graph);
            }
        }
    }
}

#[derive(Default)]
struct CacheEntry {
    uses: u32,
    last_use: u64,
    /// The addresses of a few buffers that the run last used, for eviction when they are freed.
    memory: [usize; 4],
    graph: Option<Graph>,
}

/// Graphs are only an optimization. If the driver lacks or refuses them, kernels are launched one
/// by one.
#[derive(Default)]
pub(super) struct Graphs {
    /// Keyed by hash. [`Graph::change_to`] tells colliding runs apart.
    known: HashMap<u64, CacheEntry>,
    runs: u64,
    refused: bool,
}

/// A run's two cache keys: a hash of its stream and passes, and one that adds its buffers and
/// phases.
fn hashes(run: &[Launch], stream: Handle) -> [u64; 2] {
    let passes = run.iter().fold(stream as u64, |hash, launch| mix(hash, launch.pass.index as u64));
    [passes, run.iter().fold(passes, |hash, launch| mix(hash, launch.key))]
}

impl Graphs {
    /// Evicts the graphs of the system whose allocation at `address` is being freed.
    pub fn forget(&mut self, address: usize) {
        self.known.retain(|_, known| !known.memory.contains(&address));
    }

    /// The graph for a run, if the run recurs often enough to be worth one.
    fn find(&mut self, run: &[Launch], stream: Handle) -> Option<&Graph> {
        let driver = GraphDriver::get().ok().filter(|_| run.len() >= SHORTEST && !self.refused)?;
        if self.known.len() >= MAX_KNOWN {
            let mut times: Vec<_> = self.known.values().map(|known| known.last_use).collect();
            let middle = *times.select_nth_unstable(MAX_KNOWN / 2).1;
            self.known.retain(|_, known| known.last_use > middle);
        }
        self.runs += 1;
        let (hash, _) =
            hashes(run, stream).into_iter().zip(USES).rev().find(|&(hash, enough)| {
                let known = self.known.entry(hash).or_default();
                (known.uses, known.last_use) = (known.uses.saturating_add(1), self.runs);
                known.memory = run[0].memory;
                known.uses >= enough
            })?;
        let graph = &mut self.known.get_mut(&hash)?.graph;
        if !graph.as_mut().is_some_and(|graph| graph.change_to(run)) {
            *graph = Graph::new(driver, run).ok();
            self.refused = graph.is_none();
        }
        graph.as_ref()
    }

    /// # Safety
    /// As for [`Launch::queue`].
    pub unsafe fn queue(&mut self, run: &[Launch], driver: &Driver, stream: Handle) -> Result<()> {
        // SAFETY: the caller guarantees the launches, and the graph now matches them.
        unsafe {
            if let Some(graph) = self.find(run, stream) {
                if call!(graph.driver, cuGraphLaunch(graph.executable, stream)).is_ok() {
                    return Ok(());
                }
                // A sticky error recurs in the direct launches below.
                self.refused = true;
            }
            run.iter().try_for_each(|launch| launch.queue(driver, stream))
        }
    }
}
