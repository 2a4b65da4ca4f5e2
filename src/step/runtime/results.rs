//! Asking for a tick's results, and taking them in as the next begins.

use bevy::{math::bounding::Aabb3d, prelude::*};

use crate::{
    abi,
    collision::placed::on,
    common::{
        error::{ParticleError, Result},
        problems::Problems,
    },
    particles::{
        buffers::Layout,
        material_table::slot_of,
        results::{ExtentReading, ParticleExtent, ParticleReadback, ParticleStats},
        store::Store,
        system::Substeps,
    },
    solvers::solver::{Plan, stats_mean},
    step::{
        runtime::{HOUSEKEEPING_STEPS, Runtime, Tick, reach::ParticleAabb},
        scene::ExtractedScene,
    },
};

/// What a report that is on its way describes.
#[derive(Clone, Copy)]
pub(crate) struct Expected {
    awaited: bool,
    pub surveyed: bool,
    /// The next choice of substeps depends on it.
    pub foresees: bool,
    /// It tells which materials have particles.
    counts: bool,
    loaded: bool,
    /// The next step's colliders depend on it.
    tracks: bool,
    /// If it holds the extent: the particles' radius.
    extent: Option<f32>,
    step: u64,
    plan: Plan,
    anchor: Vec3,
}

impl Runtime {
    /// The report that this tick is to end in, if any. `loaded` tells whether there are loads.
    pub(crate) fn expect(
        &self,
        store: &Store,
        tick: &Tick,
        scene: &ExtractedScene,
        loaded: bool,
    ) -> Option<Expected> {
        let foresees = tick.system.substeps == Substeps::Auto && tick.steps;
        let asks = on(&scene.sensors, tick.layers).next().is_some()
            || on(&scene.rays, tick.layers).next().is_some();
        let wanted = [tick.readback, tick.extent];
        // A mixed system learns from each survey which materials it still has.
        let counts = tick.steps && self.material_table.is_mixed();
        // The CPU's queue is waited for in any case, or it could grow without end.
        let tracks = tick.steps && tick.is_tracked(scene);
        let awaited = (tick.steps && self.material_table.wants_count())
            || tracks
            || (foresees || loaded || asks || wanted != [None; 2] || store.is_on_host());
        let due = if awaited {
            tick.steps || self.count_changed || asks || wanted.contains(&Some(true))
        } else {
            let periodic = tick.steps && self.steps.is_multiple_of(HOUSEKEEPING_STEPS);
            self.expected.is_none() && (periodic || self.count_changed)
        };
        let surveyed = foresees || (tick.steps && self.material_table.layout() != Layout::Spheres);
        let extent = tick.extent.map(|_| tick.system.radius);
        let Self { steps: step, plan, anchor, .. } = *self;
        due.then_some(Expected {
            awaited,
            surveyed,
            foresees,
            counts,
            loaded,
            tracks,
            extent,
            step,
            plan,
            anchor,
        })
    }

    pub(crate) fn request_results(
        &mut self,
        store: &mut Store,
        tick: &Tick,
        scene: &ExtractedScene,
        expected: Option<Expected>,
    ) -> Result<()> {
        self.queries.ask(store, scene, tick, &self.material_table, self.anchor)?;
        let Some(expected) = expected else { return Ok(()) };
        if expected.extent.is_some() || expected.tracks {
            store.find_extent()?;
        }
        if expected.loaded {
            store.request_loads()?;
        }
        store.request_report(tick.readback.is_some())?;
        self.coupling.expected = expected.loaded.then_some(expected.step);
        (self.expected, self.count_changed) = (Some(expected), false);
        Ok(())
    }

