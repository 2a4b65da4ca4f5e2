//! A skinned figure that wades in, swims, climbs out, and leaves wet footprints.

use std::f32::consts::{PI, TAU};

use bevy::{camera::visibility::NoFrustumCulling, mesh::skinning::SkinnedMesh, prelude::*};
use bevy_cuda_particles::prelude::*;

use crate::{
    common::figure::{self, LEGS, SOLE},
    land::{self, Land},
};

const HEIGHT: f32 = 0.75;
/// Its path is an ellipse, half in the water.
const CENTER: Vec2 = Vec2::new(1.25, 0.2);
const RADII: Vec2 = Vec2::new(0.9, 0.45);
/// In m/s, and the meters from one footfall to the next.
const SPEED: f32 = 0.5;
const STEP: f32 = 0.3 * HEIGHT;

#[derive(Component)]
pub struct Swimmer {
    /// Around the ellipse, and through the gait.
    angle: f32,
    phase: f32,
    /// From 0 on foot to 1 afloat, and the water's level. Both are smoothed.
    swimming: f32,
    level: f32,
}

impl Swimmer {
    fn place(&self) -> Transform {
        let around = Vec2::from_angle(self.angle);
        let (at, ahead) = (CENTER + RADII * around, RADII * around.perp());
        let standing = land::height(at) + 0.98 * LEGS * HEIGHT;
        let y = standing.lerp(self.level - 0.07 * HEIGHT, self.swimming);
        let heading = Quat::from_rotation_y(ahead.x.atan2(ahead.y));
        Transform::from_xyz(at.x, y, at.y).with_rotation(heading).with_scale(Vec3::splat(HEIGHT))
    }
}

pub fn spawn(mut commands: Commands, mut materials: ResMut<Assets<StandardMaterial>>) {
    let swimmer = Swimmer { angle: 0.9 * PI, phase: 0.0, swimming: 1.0, level: 0.0 };
    let skin = StandardMaterial { perceptual_roughness: 0.7, ..default() };
    commands
        .spawn((swimmer.place(), swimmer, MeshMaterial3d(materials.add(skin)), NoFrustumCulling))
        .insert((
            ParticleCollider::scene(),
            ParticleProbe::default(),
            ParticleStains::default().with_drying_rate(0.1),
        ))
        .queue(figure::build);
}

type Parts<'a> =
    (&'a mut Swimmer, &'a mut Transform, &'a SkinnedMesh, &'a ParticleProbe, Option<&'a StainMap>);

pub fn go(
    swimmer: Single<Parts>,
    mut joints: Query<&mut Transform, Without<Swimmer>>,
    land: Single<Entity, With<Land>>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let (mut swimmer, mut place, skin, probe, stains) = swimmer.into_inner();
    let seconds = time.delta_secs();
    if let Some(reading) = probe.latest() {
        let level = reading.liquid.map_or(swimmer.level, |water| water.surface.y);
        let depth = reading.liquid.map_or(0.0, |_| level - land::height(place.translation.xz()));
        swimmer.level.smooth_nudge(&level, 3.0, seconds);
        swimmer.swimming.smooth_nudge(&(5.0 * depth / HEIGHT - 1.8).clamp(0.0, 1.0), 5.0, seconds);
    }
    let last_step = (swimmer.phase / PI) as u32;
    swimmer.angle += SPEED * seconds / (RADII * Vec2::from_angle(swimmer.angle).perp()).length();
    swimmer.phase = (swimmer.phase + PI * SPEED * seconds / STEP) % TAU;
    *place = swimmer.place();
    for (&joint, rotation) in
        skin.joints.iter().zip(figure::posture(swimmer.phase, swimmer.swimming))
    {
        joints.get_mut(joint).expect("a joint has a transform").rotation = rotation;
    }

    // A foot that lands leaves a print as wet as it is itself.
    let step = (swimmer.phase / PI) as u32;
    let Some(stains) = stains.filter(|_| step != last_step && swimmer.swimming < 0.5) else {
        return;
    };
    let sole = SOLE.with_x(if step == 0 { SOLE.x } else { -SOLE.x });
    let wetness = stains.at(sole, Dir3::NEG_Y).wetness;
    for (ahead, radius) in [(0.15, 0.028), (0.19, 0.028), (0.23, 0.04)] {
        let at = place.transform_point(sole.with_z(ahead)).xz();
        let print =
            AddStain::new(*land, Vec3::new(at.x, land::height(at), at.y), Dir3::Y, radius * HEIGHT);
        commands.trigger(print.with_wetness(wetness));
    }
}
