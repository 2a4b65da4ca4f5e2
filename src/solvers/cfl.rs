//! The CFL estimate: the speeds and stresses from which a step's substep count is chosen.

use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

use crate::{
    abi::{self, stats_mean},
    collision::coupling::MovingCollider,
    particles::{events::Particle, layout::Layout, system::ParticleSystem},
    solvers::plan::Plan,
};

/// The time constant for averaging the loads, so that the substep count does not follow each
/// bounce.
const LOAD_SECONDS: f32 = 0.4;

/// The particles' expected speeds and stresses, from the last step's statistics and this step's
/// inputs.
#[derive(Clone, Copy, Default)]
pub(crate) struct CflEstimate {
    /// In world space, m/s. Bounds how far particles can travel.
    pub top_speed: f32,
    /// The CFL speed: the highest relative speed for a liquid, and absolute speed for other
    /// particles.
    pub(crate) relative_speed: f32,
    /// A liquid's RMS relative speed.
    pub(crate) rms_speed: f32,
    /// For a liquid, mean pressure / density + `rms_speed`² / 2, in m²/s². The first term
    /// compresses the liquid now, and the second may at the next impact.
    pub(crate) specific_energy: f32,
    /// The grains' mean stress along gravity / density, in m²/s². Lateral stress is left out: where
    /// walls lock it in, stiffer grains would only raise it.
    pub(crate) specific_stress: f32,
    /// The particles' AABB. `None` if particles have since been added or teleported.
    pub extent: Option<[Vec3; 2]>,
    /// The last step's substep count.
    pub(crate) substeps: u32,
    /// A liquid's bulk modulus in that step, in Pa, or 0.
    pub stiffness: f32,
    /// The linear and angular velocity of the bounds in that step.
    pub bounds_motion: [Vec3; 2],
    /// How much of a liquid was slow enough to sleep in that step.
    pub slow_percent: u32,
    /// The particles spawned after the last reduction.
    newborn: Option<Spawned>,
}

/// A [`CflEstimate`] in a snapshot.
#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
pub(crate) struct SavedCfl {
    pub top_speed: f32,
    pub rms_speed: f32,
    pub specific_energy: f32,
    pub specific_stress: f32,
    pub substeps: u32,
    pub has_extent: u32,
    pub extent: [Vec3; 2],
    pub relative_speed: f32,
    pub stiffness: f32,
    pub bounds_motion: [Vec3; 2],
    pub slow_percent: u32,
}

#[derive(Clone, Copy)]
struct Spawned {
    top_speed: f32,
    /// Relative to their emitter.
    relative_speed: f32,
    aabb: [Vec3; 2],
}

impl CflEstimate {
    pub fn restored(saved: &SavedCfl) -> Self {
        let SavedCfl {
            top_speed,
            rms_speed,
            specific_energy,
            specific_stress,
            substeps,
            has_extent,
            extent,
            relative_speed,
            stiffness,
            bounds_motion,
            slow_percent,
        } = *saved;
        let extent = (has_extent != 0).then_some(extent);
        Self {
            top_speed,
            relative_speed,
            rms_speed,
            specific_energy,
            specific_stress,
            extent,
            substeps,
            stiffness,
            bounds_motion,
            slow_percent,
            newborn: None,
        }
    }

    /// Omits `newborn`, which was merged in with the last step's statistics.
    pub fn saved(&self) -> SavedCfl {
        let Self { substeps, relative_speed, stiffness, bounds_motion, .. } = *self;
        let [top_speed, rms_speed, specific_energy, specific_stress] =
            [self.top_speed, self.rms_speed, self.specific_energy, self.specific_stress]
                .map(|figure| figure.max(0.0));
        let (has_extent, extent) = (self.extent.is_some().into(), self.extent.unwrap_or_default());
        SavedCfl {
            top_speed,
            rms_speed,
            specific_energy,
            specific_stress,
            substeps,
            has_extent,
            extent,
            relative_speed,
            stiffness,
            bounds_motion,
            slow_percent: self.slow_percent,
        }
    }

    fn allow_for_speed(&mut self, top_speed: f32, relative_speed: f32) {
        self.top_speed = self.top_speed.max(top_speed);
        self.relative_speed = self.relative_speed.max(relative_speed);
    }

    /// Allows for any particle gaining `gain` in speed.
    pub(crate) fn allow_for_gain(&mut self, gain: f32) {
        self.top_speed += gain;
        self.relative_speed += gain;
    }

    /// Allows for new particles, which span `depth` along gravity and move at up to `speed`.
    fn expect(&mut self, depth: f32, speed: f32, gravity: Vec3) {
        self.allow_for_speed(speed, speed);
        self.specific_energy = self.specific_energy.max(0.5 * depth * gravity.length());
        self.specific_stress = self.specific_stress.max(0.5 * depth * gravity.length());
    }

    pub fn allow_for_fill(&mut self, fill: &abi::Fill, gravity: Vec3) {
        let down = (fill.region.pose.rotation.transpose() * gravity.normalize_or_zero()).abs();
        let size = UVec3::from(fill.sites).as_vec3() * fill.spacing;
        self.expect(down.dot(size), fill.velocity.length(), gravity);
    }

    /// Whether the last CFL look-ahead already covered the solids' motion. If so, only a change in
    /// that motion counts.
    fn has_foreseen(&self, layout: Layout) -> bool {
        layout == Layout::Liquid && self.extent.is_some()
    }

