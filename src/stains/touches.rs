//! Finds where one system's liquid touches stainable surfaces, on the device.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    abi::{self, passes},
    collision::{coupling::Coupling, deforming::refit::Deformation, tick::Tick},
    common::error::Result,
    compute::{buffer::Slice, download::Download, list::List},
    particles::{
        filter::Filters,
        material::color_of,
        material_table::{MaterialTable, slot_of},
        storage::Particles,
        system::ParticleSystem,
    },
    stains::extract::StainScene,
};

const MIN_SLOTS: usize = 1 << 15;

/// A collider, or a system's bounds.
pub(crate) struct Surface {
    pub entity: Entity,
    offset: Isometry3d,
    posed: Option<Arc<Deformation>>,
    /// The `ParticleStains` that it stains, each with a bit mask of the slots that do.
    pub roots: Vec<(Entity, u32)>,
}

impl Surface {
    pub fn posed(&self) -> Option<&Deformation> {
        self.posed.as_deref()
    }

    /// A touch's point and normal: in the rest pose of a posed mesh, or else relative to the entity's
    /// pose.
    pub fn locate(&self, touch: &abi::Touch) -> (Vec3, Vec3) {
        let Some(posed) = &self.posed else {
            return (self.offset * touch.position, self.offset.rotation * touch.normal);
        };
        let [a, b, c] = posed.rest_triangle(touch.triangle as usize);
        (Mat3::from_cols(a, b, c) * touch.position, (b - a).cross(c - a) * touch.normal.x)
    }
}

/// A step's touches, and what is needed to read them.
pub(crate) struct Found {
    pub surfaces: Vec<Surface>,
    /// In any order.
    pub touches: Vec<abi::Touch>,
    pub radius: f32,
    materials: [Entity; ParticleSystem::MAX_MATERIALS],
}

impl Found {
    pub fn material_and_color(&self, touch: &abi::Touch) -> (Entity, Color) {
        (self.materials[slot_of(touch.tag)], color_of(touch.tag))
    }
}

#[derive(Component, Default)]
pub(crate) struct Touches {
    stainables: List<abi::Stainable>,
    count: List<abi::TouchCounts>,
    slots: Slice<abi::TouchSlot>,
    touches: Slice<abi::Touch>,
    returned: (Download<abi::TouchCounts>, Download<abi::Touch>),
    /// `FindTouches::steps` and `period`.
    clock: [u32; 2],
    has_small_bodies: bool,
    /// Set during a step, then until its results have arrived, and then until they are used.
    running: Option<Found>,
    asked: Option<Found>,
    pub found: Option<Found>,
}

impl Touches {
    /// Call before a step, once its colliders are known.
    pub fn begin(
        &mut self,
        particles: &Particles,
        (scene, filters): (&StainScene, &Filters),
        (system, tick, steps): (Entity, &Tick, u64),
        (coupling, has_small_bodies, table): (&Coupling, bool, &MaterialTable),
    ) -> Result<()> {
        self.running = None;
        if scene.roots.is_empty() || !particles.layout().has_liquid() {
            (self.slots, self.touches) = default();
            return Ok(());
        }
        let with_slots = |root: Entity| (root, filters.slots(root, table));
        let bare = scene.bare.iter().filter(|own| own.1.meets(tick.layers));
        let bare = Vec::from_iter(bare.map(|own| with_slots(own.0)));
        let colliders = coupling.entities.iter().zip(&coupling.parts).map(
            |(&entity, (offset, deformation))| {
                let (root, serial) = scene.colliders[&entity];
                let roots = root.map_or_else(|| bare.clone(), |root| vec![with_slots(root)]);
                let key = serial ^ offset.translation.dot(Vec3A::new(1.0, 1.3, 1.7)).to_bits();
                let posed = deformation.clone().filter(|own| own.is_posed());
                (Surface { entity, offset: *offset, posed, roots }, key)
            },
        );
        let roots = if tick.bounds.is_some() { bare.clone() } else { Vec::new() };
        let bounds = (Surface { entity: system, offset: default(), posed: None, roots }, u32::MAX);
        let (surfaces, stainables): (Vec<_>, Vec<_>) = colliders
            .chain([bounds])
            .map(|(own, key)| {
                let slots = own.roots.iter().fold(0, |all, root| all | root.1);
                let is_posed = own.posed.is_some().into();
                (own, abi::Stainable { slots, key, is_posed })
            })
            .unzip();
        if stainables.iter().all(|own| own.slots == 0) {
            return Ok(());
        }

        let device = particles.device();
        let slots = (particles.capacity() as usize / 2).next_power_of_two().max(MIN_SLOTS);
        if self.slots.len() != slots {
            (self.slots, self.touches) =
                (Slice::zeroed(device, slots)?, Slice::zeroed(device, abi::MAX_TOUCHES as usize)?);
        }
        self.stainables.set(device, &stainables)?;
        self.count.set(device, &[default()])?;
        self.count.invalidate();
        (self.clock, self.has_small_bodies) = ([steps as u32, scene.period], has_small_bodies);
        let (radius, materials) = (tick.system.radius, table.entities());
        self.running = Some(Found { surfaces, touches: Vec::new(), radius, materials });
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some() || self.asked.is_some()
    }

    /// Call as each substep begins.
    pub fn track(&self, particles: &Particles) -> Result<()> {
        for is_reporting in self.running.iter().flat_map(|_| [0, 1]) {
            let arguments = passes::FindTouches {
                stainables: self.stainables.slice(),
                touch_slots: self.slots.clone(),
                touches: self.touches.clone(),
                touch_counts: self.count.slice(),
                steps: self.clock[0],
                period: self.clock[1],
                is_reporting,
                has_small_bodies: self.has_small_bodies.into(),
            };
            particles.inspect(particles.count.max(), passes::find_touches(arguments))?;
        }
        Ok(())
    }

    /// Call after the step.
    pub fn finish(&mut self, particles: &Particles) -> Result<()> {
        let Some(found) = self.running.take() else { return Ok(()) };
        self.returned.0.request(&particles.timeline, &self.count.slice(), 0)?;
        self.returned.1.request(&particles.timeline, &self.touches, 0)?;
        self.asked = Some(found);
        Ok(())
    }

    /// Blocks until any pending results have arrived.
    pub fn collect(&mut self) -> Result<()> {
        let Some(mut found) = self.asked.take() else { return Ok(()) };
        let count = self.returned.0.wait()?.first().map_or(0, |own| own.reported as usize);
        found.touches.extend(self.returned.1.wait()?.iter().take(count));
        self.found = Some(found);
        Ok(())
    }
}
