//! Stabilizes Avian's joints under a particle force far above the body's own weight.
//!
//! Avian corrects a joint only along its error. If the anchor is farther from the center of mass
//! than the radius of gyration, the correction overshoots sideways, and the body's velocity jitters
//! in proportion to force / mass. So such a body gets extra inertia during each physics step. The
//! extra is small compared with the inertia of the particles that weigh on the body.

use avian3d::prelude::{
    ComputedAngularInertia, ComputedMass, FixedJoint, JointDisabled, PrismaticJoint, RevoluteJoint,
    Rotation, SphericalJoint,
};
use bevy::{
    ecs::{entity::EntityHashMap, entity_disabling::Disabled, system::SystemParam},
    prelude::*,
};

use crate::collision::body::ParticleBody;

/// Added inertia = this · mass · (anchor distance)². 3 is marginally stable.
const INERTIA_SHARE: f32 = 4.5;
/// The added inertia ramps in over this range of force / mass along the anchor's arm, in m/s².
const LOADS: [f32; 2] = [3.0, 12.0];

#[derive(Resource, Default)]
pub(super) struct AddedInertia {
    /// The inertia added to each body in the latest step, in kg·m².
    amounts: EntityHashMap<f32>,
    /// Each body's original inertia, and its increased inertia.
    lent: Vec<(Entity, [ComputedAngularInertia; 2])>,
}

impl AddedInertia {
    pub fn of(&self, body: Entity) -> Mat3 {
        Mat3::IDENTITY * self.amounts.get(&body).copied().unwrap_or(0.0)
    }
}

#[derive(SystemParam)]
pub(super) struct Joints<'w, 's> {
    fixed: Query<'w, 's, &'static FixedJoint, Without<JointDisabled>>,
    prismatic: Query<'w, 's, &'static PrismaticJoint, Without<JointDisabled>>,
    revolute: Query<'w, 's, &'static RevoluteJoint, Without<JointDisabled>>,
    spherical: Query<'w, 's, &'static SphericalJoint, Without<JointDisabled>>,
}

/// Adds the extra inertia. Runs after the impulses are delivered.
pub(super) fn add_inertia(
    mut added: ResMut<AddedInertia>,
    joints: Joints,
    bodies: Query<(&ParticleBody, &ComputedMass, &Rotation)>,
    mut inertias: Query<&mut ComputedAngularInertia>,
) {
    macro_rules! ends {
        ($($kind:ident),*) => { std::iter::empty()$(.chain(joints.$kind.iter().flat_map(|joint| {
            [(joint.body1, joint.local_anchor1()), (joint.body2, joint.local_anchor2())]
        })))* };
    }
    let AddedInertia { amounts, lent } = &mut *added;
    amounts.clear();
    for (entity, anchor) in ends!(fixed, prismatic, revolute, spherical) {
        let (Ok((body, mass, rotation)), Some(anchor)) = (bodies.get(entity), anchor) else {
            continue;
        };
        let arm = rotation.0 * (anchor - body.center_of_mass);
        let load = body.latest.unwrap_or_default().force().dot(arm.normalize_or_zero()).abs()
            / mass.value();
        let share = ((load - LOADS[0]) / (LOADS[1] - LOADS[0])).min(1.0);
        let amount = INERTIA_SHARE * share * mass.value() * arm.length_squared();
        if amount > 0.0 && body.inertia != Mat3::ZERO {
            let most = amounts.entry(entity).or_default();
            *most = most.max(amount);
        }
    }
    for (&entity, &amount) in amounts.iter() {
        let Ok(mut inertia) = inertias.get_mut(entity) else { continue };
        let own = *inertia;
        let mut tensor = own.tensor();
        (tensor.m00, tensor.m11, tensor.m22) =
            (tensor.m00 + amount, tensor.m11 + amount, tensor.m22 + amount);
        *inertia = ComputedAngularInertia::from_tensor(tensor);
        lent.push((entity, [own, *inertia]));
    }
}

/// Restores the original inertia. Runs after Avian's step.
pub(super) fn restore_inertia(
    mut added: ResMut<AddedInertia>,
    mut inertias: Query<&mut ComputedAngularInertia, Allow<Disabled>>,
) {
    for (entity, [own, given]) in added.lent.drain(..) {
        // Avian may have recomputed the inertia since.
        if let Some(mut inertia) = inertias.get_mut(entity).ok().filter(|now| **now == given) {
            *inertia = own;
        }
    }
}