    /// Allows for moving bounds.
    pub fn allow_for_bounds(&mut self, bounds: &abi::Bounds, layout: Layout) {
        let speed = |velocity: Vec3, angular_velocity: Vec3| {
            velocity.length() + angular_velocity.length() * bounds.half_size.length()
        };
        let (abi::Path { velocity, angular_velocity, .. }, last) =
            (bounds.path, self.bounds_motion);
        let carried = speed(velocity, angular_velocity);
        let speed_change = if self.has_foreseen(layout) {
            speed(velocity - last[0], angular_velocity - last[1])
        } else {
            carried
        };
        self.allow_for_speed(carried, speed_change);
        self.rms_speed = self.rms_speed.max(speed_change);
        self.specific_energy = self.specific_energy.max(0.5 * speed_change * speed_change);
    }

    /// Whether a particle that travels up to `distance` may enter an AABB.
    fn may_reach(&self, [low, high]: [Vec3; 2], distance: f32) -> bool {
        self.extent.is_none_or(|[own_low, own_high]| {
            (low - own_high).max(own_low - high).max_element() <= distance
        })
    }

    pub fn allow_for_colliders(
        &mut self,
        movers: &[MovingCollider],
        layout: Layout,
        radius: f32,
        seconds: f32,
    ) {
        let distance = self.top_speed * seconds + 2.0 * radius;
        for mover in movers {
            if self.may_reach(mover.aabb, distance) {
                let speed_change =
                    if self.has_foreseen(layout) { mover.change } else { mover.speed };
                self.allow_for_speed(mover.speed, speed_change);
            }
        }
    }

    /// Allows for a force field that acts within an AABB, and adds up to `gain` to a speed.
    pub fn allow_for_field(&mut self, aabb: Option<[Vec3; 2]>, gain: f32, seconds: f32) {
        if aabb.is_none_or(|aabb| self.may_reach(aabb, self.top_speed * seconds)) {
            self.allow_for_gain(gain);
        }
    }

    /// Records this step's emissions, to allow for them in the next step.
    pub fn allow_for_births(&mut self, emissions: &[abi::Emission], seconds: f32) {
        let newborn = emissions.iter().map(|emission| {
            let carried = emission.path.velocity.length();
            let top_speed = emission.speed + carried;
            let center = emission.path.end.center;
            let reach = emission.half_size.length() + top_speed * seconds;
            Spawned {
                top_speed,
                relative_speed: emission.speed + carried * (1.0 - emission.inherited).abs(),
                aabb: [center - reach, center + reach],
            }
        });
        self.newborn = newborn.reduce(|a, b| Spawned {
            top_speed: a.top_speed.max(b.top_speed),
            relative_speed: a.relative_speed.max(b.relative_speed),
            aabb: merged(a.aabb, b.aabb),
        });
    }

    pub fn allow_for_particles(&mut self, particles: &[Particle], system: &ParticleSystem) {
        let down = system.gravity.normalize_or_zero();
        let (mut low, mut high, mut speed) = (f32::MAX, f32::MIN, 0.0f32);
        for Particle { position, velocity, .. } in particles {
            (low, high) = (low.min(position.dot(down)), high.max(position.dot(down)));
            speed = speed.max(velocity.length());
        }
        // Scattered particles do not weigh on each other, so cap the depth at that of a tall block.
        let tall_block = 6.0 * system.radius * (particles.len() as f32).cbrt();
        self.expect((high - low).clamp(0.0, tall_block), speed, system.gravity);
    }

    pub fn learn(&mut self, stats: &abi::Stats, plan: Plan, layout: Layout) {
        let is_liquid = layout == Layout::Liquid;
        let relative =
            if layout == Layout::Spheres { stats.top_speed } else { stats.relative_speed };
        [self.top_speed, self.relative_speed] = [stats.top_speed, relative].map(abi::from_sortable);
        self.substeps = plan.substeps;
        self.slow_percent = stats.slow.saturating_mul(100) / stats.immersed.max(1);
        let mut extent = stats.corners();
        if let Some(Spawned { top_speed, relative_speed, aabb }) = self.newborn {
            self.allow_for_speed(top_speed, if is_liquid { relative_speed } else { top_speed });
            extent = merged(extent, aabb);
        }
        self.extent = Some(extent);

        // A bounce at most doubles the pressure, so at least half of the measured pressure is
        // static.
        let share = (plan.seconds / LOAD_SECONDS).min(1.0);
        let follow = |specific_energy: f32, pressure: f32, kinetic: f32| {
            (specific_energy + (pressure + kinetic - specific_energy) * share)
                .max(0.5 * pressure + kinetic)
        };
        let [pressure, speed_squared] = [stats.pressure, stats.mach_squared]
            .map(|sum| stats_mean(sum, stats.immersed) * plan.sound_speed.powi(2));
        // An impact cannot have more energy than the whole liquid has.
        let impact = stats_mean(stats.impact, stats.hitting) * plan.sound_speed.powi(2);
        let speed_squared = speed_squared.min(impact);
        self.specific_energy = follow(self.specific_energy, pressure, 0.5 * speed_squared);
        self.specific_stress = follow(
            self.specific_stress,
            stats_mean(stats.overlap, stats.grains) * plan.grain_stiffness(),
            0.0,
        );
        self.rms_speed = speed_squared.sqrt();
    }
}

fn merged(a: [Vec3; 2], b: [Vec3; 2]) -> [Vec3; 2] {
    [a[0].min(b[0]), a[1].max(b[1])]
}
