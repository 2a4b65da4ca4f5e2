//! The records of a snapshot, and what they may hold. docs/snapshots.md gives their layout.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi,
    collision::constraints::{Constraints, Wrench},
    common::{error::Result, validate::HUGE},
    effects::foam::ParticleFoam,
    particles::{buffers::Layout, store::saving::Stock, system::ParticleSystem},
    solvers::{dem::grains::Grains, sph::liquid::Liquid, spheres::soft_spheres::SoftSpheres},
};

#[derive(PartialEq)]
pub(crate) struct Contents {
    pub summary: Summary,
    pub motion: SavedMotion,
    pub materials: Vec<SavedMaterial>,
    /// The colliders and the bodies on the system's layers, then its emitters. Each kind is in order
    /// of age, as are the next two lists.
    pub movers: Vec<PoseDelta>,
    pub emitters: Vec<SavedEmitter>,
    pub bodies: Vec<SavedBody>,
    /// One for each of the bodies.
    pub constraints: Vec<SavedConstraints>,
    pub velocities: Vec<SavedVelocity>,
    pub stock: Stock,
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct Summary {
    pub steps: u64,
    pub removed: u64,
    pub refused: u64,
    pub radius: f32,
    pub anchor: Vec3,
    pub own: PoseDelta,
    pub cfl: SavedCfl,
    pub unused: u32,
}

/// A translation, and a rotation as x, y, z, w.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedPose(Vec3, [f32; 4]);

impl From<Isometry3d> for SavedPose {
    fn from(pose: Isometry3d) -> Self {
        Self(pose.translation.into(), pose.rotation.to_array())
    }
}

impl SavedPose {
    pub fn get(self) -> Isometry3d {
        Isometry3d::new(self.0, Quat::from_array(self.1))
    }

    fn is_sound(&self) -> bool {
        is_moderate(&self.0) && Quat::from_array(self.1).is_normalized()
    }
}

/// Where something ended the last step, and the metres and radians that it went in that.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct PoseDelta {
    pub pose: SavedPose,
    pub moved: f32,
    pub turned: f32,
}

/// What the next step's substeps are chosen by.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedCfl {
    /// The top and the RMS speed, and the loads on liquid and on grains.
    pub figures: [f32; 4],
    pub substeps: u32,
    pub has_extent: u32,
    pub extent: [Vec3; 2],
}

/// The rest of that.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedMotion {
    pub relative_speed: f32,
    /// A liquid's bulk modulus in the last step, or 0.
    pub stiffness: f32,
    /// The velocity and the spin of the bounds.
    pub bounds_motion: [Vec3; 2],
    /// From the system's entity to the particles that the anchor follows.
    pub focus: Vec3,
    /// The corners of a box of the world that they are in, and their top speed.
    pub particle_aabb: [Vec3; 2],
    pub top_speed: f32,
}

/// The velocity and the spin that a collider had in the last step.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedVelocity {
    /// Among the colliders on the system's layers.
    pub index: u32,
    pub motion: [Vec3; 2],
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedEmitter {
    pub owed: f64,
    pub serial: u32,
    pub unused: u32,
}

/// The solver's copy of a body.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedBody {
    /// Among the bodies on the system's layers.
    pub index: u32,
    pub pose: SavedPose,
    pub speed: f32,
    /// Of its mass.
    pub share: f32,
}

/// What that copy has learnt of all else that acts on the body.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedConstraints {
    /// The body's velocity and spin as the last step began.
    pub motion: [Vec3; 2],
    /// What this system gave it in that step, and what all did.
    pub impulse: Wrench,
    pub total: Wrench,
    pub constraints: Constraints,
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedMaterial {
    pub slot: u32,
    /// 1 if it is the component on the system itself.
    pub is_own: u32,
    /// Surveys in a row that found none of it.
    pub missed: u32,
    pub recipe: Recipe,
}

/// A material's fields in the order of their declaration, and its colour as sRGB and alpha.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(crate) struct Recipe {
    pub kind: u32,
    fields: [f32; 7],
    color: [f32; 4],
}

impl Recipe {
    pub const SPHERES: u32 = 0;
    pub const LIQUID: u32 = 1;
    pub const GRAINS: u32 = 2;

