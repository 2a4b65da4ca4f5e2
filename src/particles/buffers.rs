//! The buffers of a system whose size follows its capacity.

use std::sync::Arc;

use bevy::math::Vec3;
use bytemuck::Pod;

use crate::{
    abi::{
        Anisotropy, Args, Contact, DensityState, GrainContact, GrainState, HISTORY_HEAD, Life,
        MAX_GRAIN_CONTACTS, MAX_NEIGHBORS, MAX_SIMD_WIDTH, MAX_WET_NEIGHBORS, Motion, Nearby,
        NeighborGroup, Pass, Point, SCAN_TILE,
    },
    common::error::Result,
    compute::{
        buffer::Memory,
        device::{Device, MemoryKind},
    },
};

/// Sites of a fill that are decided at once, which bounds its working memory to 32 MiB.
pub(crate) const FILL_BATCH: u32 = 1 << 22;

/// What a system holds, which decides the grid and the buffers that it needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    Spheres,
    Liquid,
    Grains,
    /// Liquid and grains.
    Wet,
}

impl Layout {
    pub const COUNT: usize = 4;

    pub fn has_liquid(self) -> bool {
        matches!(self, Self::Liquid | Self::Wet)
    }

    pub fn has_grains(self) -> bool {
        matches!(self, Self::Grains | Self::Wet)
    }

    fn list_room(self) -> u32 {
        let most = if self == Self::Wet { MAX_WET_NEIGHBORS } else { MAX_NEIGHBORS };
        most.next_multiple_of(MAX_SIMD_WIDTH)
    }

    /// The words of a particle's row of stress history.
    pub fn history_words(self) -> u32 {
        HISTORY_HEAD + 2 * self.list_room()
    }

    /// Table cells for each particle: a few for each cell that it takes to hold them.
    fn cells_per_particle(self) -> f32 {
        if self == Self::Spheres { 2.0 } else { 1.0 }
    }

    /// The largest table that `plan_grid` may choose for so many particles.
    pub(crate) fn table_size(self, particles: u32) -> u32 {
        ((particles as f32 * self.cells_per_particle()) as u32).next_power_of_two().max(SCAN_TILE)
    }
}

/// A per-particle buffer, and the twin that a pass writes when it cannot work in place.
pub(crate) struct Twin<T> {
    pub now: Memory<T>,
    pub next: Memory<T>,
}

impl<T: Pod> Twin<T> {
    pub fn new(device: &Arc<dyn Device>, capacity: u32) -> Result<Self> {
        let memory =
            || Memory::new(device, (capacity + MAX_SIMD_WIDTH - 1) as usize, MemoryKind::Device);
        Ok(Self { now: memory()?, next: memory()? })
    }

    pub fn exchange(&mut self) {
        std::mem::swap(&mut self.now, &mut self.next);
    }

    /// Makes the twin in `slot`, if that is empty.
    pub fn provide(slot: &mut Option<Self>, device: &Arc<dyn Device>, capacity: u32) -> Result<()> {
        if slot.is_none() {
            *slot = Some(Self::new(device, capacity)?);
        }
        Ok(())
    }
}

/// The addresses of a twin, or nulls.
fn addresses<T: Pod>(twin: Option<&Twin<T>>) -> (usize, usize) {
    twin.map_or((0, 0), |twin| (twin.now.address(), twin.next.address()))
}

/// The copy of the particles that users' kernels read.
pub(crate) struct View {
    pub position: Memory<Vec3>,
    pub velocity: Memory<Vec3>,
    pub id: Memory<u32>,
}

pub(crate) struct GrainBuffers {
    pub touches: Twin<GrainContact>,
    pub spin: Twin<GrainState>,
    pub home: Twin<u32>,
    nudge: Twin<u32>,
}

impl GrainBuffers {
    fn new(device: &Arc<dyn Device>, capacity: u32) -> Result<Self> {
        Ok(Self {
            touches: Twin::new(device, capacity * MAX_GRAIN_CONTACTS)?,
            spin: Twin::new(device, capacity)?,
            home: Twin::new(device, capacity)?,
            nudge: Twin::new(device, capacity)?,
        })
    }

    fn exchange_after(&mut self, pass: Pass) {
        match pass {
            Pass::Reorder | Pass::CompactSurvivors => {
                self.spin.exchange();
                self.home.exchange();
            }
            Pass::BuildGrainContacts => {
                self.touches.exchange();
                self.home.exchange();
            }
            Pass::IntegrateGrains | Pass::IntegrateMixedGrains | Pass::IntegrateWetGrains => {
                self.spin.exchange();
                self.nudge.exchange();
            }
            _ => {}
        }
    }
}

