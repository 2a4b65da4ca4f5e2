//! A step's colliders on the device, and what comes back of them.

use bevy::math::Vec3;

use crate::{
    abi::{
        Args, BodyProxy, BvhNode, Collider, ImpulseSums, MAX_SURFACES, NO_BODY, Pass, Path, Pose,
        Shape,
    },
    collision::bvh,
    common::error::Result,
    compute::{buffer::Memory, device::MemoryKind, list::List},
    particles::{
        buffers::{Buffers, Layout},
        store::Store,
    },
};

/// The most resting balls that every sphere looks at, which spares it two searches.
const MAX_PLAIN_BALLS: usize = 8;

/// The colliders of one system for one step.
#[derive(Default)]
pub(crate) struct Solids {
    pub colliders: Vec<Collider>,
    /// For each collider, the corners of a box that it stays in.
    pub boxes: Vec<[Vec3; 2]>,
    pub carriers: Vec<BodyProxy>,
}

#[derive(Default)]
pub(crate) struct Lists {
    colliders: List<Collider>,
    loads: List<ImpulseSums>,
    carriers: List<BodyProxy>,
    tree: List<BvhNode>,
    /// What the tree was made of.
    boxes: Vec<[Vec3; 2]>,
    /// Whether any collider moves, or has its load taken.
    lively: bool,
    plain: bool,
    has_small_bodies: bool,
    has_enclosing_meshes: bool,
    /// What the colliders at rest were, and where, now and when particles were last let out of them.
    resting: Vec<Option<(Shape, Pose)>>,
    searched: Vec<Option<(Shape, Pose)>>,
}

impl Lists {
    /// The part of a pass's argument that describes the colliders and the buffers.
    pub fn args(&self, buffers: &Buffers) -> Args {
        let contacts = buffers.contacts.as_ref().filter(|_| self.colliders.len() > 0);
        let root = self.tree.first().unwrap_or_default();
        Args {
            colliders_low: root.low.position,
            colliders_high: root.high.position,
            colliders: self.colliders.address(),
            loads: self.loads.address(),
            carriers: self.carriers.address(),
            collider_tree: self.tree.address(),
            plain_balls: if self.plain { self.colliders.len() } else { 0 },
            lively: self.lively.into(),
            collider_count: self.colliders.len(),
            nearby: contacts.map_or(0, |(nearby, _)| nearby.address()),
            contacts: contacts.map_or(0, |(_, contacts)| contacts.address()),
            ..buffers.args()
        }
    }
}

impl Store {
    pub fn set_solids(&mut self, solids: &Solids) -> Result<()> {
        let Self { device, buffers, solids: lists, .. } = self;
        let Solids { colliders, boxes, carriers } = solids;
        if buffers.layout != Layout::Spheres && buffers.contacts.is_none() && !colliders.is_empty()
        {
            let len = buffers.capacity as usize;
            let contacts = Memory::new(device, len * MAX_SURFACES as usize, MemoryKind::Device)?;
            let nearest = || Memory::new(device, len, MemoryKind::Device);
            if buffers.layout.has_liquid() {
                buffers.nearest = Some([nearest()?, nearest()?]);
                buffers.beside_walls = (!device.is_host())
                    .then(|| Memory::new(device, len, MemoryKind::Device))
                    .transpose()?;
            }
            buffers.contacts = Some((Memory::new(device, len, MemoryKind::Device)?, contacts));
        }
        if *boxes != lists.boxes {
            lists.boxes.clear();
            lists.tree.set(device, &bvh::of_single_items(boxes))?;
            lists.boxes.extend_from_slice(boxes);
        }
        let loaded = colliders.iter().any(|collider| collider.moment_scale > 0.0);
        let moves =
            |path: &Path| path.velocity != Vec3::ZERO || path.angular_velocity != Vec3::ZERO;
        lists.lively = loaded || colliders.iter().any(|collider| moves(&collider.path));
        lists.has_small_bodies = colliders.iter().any(|collider| collider.volume > 0.0);
        lists.plain = !loaded
            && colliders.len() <= MAX_PLAIN_BALLS
            && colliders.iter().all(|collider| collider.has_core == 0);
        lists
            .loads
            .set(device, &vec![ImpulseSums::default(); if loaded { colliders.len() } else { 0 }])?;
        lists.carriers.set(device, carriers)?;
        lists.has_enclosing_meshes =
            colliders.iter().any(|own| own.shape.inside != 0 || own.model != 0);
        let resting = |own: &Collider| {
            (own.body_index == NO_BODY && !moves(&own.path)).then_some((own.shape, own.to))
        };
        lists.resting = colliders.iter().map(resting).collect();
        // A model is no more settled than any of its parts.
        let is_same =
            |k: usize| lists.resting[k].is_some() && lists.searched.get(k) == lists.resting.get(k);
        let are_models_same = (0..colliders.len()).all(|k| colliders[k].model == 0 || is_same(k));
        let settled = colliders.iter().enumerate().map(|(k, own)| Collider {
            is_settled: (is_same(k) && (own.model == 0 || are_models_same)).into(),
            ..*own
        });
        lists.colliders.set(device, &Vec::from_iter(settled))
    }