    fn new(kind: u32, fields: [f32; 7], color: Color) -> Self {
        // A colour is the one thing that no component checks.
        let color =
            color.to_srgba().to_f32_array().map(|part| if part.is_finite() { part } else { 0.0 });
        Self { kind, fields, color }
    }

    pub fn of_spheres(own: &SoftSpheres) -> Self {
        let SoftSpheres { stiffness, damping, shear, attraction, drag, density } = *own;
        Self::new(
            Self::SPHERES,
            [stiffness, damping, shear, attraction, drag, density, 0.0],
            Color::NONE,
        )
    }

    pub fn spheres(self) -> SoftSpheres {
        let [stiffness, damping, shear, attraction, drag, density, _] = self.fields;
        SoftSpheres { stiffness, damping, shear, attraction, drag, density }
    }

    pub fn of_liquid(own: &Liquid) -> Self {
        let Liquid {
            density,
            viscosity,
            surface_tension,
            adhesion,
            vorticity,
            color_diffusion,
            compression,
            color,
        } = *own;
        let fields = [
            density,
            viscosity,
            surface_tension,
            adhesion,
            vorticity,
            color_diffusion,
            compression,
        ];
        Self::new(Self::LIQUID, fields, color)
    }

    pub fn liquid(self) -> Liquid {
        let [
            density,
            viscosity,
            surface_tension,
            adhesion,
            vorticity,
            color_diffusion,
            compression,
        ] = self.fields;
        let color = Srgba::from_f32_array(self.color).into();
        Liquid {
            density,
            viscosity,
            surface_tension,
            adhesion,
            vorticity,
            color_diffusion,
            compression,
            color,
        }
    }

    pub fn of_grains(own: &Grains) -> Self {
        let [sliding, rolling] =
            [own.static_friction, own.rolling_friction].map(|given| given.unwrap_or(-1.0));
        let Grains {
            density, angle_of_repose, cohesion, size_variation, compression, color, ..
        } = *own;
        let fields =
            [density, angle_of_repose, sliding, rolling, cohesion, size_variation, compression];
        Self::new(Self::GRAINS, fields, color)
    }

    pub fn grains(self) -> Grains {
        let [density, angle_of_repose, sliding, rolling, cohesion, size_variation, compression] =
            self.fields;
        let [static_friction, rolling_friction] =
            [sliding, rolling].map(|given| (given != -1.0).then_some(given));
        let color = Srgba::from_f32_array(self.color).into();
        Grains {
            density,
            angle_of_repose,
            static_friction,
            rolling_friction,
            cohesion,
            size_variation,
            compression,
            color,
        }
    }

    fn is_sound(self) -> bool {
        self.fields.iter().chain(&self.color).all(|part| part.is_finite())
            && match self.kind {
                Self::SPHERES => self.spheres().validate().is_ok(),
                Self::LIQUID => self.liquid().validate().is_ok(),
                Self::GRAINS => self.grains().validate().is_ok(),
                _ => false,
            }
    }
}

/// Leaves room for a particle that has flown at the highest speed for some time.
fn is_moderate(vector: &Vec3) -> bool {
    vector.abs().cmple(Vec3::splat(1e6 * HUGE)).all()
}

impl Contents {
    /// Checks all that the kernels and the solver rely on, and names what does not hold.
    pub(crate) fn validate(&self) -> Result<(), &'static str> {
        let need = |holds: bool, what| if holds { Ok(()) } else { Err(what) };
        let Summary { steps, removed, refused, radius, anchor, own, cfl, .. } = &self.summary;
        need(steps.max(removed).max(refused) < &(1 << 62), "a count")?;
        need(ParticleSystem::new(1, *radius).validate().is_ok(), "the radius")?;
        let is_sound = |stride: &PoseDelta| {
            stride.pose.is_sound() && stride.moved >= 0.0 && stride.turned >= 0.0
        };
        need(is_moderate(anchor) && self.movers.iter().chain([own]).all(is_sound), "a pose")?;
        need(cfl.figures.iter().all(|&figure| figure >= 0.0), "a speed or a load")?;
        let SavedMotion {
            relative_speed,
            stiffness,
            bounds_motion,
            focus,
            particle_aabb,
            top_speed,
        } = &self.motion;
        need(particle_aabb.iter().all(is_moderate) && *top_speed >= 0.0, "the extent")?;
        need(
            *relative_speed >= 0.0 && (0.0..f32::INFINITY).contains(stiffness),
            "a speed or a load",
        )?;
        let mut motions = self.velocities.iter().flat_map(|own| &own.motion).chain(bounds_motion);
        need(motions.all(is_moderate) && is_moderate(focus), "a collider's velocity")?;
        need(cfl.extent.iter().all(|corner| corner.is_finite()), "the extent")?;
        need(cfl.substeps <= 1024, "the number of substeps")?;
        need(self.emitters.iter().all(|emitter| (0.0..1.0).contains(&emitter.owed)), "an emitter")?;
        let is_sound = |body: &SavedBody| {
            body.pose.is_sound() && body.speed >= 0.0 && (1e-6..=1.0).contains(&body.share)
        };
        need(self.bodies.iter().all(is_sound), "a body")?;
        let numbers: &[f32] = bytemuck::cast_slice(&self.constraints);
        need(
            self.constraints.len() == self.bodies.len()
                && numbers.iter().all(|own| own.is_finite()),
            "a body",
        )?;

