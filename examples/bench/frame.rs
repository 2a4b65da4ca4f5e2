//! A whole frame of the dam break, with its step and its drawing in the default look.

use std::time::Instant;

use bevy::prelude::*;

use super::{
    Row,
    common::{Flags, rig::Rig, scenes::tank},
    drawing::{app, as_json, draw_frame, settle, spawn_camera, sun, time_passes},
    liquid::{RADIUS, block},
    rounded,
};

/// The camera's place and its focus, from the center of the tank of 1,048,576.
const EYE: Vec3 = Vec3::new(0.0, 1.5, 6.1);
const FOCUS: Vec3 = Vec3::new(0.0, -1.5, 0.0);
const TANK_LENGTH: u32 = 384;
/// The near camera's share of that distance.
const NEAR: f32 = 0.3;

struct Stage<M> {
    rig: Rig,
    camera: Entity,
    material: M,
    block: UVec3,
    frames: u32,
}

impl<M: Bundle + Clone> Stage<M> {
    fn new(mut rig: Rig, material: M, count: u32, frames: u32) -> Self {
        let floor = rig.mesh_asset(Plane3d::new(Vec3::Y, Vec2::splat(20.0)));
        let gray = rig
            .world_mut()
            .resource_mut::<Assets<StandardMaterial>>()
            .add(Color::srgb(0.5, 0.5, 0.5));
        rig.spawn((Mesh3d(floor), MeshMaterial3d(gray)));
        rig.spawn(sun());
        let camera = spawn_camera(&mut rig, default());
        Self { rig, camera, material, block: block(count), frames }
    }

    fn room(&self) -> UVec3 {
        self.block * UVec3::new(3, 3, 1)
    }

    /// A smaller tank is seen from nearer, and so looks as long.
    fn look_from(&mut self, share: f32) {
        let scale = self.room().x as f32 / TANK_LENGTH as f32;
        let focus = self.room().as_vec3() * RADIUS + FOCUS * scale;
        let eye = Transform::from_translation(focus + (EYE - FOCUS) * scale * share);
        *self.rig.edit(self.camera) = eye.looking_at(focus, Vec3::Y);
    }

    /// Spawns the tank, if it has a visibility, and draws its first half second. Pipelines compile
    /// meanwhile, with time at a standstill.
    fn start(&mut self, visibility: Option<Visibility>) -> Option<Entity> {
        let tank = tank(self.material.clone(), RADIUS, self.block, self.room());
        let system = visibility.map(|visibility| self.rig.spawn((tank, visibility)));
        (0..self.frames / 2).for_each(|_| draw_frame(&mut self.rig));
        self.rig.world_mut().resource_mut::<Time<Virtual>>().pause();
        settle(&mut self.rig);
        self.rig.world_mut().resource_mut::<Time<Virtual>>().unpause();
        system
    }

    /// The milliseconds of a frame, and the bytes of device memory.
    fn time(&mut self, visibility: Option<Visibility>) -> (f64, f64) {
        let system = self.start(visibility);
        self.rig.finish_work();
        let start = Instant::now();
        (0..self.frames).for_each(|_| draw_frame(&mut self.rig));
        self.rig.finish_work();
        let ms = start.elapsed().as_secs_f64() * 1e3 / f64::from(self.frames);
        let bytes = self.rig.device_memory();
        system.into_iter().for_each(|system| _ = self.rig.world_mut().despawn(system));
        (ms, bytes)
    }
}

pub fn run(count: u32, material: impl Bundle + Clone, flags: &Flags) -> Option<Row> {
    let frames = flags.frames.unwrap_or(60);
    let mut stage = Stage::new(app(flags, false)?, material.clone(), count, frames);
    let [far, near] = [1.0, NEAR].map(|share| {
        stage.look_from(share);
        [Visibility::Hidden, Visibility::Visible].map(|own| stage.time(Some(own)))
    });
    stage.look_from(1.0);
    let ([(hidden_ms, hidden_bytes), (ms, bytes)], (empty_ms, _)) = (far, stage.time(None));
    drop(stage);

    let mut stage = Stage::new(app(flags, true)?, material, count, frames);
    stage.look_from(1.0);
    stage.start(Some(Visibility::Visible));
    let more = vec![
        ("hidden_ms", rounded(hidden_ms, 2)),
        ("empty_ms", rounded(empty_ms, 2)),
        ("drawing_ms", rounded(ms - hidden_ms, 2)),
        ("near_drawing_ms", rounded(near[1].0 - near[0].0, 2)),
        ("drawing_megabytes", rounded((bytes - hidden_bytes) / 1e6, 1)),
        ("passes", as_json(&time_passes(&mut stage.rig, frames))),
    ];
    Some(Row(stage.block.element_product(), ms, more))
}