    /// Takes in the last tick's results, waiting for them if anything depends on them.
    pub fn collect(
        &mut self,
        entity: Entity,
        stats: &mut Mut<ParticleStats>,
        readback: Option<Mut<ParticleReadback>>,
        extent: Option<Mut<ParticleExtent>>,
    ) -> Result<()> {
        let (Some(store), Some(expected)) = (&mut self.store, self.expected) else { return Ok(()) };
        self.queries.collect(entity, store)?;
        let has_foam = store.has_foam();
        let Some(report) = store.take_report(expected.awaited)? else { return Ok(()) };
        self.expected = None;
        let (state, last) = (report.state, std::mem::replace(&mut self.last_state, report.state));
        if expected.surveyed {
            stats.compression = stats_mean(state.stats.compression, state.stats.immersed);
            stats.asleep = state.stats.asleep;
        }
        if expected.tracks {
            let corners = state.extent.corners().map(|corner| corner + expected.anchor);
            self.particle_aabb =
                ParticleAabb::between(corners, abi::from_sortable(state.extent.top_speed));
        }
        self.has_buried_fill |= state.buried_fills != last.buried_fills;
        if expected.counts {
            self.material_table.learn(state.stats.present);
        }
        // A result that was not waited for comes at no set step, so no step may depend on it.
        if expected.foresees {
            self.cfl.learn(&state.stats, expected.plan, self.material_table.layout());
        }

        let refused = u64::from(state.refused.wrapping_sub(last.refused))
            + std::mem::take(&mut self.inbox.refused);
        let removed = u64::from(state.removed.wrapping_sub(last.removed));
        stats.refused += refused;
        stats.removed += removed;
        stats.alive = state.count;
        stats.foam = if has_foam { state.diffuse_count } else { 0 };
        stats.asleep = stats.asleep.min(state.count);
        stats.sum_up();
        stats.crowded = state.crowded.wrapping_sub(last.crowded);
        stats.step = expected.step;
        (stats.substeps, stats.substeps_capped) = (expected.plan.substeps, expected.plan.capped);

        if let (Some(mut extent), Some(radius)) = (extent, expected.extent) {
            let [low, high] = state.extent.corners().map(|corner| corner + expected.anchor);
            let aabb = (state.count > 0).then(|| Aabb3d::from_min_max(low - radius, high + radius));
            extent.latest = Some(ExtentReading { step: expected.step, aabb });
        }
        if let (Some(mut readback), Some((points, motions))) = (readback, report.particles) {
            let frame = readback.latest.get_or_insert_default();
            frame.step = expected.step;
            refill(&mut frame.ids, points.iter().map(|point| point.id));
            refill(
                &mut frame.positions,
                points.iter().map(|point| point.position + expected.anchor),
            );
            refill(&mut frame.velocities, motions.iter().map(|motion| motion.velocity));
            let entities = self.material_table.entities();
            refill(
                &mut frame.materials,
                motions.iter().map(|motion| entities[slot_of(motion.tag)]),
            );
        }
        Ok(())
    }

    /// Warns of each limit that the system meets, the first time that it does.
    pub fn warn_of_limits(
        &mut self,
        entity: Entity,
        stats: &ParticleStats,
        problems: &mut Problems,
    ) {
        if std::mem::take(&mut self.has_buried_fill) {
            let value = "false on a closed mesh that a fill is inside";
            problems.ignore(
                entity,
                ParticleError::invalid(
                    "ParticleCollider::hollow",
                    value,
                    "true on a room or a vessel, which is otherwise solid",
                ),
            );
        }
        if stats.substeps_capped && !std::mem::replace(&mut self.warned_capped, true) {
            let line = format!(
                "Entity {entity}: `Substeps::Auto` needs more than its {} substeps, so particles may \
                 be pressed together or pass through each other. Use a larger radius, a shorter \
                 fixed timestep or `Substeps::Fixed`.",
                stats.substeps
            );
            problems.warn("capped", &line);
        }
        if stats.crowded > 0 && !std::mem::replace(&mut self.warned_crowded, true) {
            let line = format!(
                "Entity {entity}: particles have more neighbours than are looked at, and are being \
                 eased apart. Add them further apart, or make the material stiffer. \
                 `ParticleStats::crowded` counts them."
            );
            problems.warn("crowded", &line);
        }
    }
}

fn refill<T>(list: &mut Vec<T>, items: impl Iterator<Item = T>) {
    list.clear();
    list.extend(items);
}
