//! Sums a step's impulses over all systems, and delivers them to bodies and `ParticleLoad`s.

use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};

use crate::{
    abi,
    collision::{
        body::{ParticleBody, ParticleImpulse, ParticleLoad},
        collider_set::ColliderSet,
        constraints::Wrench,
        coupling::Coupling,
    },
    particles::{backend::Backend, simulation::Simulation},
};

/// The last tick's undelivered impulses: for the bodies, and for the [`ParticleLoad`]s.
#[derive(Resource, Default)]
pub(crate) struct PendingImpulses(
    Option<(EntityHashMap<ParticleImpulse>, EntityHashMap<ParticleImpulse>)>,
);

#[derive(SystemParam)]
pub(crate) struct ImpulseReceivers<'w, 's> {
    pending: ResMut<'w, PendingImpulses>,
    bodies: Query<'w, 's, Entity, With<ParticleBody>>,
    loads: Query<'w, 's, Entity, With<ParticleLoad>>,
    fixed: Res<'w, Time<Fixed>>,
}

impl ImpulseReceivers<'_, '_> {
    pub fn end_tick(&mut self) {
        let seconds = self.fixed.timestep().as_secs_f32();
        let nothing = |entity| (entity, ParticleImpulse { seconds, ..default() });
        self.pending.0 = Some((
            self.bodies.iter().map(nothing).collect(),
            self.loads.iter().map(nothing).collect(),
        ));
    }
}

/// Waits for the last step's impulses and delivers them. Does nothing if already delivered.
pub(crate) fn deliver(
    mut pending: ResMut<PendingImpulses>,
    mut systems: Query<(&Simulation, &mut Coupling, &ColliderSet), Allow<Disabled>>,
    mut backend: ResMut<Backend>,
    mut bodies: Query<&mut ParticleBody>,
    mut loads: Query<&mut ParticleLoad>,
) {
    let Some((mut to_bodies, mut to_loads)) = pending.0.take() else { return };
    let mut coupled: Vec<_> =
        systems.iter_mut().filter(|(_, coupling, _)| coupling.expected.is_some()).collect();
    coupled.sort_unstable_by_key(|(simulation, ..)| simulation.serial);
    let mut pushers = EntityHashMap::<u16>::default();
    for (_, coupling, colliders) in &mut coupled {
        let coupling = &mut **coupling;
        let Some(step) = coupling.expected.take() else { continue };
        let Ok((taken, device_proxies)) =
            colliders.impulses().map_err(|error| backend.absorb(error))
        else {
            continue;
        };
        let add = |total: Option<&mut ParticleImpulse>, linear: Vec3, angular: Vec3| {
            if let Some(total) = total.filter(|_| linear.is_finite() && angular.is_finite()) {
                total.step = total.step.max(step);
                total.linear += linear * coupling.unit_mass;
                total.angular += angular * coupling.unit_mass;
            }
        };
        for &(index, entity, arm) in &coupling.load_targets {
            let abi::ImpulseSums { impulse, moment, .. } = taken[index];
            add(to_loads.get_mut(&entity), impulse, moment + arm.cross(impulse));
        }
        for (&(entity, mut proxy), device_proxy) in coupling.bodies.iter().zip(device_proxies) {
            add(to_bodies.get_mut(&entity), device_proxy.impulse, device_proxy.moment);
            proxy.end(device_proxy, coupling.unit_mass);
            coupling.proxies.extend(proxy.is_finite().then_some((entity, proxy)));
            *pushers.entry(entity).or_default() += u16::from(device_proxy.impulse != Vec3::ZERO);
        }
    }
    for (entity, proxy) in coupled.iter_mut().flat_map(|(_, coupling, _)| &mut coupling.proxies) {
        let Some(total) = to_bodies.get(entity) else { continue };
        proxy.total = Wrench { linear: total.linear, angular: total.angular };
        let idle = u16::from(proxy.impulse.linear == Vec3::ZERO);
        proxy.share = f32::from((pushers.get(entity).unwrap_or(&0) + idle).max(1)).recip();
    }
    for (entity, impulse) in to_bodies {
        bodies.get_mut(entity).into_iter().for_each(|mut body| body.latest = Some(impulse));
    }
    for (entity, impulse) in to_loads {
        loads.get_mut(entity).into_iter().for_each(|mut load| load.latest = Some(impulse));
    }
}