    /// Comes before a step, and aims the particles that are in solids at open space.
    pub fn depenetrate(&mut self) -> Result<()> {
        self.solids.searched.clone_from(&self.solids.resting);
        if !self.has_colliders() || (self.solids.plain && self.buffers.layout == Layout::Spheres) {
            return Ok(());
        }
        // Those that come out are new to their neighbors.
        self.population.has_newborn |= self.buffers.layout.has_liquid();
        self.launch(Pass::Depenetrate, self.args(self.most))
    }

    pub(crate) fn has_enclosing_meshes(&self) -> bool {
        self.solids.has_enclosing_meshes
    }

    pub fn has_colliders(&self) -> bool {
        self.solids.colliders.len() > 0
    }

    /// Whether the colliders are no more than `Args::plain_balls`.
    pub fn has_plain_colliders(&self) -> bool {
        self.solids.plain
    }

    /// Comes before a pass that fills the shore, unless a liquid's pressure has just been found.
    pub fn clear_shore(&mut self) -> Result<()> {
        self.launch(Pass::ClearNearColliders, self.args(self.has_colliders().into()))
    }

    /// For a pass over the shore. A GPU gets fewer threads than there may be such particles, as its
    /// idle blocks take time.
    fn on_shore(&self) -> Args {
        let few = (self.most / 6).max(self.most.min(1 << 16));
        self.args(if self.device.is_host() { self.most } else { few })
    }

    pub fn push_small_bodies(&mut self) -> Result<()> {
        if !self.solids.has_small_bodies {
            return Ok(());
        }
        self.launch(Pass::CoupleSmallBodies, self.on_shore())
    }

    /// Moves the particles near colliders, and finds their next contacts if it is to `look` for them.
    pub fn move_shore(&mut self, look: bool) -> Result<()> {
        if !self.has_colliders() {
            return Ok(());
        }
        let (layout, args) = (self.buffers.layout, Args { batch: look.into(), ..self.on_shore() });
        if layout.has_liquid() {
            self.launch(Pass::CollideLiquid, args)?;
        }
        if layout.has_grains() { self.launch(Pass::CollideGrains, args) } else { Ok(()) }
    }

    /// Takes the colliders to the end of the substep.
    pub fn move_colliders(&mut self) -> Result<()> {
        if !self.solids.lively {
            return Ok(());
        }
        self.solids.colliders.alter();
        self.solids.carriers.alter();
        self.solids.loads.alter();
        self.launch(Pass::MoveColliders, self.args(self.solids.colliders.len()))
    }

    /// Queues copies of the loads and the carriers. A report must be asked for after this.
    pub fn request_loads(&mut self) -> Result<()> {
        self.solids.loads.send_back(&self.device)?;
        self.solids.carriers.send_back(&self.device)
    }

    /// Waits for those copies.
    pub fn loads(&self) -> Result<(&[ImpulseSums], &[BodyProxy])> {
        self.reporter.wait()?;
        // SAFETY: the report was asked for after the copies.
        Ok(unsafe { (self.solids.loads.returned(), self.solids.carriers.returned()) })
    }
}
