//! The shapes and units of Avian's 3D crate.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    avian_joints::{self, AddedInertia},
    inertia_of,
};
use crate::collision::extracted::Part;

convert_shapes!(avian3d::parry);
couple_bodies!(avian3d);

pub(super) fn finish(app: &mut App) {
    couple(app.init_resource::<AddedInertia>());
    if app.world().get_resource::<Avian>().is_some_and(|avian| avian.is_fixed) {
        app.add_systems(
            FixedFirst,
            avian_joints::add_inertia.after(remove_ballast).before(add_ballast),
        )
        .add_systems(
            FixedPostUpdate,
            avian_joints::restore_inertia.after(remove_ballast).before(sync_bodies),
        );
    }
}

/// They are the particles' own.
#[derive(SystemParam)]
struct Units<'w>(Res<'w, AddedInertia>);

impl Units<'_> {
    fn force(&self, force: Vec3) -> Vec3 {
        force
    }

    fn torque(&self, torque: Vec3) -> Vec3 {
        torque
    }

    fn in_meters(&self, vector: Vec3) -> Vec3 {
        vector
    }

    fn spin(angular_velocity: &AngularVelocity) -> Vec3 {
        angular_velocity.0
    }

    fn scaled(inertia: ComputedAngularInertia, scale: f32) -> ComputedAngularInertia {
        ComputedAngularInertia::from_inverse_tensor(inertia.inverse_tensor() * scale.recip())
    }

    fn inertia(&self, body: Entity, inertia: &ComputedAngularInertia) -> Mat3 {
        let inertia = inertia_of(inertia.inverse_tensor().to_mat3());
        if inertia == Mat3::ZERO { inertia } else { inertia + self.0.of(body) }
    }
}
