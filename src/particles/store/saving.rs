//! Taking all that a store holds to the host, and making a store of that.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use crate::{
    abi::{
        Args, DensityState, DiffuseParticle, GrainContact, GrainState, Grid, LINK_INDEX, Life,
        MAX_GRAIN_CONTACTS, Motion, PERSISTENT_STATUS, Pass, Point, State,
    },
    common::error::{Result, room_for},
    compute::{
        buffer::Memory,
        device::{Device, Fence, MemoryKind, Queue},
    },
    particles::{
        buffers::{Layout, Twin},
        store::Store,
    },
};

/// Bytes in one copy to the host. A copy to pageable memory holds up other threads' calls.
const CHUNK: usize = 1 << 20;

/// What two grains' contact bears, as one of them keeps it.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct Bearing {
    pub grain: u32,
    pub other: u32,
    pub stress: [u32; 3],
}

/// A store's contents, in a form that depends on neither back end nor capacity.
#[derive(Default, PartialEq)]
pub(crate) struct Stock {
    pub next_id: u32,
    pub has_newborn: bool,
    /// `None` if it is yet to be planned.
    pub grid: Option<Grid>,
    pub points: Vec<Point>,
    pub motions: Vec<Motion>,
    /// Each of these three has one for each particle, or none.
    pub strains: Vec<DensityState>,
    pub lives: Vec<Life>,
    pub spins: Vec<GrainState>,
    /// A row of [`Layout::history_words`] for each particle, or none.
    pub stress_history: Vec<u32>,
    /// In order of `grain`, with at most `MAX_GRAIN_CONTACTS` for each.
    pub bearings: Vec<Bearing>,
    pub diffuse: Vec<DiffuseParticle>,
    pub next_diffuse: u32,
}

/// A copy of a store on its device, which later steps leave alone.
pub(crate) struct Staged {
    device: Arc<dyn Device>,
    memory: Arc<Memory<u8>>,
    /// The address and the bytes of each part, in the order of [`Store::parts`].
    parts: [(usize, usize); 10],
    copied: Box<dyn Fence>,
    has_newborn: bool,
    has_grid: bool,
    history_words: usize,
}

impl Store {
    /// Where each part of the state is, its bytes in use, and the most that those can be.
    fn parts(&self) -> [(usize, usize, usize); 10] {
        fn first<T: Pod>(memory: Option<&Memory<T>>, len: usize) -> (usize, usize, usize) {
            memory.map_or((0, 0, 0), |memory| {
                let bytes = |len: usize| len * size_of::<T>();
                (memory.address(), bytes(len.min(memory.len())), bytes(memory.len()))
            })
        }
        let (buffers, most) = (&self.buffers, self.most as usize);
        let grains = buffers.grains.as_ref();
        [
            // These come first, as a pass writes them, and needs them aligned.
            first(grains.map(|grains| &grains.touches.now), most * MAX_GRAIN_CONTACTS as usize),
            first(Some(&self.state), 1),
            first(Some(&buffers.position.now), most),
            first(Some(&buffers.velocity.now), most),
            first(buffers.strain.as_ref().map(|twin| &twin.now), most),
            first(buffers.life.as_ref().map(|twin| &twin.now), most),
            first(grains.map(|grains| &grains.spin.now), most),
            first(grains.map(|grains| &grains.home.now), most),
            first(self.diffuse.as_ref(), usize::MAX),
            first(
                buffers.stress_history.as_ref().map(|twin| &twin.now),
                most * buffers.layout.history_words() as usize,
            ),
        ]
    }

    /// Frees the memory that [`Self::stage`] has kept.
    pub fn drop_staging(&mut self) {
        self.staging = None;
    }

    /// Queues a copy of the state. If it is to be done `again`, the memory for it is kept.
    pub fn stage(&mut self, again: bool) -> Result<Staged> {
        let parts = self.parts();
        let bytes = parts.iter().map(|&(_, used, room)| if again { room } else { used }).sum();
        let is_free = |kept: &Arc<Memory<u8>>| Arc::strong_count(kept) == 1 && kept.len() >= bytes;
        let memory = match self.staging.take().filter(is_free) {
            Some(kept) => kept,
            None => Arc::new(Memory::new(&self.device, bytes, MemoryKind::Device)?),
        };
        self.staging = again.then(|| memory.clone());
        let mut staged = Staged {
            device: self.device.clone(),
            parts: Default::default(),
            copied: self.device.clone().fence()?,
            has_newborn: self.population.has_newborn,
            has_grid: self.planned_cells > 0,
            history_words: self.buffers.layout.history_words() as usize,
            memory,
        };
        let mut to = staged.memory.address();
        for (index, (part, (from, used, _))) in staged.parts.iter_mut().zip(parts).enumerate() {
            if used > 0 && index == 0 {
                self.launch(Pass::ExportGrainContacts, Args { items: to, ..self.args(self.most) })?;
            } else if used > 0 {
                // SAFETY: the source is this store's, the target has room for all the parts, and
                // nothing else has a hold on it.
                unsafe { self.device.copy(Queue::Step, to, from, used)? };
            }
            *part = (to, used);
            to += used;
        }
        staged.copied.set(Queue::Step).map(|()| staged)
    }