/// The working memory of the implicit solve of viscosity.
pub(crate) struct ViscousBuffers {
    start: Memory<Point>,
    rhs: Memory<Point>,
    change: Twin<Point>,
}

impl ViscousBuffers {
    pub fn new(device: &Arc<dyn Device>, capacity: u32) -> Result<Self> {
        let memory = || Memory::new(device, capacity as usize, MemoryKind::Device);
        Ok(Self { start: memory()?, rhs: memory()?, change: Twin::new(device, capacity)? })
    }
}

pub(crate) struct Buffers {
    pub capacity: u32,
    pub layout: Layout,
    pub position: Twin<Point>,
    pub velocity: Twin<Motion>,
    pub previous: Option<Twin<Point>>,
    pub strain: Option<Twin<DensityState>>,
    pub viscous: Option<ViscousBuffers>,
    pub stress_history: Option<Twin<u32>>,
    pub life: Option<Twin<Life>>,
    pub pull: Option<Twin<Vec3>>,
    pub view: Option<View>,
    pub outline: Option<Twin<Anisotropy>>,
    /// Whether `outline` is that of the particles as they are, and so is carried along with them.
    pub is_outlined: bool,
    /// Made when liquid or grains first have colliders.
    pub contacts: Option<(Memory<Nearby>, Memory<Contact>)>,
    /// Made when liquid does.
    pub nearest: Option<[Memory<Point>; 2]>,
    pub beside_walls: Option<Memory<u32>>,
    neighbours: Option<Memory<NeighborGroup>>,
    pub grains: Option<GrainBuffers>,
    sketch: Option<Memory<u32>>,
    cell: Memory<u32>,
    arrival: Memory<u32>,
    /// A list of each cell's particles, or the ends of [chains](Self::has_chains).
    members: Memory<u32>,
    cell_count: Memory<u32>,
    cell_start: Memory<u32>,
    scan_state: Memory<u32>,
}

impl Buffers {
    pub fn new(device: &Arc<dyn Device>, capacity: u32, layout: Layout) -> Result<Self> {
        let words = |len: u32| Memory::new(device, len as usize, MemoryKind::Device);
        let lists = || {
            Memory::new(
                device,
                capacity as usize * layout.list_room() as usize / 4,
                MemoryKind::Device,
            )
        };
        let (cells, has_lists) = (layout.table_size(capacity), layout.has_liquid());
        let has_sketches = layout == Layout::Spheres && !device.is_host();
        Ok(Self {
            capacity,
            layout,
            // The largest comes first, so that a refusal is quick.
            grains: layout.has_grains().then(|| GrainBuffers::new(device, capacity)).transpose()?,
            neighbours: has_lists.then(lists).transpose()?,
            position: Twin::new(device, capacity)?,
            velocity: Twin::new(device, capacity)?,
            previous: None,
            viscous: None,
            stress_history: None,
            life: None,
            pull: None,
            view: None,
            outline: None,
            is_outlined: false,
            contacts: None,
            nearest: None,
            beside_walls: None,
            strain: has_lists.then(|| Twin::new(device, capacity)).transpose()?,
            sketch: has_sketches.then(|| words(capacity + MAX_SIMD_WIDTH)).transpose()?,
            cell: words(capacity)?,
            arrival: words(capacity)?,
            members: words(if has_sketches { cells } else { capacity })?,
            cell_count: words(cells)?,
            cell_start: words(cells + 1)?,
            scan_state: words(2 + cells.max(FILL_BATCH) / SCAN_TILE)?,
        })
    }

    /// Whether a sort finds a cell's particles by a chain, as it does for spheres on a GPU.
    pub fn has_chains(&self) -> bool {
        self.sketch.is_some()
    }

    /// Queues a copy of the first `len` particles of `old`.
    pub fn take_over(&mut self, device: &Arc<dyn Device>, old: &Self, len: u32) -> Result<()> {
        self.position.now.copy_from(&old.position.now, len as usize)?;
        self.velocity.now.copy_from(&old.velocity.now, len as usize)?;
        if let Some(old) = &old.life {
            self.life
                .insert(Twin::new(device, self.capacity)?)
                .now
                .copy_from(&old.now, len as usize)?;
        }
        if let Some((new, old)) = self.grains.as_ref().zip(old.grains.as_ref()) {
            new.spin.now.copy_from(&old.spin.now, len as usize)?;
            // At another capacity the lists lie otherwise, and the contacts take up their loads anew.
            if new.touches.now.len() == old.touches.now.len() {
                new.touches.now.copy_from(&old.touches.now, old.touches.now.len())?;
                new.home.now.copy_from(&old.home.now, len as usize)?;
            }
        }
        if let Some(history) = old.stress_history.as_ref().filter(|_| old.layout == self.layout) {
            let words = self.layout.history_words();
            let new = self.stress_history.insert(Twin::new(device, self.capacity * words)?);
            new.now.copy_from(&history.now, (len * words) as usize)?;
        }
        let strains = self.strain.as_ref().zip(old.strain.as_ref());
        strains.map_or(Ok(()), |(new, old)| new.now.copy_from(&old.now, len as usize))
    }

