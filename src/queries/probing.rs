//! Runs the probes against one system.

use bevy::{ecs::entity::EntityHashMap, math::DVec3, prelude::*};

use crate::{
    abi::{self, passes},
    collision::{
        placed::{Placed, on},
        solid::Solid,
        tick::Tick,
    },
    common::error::Result,
    compute::{buffer::Slice, download::Download, list::List},
    particles::{
        filter::Filters, material::Phase, material_table::MaterialTable, storage::Particles,
        system::ParticleSystem,
    },
    queries::probe::ProbedLiquid,
};

/// Past this, each thread takes several pairs of a probe and a range of particles.
const MAX_THREADS: u32 = 1 << 20;

struct Asked {
    entities: Vec<Entity>,
    anchor: Vec3,
    axes: Mat3,
    materials: [Entity; ParticleSystem::MAX_MATERIALS],
}

#[derive(Default)]
pub(crate) struct Probes {
    probes: List<abi::Probe>,
    profiles: Slice<u32>,
    ranges: Slice<abi::Rectangle>,
    returned: Download<abi::Probe>,
    asked: Option<Asked>,
    pub found: EntityHashMap<Option<ProbedLiquid>>,
}

/// The probes' frame, whose y axis is against gravity.
fn axes_for(gravity: Vec3) -> Mat3 {
    Mat3::from_quat(Quat::from_rotation_arc(Vec3::Y, (-gravity).normalize_or(Vec3::Y)))
}

fn record(probe: &Placed<Option<Solid>>, anchor: Vec3, axes: Mat3, slots: u32) -> abi::Probe {
    let pose = abi::Pose::of(probe.movement.pose, anchor);
    let point = abi::Probe { origin: axes.transpose() * pose.center, slots, ..default() };
    let Some(solid) = &probe.item else { return point };
    // The AABB is centered on the probe, which a mesh need not be.
    let turned = axes.transpose() * pose.rotation;
    abi::Probe {
        region: solid.region(probe.movement.pose, anchor),
        box_center: solid.center,
        box_half_size: solid.half_size,
        half_size: turned.abs() * solid.half_size + (turned * solid.center).abs(),
        ..point
    }
}

impl Probes {
    /// Queues the probes, and the readback of their results.
    pub fn submit(
        &mut self,
        particles: &Particles,
        (all, filters): (&[Placed<Option<Solid>>], &Filters),
        tick: &Tick,
        table: &MaterialTable,
    ) -> Result<()> {
        if all.is_empty() {
            if !self.probes.is_empty() || !self.found.is_empty() {
                *self = default();
            }
            return Ok(());
        }
        let (anchor, axes) = (particles.anchor, axes_for(tick.system.gravity));
        let liquids = table.slots().iter().filter(|slot| slot.material.phase() == Phase::Liquid);
        let liquids: u32 = liquids.map(|slot| 1 << slot.index).sum();
        let (mut entities, mut records) = (Vec::new(), Vec::new());
        self.found.clear();
        for probe in on(all, tick.layers) {
            let slots = filters.slots_among(probe.entity, table, liquids);
            if slots == 0 {
                self.found.insert(probe.entity, None);
            } else {
                entities.push(probe.entity);
                records.push(record(probe, anchor, axes, slots));
            }
        }
        if records.is_empty() {
            return Ok(());
        }
        let has_shapes = records.iter().any(|own| own.half_size != Vec3::ZERO);
        self.run(particles, &records, axes, has_shapes)?;
        self.asked = Some(Asked { entities, anchor, axes, materials: table.entities() });
        Ok(())
    }

    fn run(
        &mut self,
        particles: &Particles,
        records: &[abi::Probe],
        axes: Mat3,
        has_shapes: bool,
    ) -> Result<()> {
        let (device, count) = (particles.device(), records.len() as u32);
        let probes = self.probes.set(device, records)?;
        self.probes.invalidate();
        let words = (count.next_multiple_of(16) * abi::PROBE_PROFILES * abi::PROBE_BINS) as usize;
        if self.profiles.len() < words {
            self.profiles = Slice::zeroed(device, words)?;
        }
        let most_ranges = particles.capacity().div_ceil(abi::PROBE_RANGE) as usize;
        if self.ranges.len() != most_ranges {
            self.ranges = Slice::zeroed(device, most_ranges)?;
        }
        let used = particles.count.max().div_ceil(abi::PROBE_RANGE);
        let (probes, profiles) = (|| probes.clone(), || self.profiles.clone());
        let ranges = || self.ranges.first(used as usize);
        let sums = || passes::SumOverFootprints {
            ranges: ranges(),
            probes: probes(),
            profiles: profiles(),
            axes,
        };
        let pairs = (count * used).min(MAX_THREADS);
        let footprints = passes::FindFootprints { probes: probes(), profiles: profiles(), axes };
        let surfaces = passes::FindSurfaces { probes: probes(), profiles: profiles(), axes };
        let samples = u32::from(has_shapes) * count * abi::PROBE_SAMPLES.pow(2);
        for (threads, call) in [
            (used, passes::bound_ranges(passes::BoundRanges { ranges: ranges(), axes })),
            (count * abi::PROBE_SECTORS, passes::find_footprints(footprints)),
            (pairs, passes::sum_profiles(sums())),
            (count, passes::find_surfaces(surfaces)),
            (pairs, passes::sum_flows(sums())),
            (samples, passes::sample_shapes(passes::SampleShapes { probes: probes(), axes })),
        ] {
            particles.inspect(threads, call)?;
        }
        self.returned.request(&particles.timeline, &probes(), records.len().next_power_of_two())
    }

    /// Blocks until any pending results have arrived.
    pub fn collect(&mut self, system: Entity) -> Result<()> {
        let Some(Asked { entities, anchor, axes, materials }) = self.asked.take() else {
            return Ok(());
        };
        let liquid = |probe: &abi::Probe| {
            let weight: f64 = probe.weight.into_iter().map(f64::from).sum();
            let commonest = (0..materials.len()).max_by_key(|&slot| probe.weight[slot])?;
            let velocity = DVec3::from(probe.velocity.map(|sum| sum as i64 as f64)) / weight;
            let submerged = match probe.inside {
                0 => f32::from(probe.surface > 0.0),
                inside => probe.under as f32 / (inside as f32 * abi::PROBE_UNIT),
            };
            (weight > 0.0).then(|| ProbedLiquid {
                system,
                material: materials[commonest],
                velocity: velocity.as_vec3(),
                surface: anchor + axes * (probe.origin + Vec3::Y * probe.surface),
                normal: Dir3::new(axes * probe.normal).unwrap_or(Dir3::Y),
                depth: probe.surface,
                total_depth: probe.surface - probe.bottom,
                submerged: submerged.min(1.0),
            })
        };
        self.found.extend(entities.into_iter().zip(self.returned.wait()?.iter().map(liquid)));
        Ok(())
    }
}