    /// `stock` has been validated, and has no more particles than `capacity`.
    pub fn of(
        device: &Arc<dyn Device>,
        capacity: u32,
        layout: Layout,
        stock: &Stock,
    ) -> Result<Self> {
        let mut store = Self::new(device, capacity, layout)?;
        let count = stock.points.len() as u32;
        let grid = stock.grid.filter(|grid| grid.mask < layout.table_size(capacity));
        store.planned_cells = grid.map_or(0, |grid| grid.mask + 1);
        (store.most, store.occupied) = (count, count > 0);
        store.population.has_newborn = stock.has_newborn;
        let Stock { next_id, next_diffuse, .. } = *stock;
        let grid = grid.unwrap_or_default();
        store.state.upload(&[State { count, next_id, next_diffuse, grid, ..State::default() }])?;

        let buffers = &mut store.buffers;
        buffers.position.now.upload(&stock.points)?;
        buffers.velocity.now.upload(&stock.motions)?;
        buffers.strain.as_ref().map_or(Ok(()), |strain| strain.now.upload(&stock.strains))?;
        let words = layout.history_words();
        if count > 0 && stock.stress_history.len() == (count * words) as usize {
            let history = buffers.stress_history.insert(Twin::new(device, capacity * words)?);
            history.now.upload(&stock.stress_history)?;
        }
        if !stock.lives.is_empty() {
            buffers.life.insert(Twin::new(device, capacity)?).now.upload(&stock.lives)?;
        }
        if let Some(grains) = buffers.grains.as_ref().filter(|_| !stock.spins.is_empty()) {
            let len = stock.spins.len() * MAX_GRAIN_CONTACTS as usize;
            let mut touches = room_for(len)?;
            touches.resize(len, GrainContact::default());
            for own in stock.bearings.chunk_by(|a, b| a.grain == b.grain) {
                let places = &mut touches[(own[0].grain * MAX_GRAIN_CONTACTS) as usize..];
                for (place, &Bearing { other, stress, .. }) in places.iter_mut().zip(own) {
                    *place = GrainContact { link: other, stress };
                }
            }
            grains.spin.now.upload(&stock.spins)?;
            grains.touches.next.upload(&touches)?;
            let items = grains.touches.next.address();
            store.launch(Pass::ImportGrainContacts, Args { items, ..store.args(count) })?;
        }
        if !stock.diffuse.is_empty() {
            let ring = Memory::new(device, stock.diffuse.len(), MemoryKind::Device)?;
            store.diffuse.insert(ring).upload(&stock.diffuse)?;
        }
        Ok(store)
    }
}

impl Staged {
    /// The first `len` items of a part, or as many as it has.
    fn read<T: Pod>(&self, part: usize, len: usize) -> Result<Vec<T>> {
        let (from, bytes) = self.parts[part];
        let len = len.min(bytes / size_of::<T>());
        let mut items = room_for(len)?;
        items.resize(len, T::zeroed());
        let chunks = bytemuck::cast_slice_mut::<T, u8>(&mut items).chunks_mut(CHUNK);
        for (index, chunk) in chunks.enumerate() {
            let (to, from) = (chunk.as_mut_ptr() as usize, from + index * CHUNK);
            // SAFETY: both ranges are in bounds. The copy is waited for below, and a driver that
            // fails that wait has finished a copy to pageable memory already.
            unsafe { self.device.copy(Queue::Saving, to, from, chunk.len())? };
        }
        self.copied.set(Queue::Saving)?;
        self.copied.wait().map(|()| items)
    }

    /// Waits for the copy, and takes it to the host. It is for a thread of its own.
    pub fn fetch(self) -> Result<(State, Stock)> {
        self.copied.wait()?;
        let state = self.read::<State>(1, 1)?[0];
        let count = state.count as usize;
        let mut spins = self.read::<GrainState>(6, count)?;
        let bearings =
            bearings(&self.read(7, count)?, &self.read(0, count * MAX_GRAIN_CONTACTS as usize)?);
        spins.iter_mut().for_each(|spin| spin.status &= PERSISTENT_STATUS);
        let stock = Stock {
            next_id: state.next_id,
            has_newborn: self.has_newborn,
            grid: self.has_grid.then_some(state.grid),
            points: self.read(2, count)?,
            motions: self.read(3, count)?,
            strains: self.read(4, count)?,
            lives: self.read(5, count)?,
            spins,
            stress_history: self.read(9, count * self.history_words)?,
            bearings,
            diffuse: self.read(8, usize::MAX)?,
            next_diffuse: state.next_diffuse,
        };
        Ok((state, stock))
    }
}

/// The contacts that bear something, between grains that are both still there. A link is to where its
/// grain was when the touches were listed, which is its home less 1.
fn bearings(homes: &[u32], touches: &[GrainContact]) -> Vec<Bearing> {
    let mut grain_from = vec![None; homes.iter().max().map_or(0, |&last| last as usize + 1)];
    (0..).zip(homes).for_each(|(grain, &home)| grain_from[home as usize] = Some(grain));
    let bearing = |(place, &GrainContact { link, stress }): (u32, &GrainContact)| {
        let other = (*grain_from.get((link & LINK_INDEX) as usize + 1)?)?;
        (stress != [0; 3]).then_some(Bearing { grain: place / MAX_GRAIN_CONTACTS, other, stress })
    };
    (0..).zip(touches).filter_map(bearing).collect()
}