    /// Takes up what a pass has written to the twins.
    pub fn exchange_after(&mut self, pass: Pass) {
        self.grains.iter_mut().for_each(|grains| grains.exchange_after(pass));
        match pass {
            Pass::Reorder | Pass::IntegrateAndReorderSpheres | Pass::CompactSurvivors => {
                self.position.exchange();
                self.velocity.exchange();
                self.previous.iter_mut().for_each(Twin::exchange);
                self.strain.iter_mut().for_each(Twin::exchange);
                self.stress_history.iter_mut().for_each(Twin::exchange);
                self.life.iter_mut().for_each(Twin::exchange);
                self.pull.iter_mut().for_each(Twin::exchange);
                self.outline.iter_mut().for_each(Twin::exchange);
            }
            Pass::ResetDensityNearNewborn => self.strain.iter_mut().for_each(Twin::exchange),
            Pass::MatchHistory => self.stress_history.iter_mut().for_each(Twin::exchange),
            Pass::RelaxViscous => self.viscous.iter_mut().for_each(|own| own.change.exchange()),
            Pass::IntegrateGrains | Pass::IntegrateMixedGrains => {
                self.position.exchange();
                self.velocity.exchange();
            }
            // The grains have yet to read the old velocities.
            Pass::IntegrateMixture if self.grains.is_some() => {}
            Pass::CollideSpheres
            | Pass::IntegrateLiquid
            | Pass::IntegrateInviscid
            | Pass::IntegrateMixture
            | Pass::FinishViscous
            | Pass::IntegrateWetGrains
            | Pass::DiffuseDye => self.velocity.exchange(),
            _ => {}
        }
    }

    /// The part of a pass's argument that describes these buffers.
    pub fn args(&self) -> Args {
        let (previous, previous_next) = addresses(self.previous.as_ref());
        let (strain, strain_next) = addresses(self.strain.as_ref());
        let viscous = self.viscous.as_ref();
        let (viscous_change, viscous_change_next) = addresses(viscous.map(|own| &own.change));
        let (stress_history, stress_history_next) = addresses(self.stress_history.as_ref());
        let (life, life_next) = addresses(self.life.as_ref());
        let (pull, pull_next) = addresses(self.pull.as_ref());
        let (outline, outline_next) = addresses(self.outline.as_ref().filter(|_| self.is_outlined));
        let grains = self.grains.as_ref();
        let (touches, touches_next) = addresses(grains.map(|grains| &grains.touches));
        let (spin, spin_next) = addresses(grains.map(|grains| &grains.spin));
        let (home, home_next) = addresses(grains.map(|grains| &grains.home));
        let (nudge, nudge_next) = addresses(grains.map(|grains| &grains.nudge));
        Args {
            position: self.position.now.address(),
            position_next: self.position.next.address(),
            velocity: self.velocity.now.address(),
            velocity_next: self.velocity.next.address(),
            previous,
            previous_next,
            strain,
            strain_next,
            viscous_start: viscous.map_or(0, |own| own.start.address()),
            viscous_rhs: viscous.map_or(0, |own| own.rhs.address()),
            viscous_change,
            viscous_change_next,
            stress_history,
            stress_history_next,
            touches,
            touches_next,
            spin,
            spin_next,
            home,
            home_next,
            nudge,
            nudge_next,
            life,
            life_next,
            pull,
            pull_next,
            outline,
            outline_next,
            nearest: self.nearest.as_ref().map_or(0, |[first, _]| first.address()),
            next_nearest: self.nearest.as_ref().map_or(0, |[_, second]| second.address()),
            beside_walls: self.beside_walls.as_ref().map_or(0, Memory::address),
            shore: self.cell.address(),
            compression: self.members.address(),
            neighbour_count: self.arrival.address(),
            neighbours: self.neighbours.as_ref().map_or(0, Memory::address),
            sketch: self.sketch.as_ref().map_or(0, Memory::address),
            cell: self.cell.address(),
            arrival: self.arrival.address(),
            members: self.members.address(),
            cell_count: self.cell_count.address(),
            cell_last: if self.has_chains() { self.members.address() } else { 0 },
            cell_start: self.cell_start.address(),
            scan_state: self.scan_state.address(),
            capacity: self.capacity,
            list_room: self.layout.list_room(),
            cells_per_particle: self.layout.cells_per_particle(),
            ..Args::default()
        }
    }
}