        let mut slots = 0u32;
        for SavedMaterial { slot, missed, recipe, .. } in &self.materials {
            need(*slot < abi::MAX_MATERIALS && slots >> slot & 1 == 0, "a material's place")?;
            need(*missed < 1 << 31 && recipe.is_sound(), "a material")?;
            slots |= 1 << slot;
        }
        need(
            self.materials.iter().filter(|material| material.is_own != 0).count() <= 1,
            "a material",
        )?;

        let Stock {
            grid,
            points,
            motions,
            strains,
            lives,
            spins,
            stress_history,
            bearings,
            diffuse,
            next_diffuse,
            ..
        } = &self.stock;
        let count = points.len();
        let optional = [strains.len(), lives.len(), spins.len()];
        need(
            motions.len() == count && optional.iter().all(|len| [0, count].contains(len)),
            "a list's length",
        )?;
        let cells = grid.map_or(abi::SCAN_TILE, |grid| grid.mask.wrapping_add(1));
        need(cells.is_power_of_two() && cells >= abi::SCAN_TILE, "the grid")?;
        need(points.iter().all(|point| is_moderate(&point.position)), "a position")?;
        need(motions.iter().all(|motion| is_moderate(&motion.velocity)), "a velocity")?;
        let is_known = |motion: &abi::Motion| {
            slots.checked_shr(motion.tag >> 24 & (abi::MAX_MATERIALS - 1)).unwrap_or(0) & 1 == 1
        };
        need(motions.iter().all(is_known), "a particle's material")?;
        need(strains.iter().all(|strain| (strain.rest + strain.recent).is_finite()), "a density")?;
        let words = stress_history.len() / count.max(1);
        let is_sound = |row: &[u32]| {
            let (head, room) =
                (abi::HISTORY_HEAD as usize, (words - abi::HISTORY_HEAD as usize) / 2);
            let mut sums = row[..3].iter().chain(&row[head + room..]);
            row[3] as usize <= room && sums.all(|&bits| f32::from_bits(bits).abs() <= HUGE)
        };
        let fits = [Layout::Liquid, Layout::Wet].map(|own| own.history_words() as usize * count);
        need(
            stress_history.is_empty()
                || (fits.contains(&stress_history.len())
                    && stress_history.chunks(words).all(is_sound)),
            "a viscous stress",
        )?;
        need(lives.iter().all(|life| (life.age + life.span).is_finite()), "an age")?;
        need(
            spins.iter().all(|angular_velocity| angular_velocity.angular_velocity.is_finite()),
            "a spin",
        )?;
        need(
            bearings.is_sorted_by_key(|bearing| bearing.grain)
                && bearings
                    .iter()
                    .all(|bearing| (bearing.grain.max(bearing.other) as usize) < spins.len())
                && bearings
                    .chunk_by(|a, b| a.grain == b.grain)
                    .all(|own| own.len() <= abi::MAX_GRAIN_CONTACTS as usize),
            "a contact",
        )?;
        let is_sound = |fleck: &abi::DiffuseParticle| {
            (fleck.position + fleck.velocity + fleck.life + fleck.fill).is_finite()
        };
        need(*next_diffuse < ParticleFoam::MAX_CAPACITY && diffuse.iter().all(is_sound), "the foam")
    }
}
